// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host refills a pinned buffer while the copy out of it is still queued.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void work() { takeTime(); }

Measurement measure() {
  const int Chunk = 128, N = 2 * Chunk;
  const size_t Bytes = Chunk * sizeof(int);
  int Host[N];
  for (int I = 0; I < N; ++I)
    Host[I] = I;
  int *Data, *Staging;
  cudaMalloc(&Data, N * sizeof(int));
  cudaMallocHost(&Staging, Bytes);
  cudaStream_t Stream;
  cudaStreamCreate(&Stream);
  work<<<1, 1, 0, Stream>>>();
  for (int First = 0; First < N; First += Chunk) {
    memcpy(Staging, Host + First, Bytes);
    cudaMemcpyAsync(Data + First, Staging, Bytes, cudaMemcpyHostToDevice,
                    Stream);
#ifdef FIXED
    cudaStreamSynchronize(Stream);
#endif
  }
  cudaStreamSynchronize(Stream);
  cudaStreamDestroy(Stream);
  return wrongValues(Data, [](int Thread) -> double { return Thread; });
}
