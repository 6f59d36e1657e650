// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Chooses where the probes go, for each kind of claim.

#ifndef CUDA_TIDY_LIB_CONFIRM_SITES_H
#define CUDA_TIDY_LIB_CONFIRM_SITES_H

#include "Probes.h"

namespace cudatidy {

/// \p IdlesOthers asks that blocks which the replay does not list return.
llvm::Expected<std::vector<Probe>> probesFor(const Units &Code,
                                             const Witness &W,
                                             const Claim &Claims,
                                             bool IdlesOthers);

/// The operator that an overflow's oracle redoes, or "cast".
llvm::StringRef operationOf(const Claim &Claims);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_SITES_H
