// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Blocks of 256 threads start gridDim.x = 4 elements apart.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int N) {
#ifdef FIXED
  int I = blockIdx.x * blockDim.x + threadIdx.x;
#else
  int I = blockIdx.x * gridDim.x + threadIdx.x;
#endif
  if (I < N)
    atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  const int N = 1000, Block = 256;
  unsigned *Visits;
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
  visit<<<(N + Block - 1) / Block, Block>>>(Visits, N);
  return collisions(Visits);
}
