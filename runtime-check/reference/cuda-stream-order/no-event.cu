// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One stream reads what another writes, and nothing makes it wait.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void produce(int *Data) {
  takeTime();
  Data[threadIdx.x] = threadIdx.x + 1;
}

__global__ void twice(int *Out, const int *Data) {
  Out[threadIdx.x] = 2 * Data[threadIdx.x];
}

Measurement measure() {
  const int N = 256;
  int *Data, *Out;
  cudaMalloc(&Data, N * sizeof(int));
  cudaMalloc(&Out, N * sizeof(int));
  cudaStream_t Producer, Consumer;
  cudaStreamCreateWithFlags(&Producer, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&Consumer, cudaStreamNonBlocking);
  produce<<<1, N, 0, Producer>>>(Data);
#ifdef FIXED
  cudaEvent_t Produced;
  cudaEventCreate(&Produced);
  cudaEventRecord(Produced, Producer);
  cudaStreamWaitEvent(Consumer, Produced);
  cudaEventDestroy(Produced);
#endif
  twice<<<1, N, 0, Consumer>>>(Out, Data);
  cudaDeviceSynchronize();
  cudaStreamDestroy(Producer);
  cudaStreamDestroy(Consumer);
  return wrongValues(Out,
                     [](int Thread) -> double { return 2 * (Thread + 1); });
}
