// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What `main` tells the functions that wrap clangd's.

#ifndef CUDA_TIDY_TOOLS_CLANGD_HOOKS_H
#define CUDA_TIDY_TOOLS_CLANGD_HOOKS_H

namespace cudatidy {

/// Keeps to one translation unit. Call it before clangd starts.
void disableContext();

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CLANGD_HOOKS_H
