// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Logs launches. A kernel whose probes are on runs alone, and is waited for,
/// so that its records follow its launch in the log. That wait is not logged:
/// the judges go by the order that the program asked for.

#include "Watcher/Watcher.h"
#include <chrono>
#include <cstring>
#include <thread>
#include <utility>

namespace cuda_tidy::watch {

constexpr size_t ContextCount = size_t(1) << 20, ScratchBytes = size_t(1) << 20,
                 MaxPlacements = 1024;

namespace {
/// What the probes need on the current device.
struct ProbeMemory {
  int Device = -1;
  Control Probe = {};
  Placement *Table = nullptr;
};
} // namespace

static ProbeMemory Prepared;

/// The Control of each unit, by the host's name for it.
static std::vector<const void *> &controls() {
  static auto *const All = new std::vector<const void *>;
  return *All;
}

// NOLINTNEXTLINE(misc-use-internal-linkage): Probe.cuh declares it.
bool enlist(const void *Control) {
  if (controls().empty() || controls().front() != Control)
    controls().push_back(Control);
  return true;
}

static void require(cudaError_t Status) {
  if (logResult(Status, Step::Breaks) != cudaSuccess)
    stop();
}

template <typename T> static T *allocateOnDevice(size_t Count) {
  void *Start = nullptr;
  require(REAL(cudaMalloc)(&Start, Count * sizeof(T)));
  return static_cast<T *>(Start);
}

/// The records are in host memory, where they outlive a fault.
static void prepare() {
  int Device = 0;
  require(cudaGetDevice(&Device));
  if (Prepared.Device == Device)
    return;
  Prepared = {Device, settings().Probe,
              allocateOnDevice<Placement>(MaxPlacements)};
  Control &Probe = Prepared.Probe;
  Probe.Capacity = settings().PerLaunch;
  void *Records = nullptr;
  require(REAL(cudaHostAlloc)(&Records, Probe.Capacity * sizeof(Record),
                              cudaHostAllocMapped));
  Probe.Records = static_cast<Record *>(
      std::memset(Records, 0, Probe.Capacity * sizeof(Record)));
  if (Probe.Watched == Control::Arrays || Probe.Watched == Control::Overflows) {
    Probe.Contexts = allocateOnDevice<Context>(ContextCount);
    Probe.ContextCount = ContextCount;
    const uint64_t Scratch = addressOf(allocateOnDevice<char>(ScratchBytes));
    Probe.Scratch = {Scratch, Scratch + ScratchBytes};
  }
}

static void upload(const Control &Probe) {
  for (const void *Each : controls())
    require(REAL(cudaMemcpyToSymbol)(Each, &Probe, sizeof Probe, 0,
                                     cudaMemcpyHostToDevice));
  require(REAL(cudaDeviceSynchronize)());
}

static void turnProbesOn(const std::vector<Placement> &Buffers,
                         size_t SharedBytes) {
  require(REAL(cudaDeviceSynchronize)());
  prepare();
  Control Probe = Prepared.Probe;
  Probe.SharedBytes = SharedBytes;
  Probe.Placements = Prepared.Table;
  Probe.BufferCount = Buffers.size();
  if (!Buffers.empty())
    require(REAL(cudaMemcpy)(Prepared.Table, Buffers.data(),
                             Buffers.size() * sizeof(Placement),
                             cudaMemcpyHostToDevice));
  if (Probe.Contexts)
    require(
        REAL(cudaMemset)(Probe.Contexts, 0, ContextCount * sizeof(Context)));
  upload(Probe);
}

/// Returns cudaErrorNotReady if the kernel outlasts the time limit.
static cudaError_t await(cudaStream_t Stream) {
  using namespace std::chrono;
  static const auto Deadline =
      steady_clock::now() + seconds(settings().Seconds);
  cudaError_t Status = cudaSuccess;
  while ((Status = REAL(cudaStreamQuery)(Stream)) == cudaErrorNotReady &&
         steady_clock::now() < Deadline)
    std::this_thread::yield();
  return Status;
}

/// A kernel that did not end may leave slots empty between the records.
static void logRecords(const std::vector<Placement> &Buffers, bool HasEnded) {
  const Control &Probe = Prepared.Probe;
  const bool IsFull = Probe.Records[Probe.Capacity - 1].Is != Record::Empty;
  // Going backwards, a record comes with all that its thread logged before it.
  size_t End = HasEnded ? 0 : Probe.Capacity;
  while (End < Probe.Capacity && Probe.Records[End].Is != Record::Empty)
    ++End;
  std::vector<Record> Seen;
  for (size_t I = End; I-- > 0;)
    if (Probe.Records[I].Is != Record::Empty)
      Seen.push_back(std::exchange(Probe.Records[I], {}));
  if (IsFull)
    log(Step::Overflows);
  for (auto Each = Seen.rbegin(); Each != Seen.rend(); ++Each) {
    Step Next = {Step::KernelSaw, false, {}};
    Next.Seen = *Each;
    const bool IsAccess = Each->Is == Record::Read ||
                          Each->Is == Record::Write ||
                          Each->Is == Record::Atomic;
    if (IsAccess && Each->Access.Buffer < Buffers.size())
      Next.Seen.Access.Buffer = Buffers[Each->Access.Buffer].Data.Begin;
    log(Next);
  }
}

template <typename Function>
static cudaError_t launch(dim3 Grid, dim3 Block, size_t SharedBytes,
                          cudaStream_t Stream, Function Real) {
  const auto Held = lock();
  if (isCapturing())
    return Real();
  const bool IsWatched = !settings().WatchesHost || isAccused();
  std::vector<Placement> Buffers;
  if (IsWatched && settings().Guards)
    Buffers = placements();
  Buffers.resize(std::min(Buffers.size(), MaxPlacements));
  if (IsWatched)
    turnProbesOn(Buffers, SharedBytes);

  logQueue(Step::Enqueues, Stream);
  Step Launch = {Step::Launches, false, {}};
  Launch.Shape = {{Grid.x, Grid.y, Grid.z}, {Block.x, Block.y, Block.z}};
  log(Launch);
  const cudaError_t Status = logResult(Real());
  if (!IsWatched)
    return Status;
  const cudaError_t End = await(Stream);
  logRecords(Buffers, End == cudaSuccess);
  if (End != cudaSuccess) {
    logResult(End, End == cudaErrorNotReady ? Step::Hangs : Step::Faults);
    stop();
  }
  upload({});
  return Status;
}

/// What `<<<>>>` calls in CUDA 13. The toolkit has no macro for this name.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define LAUNCH_STUB __cudaLaunchKernel_ptsz
#else
#define LAUNCH_STUB __cudaLaunchKernel
#endif

WRAP(LAUNCH_STUB, void *Kernel, dim3 Grid, dim3 Block, void **Arguments,
     size_t SharedBytes, cudaStream_t Stream) {
  return launch(Grid, Block, SharedBytes, Stream, [&] {
    return REAL(LAUNCH_STUB)(Kernel, Grid, Block, Arguments, SharedBytes,
                             Stream);
  });
}

WRAP(cudaLaunchKernel, const void *Kernel, dim3 Grid, dim3 Block,
     void **Arguments, size_t SharedBytes, cudaStream_t Stream) {
  return launch(Grid, Block, SharedBytes, Stream, [&] {
    return REAL(cudaLaunchKernel)(Kernel, Grid, Block, Arguments, SharedBytes,
                                  Stream);
  });
}

WRAP(cudaLaunchCooperativeKernel, const void *Kernel, dim3 Grid, dim3 Block,
     void **Arguments, size_t SharedBytes, cudaStream_t Stream) {
  return launch(Grid, Block, SharedBytes, Stream, [&] {
    return REAL(cudaLaunchCooperativeKernel)(Kernel, Grid, Block, Arguments,
                                             SharedBytes, Stream);
  });
}

WRAP(cudaLaunchKernelExC, const cudaLaunchConfig_t *Config, const void *Kernel,
     void **Arguments) {
  return launch(Config->gridDim, Config->blockDim, Config->dynamicSmemBytes,
                Config->stream, [&] {
                  return REAL(cudaLaunchKernelExC)(Config, Kernel, Arguments);
                });
}

WRAP(cudaDeviceReset, void) {
  const auto Held = lock();
  log(Step::SyncsDevice);
  Prepared = {};
  forgetAllocations();
  return REAL(cudaDeviceReset)();
}

} // namespace cuda_tidy::watch
