// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What nvcc accepts and Clang does not, where a few bytes make the difference.

#ifndef CUDA_TIDY_LIB_FRONTEND_DIALECT_H
#define CUDA_TIDY_LIB_FRONTEND_DIALECT_H

#include "llvm/Support/VirtualFileSystem.h"

namespace cudatidy {

/// Whether \p Text, which ends before a null byte, declares or launches a CUDA
/// kernel. HIP code does not count.
bool holdsKernels(llvm::StringRef Text);

/// The \p Text of \p File with those bytes changed.
std::unique_ptr<llvm::MemoryBuffer> withClangSpellings(llvm::StringRef File,
                                                       llvm::StringRef Text);

/// Reads CUDA files from \p Disk with those bytes changed, and with every other
/// byte in its place.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withClangSpellings(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_DIALECT_H
