// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// threadIdx.x - 90 is 4294967206 in thread 0, whose sine should be -1.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void wave(double *Out) {
#ifdef FIXED
  Out[threadIdx.x] = sinpi(((int)threadIdx.x - 90) / 180.0);
#else
  Out[threadIdx.x] = sin((threadIdx.x - 90) * 3.14159265 / 180);
#endif
}

Measurement measure() {
  const int N = 180;
  double *Out;
  cudaMalloc(&Out, N * sizeof(double));
  wave<<<1, N>>>(Out);
  return wrongValues(Out, [](int Thread) -> double {
    return sin((Thread - 90) * M_PI / 180);
  });
}
