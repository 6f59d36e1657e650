// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A test for a negative difference never holds.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void markBorder(int *Out) {
#ifdef FIXED
  Out[threadIdx.x] = (int)threadIdx.x - 2 < 0;
#else
  Out[threadIdx.x] = threadIdx.x - 2 < 0;
#endif
}

Measurement measure() {
  const int N = 32;
  int *Out;
  cudaMalloc(&Out, N * sizeof(int));
  markBorder<<<1, N>>>(Out);
  return wrongValues(Out, [](int Thread) -> double { return Thread < 2; });
}
