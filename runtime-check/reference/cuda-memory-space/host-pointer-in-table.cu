// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A struct is copied to the device, and the pointer in it still leads to the
/// host.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

struct Table {
  int *Values;
  int Count;
};

__global__ void number(const Table *T) {
  int I = threadIdx.x;
  if (I < T->Count)
    T->Values[I] = I;
}

void program() {
  const int N = 256;
  Table Host;
  Host.Count = N;
#ifdef FIXED
  cudaMalloc(&Host.Values, N * sizeof(int));
#else
  Host.Values = (int *)malloc(N * sizeof(int));
#endif
  Table *Device;
  cudaMalloc(&Device, sizeof(Table));
  cudaMemcpy(Device, &Host, sizeof(Table), cudaMemcpyHostToDevice);
  number<<<1, N>>>(Device);
}

Measurement measure(FreshProcess Process) { return Process.fault(program); }
