// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The memory of the reference kernel that is running.

#ifndef CUDA_RUNTIME_CHECK_LIB_REFERENCE_GUARDED_H
#define CUDA_RUNTIME_CHECK_LIB_REFERENCE_GUARDED_H

#include <cuda_runtime_api.h>

namespace cudatidy::runtime {

/// The size of the guard zone on each side of an allocation.
constexpr size_t GuardBytes = 64 << 10;
/// What each word of a guard zone starts as.
constexpr unsigned GuardWord = 0xA5A5A5A5;

/// Returns \p Bytes of zeroes between two guard zones.
void *allocateGuarded(cudaMemoryType Type, size_t Bytes);
/// The size that \p Buffer was allocated with.
size_t sizeOfGuarded(const void *Buffer);
void freeAllGuarded();

/// Reference files are compiled inside this namespace, where these functions
/// hide CUDA's.
namespace guarded {
template <typename T> void cudaMalloc(T **Buffer, size_t Bytes) {
  *Buffer = static_cast<T *>(allocateGuarded(cudaMemoryTypeDevice, Bytes));
}
template <typename T> void cudaMallocHost(T **Buffer, size_t Bytes) {
  *Buffer = static_cast<T *>(allocateGuarded(cudaMemoryTypeHost, Bytes));
}
template <typename T> void cudaMallocManaged(T **Buffer, size_t Bytes) {
  *Buffer = static_cast<T *>(allocateGuarded(cudaMemoryTypeManaged, Bytes));
}
} // namespace guarded

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_REFERENCE_GUARDED_H
