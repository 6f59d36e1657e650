// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Bundle/Nvcc.h"
#include "Bundle/Compile.h"
#include "Bundle/ProbeText.h"
#include "Support/Process.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Error.h"
#include "cuda-runtime-check/Replay.h"
#include <cstring>
#include <unistd.h>

namespace cudatidy::runtime {

namespace fs = std::filesystem;

constexpr unsigned CompileTimeLimitSeconds = 300;

std::vector<char *> toArgv(Words &Command) {
  std::vector<char *> Argv;
  Argv.reserve(Command.size() + 1);
  for (std::string &Word : Command)
    Argv.push_back(Word.data());
  Argv.push_back(nullptr);
  return Argv;
}

BuildFolder::BuildFolder() {
  std::string Name =
      fs::absolute(fs::temp_directory_path()) / "cuda-runtime-check-XXXXXX";
  if (!mkdtemp(Name.data()))
    throw Error(
        format("cannot make '%s': %s", Name.c_str(), std::strerror(errno)));
  Path = Name;
  for (const auto &[File, Text] : probeFiles()) {
    fs::create_directories((Path / "probe" / File).parent_path());
    writeFile(Path / "probe" / File, Text);
  }
}

BuildFolder::~BuildFolder() {
  std::error_code Ignored;
  fs::remove_all(Path, Ignored);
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
  for (const char *Mark :
       {"error:", "error #", "error  ", "fatal", "undefined reference",
        "multiple definition", "cannot find -l"})
    At = std::min(At, Output.find(Mark));
  const size_t Break = At == std::string::npos ? At : Output.rfind('\n', At);
  const size_t Start = Break == std::string::npos ? 0 : Break + 1;
  return Output.substr(Start, Output.find('\n', Start) - Start);
}

std::string BuildFolder::nvcc(Words Arguments) const {
  Arguments.insert(Arguments.begin(), findNvcc());
  const std::vector<char *> Argv = toArgv(Arguments);
  const ProgramResult Run = runProgram(
      [&] {
        if (chdir(Path.c_str()) == 0 && setenv("TMPDIR", ".", 1) == 0)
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
  return Run.Output;
}

Words BuildFolder::addUnit(const fs::path &Root, const Unit &Wanted,
                           const std::string &Suffix,
                           Program::Language Written) const {
  const std::string Name = fs::path(Wanted.Source).filename();
  if (Name.find_first_of("\"\r\n") != std::string::npos)
    throw Error("a file called '" + Name + "' cannot be included");
  // The probe comes before the user's macros, which could rename things in it.
  std::string Text =
      Written == Program::C ? "" : "#include \"probe/Bundle/Probe.cuh\"\n";
  for (std::string Define : Wanted.Defines) {
    if (const size_t Equals = Define.find('='); Equals != std::string::npos)
      Define[Equals] = ' ';
    else
      Define += " 1";
    Text += "#define " + Define + "\n";
  }
  // nvcc has already read assert.h, before NDEBUG could be defined.
  if (Written == Program::Cuda)
    Text += "#include <assert.h>\n";
  constexpr const char *Extensions[] = {".cu", ".cpp", ".c"};
  const std::string Folder = "source" + Suffix;
  Words Arguments = {UnitName + Suffix + Extensions[Written]};
  writeFile(Path / Arguments[0],
            Text + "#include \"" + Folder + "/" + Name + "\"\n");
  fs::create_directory_symlink((Root / Wanted.Source).parent_path(),
                               Path / Folder);
  if (Written != Program::C)
    Arguments.push_back("-std=" + Wanted.Standard);
  for (size_t I = 0; I < Wanted.Includes.size(); ++I) {
    const std::string Link = "include" + std::to_string(I) + Suffix;
    fs::create_directory_symlink(Root / Wanted.Includes[I], Path / Link);
    Arguments.push_back("-I" + Link);
  }
  return Arguments;
}

std::string findToolkit() {
  constexpr int OldestMajor = 12;
  constexpr std::string_view Mark = "release ";
  const std::string Output = BuildFolder().nvcc({"--version"});
  const size_t At = Output.find(Mark);
  if (At == std::string::npos)
    throw Error("'" + findNvcc() + " --version' names no release of CUDA");
  const size_t Start = At + Mark.size();
  std::string Version = Output.substr(Start, Output.find(',', Start) - Start);
  if (std::strtol(Version.c_str(), nullptr, 10) < OldestMajor)
    throw Error("nvcc is from CUDA " + Version +
                ", and CUDA 12 or later is needed");
  return Version;
}

} // namespace cudatidy::runtime
