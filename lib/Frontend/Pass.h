// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One parse of one file, and the analysis of it.

#ifndef CUDA_TIDY_LIB_FRONTEND_PASS_H
#define CUDA_TIDY_LIB_FRONTEND_PASS_H

#include "cuda-tidy/Frontend/Linter.h"
#include <set>

namespace cudatidy {

/// The name under which the errors of a parse are reported.
constexpr llvm::StringLiteral ParseError = "clang-diagnostic-error";

class Precompiled;

struct Pass {
  llvm::StringRef File;
  ParseFlags Build;
  Toolkit Cuda;
  const clang::tidy::ClangTidyOptions &Options;
  const clang::tidy::ClangTidyGlobalOptions &LineFilter;
  Inspector Inspect;
  /// Whether an earlier pass has seen to the device.
  bool IsForHostAlone = false;
  /// Null to do all the work afresh.
  const Cache *Store = nullptr;
  /// Whether the file is likely to come again, as from a hook or an editor.
  bool ExpectsEdits = false;

  /// Takes what it can from the caches, and adds to them.
  PassResult run(llvm::StringRef Target) const;

  PassResult parse(llvm::StringRef Target, const Precompiled &Headers,
                   llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk) const;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_PASS_H
