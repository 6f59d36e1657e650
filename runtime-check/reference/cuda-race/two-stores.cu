// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Threads store different values in one place, and the last to come wins.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void highest(int *Result, int LateWarp) {
  int T = threadIdx.x;
  waitTurn(T / 32 == LateWarp);
#ifdef FIXED
  atomicMax(Result, T);
#else
  *Result = T;
#endif
}

Measurement measure() {
  int *Forwards, *Backwards;
  cudaMalloc(&Forwards, sizeof(int));
  cudaMalloc(&Backwards, sizeof(int));
  cudaMemset(Forwards, 0, sizeof(int));
  cudaMemset(Backwards, 0, sizeof(int));
  highest<<<1, 64>>>(Forwards, 1);
  highest<<<1, 64>>>(Backwards, 0);
  return orderMatters(Forwards, Backwards);
}
