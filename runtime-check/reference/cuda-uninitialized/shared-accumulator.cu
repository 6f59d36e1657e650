// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Threads count into shared memory that nothing has cleared.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

constexpr int Block = 256, Bins = 64;

__global__ void histogram(int *Out) {
  __shared__ int Counts[Bins];
  int T = threadIdx.x;
#ifdef FIXED
  if (T < Bins)
    Counts[T] = 0;
  __syncthreads();
#endif
  atomicAdd(&Counts[T % Bins], 1);
  __syncthreads();
  if (T < Bins)
    Out[T] = Counts[T];
}

Measurement measure() {
  int *Out;
  cudaMalloc(&Out, Bins * sizeof(int));
  dirtySharedAndLocalMemory();
  histogram<<<1, Block>>>(Out);
  return wrongValues(Out, [](int) -> double { return Block / Bins; });
}
