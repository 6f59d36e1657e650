// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Races that take more than two iterations to see. Whether a copy has ended
/// depends on how many groups were committed since, and a stage is reused many
/// iterations later. So one block is run in order, at sample sizes.

#ifndef CUDA_TIDY_LIB_CHECKS_RACE_PIPELINES_H
#define CUDA_TIDY_LIB_CHECKS_RACE_PIPELINES_H

#include "../Check.h"

namespace cudatidy {

/// Reports the races of \p Run in shared memory, if it has asynchronous copies
/// or tiles of a matrix there. \p Known are the accesses of those already
/// found.
void checkPipelines(CheckContext &C, const DeviceRun &Run, Prover &P,
                    llvm::ArrayRef<const Access *> Known);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_RACE_PIPELINES_H
