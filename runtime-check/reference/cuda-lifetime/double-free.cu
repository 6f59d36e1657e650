// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A wrapper is passed by value, and the copy and the original both free the
/// buffer.

#include "cuda-runtime-check/Reference.h"

using namespace cudatidy::runtime;

struct Buffer {
  explicit Buffer(size_t Bytes) : Bytes(Bytes) { ::cudaMalloc(&Data, Bytes); }
#ifdef FIXED
  Buffer(const Buffer &) = delete;
  Buffer &operator=(const Buffer &) = delete;
#endif
  ~Buffer() { cudaFree(Data); }

  int *Data;
  size_t Bytes;
};

#ifdef FIXED
void clear(const Buffer &B) { cudaMemset(B.Data, 0, B.Bytes); }
#else
void clear(Buffer B) { cudaMemset(B.Data, 0, B.Bytes); }
#endif

Measurement measure() {
  {
    Buffer Counts(256 * sizeof(int));
    clear(Counts);
  }
  return refusedCall();
}
