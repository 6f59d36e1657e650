// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The operations that a reduction or a scan combines with.

#ifndef CUDA_TIDY_FALLBACK_COOPERATIVE_GROUPS_FUNCTORS_H
#define CUDA_TIDY_FALLBACK_COOPERATIVE_GROUPS_FUNCTORS_H

#include "../cooperative_groups.h"

namespace cooperative_groups {

#define __FUNCTOR(Name)                                                        \
  template <class __T> struct Name {                                           \
    __device__ __T operator()(__T, __T) const;                                 \
  };

__FUNCTOR(plus)
__FUNCTOR(less)
__FUNCTOR(greater)
__FUNCTOR(bit_and)
__FUNCTOR(bit_or)
__FUNCTOR(bit_xor)

#undef __FUNCTOR

} // namespace cooperative_groups

#endif
