// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_LIB_GPU_CUDA_H
#define CUDA_RUNTIME_CHECK_LIB_GPU_CUDA_H

#include "cuda-runtime-check/Error.h"
#include <cuda_runtime_api.h>
#include <string>

namespace cudatidy::runtime {

/// Throws an Error that starts with \p Failure unless \p Status is success.
inline void require(cudaError_t Status, const std::string &Failure) {
  if (Status != cudaSuccess)
    throw Error(Failure + ": " + cudaGetErrorString(Status));
}

/// Waits for the device, and throws an Error if a launch or a kernel failed.
inline void finishKernels() {
  require(cudaGetLastError(), "the launch failed");
  require(cudaDeviceSynchronize(), "the kernel faulted");
}

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_GPU_CUDA_H
