// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// nvcc runs its own steps through a shell, so nothing that a manifest spells
/// may reach its command line. Folders go by links with plain names, and the
/// macros and the file name go into a generated source.

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_NVCC_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_NVCC_H

#include "cuda-runtime-check/Bundle.h"
#include <filesystem>

namespace cudatidy::runtime {

using Words = std::vector<std::string>;

/// The words as `execv` takes them.
std::vector<char *> toArgv(Words &Command);

/// A temporary folder that holds the probe's files, under `probe`.
class BuildFolder {
public:
  BuildFolder();
  BuildFolder(const BuildFolder &) = delete;
  BuildFolder &operator=(const BuildFolder &) = delete;
  ~BuildFolder();

  /// Runs nvcc here and returns its output, or throws an Error that quotes the
  /// first of its errors.
  std::string nvcc(Words Arguments) const;

  /// Writes a source that stands for \p Wanted, a unit of the bundle in \p
  /// Root, and returns the arguments that compile it. \p Suffix sets its files
  /// apart from those of other units.
  Words addUnit(const std::filesystem::path &Root, const Unit &Wanted,
                const std::string &Suffix,
                Program::Language Written = Program::Cuda) const;

  std::filesystem::path Path;
};

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_NVCC_H
