// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A kernel is given a buffer that has been freed.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void number(int *Out) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  Out[I] = I;
}

void program() {
  // A buffer this large shares no page, so freeing it unmaps it.
  const int N = 1 << 24, Block = 256;
  int *Out;
  ::cudaMalloc(&Out, N * sizeof(int));
#ifdef FIXED
  number<<<N / Block, Block>>>(Out);
  cudaDeviceSynchronize();
  cudaFree(Out);
#else
  cudaFree(Out);
  number<<<N / Block, Block>>>(Out);
#endif
}

Measurement measure(FreshProcess Process) { return Process.fault(program); }
