// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The device functions that the harness binds. Only the registry includes
/// this.

#include "Gpu/Cuda.h"
#include "Reference/Guarded.h"
#include "Reference/Registry.h"

namespace cudatidy::runtime {

constexpr int MaxThreads = 1024;
__device__ unsigned Arrivals[MaxThreads];

void watchBarriers() {
  const unsigned None[MaxThreads] = {};
  require(cudaMemcpyToSymbol(Arrivals, None, sizeof None),
          "cannot count barriers");
}

Measurement skippedBarriers(int Threads) {
  finishKernels();
  unsigned Counts[MaxThreads];
  require(cudaMemcpyFromSymbol(Counts, Arrivals, sizeof Counts),
          "cannot count barriers");
  return unevenArrivals(Counts, Threads);
}

constexpr int DirtyThreads = 256, DirtyLocalWords = 64;

__global__ void leaveDirt(int LocalWords) {
  __shared__ volatile unsigned Shared[DirtyThreads];
  // A length that the compiler does not know keeps this out of registers.
  volatile unsigned Local[DirtyLocalWords];
  for (int I = 0; I < LocalWords; ++I)
    Local[I] = GuardWord;
  Shared[threadIdx.x] = Local[threadIdx.x % LocalWords];
  // Blocks that stay a while take up every place on the card.
  const long long Start = clock64();
  while (clock64() - Start < 1000000) {
  }
  Local[0] = Shared[threadIdx.x];
}

void dirtySharedAndLocalMemory() {
  leaveDirt<<<4096, DirtyThreads>>>(DirtyLocalWords);
  finishKernels();
}

namespace guarded {

__device__ inline void __syncthreads() {
  ++Arrivals[threadIdx.x];
  ::__syncthreads();
}

/// Waits for no absent lane, which could hang the card.
__device__ inline int __shfl_down_sync(unsigned Mask, int Value, unsigned By) {
  ++Arrivals[threadIdx.x];
  return ::__shfl_down_sync(Mask & __activemask(), Value, By);
}

__device__ inline void waitTurn(int Turn) {
  // The fences keep the accesses on either side where they are.
  __threadfence();
  const long long Start = clock64();
  while (clock64() - Start < Turn * 20000000LL) {
  }
  __threadfence();
}

} // namespace guarded
} // namespace cudatidy::runtime
