// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The search for realistic sizes at which an operation overflows.

#ifndef CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_LARGEINPUTS_H
#define CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_LARGEINPUTS_H

#include "NarrowOperations.h"
#include "cuda-tidy/Evidence/Prover.h"

namespace cudatidy {

/// The sizes grow together, which keeps each query linear, up to the first that
/// overflow. A loaded factor grows with them. \p Run is null for host code.
std::optional<Witness> findLargeInput(const DeviceRun *Run, Prover &P,
                                      const NarrowOperation &N, Term When);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_LARGEINPUTS_H
