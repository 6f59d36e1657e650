// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Rounding pi * x to double costs accuracy that grows with x, and time.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__device__ double wave(double X) {
#ifdef FIXED
  return sinpi(X);
#else
  return sin(M_PI * X);
#endif
}

__global__ void tabulate(double *Out, double Step) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  Out[I] = wave(I * Step);
}

__global__ void iterate(double *Out) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  double X = I / 1024.0;
  for (int Round = 0; Round < 2000; ++Round)
    X = wave(X) + 0.25;
  Out[I] = X;
}

Measurement measure() {
  const int Grid = 1024, Block = 256;
  const double Step = 1.0 / 256;
  double *Out;
  cudaMalloc(&Out, Grid * Block * sizeof(double));
  const double Milliseconds =
      fastestRun([&] { iterate<<<Grid, Block>>>(Out); });
  tabulate<<<Grid, Block>>>(Out, Step);
  return sineError(Out, Step, Milliseconds);
}
