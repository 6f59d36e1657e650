// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_KERNELNAME_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_KERNELNAME_H

#include <string>
#include <vector>

namespace cudatidy::runtime {

/// The position in \p Symbols, which nvcc mangled, of the kernel that Clang
/// mangles as \p Wanted. Throws an Error unless there is exactly one.
size_t findKernel(const std::string &Wanted,
                  const std::vector<std::string> &Symbols);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_KERNELNAME_H
