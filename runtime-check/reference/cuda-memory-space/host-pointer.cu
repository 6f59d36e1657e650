// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A kernel is given memory from malloc. That faults unless the device has
/// pageable memory access.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void number(int *Out) { Out[threadIdx.x] = threadIdx.x; }

void program() {
  const int N = 256;
  int *Out;
#ifdef FIXED
  cudaMalloc(&Out, N * sizeof(int));
#else
  Out = (int *)malloc(N * sizeof(int));
#endif
  number<<<1, N>>>(Out);
}

Measurement measure(FreshProcess Process) { return Process.fault(program); }
