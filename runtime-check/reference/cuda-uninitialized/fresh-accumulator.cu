// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Threads add to a new buffer, which holds what its last owner left there.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void sum(int *Total) { atomicAdd(Total, threadIdx.x); }

Measurement measure() {
  // The neighbour keeps the page in use, so the driver does not clear it.
  int *Neighbour, *Earlier, *Total;
  ::cudaMalloc(&Neighbour, sizeof(int));
  ::cudaMalloc(&Earlier, sizeof(int));
  cudaMemset(Earlier, 1, sizeof(int));
  cudaDeviceSynchronize();
  cudaFree(Earlier);

  ::cudaMalloc(&Total, sizeof(int));
#ifdef FIXED
  cudaMemset(Total, 0, sizeof(int));
#endif
  sum<<<1, 64>>>(Total);
  const Measurement Seen = wrongTotal(Total, 63 * 64 / 2);
  cudaFree(Total);
  cudaFree(Neighbour);
  return Seen;
}
