// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks files, in each way that they are built.

#ifndef CUDA_TIDY_FRONTEND_LINTER_H
#define CUDA_TIDY_FRONTEND_LINTER_H

#include "cuda-tidy/Frontend/Cache.h"
#include "cuda-tidy/Frontend/Configuration.h"
#include "cuda-tidy/Frontend/FileReport.h"
#include "cuda-tidy/Frontend/Project.h"
#include "cuda-tidy/Frontend/Toolkit.h"
#include "cuda-tidy/Frontend/Workers.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace cudatidy {

/// Sees an analysis while its ASTs are alive, with the compiler of each unit.
/// The first is that of the file which is being checked.
using Inspector = llvm::function_ref<void(
    const Analysis &, llvm::ArrayRef<clang::CompilerInstance *>)>;

struct Linter {
  Toolkit Cuda;
  Configuration Settings;
  /// Compiler flags for every file, as the user spelled them.
  std::vector<std::string> Flags;
  std::optional<Cache> Store;
  WorkerLimits Limits;
  /// Text to read in place of files, by their absolute paths.
  std::map<std::string, std::string> Replaced;

  /// One report for each of \p Jobs, in their order. Each runs in a process of
  /// its own. A \p Parallelism of 0 uses every core. \p Progress is called as
  /// each one ends.
  std::vector<FileReport>
  lint(llvm::ArrayRef<Job> Jobs, unsigned Parallelism,
       llvm::function_ref<void()> Progress = nullptr) const;

  /// Runs one job in this process, and shows each analysis to \p Inspect.
  FileReport inspect(const Job &J, Inspector Inspect) const;

  /// Preprocesses \p File, a source of \p Around, and then calls \p Inspect.
  llvm::Error preprocess(
      const Workspace &Around, const std::string &File,
      llvm::function_ref<void(const clang::CompilerInstance &)> Inspect) const;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_LINTER_H
