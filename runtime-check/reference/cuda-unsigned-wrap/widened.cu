// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A difference that has wrapped at 32 bits stays positive at 64.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void centre(long long *Out) {
#ifdef FIXED
  Out[threadIdx.x] = (int)threadIdx.x - 16;
#else
  Out[threadIdx.x] = threadIdx.x - 16;
#endif
}

Measurement measure() {
  const int N = 32;
  long long *Out;
  cudaMalloc(&Out, N * sizeof(long long));
  centre<<<1, N>>>(Out);
  return wrongValues(Out, [](int Thread) -> double { return Thread - 16; });
}
