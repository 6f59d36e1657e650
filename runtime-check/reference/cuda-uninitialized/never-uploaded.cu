// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The input is prepared on the host, and never copied to the device.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void twice(int *Out, const int *In) {
  Out[threadIdx.x] = 2 * In[threadIdx.x];
}

Measurement measure() {
  const int N = 256;
  int *Host = (int *)malloc(N * sizeof(int));
  for (int I = 0; I < N; ++I)
    Host[I] = I + 1;
  int *In, *Out;
  cudaMalloc(&In, N * sizeof(int));
  cudaMalloc(&Out, N * sizeof(int));
#ifdef FIXED
  cudaMemcpy(In, Host, N * sizeof(int), cudaMemcpyHostToDevice);
#endif
  twice<<<1, N>>>(Out, In);
  free(Host);
  return wrongValues(Out,
                     [](int Thread) -> double { return 2 * (Thread + 1); });
}
