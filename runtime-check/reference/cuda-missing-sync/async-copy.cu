// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host reads the target of an asynchronous copy that is still queued.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void answer(int *Result) {
  takeTime();
  *Result = 42;
}

Measurement measure() {
  int *Result, *Host;
  cudaMalloc(&Result, sizeof(int));
  cudaMallocHost(&Host, sizeof(int));
  answer<<<1, 1>>>(Result);
  cudaMemcpyAsync(Host, Result, sizeof(int), cudaMemcpyDeviceToHost);
#ifdef FIXED
  cudaDeviceSynchronize();
#endif
  return staleValue(*Host, 42);
}
