// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `cuda-tidy confirm`.

#ifndef CUDA_TIDY_TOOLS_CONFIRM_H
#define CUDA_TIDY_TOOLS_CONFIRM_H

#include "LintOptions.h"

namespace cudatidy {

/// Replays the findings among \p Diagnostics, which come from \p Reports.
Status confirm(const LintOptions &Given, Linter Tool, llvm::ArrayRef<Job> Jobs,
               llvm::ArrayRef<FileReport> Reports,
               llvm::ArrayRef<Diagnostic> Diagnostics);

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CONFIRM_H
