// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The cast hides that cudaMalloc gets the pointer, and not its address.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

Measurement measure() {
  const int N = 256;
  int *Data = nullptr;
#ifdef FIXED
  ::cudaMalloc((void **)&Data, N * sizeof(int));
#else
  ::cudaMalloc((void **)Data, N * sizeof(int));
#endif
  cudaFree(Data);
  return refusedCall();
}
