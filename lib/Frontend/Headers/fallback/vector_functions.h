// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// make_float4 and its kin.

#ifndef CUDA_TIDY_FALLBACK_VECTOR_FUNCTIONS_H
#define CUDA_TIDY_FALLBACK_VECTOR_FUNCTIONS_H

#include "vector_types.h"

// The model follows only the toolkit's one-element makers, since the others'
// bodies are too long for it. A body here would change the findings.
#define __MAKERS(Name, T)                                                      \
  __host__ __device__ inline Name##1 make_##Name##1(T __x) { return {__x}; }   \
  __host__ __device__ Name##2 make_##Name##2(T, T);                            \
  __host__ __device__ Name##3 make_##Name##3(T, T, T);                         \
  __host__ __device__ Name##4 make_##Name##4(T, T, T, T);
#define __WIDE_MAKERS(Name, T)                                                 \
  __MAKERS(Name, T)                                                            \
  __host__ __device__ Name##4_16a make_##Name##4_16a(T, T, T, T);              \
  __host__ __device__ Name##4_32a make_##Name##4_32a(T, T, T, T);

__MAKERS(char, signed char)
__MAKERS(uchar, unsigned char)
__MAKERS(short, short)
__MAKERS(ushort, unsigned short)
__MAKERS(int, int)
__MAKERS(uint, unsigned)
__MAKERS(float, float)
__WIDE_MAKERS(long, long)
__WIDE_MAKERS(ulong, unsigned long)
__WIDE_MAKERS(longlong, long long)
__WIDE_MAKERS(ulonglong, unsigned long long)
__WIDE_MAKERS(double, double)

#undef __MAKERS
#undef __WIDE_MAKERS

#endif
