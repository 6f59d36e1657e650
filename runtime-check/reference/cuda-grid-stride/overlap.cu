// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Threads start across the grid but step by one block, so blocks repeat work.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int N) {
#ifdef FIXED
  int Step = gridDim.x * blockDim.x;
#else
  int Step = blockDim.x;
#endif
  for (int I = blockIdx.x * blockDim.x + threadIdx.x; I < N; I += Step)
    atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  const int N = 4096;
  unsigned *Visits;
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
  visit<<<4, 64>>>(Visits, N);
  return collisions(Visits);
}
