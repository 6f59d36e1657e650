// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The second warp starts another sum in CUB's storage while the first warp is
/// still collecting the last one from it.

#include "cuda-runtime-check/Reference.h"
#include <cub/block/block_reduce.cuh>

using namespace cudatidy::runtime;

/// Lets the first warp fall behind inside the reduction.
struct SlowSum {
  __device__ int operator()(int A, int B) const {
    waitTurn(threadIdx.x < 32);
    return A + B;
  }
};

__global__ void sumTwice(int *Out) {
  using Reduce = cub::BlockReduce<int, 128>;
  __shared__ Reduce::TempStorage Storage;
  int Ones = Reduce(Storage).Reduce(1, SlowSum());
#ifdef FIXED
  __syncthreads();
#endif
  int Twos = Reduce(Storage).Sum(2);
  if (threadIdx.x == 0)
    *Out = Ones + Twos;
}

Measurement measure() {
  const int Block = 128;
  int *Out;
  cudaMalloc(&Out, sizeof(int));
  sumTwice<<<1, Block>>>(Out);
  return wrongTotal(Out, 3 * Block);
}
