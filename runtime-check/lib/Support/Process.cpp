// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Support/Process.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Error.h"
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace cudatidy::runtime {

namespace {
/// A forked process with a pipe to its parent. It dies with this object, and so
/// do the processes that it started.
class Child {
public:
  Child(const std::function<void(int Pipe)> &Main, unsigned TimeLimitSeconds)
      : TimeLimit(TimeLimitSeconds) {
    int Ends[2];
    // Otherwise the child would print our buffered output again.
    std::fflush(nullptr);
    if (pipe2(Ends, O_CLOEXEC) != 0)
      throw Error(format("cannot make a pipe: %s", std::strerror(errno)));
    Id = fork();
    if (Id == 0)
      enter(Main, Ends[1]);
    const int Cause = errno;
    close(Ends[1]);
    Pipe = Ends[0];
    if (Id < 0) {
      close(Pipe);
      throw Error(format("cannot start a process: %s", std::strerror(Cause)));
    }
    setpgid(Id, Id);
    restartClock();
  }
  Child(const Child &) = delete;
  Child &operator=(const Child &) = delete;
  ~Child() {
    close(Pipe);
    if (Id > 0)
      finish();
  }

  void restartClock() { Deadline = Clock::now() + TimeLimit; }

  /// Reads \p Size bytes, or fewer if the child ends or its time is up.
  std::string read(size_t Size) {
    std::string Bytes;
    char Chunk[4096];
    while (Bytes.size() < Size && awaitInput()) {
      const ssize_t Count =
          ::read(Pipe, Chunk, std::min(sizeof Chunk, Size - Bytes.size()));
      if (Count <= 0)
        break;
      Bytes.append(Chunk, Count);
    }
    return Bytes;
  }

  /// Ends the child. Returns what went wrong with it, if anything did.
  std::string finish() {
    // The pipe closes a moment before the exit status is there to be read.
    siginfo_t Info = {};
    while (waitid(P_PID, Id, &Info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           Info.si_pid == 0 && Clock::now() < Deadline)
      poll(nullptr, 0, 1);
    kill(-Id, SIGKILL);
    waitpid(Id, nullptr, 0);
    Id = 0;
    Signal = Info.si_pid == 0             ? SIGKILL
             : Info.si_code == CLD_EXITED ? 0
                                          : Info.si_status;
    if (Info.si_pid == 0)
      return "did not end within " + countOf(TimeLimit.count(), "second");
    if (Info.si_code != CLD_EXITED)
      return format("crashed (%s)", strsignal(Info.si_status));
    return Info.si_status ? format("exited with status %d", Info.si_status)
                          : "";
  }

  /// Set by finish().
  int Signal = 0;

private:
  using Clock = std::chrono::steady_clock;

  [[noreturn]] static void enter(const std::function<void(int)> &Main,
                                 int Pipe) noexcept {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    Main(Pipe);
    _exit(0);
  }

  bool awaitInput() const {
    constexpr int SliceMilliseconds = 100;
    pollfd Request = {Pipe, POLLIN, 0};
    while (Clock::now() < Deadline)
      if (poll(&Request, 1, SliceMilliseconds) > 0)
        return true;
    return false;
  }

  std::chrono::seconds TimeLimit;
  Clock::time_point Deadline;
  pid_t Id = 0;
  int Pipe = -1;
};

/// Precedes the text of a JobResult in the pipe.
struct Header {
  size_t Succeeded;
  size_t Length;
};
} // namespace

static void send(int Pipe, const JobResult &Result) {
  const Header Head = {Result.Succeeded, Result.Text.size()};
  const std::string Bytes =
      std::string(reinterpret_cast<const char *>(&Head), sizeof Head) +
      Result.Text;
  for (size_t Sent = 0; Sent < Bytes.size();) {
    const ssize_t Count = write(Pipe, Bytes.data() + Sent, Bytes.size() - Sent);
    if (Count < 0 && errno != EINTR)
      _exit(1);
    Sent += Count < 0 ? 0 : Count;
  }
}

static JobResult receive(Child &Worker) {
  Worker.restartClock();
  Header Head = {};
  if (const std::string Bytes = Worker.read(sizeof Head);
      Bytes.size() == sizeof Head) {
    std::memcpy(&Head, Bytes.data(), sizeof Head);
    if (std::string Text = Worker.read(Head.Length); Text.size() == Head.Length)
      return {Head.Succeeded != 0, std::move(Text)};
  }
  const std::string Failure = Worker.finish();
  return {false,
          "the run " + (Failure.empty() ? "ended with no result" : Failure)};
}

std::vector<JobResult>
runIsolated(size_t Count, const std::function<std::string(size_t)> &Job,
            unsigned TimeLimitSeconds) {
  std::vector<JobResult> Results;
  const auto Work = [&](int Pipe) {
    if (const int Nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        Nowhere >= 0)
      dup2(Nowhere, STDOUT_FILENO);
    try {
      for (size_t I = Results.size(); I < Count; ++I)
        send(Pipe, {true, Job(I)});
    } catch (const std::exception &E) {
      send(Pipe, {false, E.what()});
    }
  };
  while (Results.size() < Count) {
    Child Worker(Work, TimeLimitSeconds);
    do
      Results.push_back(receive(Worker));
    while (Results.back().Succeeded && Results.size() < Count);
  }
  return Results;
}

ProgramResult runProgram(const std::function<void()> &Main,
                         unsigned TimeLimitSeconds) {
  Child Program(
      [&](int Pipe) {
        dup2(Pipe, STDOUT_FILENO);
        dup2(Pipe, STDERR_FILENO);
        Main();
        std::fflush(nullptr);
      },
      TimeLimitSeconds);
  // A program may print without end.
  constexpr size_t KeptBytes = size_t(1) << 20;
  std::string Output = Program.read(KeptBytes), Tail;
  for (std::string More; !(More = Program.read(KeptBytes)).empty();)
    Tail = std::move(More);
  std::string Failure = Program.finish();
  return {std::move(Failure), Output + Tail, Program.Signal};
}

} // namespace cudatidy::runtime
