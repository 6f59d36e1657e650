// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks the CUDA inside a Python file or a notebook.

#ifndef CUDA_TIDY_LIB_FRONTEND_EMBEDDED_H
#define CUDA_TIDY_LIB_FRONTEND_EMBEDDED_H

#include "cuda-tidy/Frontend/Linter.h"

namespace cudatidy {

/// Hands each source in \p File to \p Check as a file of its own, and reports
/// on the places in \p File that the text came from.
FileReport checkEmbedded(
    const Linter &Tool, llvm::StringRef File,
    llvm::function_ref<FileReport(const Linter &, const Job &)> Check);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_EMBEDDED_H
