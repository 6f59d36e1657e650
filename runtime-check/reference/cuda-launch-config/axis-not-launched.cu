// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The kernel takes its row from threadIdx.y, and the block is flat.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits, int Width, int Height) {
  int Column = threadIdx.x, Row = threadIdx.y;
  if (Column < Width && Row < Height)
    atomicAdd(&Visits[Row * Width + Column], 1);
}

Measurement measure() {
  const int Width = 16, Height = 8;
  unsigned *Visits;
  cudaMalloc(&Visits, Width * Height * sizeof(unsigned));
  cudaMemset(Visits, 0, Width * Height * sizeof(unsigned));
#ifdef FIXED
  const dim3 Block(Width, Height);
#else
  const dim3 Block(Width * Height);
#endif
  visit<<<1, Block>>>(Visits, Width, Height);
  return gaps(Visits);
}
