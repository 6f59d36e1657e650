// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Parses and checks files.

#ifndef CUDA_TIDY_FRONTEND_LINTER_H
#define CUDA_TIDY_FRONTEND_LINTER_H

#include "cuda-tidy/Checks/Analysis.h"
#include "cuda-tidy/Frontend/Configuration.h"
#include "cuda-tidy/Frontend/Toolkit.h"
#include "cuda-tidy/Report/Diagnostic.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace cudatidy {

/// Spells a path one way, however it was included: relative if it lies under
/// the working directory.
std::string displayPath(llvm::StringRef File);

struct KernelReport {
  /// File, line and column.
  std::string Place;
  std::string Name;
  KernelCoverage::Degree Analysed;
  /// Each with its place.
  std::vector<std::string> Reasons;
};

struct FileReport {
  std::vector<Diagnostic> Diagnostics;
  std::vector<KernelReport> Kernels;
  sym::Solver::Statistics Queries;
  /// The file could not be checked. Its diagnostics say why.
  bool Failed = false;
};

struct Linter {
  Toolkit Cuda;
  Configuration Settings;
  /// Compiler flags for every file.
  std::vector<std::string> Flags;
  /// Sees each analysis while its AST is alive, on any thread.
  std::function<void(const Analysis &, clang::CompilerInstance &)> Inspect;

  FileReport lint(llvm::StringRef File) const;
  /// One report for each file, in their order. \p Jobs of 0 uses every core.
  std::vector<FileReport> lint(llvm::ArrayRef<std::string> Files,
                               unsigned Jobs) const;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_LINTER_H
