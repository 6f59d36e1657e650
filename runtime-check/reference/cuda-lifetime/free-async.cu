// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One stream frees a buffer, and gets its memory back for another, while a
/// second stream has yet to read it.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void fill(int *Data, int Value) { Data[threadIdx.x] = Value; }

__global__ void copy(int *Out, const int *Data) {
  takeTime();
  Out[threadIdx.x] = Data[threadIdx.x];
}

Measurement measure() {
  const int N = 256;
  int *Out, *Data, *Next;
  cudaMalloc(&Out, N * sizeof(int));
  cudaStream_t Owner, Reader;
  cudaStreamCreateWithFlags(&Owner, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&Reader, cudaStreamNonBlocking);
  cudaMallocAsync(&Data, N * sizeof(int), Owner);
  fill<<<1, N, 0, Owner>>>(Data, 42);
  cudaStreamSynchronize(Owner);
  copy<<<1, N, 0, Reader>>>(Out, Data);
#ifdef FIXED
  cudaFreeAsync(Data, Reader);
#else
  cudaFreeAsync(Data, Owner);
#endif
  cudaMallocAsync(&Next, N * sizeof(int), Owner);
  fill<<<1, N, 0, Owner>>>(Next, -1);
  cudaDeviceSynchronize();
  cudaFreeAsync(Next, Owner);
  cudaStreamDestroy(Owner);
  cudaStreamDestroy(Reader);
  return wrongValues(Out, [](int) -> double { return 42; });
}
