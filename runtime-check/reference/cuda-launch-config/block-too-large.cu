// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A block of 64 x 32 has 2048 threads, and the limit is 1024.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits) {
  atomicAdd(&Visits[threadIdx.y * blockDim.x + threadIdx.x], 1);
}

Measurement measure() {
#ifdef FIXED
  const dim3 Block(32, 32);
#else
  const dim3 Block(64, 32);
#endif
  unsigned *Visits;
  cudaMalloc(&Visits, Block.x * Block.y * sizeof(unsigned));
  cudaMemset(Visits, 0, Block.x * Block.y * sizeof(unsigned));
  visit<<<1, Block>>>(Visits);
  return refusal();
}
