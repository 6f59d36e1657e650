// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A copy from the device to the host names the opposite direction.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void number(int *Out) { Out[threadIdx.x] = threadIdx.x; }

Measurement measure() {
  const int N = 256;
  int Host[N];
  int *Out;
  cudaMalloc(&Out, N * sizeof(int));
  number<<<1, N>>>(Out);
#ifdef FIXED
  cudaMemcpy(Host, Out, N * sizeof(int), cudaMemcpyDeviceToHost);
#else
  cudaMemcpy(Host, Out, N * sizeof(int), cudaMemcpyHostToDevice);
#endif
  return refusedCall();
}
