// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The wait leaves two groups of copies in flight, and the older one is read.
/// Before compute capability 8.0 the copies are ordinary ones, and do no harm.

#include "cuda-runtime-check/Reference.h"
#include <cuda_pipeline_primitives.h>

using namespace cudatidy::runtime;

__global__ void addRows(int *Out, const int *In) {
  __shared__ int Rows[2][64];
  int T = threadIdx.x;
  __pipeline_memcpy_async(&Rows[0][T], &In[T], sizeof(int));
  __pipeline_commit();
  __pipeline_memcpy_async(&Rows[1][T], &In[64 + T], sizeof(int));
  __pipeline_commit();
#ifdef FIXED
  __pipeline_wait_prior(1);
#else
  __pipeline_wait_prior(2);
#endif
  int First = Rows[0][T];
  __pipeline_wait_prior(0);
  Out[T] = First + Rows[1][T];
}

Measurement measure() {
  const int N = 64;
  int *In, *Out;
  // Host memory is far enough away for the copy to lose the race.
  cudaMallocHost(&In, 2 * N * sizeof(int));
  cudaMalloc(&Out, N * sizeof(int));
  for (int I = 0; I < 2 * N; ++I)
    In[I] = I;
  dirtySharedAndLocalMemory();
  addRows<<<1, N>>>(Out, In);
  return wrongValues(Out, [](int Thread) -> double { return 2 * Thread + 64; });
}
