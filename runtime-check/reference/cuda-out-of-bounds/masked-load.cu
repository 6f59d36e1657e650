// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The mask lets a loaded key reach 63, and there are 50 bins.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void count(const unsigned *Keys, unsigned *Bins) {
  atomicAdd(&Bins[Keys[threadIdx.x] & 63], 1);
}

Measurement measure() {
  const int N = 64;
  unsigned *Keys, *Bins;
  cudaMallocManaged(&Keys, N * sizeof(unsigned));
  for (int I = 0; I < N; ++I)
    Keys[I] = I;
#ifdef FIXED
  cudaMalloc(&Bins, 64 * sizeof(unsigned));
  cudaMemset(Bins, 0, 64 * sizeof(unsigned));
#else
  cudaMalloc(&Bins, 50 * sizeof(unsigned));
  cudaMemset(Bins, 0, 50 * sizeof(unsigned));
#endif
  count<<<1, N>>>(Keys, Bins);
  return strayThreads(Bins, 1, N);
}
