// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Logs what the runtime allocates and frees. If the oracle needs it, buffers
/// get guard zones, are filled with poison, or are held back once freed.

#include "Watcher/Watcher.h"
#include <atomic>
#include <map>

namespace cuda_tidy::watch {

namespace {
struct Allocation {
  size_t Bytes, Guard;
  Memory In;
  bool IsFreed;
};
} // namespace

/// It is never destroyed, since the program's own destructors come here.
static std::map<char *, Allocation> &allocations() {
  static auto *const All = new std::map<char *, Allocation>;
  return *All;
}

void forgetAllocations() { allocations().clear(); }

std::vector<Placement> placements() {
  std::vector<Placement> All;
  for (const auto &[Start, Known] : allocations()) {
    const Span Data = {addressOf(Start), addressOf(Start) + Known.Bytes};
    const Span Guarded = {Data.Begin - Known.Guard, Data.End + Known.Guard};
    All.push_back({Data, Guarded, Guarded});
  }
  return All;
}

bool quarantines(size_t Bytes) {
  constexpr size_t MaxBytes = size_t(1) << 30;
  static std::atomic<size_t> Held = 0;
  return settings().Quarantines && Bytes < MaxBytes &&
         (Held += Bytes) < MaxBytes;
}

/// A program of many small buffers gets small zones, so that it still fits.
static size_t guardBytes() {
  constexpr size_t Few = 64, Large = size_t(4) << 20, Small = size_t(4) << 10;
  if (!settings().Guards)
    return 0;
  return allocations().size() < Few ? Large : Small;
}

static void add(void *Start, Allocation Made, size_t Width, size_t Rows) {
  allocations()[static_cast<char *>(Start)] = Made;
  logRange(Step::Allocates, {addressOf(Start), Width, Rows, Made.Bytes / Rows,
                             Made.In, false, false});
  if (settings().Probe.Watched == Control::Poison &&
      Made.In == Memory::Device) {
    REAL(cudaDeviceSynchronize)();
    REAL(cudaMemset)(Start, PoisonByte, Made.Bytes);
    REAL(cudaDeviceSynchronize)();
  }
}

/// \p Real gets \p Start as it is, so that a wrong one fails as it would have.
template <typename Function>
static cudaError_t allocate(void **Start, size_t Bytes, Memory In,
                            Function Real) {
  const auto Held = lock();
  const size_t Guard = guardBytes();
  if (Bytes == 0 || Bytes + 2 * Guard < Bytes || isCapturing())
    return logResult(Real(Bytes));
  const cudaError_t Status = logResult(Real(Bytes + 2 * Guard));
  if (Status == cudaSuccess) {
    *Start = static_cast<char *>(*Start) + Guard;
    add(*Start, {Bytes, Guard, In, false}, Bytes, 1);
  }
  return Status;
}

/// \p Stream is null for a free that waits for the device.
template <typename Function>
static cudaError_t release(void *Pointer, bool IsPinned,
                           const cudaStream_t *Stream, Function Real) {
  const auto Held = lock();
  if (isCapturing())
    return Real(Pointer);
  logQueue(Stream ? Step::Enqueues : Step::SyncsDevice,
           Stream ? *Stream : nullptr);
  const auto Found = allocations().find(static_cast<char *>(Pointer));
  if (Found == allocations().end() ||
      (Found->second.In == Memory::Pinned) != IsPinned)
    return logResult(Real(Pointer));
  const auto [Bytes, Guard, In, IsFreed] = Found->second;
  logRange(Step::Frees,
           {addressOf(Pointer), Bytes, 1, 0, In, false, Stream != nullptr});
  // The program must not go on to free what the watcher still holds.
  if (IsFreed)
    return cudaErrorInvalidValue;
  if (quarantines(Bytes)) {
    Found->second.IsFreed = true;
    return REAL(cudaDeviceSynchronize)();
  }
  allocations().erase(Found);
  logRange(Step::Releases, {addressOf(Pointer), Bytes, 1, 0, In, false, false});
  return logResult(Real(static_cast<char *>(Pointer) - Guard));
}

WRAP(cudaMalloc, void **Start, size_t Bytes) {
  return allocate(Start, Bytes, Memory::Device,
                  [&](size_t All) { return REAL(cudaMalloc)(Start, All); });
}

WRAP(cudaMallocAsync, void **Start, size_t Bytes, cudaStream_t Stream) {
  return allocate(Start, Bytes, Memory::Device, [&](size_t All) {
    return REAL(cudaMallocAsync)(Start, All, Stream);
  });
}

WRAP(cudaMallocManaged, void **Start, size_t Bytes, unsigned Flags) {
  return allocate(Start, Bytes, Memory::Managed, [&](size_t All) {
    return REAL(cudaMallocManaged)(Start, All, Flags);
  });
}

WRAP(cudaMallocHost, void **Start, size_t Bytes) {
  return allocate(Start, Bytes, Memory::Pinned,
                  [&](size_t All) { return REAL(cudaMallocHost)(Start, All); });
}

WRAP(cudaHostAlloc, void **Start, size_t Bytes, unsigned Flags) {
  return allocate(Start, Bytes, Memory::Pinned, [&](size_t All) {
    return REAL(cudaHostAlloc)(Start, All, Flags);
  });
}

WRAP(cudaMallocPitch, void **Start, size_t *Pitch, size_t Width, size_t Rows) {
  const auto Held = lock();
  const cudaError_t Status =
      logResult(REAL(cudaMallocPitch)(Start, Pitch, Width, Rows));
  if (Status == cudaSuccess && *Start)
    add(*Start, {*Pitch * Rows, 0, Memory::Device, false}, Width, Rows);
  return Status;
}

WRAP(cudaFree, void *Pointer) {
  return release(Pointer, /*IsPinned=*/false, nullptr, REAL(cudaFree));
}

WRAP(cudaFreeHost, void *Pointer) {
  return release(Pointer, /*IsPinned=*/true, nullptr, REAL(cudaFreeHost));
}

WRAP(cudaFreeAsync, void *Pointer, cudaStream_t Stream) {
  return release(Pointer, /*IsPinned=*/false, &Stream, [&](void *Start) {
    return REAL(cudaFreeAsync)(Start, Stream);
  });
}

/// nvcc calls this for each variable of the device, before `main`.
WRAP_SYMBOL(void, __cudaRegisterVar, void **Module, char *StandIn,
            char *Address, const char *Name, int IsExtern, size_t Bytes,
            int IsConstant, int IsGlobal) {
  logRange(Step::Allocates,
           {addressOf(StandIn), Bytes, 1, 0, Memory::Symbol, false, false});
  REAL(__cudaRegisterVar)(Module, StandIn, Address, Name, IsExtern, Bytes,
                          IsConstant, IsGlobal);
}

} // namespace cuda_tidy::watch
