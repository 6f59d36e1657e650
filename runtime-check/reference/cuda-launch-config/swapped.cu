// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The grid and the block have changed places.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int N) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < N)
    atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  const int N = 500000;
  unsigned *Visits;
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
  const int Block = 256, Grid = (N + Block - 1) / Block;
#ifdef FIXED
  visit<<<Grid, Block>>>(Visits, N);
#else
  visit<<<Block, Grid>>>(Visits, N);
#endif
  return refusal();
}
