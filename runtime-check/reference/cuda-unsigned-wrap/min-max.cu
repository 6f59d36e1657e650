// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// max cannot clamp a difference that never goes below zero.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void clampLeft(int *Out) {
#ifdef FIXED
  Out[threadIdx.x] = max((int)threadIdx.x - 2, 0);
#else
  Out[threadIdx.x] = max(threadIdx.x - 2, 0u);
#endif
}

Measurement measure() {
  const int N = 32;
  int *Out;
  cudaMalloc(&Out, N * sizeof(int));
  clampLeft<<<1, N>>>(Out);
  return wrongValues(
      Out, [](int Thread) -> double { return Thread < 2 ? 0 : Thread - 2; });
}
