// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A helper allocates into its own copy of the pointer, and the caller's stays
/// null.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void number(int *Out) { Out[threadIdx.x] = threadIdx.x; }

#ifdef FIXED
void allocate(int *&Buffer, int N) { cudaMalloc(&Buffer, N * sizeof(int)); }
#else
void allocate(int *Buffer, int N) { cudaMalloc(&Buffer, N * sizeof(int)); }
#endif

void program() {
  const int N = 256;
  int *Out = nullptr;
  allocate(Out, N);
  number<<<1, N>>>(Out);
}

Measurement measure(FreshProcess Process) { return Process.fault(program); }
