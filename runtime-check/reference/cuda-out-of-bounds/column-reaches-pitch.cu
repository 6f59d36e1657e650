// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A column runs up to the pitch, and so into the next row. A spare row keeps
/// it inside the buffer.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

__global__ void visitRow(unsigned *Visits, int Pitch) {
  int Row = threadIdx.x;
#ifdef FIXED
  for (int Column = 0; Column < Pitch; ++Column)
#else
  for (int Column = 0; Column <= Pitch; ++Column)
#endif
    atomicAdd(&Visits[Row * Pitch + Column], 1);
}

Measurement measure() {
  const int Pitch = 40, Height = 32;
  unsigned *Visits;
  cudaMalloc(&Visits, (Height + 1) * Pitch * sizeof(unsigned));
  cudaMemset(Visits, 0, (Height + 1) * Pitch * sizeof(unsigned));
  visitRow<<<1, Height>>>(Visits, Pitch);
  return collisions(Visits);
}
