// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Writing a file that is never left half written.

#ifndef CUDA_TIDY_REPORT_WRITEWHOLE_H
#define CUDA_TIDY_REPORT_WRITEWHOLE_H

#include "llvm/Support/Error.h"

namespace cudatidy {

/// Replaces \p File in one step, and only once all of \p Text is written.
llvm::Error writeWhole(llvm::StringRef File, llvm::StringRef Text);

} // namespace cudatidy

#endif // CUDA_TIDY_REPORT_WRITEWHOLE_H
