// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Where the active Python environment keeps its headers.

#ifndef CUDA_TIDY_LIB_FRONTEND_PYTHONENVIRONMENT_H
#define CUDA_TIDY_LIB_FRONTEND_PYTHONENVIRONMENT_H

#include <string>

namespace cudatidy {

/// Each path is empty if there is no such thing.
struct PythonEnvironment {
  std::string Interpreter;
  /// Include folders.
  std::string Python, Torch, Pybind;

  /// That of the `python3` on $PATH, which is asked once in a run. It imports
  /// neither those packages nor anything in the working directory.
  static const PythonEnvironment &active();
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_PYTHONENVIRONMENT_H
