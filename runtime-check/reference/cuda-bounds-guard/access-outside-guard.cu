// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The load is guarded and the store after it is not.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(const unsigned *In, unsigned *Visits, int N) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned Weight = 1;
  if (I < N)
    Weight += In[I];
#ifdef FIXED
  if (I < N)
    atomicAdd(&Visits[I], Weight);
#else
  atomicAdd(&Visits[I], Weight);
#endif
}

Measurement measure() {
  const int N = 1000;
  unsigned *In, *Visits;
  cudaMalloc(&In, N * sizeof(unsigned));
  cudaMemset(In, 0, N * sizeof(unsigned));
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
  const int Block = 256, Grid = (N + Block - 1) / Block;
  visit<<<Grid, Block>>>(In, Visits, N);
  return strayThreads(Visits, Grid, Block);
}
