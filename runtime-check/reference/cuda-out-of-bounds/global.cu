// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The last element is taken to be the one at N.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visitLast(unsigned *Visits, int N) {
#ifdef FIXED
  atomicAdd(&Visits[N - 1], 1);
#else
  atomicAdd(&Visits[N], 1);
#endif
}

Measurement measure() {
  const int N = 1000;
  unsigned *Visits;
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
  visitLast<<<1, 1>>>(Visits, N);
  return strayThreads(Visits, 1, 1);
}
