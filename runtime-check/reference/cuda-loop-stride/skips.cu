// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The loop prints eight elements and steps over sixteen.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void number(unsigned *Slots) {
  int I = blockIdx.x * blockDim.x + threadIdx.x;
  Slots[I] = I;
}

Measurement measure() {
  const int N = 1024;
  unsigned *Slots, *Host;
  cudaMalloc(&Slots, N * sizeof(unsigned));
  cudaMallocHost(&Host, N * sizeof(unsigned));
  number<<<2, 512>>>(Slots);
  cudaMemcpy(Host, Slots, N * sizeof(unsigned), cudaMemcpyDeviceToHost);

  FILE *Page = openPage();
#ifdef FIXED
  for (int I = 0; I < N; I += 8)
#else
  for (int I = 0; I < N; I += 16)
#endif
    fprintf(Page, "%u %u %u %u %u %u %u %u\n", Host[I], Host[I + 1],
            Host[I + 2], Host[I + 3], Host[I + 4], Host[I + 5], Host[I + 6],
            Host[I + 7]);
  return omissions(Page, N);
}
