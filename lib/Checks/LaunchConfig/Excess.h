// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The search for an input that takes a launch past a limit.

#ifndef CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_EXCESS_H
#define CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_EXCESS_H

#include "cuda-tidy/Evidence/Prover.h"

namespace cudatidy {

/// A witness of `Amount > Limit` at \p L, whose data would fit on a card.
std::optional<Witness> findExcess(Prover &P, const Launch &L, Term Amount,
                                  Term Limit);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_EXCESS_H
