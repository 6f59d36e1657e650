// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Steps the threads of one block through the accesses of a trace, to see what
/// becomes of shared memory that none of them has written.

#ifndef CUDA_TIDY_LIB_CHECKS_UNINITIALIZED_BLOCKRUN_H
#define CUDA_TIDY_LIB_CHECKS_UNINITIALIZED_BLOCKRUN_H

#include "cuda-tidy/Evidence/Witness.h"

namespace cudatidy {

/// A read of bytes that no thread had written, whose value reaches a result.
struct StrayRead {
  const Access *Read;
  /// The thread and its iterations, beside the values that were given.
  sym::Assignment Values;
  /// The write to global memory that depends on it.
  const Access *Result;
};

/// \p Values has the inputs and the block. What may be written counts as
/// written, and the search ends with nothing when it grows long.
std::optional<StrayRead> findStrayRead(const DeviceRun &Run,
                                       const sym::Assignment &Values);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_UNINITIALIZED_BLOCKRUN_H
