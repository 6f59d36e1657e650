// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A barrier is taken to wait for an asynchronous copy. Before compute
/// capability 8.0 the copy is an ordinary one, and does no harm.

#include "cuda-runtime-check/Reference.h"
#include <cuda_pipeline_primitives.h>

using namespace cudatidy::runtime;

__global__ void reverse(int *Out, const int *In) {
  __shared__ int Tile[64];
  int T = threadIdx.x;
  __pipeline_memcpy_async(&Tile[T], &In[T], sizeof(int));
  __pipeline_commit();
#ifdef FIXED
  __pipeline_wait_prior(0);
#endif
  __syncthreads();
  Out[T] = Tile[63 - T];
}

Measurement measure() {
  const int N = 64;
  int *In, *Out;
  // Host memory is far enough away for the copy to lose the race.
  cudaMallocHost(&In, N * sizeof(int));
  cudaMalloc(&Out, N * sizeof(int));
  for (int I = 0; I < N; ++I)
    In[I] = I + 1;
  dirtySharedAndLocalMemory();
  reverse<<<1, N>>>(Out, In);
  return wrongValues(Out, [](int Thread) -> double { return 64 - Thread; });
}
