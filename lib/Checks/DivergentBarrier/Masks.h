// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Warp operations whose masks leave out a lane that they involve.

#ifndef CUDA_TIDY_LIB_CHECKS_DIVERGENTBARRIER_MASKS_H
#define CUDA_TIDY_LIB_CHECKS_DIVERGENTBARRIER_MASKS_H

#include "../Check.h"

namespace cudatidy {

void checkMasks(CheckContext &C, const DeviceRun &Run, Prover &P);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_DIVERGENTBARRIER_MASKS_H
