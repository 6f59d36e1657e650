// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// There is a block for each of 70000 rows along y, where the limit is 65535.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits) {
#ifdef FIXED
  int Row = blockIdx.x;
#else
  int Row = blockIdx.y;
#endif
  atomicAdd(&Visits[Row * blockDim.x + threadIdx.x], 1);
}

Measurement measure() {
  const int Width = 32, Height = 70000;
  unsigned *Visits;
  cudaMalloc(&Visits, Width * Height * sizeof(unsigned));
  cudaMemset(Visits, 0, Width * Height * sizeof(unsigned));
#ifdef FIXED
  const dim3 Grid(Height);
#else
  const dim3 Grid(1, Height);
#endif
  visit<<<Grid, Width>>>(Visits);
  return refusal();
}
