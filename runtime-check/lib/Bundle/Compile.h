// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_COMPILE_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_COMPILE_H

#include "cuda-runtime-check/Bundle.h"

namespace cudatidy::runtime {

/// The kernel's unit is compiled under this name, and no linked one is.
constexpr const char *UnitName = "unit";

/// Compiles and links the units of \p Plan with the probe, and returns the
/// cubin. Runs $CUDACXX, or else the nvcc on PATH, and throws an Error if that
/// fails.
std::string compile(const std::string &BundleDirectory, const Replay &Plan,
                    const std::string &Architecture);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_COMPILE_H
