// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The allocations, copies and frees whose pointers are of the wrong kind.

#ifndef CUDA_TIDY_LIB_CHECKS_MEMORYSPACE_RUNTIMECALLS_H
#define CUDA_TIDY_LIB_CHECKS_MEMORYSPACE_RUNTIMECALLS_H

#include "Spaces.h"

namespace cudatidy {

void checkRuntimeCalls(CheckContext &C, const HostRun &Host);

/// Whether an allocation lacks its `&`, so that the uses of \p Target are only
/// symptoms.
bool isAllocatedThrough(const HostRun &Host, const Region &Target);

/// Completes \p F, which says that a pointer that is used at \p Use was never
/// allocated.
void explainUnallocated(const CheckContext &C, Finding &F, const HostRun &Host,
                        const Region &Target, const Event &Use);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_MEMORYSPACE_RUNTIMECALLS_H
