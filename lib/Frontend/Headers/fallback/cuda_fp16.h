// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// half and half2.

#ifndef CUDA_TIDY_FALLBACK_CUDA_FP16_H
#define CUDA_TIDY_FALLBACK_CUDA_FP16_H

#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__

#include "device_functions.h"
#include <cstring>
#include <utility>

#define __ONE __half
#define __TWO __half2
#define __NAME(Before, After) Before##half##After
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define __NO_CONVERSIONS
#endif
#ifdef __CUDA_NO_HALF_OPERATORS__
#define __NO_OPERATORS
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define __NO_PAIR_OPERATORS
#endif
#include "half_family.def"

typedef __half half, nv_half, __nv_half;
typedef __half2 half2, nv_half2, __nv_half2;

__host__ __device__ inline __half2 __half2half2(__half __a) {
  return {__a, __a};
}

#define CUDART_ZERO_FP16 __ushort_as_half(0)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)

#endif
