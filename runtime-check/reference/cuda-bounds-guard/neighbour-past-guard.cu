// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The guard covers the thread's own element, but not the next one.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void shift(const unsigned *In, unsigned *Out, int N) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (I + 1 < N)
    Out[I] = In[I + 1];
#else
  if (I < N)
    Out[I] = In[I + 1];
#endif
}

Measurement measure() {
  const int N = 1000;
  unsigned *In, *Out;
  cudaMalloc(&In, N * sizeof(unsigned));
  cudaMemset(In, 0, N * sizeof(unsigned));
  cudaMalloc(&Out, N * sizeof(unsigned));
  const int Block = 256, Grid = (N + Block - 1) / Block;
  shift<<<Grid, Block>>>(In, Out, N);
  return strayLoads(Out);
}
