// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reduction over a group.

#ifndef CUDA_TIDY_FALLBACK_COOPERATIVE_GROUPS_REDUCE_H
#define CUDA_TIDY_FALLBACK_COOPERATIVE_GROUPS_REDUCE_H

#include "functors.h"

namespace cooperative_groups {

template <class __Group, class __T, class __Op>
__device__ auto reduce(const __Group &, __T &&__a, __Op &&__op)
    -> decltype(__op(__a, __a));

} // namespace cooperative_groups

#endif
