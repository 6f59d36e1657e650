// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The block size is added to the block number, so 100 threads share 28
/// indices.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits) {
#ifdef FIXED
  int I = threadIdx.x + blockDim.x * blockIdx.x;
#else
  int I = threadIdx.x + blockDim.x + blockIdx.x;
#endif
  atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  unsigned *Visits;
  cudaMalloc(&Visits, 100 * sizeof(unsigned));
  cudaMemset(Visits, 0, 100 * sizeof(unsigned));
  visit<<<25, 4>>>(Visits);
  return collisions(Visits);
}
