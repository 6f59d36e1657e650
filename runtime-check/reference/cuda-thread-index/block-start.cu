// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A block's first element is worked out with `+` for `*`.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visit(unsigned *Visits) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  int First = blockIdx.x * blockDim.x;
#else
  int First = blockIdx.x + blockDim.x;
#endif
  if (threadIdx.x == 0)
    atomicAdd(&Visits[First], 1);
  else
    atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  unsigned *Visits;
  cudaMalloc(&Visits, 100 * sizeof(unsigned));
  cudaMemset(Visits, 0, 100 * sizeof(unsigned));
  visit<<<4, 25>>>(Visits);
  return gaps(Visits);
}
