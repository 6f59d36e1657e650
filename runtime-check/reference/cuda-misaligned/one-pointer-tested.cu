// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host picks the float4 kernel by the alignment of the source alone.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

constexpr int N = 256;

__global__ void copyByOne(float *Target, const float *Source) {
  Target[threadIdx.x] = Source[threadIdx.x];
}

__global__ void copyByFour(float *Target, const float *Source) {
  reinterpret_cast<float4 *>(Target)[threadIdx.x] =
      reinterpret_cast<const float4 *>(Source)[threadIdx.x];
}

void copy(float *Target, const float *Source) {
#ifdef FIXED
  if ((uintptr_t)Source % 16 == 0 && (uintptr_t)Target % 16 == 0)
#else
  if ((uintptr_t)Source % 16 == 0)
#endif
    copyByFour<<<1, N / 4>>>(Target, Source);
  else
    copyByOne<<<1, N>>>(Target, Source);
}

void program() {
  float *Source, *Target;
  cudaMalloc(&Source, N * sizeof(float));
  cudaMalloc(&Target, (N + 1) * sizeof(float));
  cudaMemset(Source, 0, N * sizeof(float));
  copy(Target + 1, Source);
}

Measurement measure(FreshProcess Process) { return Process.fault(program); }
