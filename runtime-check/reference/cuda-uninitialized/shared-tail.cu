// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Only the threads below N fill the tile, and the sum takes in all of it.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

constexpr int Block = 256;

__global__ void sum(int *Total, int N) {
  __shared__ int Tile[Block];
  int T = threadIdx.x;
#ifdef FIXED
  Tile[T] = T < N ? T : 0;
#else
  if (T < N)
    Tile[T] = T;
#endif
  __syncthreads();
  for (int Half = Block / 2; Half > 0; Half /= 2) {
    if (T < Half)
      Tile[T] += Tile[T + Half];
    __syncthreads();
  }
  if (T == 0)
    *Total = Tile[0];
}

Measurement measure() {
  const int N = 200;
  int *Total;
  cudaMalloc(&Total, sizeof(int));
  dirtySharedAndLocalMemory();
  sum<<<1, Block>>>(Total, N);
  return wrongTotal(Total, (N - 1) * N / 2);
}
