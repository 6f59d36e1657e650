// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Writes the log. malloc is wrapped too, so nothing here allocates.

#include "Watcher/Watcher.h"
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace cuda_tidy::watch {

static Header *openLog() {
  const char *Path = std::getenv(LogVariable);
  const int File = Path ? open(Path, O_RDWR | O_CLOEXEC) : -1;
  void *Mapped = mmap(nullptr, sizeof(Header) + MaxSteps * sizeof(Step),
                      PROT_READ | PROT_WRITE, MAP_SHARED, File, 0);
  if (Mapped == MAP_FAILED) {
    std::perror("cannot open the log");
    _exit(EXIT_FAILURE);
  }
  close(File);
  return static_cast<Header *>(Mapped);
}

static Header &header() {
  static Header *const Shared = openLog();
  return *Shared;
}

const Settings &settings() { return header().Wanted; }

static thread_local unsigned AccusedDepth = 0;

bool isAccused() { return AccusedDepth > 0; }

void stop() { _exit(EXIT_FAILURE); }

void log(Step Next) {
  const uint64_t Slot =
      __atomic_fetch_add(&header().Count, 1, __ATOMIC_RELAXED);
  if (Slot >= MaxSteps)
    stop();
  Next.IsAccused = isAccused();
  reinterpret_cast<Step *>(&header() + 1)[Slot] = Next;
}

void log(Step::Kind Is) { log(Step{Is, false, {}}); }

void logRange(Step::Kind Is, Step::RangeData Range) {
  log(Step{Is, false, {Range}});
}

cudaError_t logResult(cudaError_t Status, Step::Kind Is) {
  if (Status == cudaSuccess)
    return Status;
  Step Failure = {Is, false, {}};
  std::snprintf(Failure.Name, sizeof Failure.Name, "%s",
                cudaGetErrorName(Status));
  log(Failure);
  return Status;
}

std::unique_lock<std::recursive_mutex> lock() {
  static std::recursive_mutex Calls;
  return std::unique_lock(Calls);
}

// NOLINTBEGIN(misc-use-internal-linkage): Probe.cuh declares these.
void logRecord(const Record &Seen) {
  Step Next = {Step::HostSaw, false, {}};
  Next.Seen = Seen;
  if (settings().WatchesHost)
    log(Next);
}

void enter() {
  ++AccusedDepth;
  log(Step::Enters);
}

void leave() {
  log(Step::Leaves);
  --AccusedDepth;
}
// NOLINTEND(misc-use-internal-linkage)

} // namespace cuda_tidy::watch
