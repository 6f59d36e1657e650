// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Threads that wait at a barrier object while another still initialises it.

#ifndef CUDA_TIDY_LIB_CHECKS_RACE_BARRIEROBJECTS_H
#define CUDA_TIDY_LIB_CHECKS_RACE_BARRIEROBJECTS_H

#include "../Check.h"

namespace cudatidy {

void checkBarrierObjects(CheckContext &C, const DeviceRun &Run, Prover &P);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_RACE_BARRIEROBJECTS_H
