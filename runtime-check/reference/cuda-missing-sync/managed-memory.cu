// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host reads managed memory that a running kernel has yet to write.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void answer(int *Result) {
  takeTime();
  *Result = 42;
}

Measurement measure() {
  int *Result;
  cudaMallocManaged(&Result, sizeof(int));
  answer<<<1, 1>>>(Result);
#ifdef FIXED
  cudaDeviceSynchronize();
#endif
  return staleValue(*Result, 42);
}
