// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// In host code, the name of a __device__ array is not its address on the
/// device.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

constexpr int N = 256;

__device__ int Numbers[N];

__global__ void number(int *Out) { Out[threadIdx.x] = threadIdx.x; }

void program() {
#ifdef FIXED
  int *Address;
  cudaGetSymbolAddress((void **)&Address, Numbers);
  number<<<1, N>>>(Address);
#else
  number<<<1, N>>>(Numbers);
#endif
}

Measurement measure(FreshProcess Process) { return Process.fault(program); }
