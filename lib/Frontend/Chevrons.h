// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Launches that a formatter has pulled apart.

#ifndef CUDA_TIDY_LIB_FRONTEND_CHEVRONS_H
#define CUDA_TIDY_LIB_FRONTEND_CHEVRONS_H

#include "llvm/Support/VirtualFileSystem.h"

namespace cudatidy {

/// Visual Studio turns `<<<` and `>>>` into `<< <` and `>> >`, which nvcc
/// accepts and Clang does not. This reads CUDA files from \p Disk with them
/// joined again, and with every other byte in its place.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withJoinedChevrons(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_CHEVRONS_H
