// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The comma operator makes a block of 16 x 1 out of (16, 16).

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits) {
  atomicAdd(&Visits[threadIdx.y * blockDim.x + threadIdx.x], 1);
}

Measurement measure() {
  unsigned *Visits;
  cudaMalloc(&Visits, 16 * 16 * sizeof(unsigned));
  cudaMemset(Visits, 0, 16 * 16 * sizeof(unsigned));
#ifdef FIXED
  dim3 Block(16, 16);
#else
  dim3 Block = (16, 16);
#endif
  visit<<<1, Block>>>(Visits);
  return gaps(Visits);
}
