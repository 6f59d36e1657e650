// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// bfloat16 and its pair.

#ifndef CUDA_TIDY_FALLBACK_CUDA_BF16_H
#define CUDA_TIDY_FALLBACK_CUDA_BF16_H

#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__

#include "cuda_fp16.h"

#define __ONE __nv_bfloat16
#define __TWO __nv_bfloat162
#define __NAME(Before, After) Before##bfloat16##After
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __NO_CONVERSIONS
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define __NO_OPERATORS
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define __NO_PAIR_OPERATORS
#endif
#include "half_family.def"

typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;

__host__ __device__ inline __nv_bfloat162
__bfloat162bfloat162(__nv_bfloat16 __a) {
  return {__a, __a};
}

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)

#endif
