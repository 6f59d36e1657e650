// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A launch whose block is not the one that a CUB primitive is compiled for.

#ifndef CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_PRIMITIVES_H
#define CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_PRIMITIVES_H

#include "../Check.h"

namespace cudatidy {

void checkPrimitives(CheckContext &C, const DeviceRun &Run, Prover &P);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_PRIMITIVES_H
