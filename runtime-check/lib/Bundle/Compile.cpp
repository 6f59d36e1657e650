// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// nvcc runs its own steps through a shell, so nothing that a manifest spells
/// may reach its command line. Folders go by links with plain names, and the
/// macros and the file name go into a generated source.

#include "Bundle/Compile.h"
#include "Bundle/ProbeText.h"
#include "Support/Process.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Error.h"
#include <cstring>
#include <filesystem>
#include <unistd.h>

namespace cudatidy::runtime {

namespace fs = std::filesystem;

constexpr unsigned CompileTimeLimitSeconds = 300;

namespace {
struct TemporaryDirectory {
  TemporaryDirectory() {
    std::string Name =
        fs::absolute(fs::temp_directory_path()) / "cuda-runtime-check-XXXXXX";
    if (!mkdtemp(Name.data()))
      throw Error(
          format("cannot make '%s': %s", Name.c_str(), std::strerror(errno)));
    Path = Name;
  }
  TemporaryDirectory(const TemporaryDirectory &) = delete;
  TemporaryDirectory &operator=(const TemporaryDirectory &) = delete;
  ~TemporaryDirectory() {
    std::error_code Ignored;
    fs::remove_all(Path, Ignored);
  }

  fs::path Path;
};
} // namespace

/// The probe comes before the user's macros, which could rename things in it.
static std::string textFor(const Unit &Wanted, const std::string &Folder) {
  const std::string Name = fs::path(Wanted.Source).filename();
  if (Name.find_first_of("\"\r\n") != std::string::npos)
    throw Error("a file called '" + Name + "' cannot be included");
  std::string Text = "#include \"probe/Probe.cuh\"\n";
  for (std::string Define : Wanted.Defines) {
    if (const size_t Equals = Define.find('='); Equals != std::string::npos)
      Define[Equals] = ' ';
    else
      Define += " 1";
    Text += "#define " + Define + "\n";
  }
  // nvcc has already read assert.h, before NDEBUG could be defined.
  return Text + "#include <assert.h>\n#include \"" + Folder + "/" + Name +
         "\"\n";
}

static std::string findNvcc() {
  const char *Chosen = std::getenv("CUDACXX");
  if (!Chosen || !*Chosen)
    return "nvcc";
  return std::strchr(Chosen, '/') ? fs::absolute(Chosen).string() : Chosen;
}

/// The first line of \p Output that reports an error, or else its first line.
static std::string firstError(const std::string &Output) {
  size_t At = std::string::npos;
  for (const char *Mark : {"error:", "error #", "error  ", "fatal"})
    At = std::min(At, Output.find(Mark));
  const size_t Break = At == std::string::npos ? At : Output.rfind('\n', At);
  const size_t Start = Break == std::string::npos ? 0 : Break + 1;
  return Output.substr(Start, Output.find('\n', Start) - Start);
}

static void runIn(const fs::path &Directory, std::vector<std::string> Command) {
  std::vector<char *> Argv;
  Argv.reserve(Command.size() + 1);
  for (std::string &Word : Command)
    Argv.push_back(Word.data());
  Argv.push_back(nullptr);
  const ProgramResult Run = runProgram(
      [&] {
        if (chdir(Directory.c_str()) == 0 && setenv("TMPDIR", ".", 1) == 0)
          execvp(Argv[0], Argv.data());
        std::fprintf(stderr,
                     "cannot run '%s': %s; put nvcc on PATH or set CUDACXX\n",
                     Argv[0], std::strerror(errno));
        _exit(127);
      },
      CompileTimeLimitSeconds);
  if (!Run.Failure.empty())
    throw Error("nvcc " + Run.Failure + (Run.Output.empty() ? "" : ": ") +
                firstError(Run.Output));
}

/// Runs \p Command on \p Wanted in \p Work, and returns the name of the cubin.
/// \p Suffix sets the files of a linked unit apart, and is empty for the
/// kernel's.
static std::string compileUnit(const fs::path &Root, const Unit &Wanted,
                               const fs::path &Work, const std::string &Suffix,
                               std::vector<std::string> Command) {
  const std::string Stem = UnitName + Suffix, Folder = "source" + Suffix;
  writeFile(Work / (Stem + ".cu"), textFor(Wanted, Folder));
  fs::create_directory_symlink((Root / Wanted.Source).parent_path(),
                               Work / Folder);
  Command.insert(Command.end(), {"-std=" + Wanted.Standard, "-o",
                                 Stem + ".cubin", Stem + ".cu"});
  for (size_t I = 0; I < Wanted.Includes.size(); ++I) {
    const std::string Link = "include" + std::to_string(I) + Suffix;
    fs::create_directory_symlink(Root / Wanted.Includes[I], Work / Link);
    Command.push_back("-I" + Link);
  }
  runIn(Work, std::move(Command));
  return Stem + ".cubin";
}

std::string compile(const std::string &BundleDirectory, const Replay &Plan,
                    const std::string &Architecture) {
  const TemporaryDirectory Work;
  fs::create_directory(Work.Path / "probe");
  writeFile(Work.Path / "probe/Probe.cuh", ProbeText);
  writeFile(Work.Path / "probe/ProbeLayout.h", ProbeLayoutText);

  const std::string Target = "-arch=" + Architecture;
  std::vector<std::string> Command = {
      findNvcc(),         "-cubin", "-w", Target, "--expt-relaxed-constexpr",
      "--extended-lambda"};
  // The probe's registers must not make a large block too large.
  if (const uint64_t Threads = Plan.Block[0] * Plan.Block[1] * Plan.Block[2];
      Threads > 256 && Plan.Question.Looks != Oracle::Refused)
    Command.emplace_back(Threads > 512 ? "-maxrregcount=64"
                                       : "-maxrregcount=128");
  if (!Plan.Linked.empty())
    Command.emplace_back("-rdc=true");
  const std::string Own =
      compileUnit(BundleDirectory, Plan, Work.Path, "", Command);
  if (Plan.Linked.empty())
    return readFile(Work.Path / Own);

  std::vector<std::string> Link = {findNvcc(),         "-dlink", "-cubin",
                                   "--cudadevrt=none", Target,   "-o",
                                   "all.cubin",        Own};
  Command.emplace_back("-DCUDA_TIDY_LINKED_UNIT");
  for (size_t I = 0; I < Plan.Linked.size(); ++I)
    Link.push_back(compileUnit(BundleDirectory, Plan.Linked[I], Work.Path,
                               "-" + std::to_string(I + 1), Command));
  runIn(Work.Path, std::move(Link));
  return readFile(Work.Path / "all.cubin");
}

} // namespace cudatidy::runtime
