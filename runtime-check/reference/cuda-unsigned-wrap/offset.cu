// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A wrapped offset moves a pointer 4 GiB forward instead of a few bytes back.
/// The kernel reports where the pointer went and does not follow it.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void locate(const char *Text, long long *Out) {
  const char *Middle = Text + 16;
#ifdef FIXED
  const char *Mine = Middle + ((int)threadIdx.x - 16);
#else
  const char *Mine = Middle + (threadIdx.x - 16);
#endif
  Out[threadIdx.x] = Mine - Text;
}

Measurement measure() {
  const int N = 32;
  char *Text;
  long long *Out;
  cudaMalloc(&Text, N);
  cudaMalloc(&Out, N * sizeof(long long));
  locate<<<1, N>>>(Text, Out);
  return wrongValues(Out, [](int Thread) -> double { return Thread; });
}
