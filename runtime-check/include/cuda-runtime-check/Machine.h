// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_MACHINE_H
#define CUDA_RUNTIME_CHECK_MACHINE_H

#include <string>

namespace cudatidy::runtime {

/// The hardware and software that a result was measured on.
struct Machine {
  std::string Gpu;
  /// As nvcc's -arch spells it.
  std::string Architecture;
  std::string Driver;
  /// The version of the toolkit that compiled the kernels. findMachine() gives
  /// the one that this program was built with.
  std::string Toolkit;
};

/// Describes CUDA device 0, or throws an Error that starts with "no GPU".
///
/// Like all of this library, it uses the GPU only from forked processes, so the
/// caller must not have initialised CUDA.
Machine findMachine();

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_MACHINE_H
