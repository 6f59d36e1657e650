// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Bundle/Compile.h"
#include "Bundle/ProbeText.h"
#include "Program/Program.h"
#include "Support/Text.h"
#include <set>

namespace cudatidy::runtime {

static Words operator+(Words Front, const Words &Back) {
  Front.insert(Front.end(), Back.begin(), Back.end());
  return Front;
}

/// Compiles the watcher, and returns the arguments that link it.
static Words addWatcher(const BuildFolder &Work, const Words &Flags) {
  std::string Text;
  for (const EmbeddedFile &File : probeFiles())
    if (std::filesystem::path(File.Path).extension() == ".cpp")
      Text += format("#include \"%s\"\n", File.Path);
  writeFile(Work.Path / "watcher.cpp", Text);
  Work.nvcc(Flags + Words{"-std=c++17", "-Iprobe", "watcher.cpp"});

  // The object's own symbols say which functions it stands in for.
  const std::string Object = readFile(Work.Path / "watcher.o");
  const std::string Prefix = std::string(1, '\0') + "__wrap_";
  std::set<std::string> Wrapped;
  for (size_t At = 0; (At = Object.find(Prefix, At)) != std::string::npos;)
    if (const std::string Name = Object.c_str() + (At += Prefix.size());
        Name.find('.') == std::string::npos)
      Wrapped.insert(Name);
  Words Arguments = {"watcher.o"};
  for (const std::string &Name : Wrapped)
    Arguments.push_back("-Xlinker=--wrap=" + Name);
  return Arguments;
}

std::string buildProgram(const BuildFolder &Work,
                         const std::string &BundleDirectory,
                         const Program &Whole,
                         const std::string &Architecture) {
  const std::string Target = "-arch=" + targetFor(Whole.Target, Architecture);
  // With -fwrapv, the optimiser cannot hide an overflow that is on trial.
  Words Flags = {"-c", "-w", Target, "-O1", "-Xcompiler=-fwrapv"};
  if (Whole.HasStreamPerThread)
    Flags.emplace_back("--default-stream=per-thread");
  Words Link = Words{Target, "-o", "program"} + addWatcher(Work, Flags);

  // The probe's registers must not make a block of 1,024 threads too large.
  Flags = Flags + Words{"-DCUDA_TIDY_PROGRAM", "--expt-relaxed-constexpr",
                        "--extended-lambda", "-maxrregcount=64"};
  if (Whole.IsRelocatable)
    Flags.emplace_back("-rdc=true");
  for (size_t I = 0; I < Whole.Units.size(); ++I) {
    const Program::Part &Part = Whole.Units[I];
    const std::string Suffix = I == 0 ? "" : "-" + std::to_string(I);
    Work.nvcc(Flags +
              Work.addUnit(BundleDirectory, Part, Suffix, Part.Written));
    Link.push_back(UnitName + Suffix + ".o");
    if (Part.Written == Program::Cuda && Flags.back() == "-rdc=true")
      Flags.emplace_back("-DCUDA_TIDY_LINKED_UNIT");
  }
  for (const std::string &Library : Whole.Libraries)
    Link.push_back("-l" + Library);
  Work.nvcc(std::move(Link));
  return Work.Path / "program";
}

} // namespace cudatidy::runtime
