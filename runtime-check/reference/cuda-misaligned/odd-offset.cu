// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A float4 is loaded from one float past a multiple of 16 bytes.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void sumFours(float *Out, const float *In) {
  int T = threadIdx.x;
#ifdef FIXED
  const float *From = In + 4 * T + 1;
  float4 Four = make_float4(From[0], From[1], From[2], From[3]);
#else
  float4 Four = *reinterpret_cast<const float4 *>(In + 4 * T + 1);
#endif
  Out[T] = Four.x + Four.y + Four.z + Four.w;
}

void program() {
  const int Threads = 64, N = 4 * Threads + 1;
  float *In, *Out;
  cudaMalloc(&In, N * sizeof(float));
  cudaMalloc(&Out, Threads * sizeof(float));
  cudaMemset(In, 0, N * sizeof(float));
  sumFours<<<1, Threads>>>(Out, In);
}

Measurement measure(FreshProcess Process) { return Process.fault(program); }
