// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The block is larger than the kernel's launch bounds allow.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void __launch_bounds__(128) visit(unsigned *Visits, int N) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  if (I < N)
    atomicAdd(&Visits[I], 1);
}

Measurement measure() {
  const int N = 1024;
  unsigned *Visits;
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
#ifdef FIXED
  const int Block = 128;
#else
  const int Block = 256;
#endif
  visit<<<N / Block, Block>>>(Visits, N);
  return refusal();
}
