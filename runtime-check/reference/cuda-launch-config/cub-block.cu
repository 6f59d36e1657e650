// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CUB is told of 128 threads, and the block has 64.

#include "cuda-runtime-check/Reference.h"
#include <cub/block/block_reduce.cuh>

using namespace cudatidy::runtime;

__global__ void countThreads(int *Total) {
#ifdef FIXED
  using Reduce = cub::BlockReduce<int, 64>;
#else
  using Reduce = cub::BlockReduce<int, 128>;
#endif
  __shared__ Reduce::TempStorage Storage;
  int Sum = Reduce(Storage).Sum(1);
  if (threadIdx.x == 0)
    *Total = Sum;
}

Measurement measure() {
  const int Block = 64;
  int *Total;
  cudaMalloc(&Total, sizeof(int));
  dirtySharedAndLocalMemory();
  countThreads<<<1, Block>>>(Total);
  return wrongTotal(Total, Block);
}
