// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Prefix sums over a group.

#ifndef CUDA_TIDY_FALLBACK_COOPERATIVE_GROUPS_SCAN_H
#define CUDA_TIDY_FALLBACK_COOPERATIVE_GROUPS_SCAN_H

#include "functors.h"

namespace cooperative_groups {

#define __SCAN(Name)                                                           \
  template <class __Group, class __T,                                          \
            class __Op = plus<typename std::decay<__T>::type>>                 \
  __device__ auto Name(const __Group &, __T &&__a, __Op &&__op = {})           \
      -> decltype(__op(__a, __a));

__SCAN(inclusive_scan)
__SCAN(exclusive_scan)

#undef __SCAN

} // namespace cooperative_groups

#endif
