// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A buffer is cleared between two kernels, on the default stream, which does
/// not wait for their non-blocking one.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void fill(int *Data) {
  takeTime();
  Data[threadIdx.x] = 42;
}

__global__ void count(int *Data) { Data[threadIdx.x] += 1; }

Measurement measure() {
  const int N = 256;
  int *Data;
  cudaMalloc(&Data, N * sizeof(int));
  cudaStream_t Stream;
  cudaStreamCreateWithFlags(&Stream, cudaStreamNonBlocking);
  fill<<<1, N, 0, Stream>>>(Data);
#ifdef FIXED
  cudaMemsetAsync(Data, 0, N * sizeof(int), Stream);
#else
  cudaMemset(Data, 0, N * sizeof(int));
#endif
  count<<<1, N, 0, Stream>>>(Data);
  cudaStreamSynchronize(Stream);
  cudaStreamDestroy(Stream);
  return wrongValues(Data, [](int) -> double { return 1; });
}
