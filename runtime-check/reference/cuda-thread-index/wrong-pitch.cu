// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rows are placed Height apart instead of Width, so they overlap.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int Width, int Height) {
  int Column = blockIdx.x * blockDim.x + threadIdx.x;
  int Row = blockIdx.y * blockDim.y + threadIdx.y;
  if (Column < Width && Row < Height) {
#ifdef FIXED
    atomicAdd(&Visits[Row * Width + Column], 1);
#else
    atomicAdd(&Visits[Row * Height + Column], 1);
#endif
  }
}

Measurement measure() {
  const int Width = 11, Height = 5;
  unsigned *Visits;
  cudaMalloc(&Visits, Width * Height * sizeof(unsigned));
  cudaMemset(Visits, 0, Width * Height * sizeof(unsigned));
  const dim3 Block(4, 3);
  const dim3 Grid((Width + Block.x - 1) / Block.x,
                  (Height + Block.y - 1) / Block.y);
  visit<<<Grid, Block>>>(Visits, Width, Height);
  return collisions(Visits);
}
