// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The command line and the .clang-tidy files, combined.

#ifndef CUDA_TIDY_FRONTEND_CONFIGURATION_H
#define CUDA_TIDY_FRONTEND_CONFIGURATION_H

#include "clang-tidy/ClangTidyOptions.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"

namespace cudatidy {

struct Configuration {
  /// What the command line sets, which wins over any file.
  clang::tidy::ClangTidyOptions Overrides;
  clang::tidy::ClangTidyGlobalOptions LineFilter;
  std::vector<llvm::GlobPattern> Excluded;
  /// A file to read in place of the .clang-tidy files, or null.
  std::shared_ptr<const llvm::MemoryBuffer> Named;
  /// Unless this is empty, every file has the options of this one.
  std::string InPlaceOf;

  /// Whether a glob matches \p File or a folder above it, from any folder down.
  bool excludes(llvm::StringRef File) const;

  /// The options for \p File. Configuration files that never mention a check of
  /// ours leave them all on.
  llvm::Expected<clang::tidy::ClangTidyOptions>
  optionsFor(llvm::StringRef File) const;
};

/// Whether a glob among \p Globs is written for our checks, as `-*` and
/// `-clang-diagnostic-unknown-cuda-version` are not.
bool mentionsOurChecks(llvm::StringRef Globs);

bool enablesAnyCheck(const clang::tidy::ClangTidyOptions &Options);

/// Fails on a glob that matches no check. With \p OursOnly, the globs for
/// clang-tidy's other checks are let through.
llvm::Error validateChecks(llvm::StringRef Globs, bool OursOnly);

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_CONFIGURATION_H
