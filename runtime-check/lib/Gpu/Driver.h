// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Calls into the driver API. Nothing is linked for it, so a program that only
/// replays bundles starts on any machine, and suits any toolkit there.

#ifndef CUDA_RUNTIME_CHECK_LIB_GPU_DRIVER_H
#define CUDA_RUNTIME_CHECK_LIB_GPU_DRIVER_H

#include "cuda-runtime-check/Error.h"
#include <cuda.h>
#include <dlfcn.h>
#include <string>

/// The driver function called Name, as this toolkit's cuda.h declares it. That
/// header has a macro for each name whose symbol has a suffix, such as `_v2`.
#define DRIVER(Name) DRIVER_SYMBOL(Name)
#define DRIVER_SYMBOL(Symbol)                                                  \
  reinterpret_cast<decltype(&(Symbol))>(                                       \
      ::cudatidy::runtime::driverSymbol(#Symbol))

namespace cudatidy::runtime {

inline void *driverSymbol(const char *Name) {
  static void *const Library = dlopen("libcuda.so.1", RTLD_NOW);
  if (!Library)
    throw Error("no NVIDIA driver is installed");
  void *Address = dlsym(Library, Name);
  if (!Address)
    throw Error(std::string("the driver is too old to have ") + Name +
                "; one for CUDA 12.4 or later is needed");
  return Address;
}

inline std::string describe(CUresult Status) {
  const char *Cause = nullptr;
  DRIVER(cuGetErrorString)(Status, &Cause);
  return Cause ? Cause : "unknown error";
}

inline void require(CUresult Status, const std::string &Failure) {
  if (Status != CUDA_SUCCESS)
    throw Error(Failure + ": " + describe(Status));
}

inline CUdevice firstDevice() {
  constexpr const char *Failure = "CUDA cannot use device 0";
  CUdevice Device = 0;
  require(DRIVER(cuInit)(0), Failure);
  require(DRIVER(cuDeviceGet)(&Device, 0), Failure);
  return Device;
}

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_GPU_DRIVER_H
