// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Memory from malloc is given to cudaFree.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

Measurement measure() {
  const int N = 256;
  int *Host = (int *)malloc(N * sizeof(int));
#ifdef FIXED
  free(Host);
#else
  cudaFree(Host);
#endif
  return refusedCall();
}
