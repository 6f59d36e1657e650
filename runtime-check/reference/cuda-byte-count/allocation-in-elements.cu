// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The buffer gets N bytes for N elements.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int N) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < N)
    atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  const int N = 1000;
  unsigned *Visits;
#ifdef FIXED
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
#else
  cudaMalloc(&Visits, N);
  cudaMemset(Visits, 0, N);
#endif
  const int Block = 256, Grid = (N + Block - 1) / Block;
  visit<<<Grid, Block>>>(Visits, N);
  return strayThreads(Visits, Grid, Block);
}
