// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Workers.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/thread.h"
#include <csignal>
#include <cstring>
#include <malloc.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace cudatidy {

constexpr unsigned StackBytes = 256U << 20;
/// How often the workers are held to their limits.
constexpr int WatchMilliseconds = 50;
/// The status of a worker that the system refused memory.
constexpr int OutOfMemory = 99;

void runWithLargeStack(function_ref<void()> Work) {
  llvm::thread(std::optional(StackBytes), Work).join();
}

namespace {
struct Worker {
  size_t Job;
  pid_t Process;
  int Pipe;
  std::chrono::steady_clock::time_point Start =
      std::chrono::steady_clock::now();
};
} // namespace

static Expected<Worker> start(size_t Job,
                              function_ref<std::string(size_t)> Work) {
  int Ends[2];
  if (pipe(Ends) != 0)
    return errorCodeToError(errnoAsErrorCode());
  const pid_t Process = fork();
  if (Process == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sys::unregisterHandlers();
    install_bad_alloc_error_handler(
        [](void *, const char *, bool) { _exit(OutOfMemory); });
    // A thread's own arena would grow by one system call for each page.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_TOP_PAD, 16 << 20);
    // Each context of Z3 would map, touch and unmap its tables anew.
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    // Each large block that is freed would sweep up these bins.
    mallopt(M_MXFAST, 0);
    runWithLargeStack([&] {
      raw_fd_ostream(Ends[1], /*shouldClose=*/true) << Work(Job);
      _exit(0);
    });
  }
  const std::error_code Failure = errnoAsErrorCode();
  close(Ends[1]);
  if (Process > 0)
    return Worker{Job, Process, Ends[0]};
  close(Ends[0]);
  return errorCodeToError(Failure);
}

static Expected<std::string> finish(const Worker &W) {
  SmallString<0> Output;
  Error Unread = sys::fs::readNativeFileToEOF(W.Pipe, Output);
  close(W.Pipe);
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, W.Process, &Status, 0);
  if (Unread)
    return Unread;
  if (WIFSIGNALED(Status))
    return createStringError(strsignal(WTERMSIG(Status)));
  if (WEXITSTATUS(Status) == OutOfMemory)
    return createStringError(std::errc::not_enough_memory,
                             "the system has no more memory for it");
  if (WEXITSTATUS(Status) != 0)
    return createStringError("exit status " + Twine(WEXITSTATUS(Status)));
  return Output.str().str();
}

static uint64_t residentMegabytes(pid_t Process) {
  const auto Sizes =
      MemoryBuffer::getFileAsStream("/proc/" + Twine(Process) + "/statm");
  uint64_t Pages = 0;
  if (Sizes)
    (*Sizes)->getBuffer().split(' ').second.split(' ').first.getAsInteger(
        10, Pages);
  return Pages * sys::Process::getPageSizeEstimate() >> 20;
}

static Error checkLimits(const Worker &W, const WorkerLimits &Limits) {
  if (Limits.Megabytes && residentMegabytes(W.Process) > Limits.Megabytes)
    return createStringError(std::errc::not_enough_memory,
                             "it needs more than %u MB of memory; raise "
                             "--max-memory, or leave it out with --exclude",
                             Limits.Megabytes);
  if (Limits.Seconds && std::chrono::steady_clock::now() - W.Start >
                            std::chrono::seconds(Limits.Seconds))
    return createStringError(std::errc::timed_out,
                             "it takes more than %u s; raise --max-time, or "
                             "leave it out with --exclude",
                             Limits.Seconds);
  return Error::success();
}

void runWorkers(size_t Count, unsigned Jobs, WorkerLimits Limits,
                function_ref<std::string(size_t)> Work,
                function_ref<void(size_t, Expected<std::string>)> Done) {
  Jobs = hardware_concurrency(Jobs).compute_thread_count();
  std::vector<Worker> Running;
  for (size_t Next = 0; Next < Count || !Running.empty();) {
    if (Next < Count && Running.size() < Jobs) {
      if (Expected<Worker> Started = start(Next, Work))
        Running.push_back(*Started);
      else
        Done(Next, Started.takeError());
      ++Next;
      continue;
    }
    // A worker is silent until it is over.
    std::vector<pollfd> Pipes;
    Pipes.reserve(Running.size());
    for (const Worker &W : Running)
      Pipes.push_back({W.Pipe, POLLIN, 0});
    poll(Pipes.data(), Pipes.size(), WatchMilliseconds);
    std::vector<Worker> Unfinished;
    for (const auto &[W, Pipe] : zip(Running, Pipes)) {
      if (Pipe.revents) {
        Done(W.Job, finish(W));
      } else if (Error Excess = checkLimits(W, Limits)) {
        kill(W.Process, SIGKILL);
        consumeError(finish(W).takeError());
        Done(W.Job, std::move(Excess));
      } else {
        Unfinished.push_back(W);
      }
    }
    Running = std::move(Unfinished);
  }
}

} // namespace cudatidy
