// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Half a warp shuffles, and reads from the half that its mask leaves out.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void fold(int *Out) {
  int Lane = threadIdx.x, Value = Lane + 1;
#ifdef FIXED
  int Upper = __shfl_xor_sync(0xFFFFFFFF, Value, 16);
  if (Lane < 16)
    Out[Lane] = Value + Upper;
#else
  if (Lane < 16)
    Out[Lane] = Value + __shfl_xor_sync(0x0000FFFF, Value, 16);
#endif
}

Measurement measure() {
  const int Block = 32;
  int *Out;
  cudaMalloc(&Out, Block / 2 * sizeof(int));
  fold<<<1, Block>>>(Out);
  return wrongValues(Out, [](int Lane) -> double { return 2 * Lane + 18; });
}
