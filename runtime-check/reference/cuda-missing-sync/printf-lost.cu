// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The program ends straight after the launch, and the kernel's output with it.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

constexpr int Threads = 4;

__global__ void greet() { printf("thread %u\n", threadIdx.x); }

void program() {
  greet<<<1, Threads>>>();
#ifdef FIXED
  cudaDeviceSynchronize();
#endif
  exit(0);
}

Measurement measure(FreshProcess Process) {
  return Process.lostLines(program, Threads);
}
