// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Each half of a warp counts its own votes, and both use the lower one's mask.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void countVotes(int *Out) {
  int Lane = threadIdx.x;
#ifdef FIXED
  unsigned Half = 0xFFFFu << (Lane / 16 * 16);
#else
  unsigned Half = 0xFFFFu;
#endif
  Out[Lane] = __popc(__ballot_sync(Half, Lane % 4 == 0));
}

Measurement measure() {
  const int Block = 32;
  int *Out;
  cudaMalloc(&Out, Block * sizeof(int));
  countVotes<<<1, Block>>>(Out);
  return wrongValues(Out, [](int) -> double { return 4; });
}
