// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Division keeps a wrapped difference from wrapping back.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void halve(int *Out) {
#ifdef FIXED
  Out[threadIdx.x] = ((int)threadIdx.x - 16) / 2;
#else
  Out[threadIdx.x] = (threadIdx.x - 16) / 2;
#endif
}

Measurement measure() {
  const int N = 32;
  int *Out;
  cudaMalloc(&Out, N * sizeof(int));
  halve<<<1, N>>>(Out);
  return wrongValues(Out,
                     [](int Thread) -> double { return (Thread - 16) / 2; });
}
