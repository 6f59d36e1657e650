// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A translation unit as text, which outlives its compiler.

#ifndef CUDA_TIDY_CONFIRM_UNITCOPY_H
#define CUDA_TIDY_CONFIRM_UNITCOPY_H

#include "llvm/Support/FileSystem/UniqueID.h"
#include <map>
#include <string>
#include <vector>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace cudatidy {

/// Texts by their paths.
using FileTexts = std::map<std::string, std::string>;

/// For each file, the text to insert at each offset. Units may know one header
/// by different names.
using Insertions =
    std::map<llvm::sys::fs::UniqueID, std::map<unsigned, std::string>>;

/// Its paths are absolute.
struct UnitCopy {
  struct Flags {
    std::string MainFile;
    std::vector<std::string> Includes, Defines;
    std::string Standard;
    /// "cuda", "c++" or "c".
    std::string Language;
  };

  /// Copies what the unit read, apart from the system's headers.
  explicit UnitCopy(const clang::CompilerInstance &Compiler);

  Flags Build;
  FileTexts Files;
  std::map<std::string, llvm::sys::fs::UniqueID> Identities;
  /// The headers that the command line includes.
  std::vector<std::string> Forced;
  /// Such as "sm_90a" or "sm_100f", if it is for a target with instructions of
  /// its own.
  std::string SpecificTarget;
  bool IsRelocatable = false, HasStreamPerThread = false;
};

} // namespace cudatidy

#endif // CUDA_TIDY_CONFIRM_UNITCOPY_H
