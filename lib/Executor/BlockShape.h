// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a kernel shows about the block that it is written for.

#ifndef CUDA_TIDY_LIB_EXECUTOR_BLOCKSHAPE_H
#define CUDA_TIDY_LIB_EXECUTOR_BLOCKSHAPE_H

#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// That a block which is not seen fits the kernel's shared arrays, the pitches
/// of its indices, and the threads that it singles out as the last.
Term blockSuitsCode(const DeviceRun &Run);

/// That a block which the caller picks passes the tests without which the
/// kernel does nothing, as in `if (blockDim.y > 1) return`.
Term blockIsAccepted(const DeviceRun &Run);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_EXECUTOR_BLOCKSHAPE_H
