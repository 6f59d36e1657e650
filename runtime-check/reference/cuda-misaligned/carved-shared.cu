// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// In dynamic shared memory, doubles follow an odd number of ints.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void reverse(double *Out, int N) {
  extern __shared__ __align__(8) char Pool[];
#ifdef FIXED
  double *Weights = reinterpret_cast<double *>(Pool);
  int *Keys = reinterpret_cast<int *>(Weights + N);
#else
  int *Keys = reinterpret_cast<int *>(Pool);
  double *Weights = reinterpret_cast<double *>(Keys + N);
#endif
  int T = threadIdx.x;
  Keys[T] = T;
  Weights[T] = 0.5 * T;
  __syncthreads();
  Out[T] = Keys[N - 1 - T] * Weights[N - 1 - T];
}

void program() {
  const int N = 33;
  double *Out;
  cudaMalloc(&Out, N * sizeof(double));
  reverse<<<1, N, N * (sizeof(int) + sizeof(double))>>>(Out, N);
}

Measurement measure(FreshProcess Process) { return Process.fault(program); }
