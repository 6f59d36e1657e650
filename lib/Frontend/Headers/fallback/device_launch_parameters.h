// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// threadIdx and the other built-in variables.

#ifndef CUDA_TIDY_FALLBACK_DEVICE_LAUNCH_PARAMETERS_H
#define CUDA_TIDY_FALLBACK_DEVICE_LAUNCH_PARAMETERS_H

#include "vector_types.h"
#include <__clang_cuda_builtin_vars.h>

#define __CONVERSION(Variable, To)                                             \
  __device__ inline __cuda_builtin_##Variable##_t::operator To() const {       \
    return {x, y, z};                                                          \
  }
#define __CONVERSIONS(Variable)                                                \
  __CONVERSION(Variable, dim3) __CONVERSION(Variable, uint3)

__CONVERSIONS(threadIdx)
__CONVERSIONS(blockIdx)
__CONVERSIONS(blockDim)
__CONVERSIONS(gridDim)

#undef __CONVERSION
#undef __CONVERSIONS

#endif
