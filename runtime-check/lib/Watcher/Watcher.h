// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The watcher is compiled on the GPU machine and linked into the user's
/// program. The linker's --wrap sends the program's calls of the CUDA runtime
/// here, where they are logged and passed on.

#ifndef CUDA_RUNTIME_CHECK_LIB_WATCHER_WATCHER_H
#define CUDA_RUNTIME_CHECK_LIB_WATCHER_WATCHER_H

#include "Watcher/Layout.h"
#include <cuda_runtime_api.h>
#include <mutex>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming)

/// Each macro expands its name first, since a per-thread default stream gives
/// many functions another. A real one is weak, as not every toolkit has it.
#define REAL(Name) REAL_SYMBOL(Name)
#define REAL_SYMBOL(Symbol) __real_##Symbol
#define DECLARE_REAL(Name) extern "C" [[gnu::weak]] decltype(Name) REAL(Name)
#define WRAP(Name, ...) WRAP_SYMBOL(cudaError_t, Name, __VA_ARGS__)
#define WRAP_SYMBOL(Result, Symbol, ...)                                       \
  extern "C" [[gnu::weak]] Result __real_##Symbol(__VA_ARGS__);                \
  extern "C" Result __wrap_##Symbol(__VA_ARGS__)

// What the watcher calls for itself, and must not log.
DECLARE_REAL(cudaDeviceSynchronize);
DECLARE_REAL(cudaHostAlloc);
DECLARE_REAL(cudaMalloc);
DECLARE_REAL(cudaMemcpy);
DECLARE_REAL(cudaMemcpyToSymbol);
DECLARE_REAL(cudaMemset);
DECLARE_REAL(cudaStreamQuery);

// NOLINTEND(readability-identifier-naming)

namespace cuda_tidy::watch {

/// \name Log.cpp
/// @{
const Settings &settings();
bool isAccused();
/// Ends the program once the log is full.
void log(Step Next);
void log(Step::Kind Is);
void logRange(Step::Kind Is, Step::RangeData Range);
/// Logs \p Status if it is a failure, and returns it.
cudaError_t logResult(cudaError_t Status, Step::Kind Is = Step::Fails);
/// Ends the program, of which nothing more can be learnt.
[[noreturn]] void stop();
/// Keeps the steps of one call together, and guards the watcher's tables.
std::unique_lock<std::recursive_mutex> lock();
/// @}

/// \name Streams.cpp
/// @{
/// While a graph is captured, calls do no work, and nothing may wait.
bool isCapturing();
void logQueue(Step::Kind Is, cudaStream_t Stream, cudaEvent_t Event = nullptr);
/// @}

/// \name Allocations.cpp
/// @{
std::vector<Placement> placements();
void forgetAllocations();
/// Whether there is room to hold back \p Bytes more.
bool quarantines(size_t Bytes);
/// @}

inline uint64_t addressOf(const void *Pointer) {
  return reinterpret_cast<uint64_t>(Pointer);
}

} // namespace cuda_tidy::watch

#endif // CUDA_RUNTIME_CHECK_LIB_WATCHER_WATCHER_H
