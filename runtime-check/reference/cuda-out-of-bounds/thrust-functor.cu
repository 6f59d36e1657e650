// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Thrust calls a functor for the indices 0 to N, which is one too many.

#include "cuda-runtime-check/Reference.h"
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>

using namespace cudatidy::runtime;

struct Visit {
  unsigned *Visits;
  __device__ void operator()(int I) const { atomicAdd(&Visits[I], 1); }
};

Measurement measure() {
  const int N = 1000;
#ifdef FIXED
  const int End = N;
#else
  const int End = N + 1;
#endif
  unsigned *Visits;
  cudaMalloc(&Visits, N * sizeof(unsigned));
  cudaMemset(Visits, 0, N * sizeof(unsigned));
  thrust::for_each(thrust::device, thrust::counting_iterator<int>(0),
                   thrust::counting_iterator<int>(End), Visit{Visits});
  return strayThreads(Visits, 1, End);
}
