// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The grid is sized from the height along x and from the width along y.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int Width, int Height) {
  int Column = blockIdx.x * blockDim.x + threadIdx.x;
  int Row = blockIdx.y * blockDim.y + threadIdx.y;
  if (Column < Width && Row < Height)
    atomicAdd(&Visits[Row * Width + Column], 1);
}

Measurement measure() {
  const int Width = 11, Height = 5;
  unsigned *Visits;
  cudaMalloc(&Visits, Width * Height * sizeof(unsigned));
  cudaMemset(Visits, 0, Width * Height * sizeof(unsigned));
  const dim3 Block(4, 3);
#ifdef FIXED
  const dim3 Grid((Width + Block.x - 1) / Block.x,
                  (Height + Block.y - 1) / Block.y);
#else
  const dim3 Grid((Height + Block.x - 1) / Block.x,
                  (Width + Block.y - 1) / Block.y);
#endif
  visit<<<Grid, Block>>>(Visits, Width, Height);
  return gaps(Visits);
}
