// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Reference/Guarded.h"
#include "Gpu/Cuda.h"
#include <vector>

namespace cudatidy::runtime {

namespace {
struct Allocation {
  cudaMemoryType Type;
  char *Buffer;
  size_t Bytes;
};
} // namespace

/// cudaMalloc's signature leaves no room for an owner, so, like CUDA's own
/// heap, this one belongs to the process.
static std::vector<Allocation> &heap() {
  static std::vector<Allocation> Heap;
  return Heap;
}

static cudaError_t allocate(cudaMemoryType Type, void **Base, size_t Bytes) {
  if (Type == cudaMemoryTypeHost)
    return cudaMallocHost(Base, Bytes);
  if (Type == cudaMemoryTypeManaged)
    return cudaMallocManaged(Base, Bytes, cudaMemAttachGlobal);
  return cudaMalloc(Base, Bytes);
}

void *allocateGuarded(cudaMemoryType Type, size_t Bytes) {
  const std::string Failure = "cannot allocate a buffer";
  void *Base = nullptr;
  require(allocate(Type, &Base, Bytes + 2 * GuardBytes), Failure);
  char *Buffer = static_cast<char *>(Base) + GuardBytes;
  heap().push_back({Type, Buffer, Bytes});
  require(cudaMemset(Base, GuardWord & 0xFF, Bytes + 2 * GuardBytes), Failure);
  require(cudaMemset(Buffer, 0, Bytes), Failure);
  finishKernels();
  return Buffer;
}

size_t sizeOfGuarded(const void *Buffer) {
  for (const Allocation &A : heap())
    if (A.Buffer == Buffer)
      return A.Bytes;
  throw Error(
      "an oracle was given a pointer that is not the start of a buffer");
}

void freeAllGuarded() {
  for (const Allocation &A : heap())
    require((A.Type == cudaMemoryTypeHost ? cudaFreeHost
                                          : cudaFree)(A.Buffer - GuardBytes),
            "cannot free a buffer");
  heap().clear();
}

} // namespace cudatidy::runtime
