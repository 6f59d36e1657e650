// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The search for threads that an access lets past the end of the data.

#ifndef CUDA_TIDY_LIB_CHECKS_BOUNDSGUARD_OVERRUN_H
#define CUDA_TIDY_LIB_CHECKS_BOUNDSGUARD_OVERRUN_H

#include "../Check.h"
#include "Guarding.h"

namespace cudatidy {

struct Overrun {
  Witness Proof;
  EvidenceRule Rule;
  /// Which threads go wrong.
  Term Strays;
  /// The coordinates to blame, if the data has a known shape.
  llvm::SmallVector<LooseCoordinate, Axes> Loose;
  /// A guard that another access has and this one lacks.
  std::optional<Guard> Partner;
};

std::optional<Overrun> findOverrun(CheckContext &C, const DeviceRun &Run,
                                   Prover &P, const Access &A);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_BOUNDSGUARD_OVERRUN_H
