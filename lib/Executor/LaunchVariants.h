// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Launches whose shape the host picks by tests.

#ifndef CUDA_TIDY_LIB_EXECUTOR_LAUNCHVARIANTS_H
#define CUDA_TIDY_LIB_EXECUTOR_LAUNCHVARIANTS_H

#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// \p L, without the shapes that the way to it rules out. A test of something
/// out of sight, such as "is contiguous", may go either way: where one way
/// shows the shape, that way is a launch of its own.
llvm::SmallVector<Launch, 1> variantsOf(const Launch &L,
                                        const sym::TermSet &LoopEntries);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_EXECUTOR_LAUNCHVARIANTS_H
