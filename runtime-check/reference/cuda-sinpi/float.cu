// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rounding pi * x to float costs accuracy that grows with x, and time.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__device__ float wave(float X) {
#ifdef FIXED
  return sinpif(X);
#else
  return sinf(3.14159265f * X);
#endif
}

__global__ void tabulate(float *Out, float Step) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  Out[I] = wave(I * Step);
}

__global__ void iterate(float *Out) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  float X = I / 1024.0f;
  for (int Round = 0; Round < 2000; ++Round)
    X = wave(X) + 0.25f;
  Out[I] = X;
}

Measurement measure() {
  const int Grid = 1024, Block = 256;
  const float Step = 1.0f / 256;
  float *Out;
  cudaMalloc(&Out, Grid * Block * sizeof(float));
  const double Milliseconds =
      fastestRun([&] { iterate<<<Grid, Block>>>(Out); });
  tabulate<<<Grid, Block>>>(Out, Step);
  return sineError(Out, Step, Milliseconds);
}
