// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Stands for an operation that the toolkit writes in assembly.

#ifndef CUDA_TIDY_FALLBACK_OPAQUE_RESULT_H
#define CUDA_TIDY_FALLBACK_OPAQUE_RESULT_H

#include "host_defines.h"

/// The scalar type that holds the bits of a T.
template <class __T> struct __bits_of {
  typedef __T __type;
};

#define __BITS(T, Object) (*(typename __bits_of<T>::__type *)&Object)

/// A function with no body might talk to other threads or wait for the device.
/// Assembly only uses its operands and gives an unknown result.
template <class __R, class __A, class __B = int, class __C = int>
__host__ __device__ inline __R __opaque_result(__A __a, __B __b = 0,
                                               __C __c = 0) {
  __R __r;
  asm(""
      : "=r"(__BITS(__R, __r))
      : "r"(__BITS(__A, __a)), "r"(__BITS(__B, __b)), "r"(__BITS(__C, __c)));
  return __r;
}

#undef __BITS

#endif
