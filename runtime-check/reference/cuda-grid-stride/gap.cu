// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Each block has a row of its own, but steps through it by the whole grid.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int Width) {
#ifdef FIXED
  int Step = blockDim.x;
#else
  int Step = gridDim.x * blockDim.x;
#endif
  for (int I = threadIdx.x; I < Width; I += Step)
    atomicAdd(&Visits[blockIdx.x * Width + I], 1);
}

Measurement measure() {
  const int Width = 1024, Height = 4;
  unsigned *Visits;
  cudaMalloc(&Visits, Width * Height * sizeof(unsigned));
  cudaMemset(Visits, 0, Width * Height * sizeof(unsigned));
  visit<<<Height, 64>>>(Visits, Width);
  return gaps(Visits);
}
