// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `cuda-tidy confirm`.

#ifndef CUDA_TIDY_TOOLS_CUDA_TIDY_CONFIRM_H
#define CUDA_TIDY_TOOLS_CUDA_TIDY_CONFIRM_H

#include "cuda-tidy/Frontend/Linter.h"

namespace cudatidy {

struct ConfirmOptions {
  unsigned Jobs;
  /// Where to leave the bundle. If empty, it is run here and removed.
  llvm::StringRef Emit;
  /// Flags that change the source for a control run.
  llvm::ArrayRef<std::string> ControlFlags;
  /// argv[0].
  const char *Program;
};

/// Returns the exit status.
llvm::Expected<int> confirmFiles(const Linter &Tool, llvm::ArrayRef<Job> Jobs,
                                 const ConfirmOptions &Options);

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CUDA_TIDY_CONFIRM_H
