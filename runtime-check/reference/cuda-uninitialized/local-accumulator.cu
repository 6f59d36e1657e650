// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Each thread counts into an array of its own that nothing has cleared.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

constexpr int Bins = 16;

__global__ void histogram(int *Out, int Samples) {
  // An array stays in memory. What a scalar starts as is up to the compiler.
#ifdef FIXED
  int Counts[Bins] = {};
#else
  int Counts[Bins];
#endif
  int T = threadIdx.x;
  for (int I = 0; I < Samples; ++I)
    Counts[(T + I) % Bins] += 1;
  Out[T] = Counts[T % Bins];
}

Measurement measure() {
  const int N = 256;
  int *Out;
  cudaMalloc(&Out, N * sizeof(int));
  dirtySharedAndLocalMemory();
  histogram<<<1, N>>>(Out, 4 * Bins);
  return wrongValues(Out, [](int) -> double { return 4; });
}
