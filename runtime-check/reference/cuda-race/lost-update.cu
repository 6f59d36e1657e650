// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Every thread reads the total before any has added to it.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void sum(int *Total) {
  int T = threadIdx.x;
#ifdef FIXED
  atomicAdd(Total, T);
#else
  int Old = *Total;
  waitTurn(1);
  *Total = Old + T;
#endif
}

Measurement measure() {
  int *Total;
  cudaMalloc(&Total, sizeof(int));
  cudaMemset(Total, 0, sizeof(int));
  sum<<<1, 64>>>(Total);
  return wrongTotal(Total, 63 * 64 / 2);
}
