// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Bundle/Judge.h"
#include "Program/Program.h"
#include "Support/Process.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Error.h"
#include <algorithm>
#include <climits>
#include <csignal>
#include <cstring>
#include <fstream>
#include <sys/resource.h>
#include <unistd.h>

namespace cudatidy::runtime {

namespace fs = std::filesystem;
namespace watch = cuda_tidy::watch;
using cuda_tidy::Control;

static watch::Settings settingsFor(const Program &Whole, unsigned Seconds) {
  watch::Settings Wanted = {};
  Wanted.Seconds = Seconds;
  Wanted.PerLaunch = watch::MaxSteps / 4;
  if (const std::optional<Oracle> &O = Whole.InKernel) {
    Wanted.Probe.Watched = interestOf(*O);
    Wanted.Probe.Alignment = O->Alignment;
    Wanted.Probe.Pi = O->Pi;
    Wanted.Probe.Operation = O->Operation[0];
    Wanted.Guards = watchesBuffer(*O);
    return Wanted;
  }
  const HostOracle::Kind Looks = Whole.OnHost.Looks;
  Wanted.Probe.Watched =
      Looks == HostOracle::Fresh ? Control::Poison : Control::Races;
  // For these, any one record is evidence.
  if (Looks == HostOracle::Fresh || Looks == HostOracle::LostOutput ||
      Looks == HostOracle::Fails)
    Wanted.PerLaunch = uint64_t(1) << 14;
  Wanted.WatchesHost = true;
  Wanted.Guards = Looks == HostOracle::WrongSize;
  Wanted.Quarantines = Looks == HostOracle::Freed;
  Wanted.WatchesHeap =
      Wanted.Guards || Wanted.Quarantines || Looks == HostOracle::Skips;
  return Wanted;
}

static std::string lastLineOf(std::string Text) {
  constexpr size_t MaxBytes = 200;
  Text.erase(Text.find_last_not_of("\r\n") + 1);
  return toValidUtf8(Text.substr(Text.rfind('\n') + 1, MaxBytes));
}

static std::string interruptionOf(const std::vector<Step> &Steps) {
  const std::string Name =
      Steps.empty()
          ? ""
          : std::string(Steps.back().Name,
                        strnlen(Steps.back().Name, sizeof(Step::Name)));
  switch (Steps.empty() ? Step::Empty : Steps.back().Is) {
  case Step::Faults:
    return "a kernel faulted with " + Name;
  case Step::Hangs:
    return "a kernel did not end within the time limit";
  case Step::Breaks:
    return "the GPU could no longer be used: " + Name;
  default:
    return "";
  }
}

static ProgramLog readLog(const fs::path &File, const ProgramResult &Run) {
  std::ifstream In(File, std::ios::binary);
  watch::Header Head = {};
  In.read(reinterpret_cast<char *>(&Head), sizeof Head);
  ProgramLog Log;
  Log.Steps.resize(std::min(Head.Count, watch::MaxSteps));
  if (!In.read(reinterpret_cast<char *>(Log.Steps.data()),
               static_cast<std::streamsize>(Log.Steps.size() * sizeof(Step))))
    throw Error("cannot read the program's log");
  Log.Failure = Run.Failure;
  Log.HasCrashed =
      Run.Signal == SIGSEGV || Run.Signal == SIGBUS || Run.Signal == SIGABRT;
  Log.LastLine = lastLineOf(Run.Output);
  Log.Interruption =
      Head.Count > watch::MaxSteps
          ? "the log had room for only " + countOf(watch::MaxSteps, "step")
          : interruptionOf(Log.Steps);
  if (Log.Interruption.empty() && Run.Signal != 0)
    Log.Interruption = "the program " + Run.Failure;
  return Log;
}

ProgramLog watchProgram(const BuildFolder &Work, const std::string &Executable,
                        const Program &Whole, unsigned TimeLimitSeconds) {
  const fs::path LogFile = Work.Path / "log", Input = Work.Path / "input",
                 Scratch = Work.Path / "scratch";
  const watch::Header Head = {settingsFor(Whole, TimeLimitSeconds), 0};
  writeFile(LogFile, {reinterpret_cast<const char *>(&Head), sizeof Head});
  fs::resize_file(LogFile, sizeof Head + watch::MaxSteps * sizeof(Step));
  std::string Typed;
  for (const std::string &Number : Whole.Input)
    Typed += Number + "\n";
  writeFile(Input, Typed);
  fs::create_directory(Scratch);

  Words Command = Whole.Arguments;
  Command.insert(Command.begin(), Executable);
  const std::vector<char *> Argv = toArgv(Command);
  // The watcher gives up on a kernel first, and then logs what it has.
  constexpr unsigned SecondsToLog = 5;
  const ProgramResult Run = runProgram(
      [&] {
        for (const auto &[Name, Value] : Whole.Environment)
          setenv(Name.c_str(), Value.c_str(), 1);
        const rlimit NoCore = {0, 0};
        if (chdir(Scratch.c_str()) == 0 &&
            setrlimit(RLIMIT_CORE, &NoCore) == 0 &&
            setenv("TMPDIR", Scratch.c_str(), 1) == 0 &&
            setenv(watch::LogVariable, LogFile.c_str(), 1) == 0 &&
            std::freopen(Input.c_str(), "r", stdin))
          execv(Argv[0], Argv.data());
        std::perror("cannot start the program");
        _exit(127);
      },
      TimeLimitSeconds + std::min(SecondsToLog, UINT_MAX - TimeLimitSeconds));
  return readLog(LogFile, Run);
}

} // namespace cudatidy::runtime
