// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The grid size is rounded down, which leaves the tail out.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int N) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < N)
    atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  const int N = 1000, Block = 256;
  unsigned *Visits;
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
#ifdef FIXED
  const int Grid = (N + Block - 1) / Block;
#else
  const int Grid = N / Block;
#endif
  visit<<<Grid, Block>>>(Visits, N);
  return gaps(Visits);
}
