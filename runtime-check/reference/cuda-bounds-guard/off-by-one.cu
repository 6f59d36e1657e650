// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The guard admits the thread that comes after the last element.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int N) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (I >= N)
    return;
#else
  if (I > N)
    return;
#endif
  atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  const int N = 1000;
  unsigned *Visits;
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
  const int Block = 256, Grid = (N + Block - 1) / Block;
  visit<<<Grid, Block>>>(Visits, N);
  return strayThreads(Visits, Grid, Block);
}
