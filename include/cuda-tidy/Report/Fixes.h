// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Applying and exporting fix-its.

#ifndef CUDA_TIDY_REPORT_FIXES_H
#define CUDA_TIDY_REPORT_FIXES_H

#include "cuda-tidy/Report/Diagnostic.h"
#include "llvm/Support/Error.h"

namespace cudatidy {

struct FixSummary {
  unsigned Applied = 0;
  /// Fixes left out because they overlap an earlier one.
  unsigned Overlapping = 0;
};

/// Each fix is applied whole or not at all, and each file is replaced in one
/// step. A file that cannot be written does not stop the others.
llvm::Error applyFixes(llvm::ArrayRef<Diagnostic> Diagnostics, bool WithNotes,
                       FixSummary &Summary);

/// Writes the YAML that clang-apply-replacements reads.
llvm::Error exportFixes(llvm::ArrayRef<Diagnostic> Diagnostics,
                        llvm::StringRef Path);

} // namespace cudatidy

#endif // CUDA_TIDY_REPORT_FIXES_H
