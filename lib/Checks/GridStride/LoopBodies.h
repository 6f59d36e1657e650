// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Bodies that were written for one element, and break the loop around them.

#ifndef CUDA_TIDY_LIB_CHECKS_GRIDSTRIDE_LOOPBODIES_H
#define CUDA_TIDY_LIB_CHECKS_GRIDSTRIDE_LOOPBODIES_H

#include "../Check.h"

namespace cudatidy {

/// \p I is the counter of \p L, and shares the elements among the threads.
void checkBody(CheckContext &C, const DeviceRun &Run, Prover &P,
               const LoopSummary &L, const Induction &I);

/// Looks for a counter of \p L that would share them if the body left it alone.
void checkCounter(CheckContext &C, Prover &P, const LoopSummary &L);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_GRIDSTRIDE_LOOPBODIES_H
