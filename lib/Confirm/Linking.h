// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which translation units a kernel's replay is built from.

#ifndef CUDA_TIDY_LIB_CONFIRM_LINKING_H
#define CUDA_TIDY_LIB_CONFIRM_LINKING_H

#include "cuda-tidy/Trace/Trace.h"
#include "cuda-tidy/Trace/Units.h"

namespace cudatidy {

/// The unit that defines the kernel of \p Run, and then those without which it
/// does not link. A linker keeps every kernel and every branch, so that is more
/// than the run went through.
std::vector<const clang::ASTContext *> unitsToLink(const Units &Code,
                                                   const DeviceRun &Run);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_LINKING_H
