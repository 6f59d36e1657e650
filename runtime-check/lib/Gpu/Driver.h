// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Calls into the driver API, without linking against libcuda.

#ifndef CUDA_RUNTIME_CHECK_LIB_GPU_DRIVER_H
#define CUDA_RUNTIME_CHECK_LIB_GPU_DRIVER_H

#include "Gpu/Cuda.h"
#include <cuda.h>

/// The driver function called Name, as this toolkit's cuda.h declares it.
#define DRIVER(Name)                                                           \
  ::cudatidy::runtime::driverFunction<decltype(&(Name))>(#Name)

namespace cudatidy::runtime {

template <typename Function> Function driverFunction(const char *Name) {
  // Every driver that runs this toolkit's programs knows its major version.
  constexpr unsigned Version = CUDA_VERSION / 1000 * 1000;
  void *Address = nullptr;
  if (cudaGetDriverEntryPointByVersion(Name, &Address, Version,
                                       cudaEnableLegacyStream,
                                       nullptr) != cudaSuccess ||
      !Address)
    throw Error(std::string("the driver is too old to have ") + Name);
  return reinterpret_cast<Function>(Address);
}

inline void require(CUresult Status, const std::string &Failure) {
  if (Status == CUDA_SUCCESS)
    return;
  const char *Cause = nullptr;
  DRIVER(cuGetErrorString)(Status, &Cause);
  throw Error(Failure + ": " + (Cause ? Cause : "unknown error"));
}

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_GPU_DRIVER_H
