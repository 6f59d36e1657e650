// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host reads through a pointer to device memory.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void answer(int *Result) { *Result = 42; }

void program() {
  int *Result, Seen;
  cudaMalloc(&Result, sizeof(int));
  answer<<<1, 1>>>(Result);
  cudaDeviceSynchronize();
#ifdef FIXED
  cudaMemcpy(&Seen, Result, sizeof(int), cudaMemcpyDeviceToHost);
#else
  Seen = *Result;
#endif
  printf("%d\n", Seen);
}

Measurement measure(FreshProcess Process) { return Process.crash(program); }
