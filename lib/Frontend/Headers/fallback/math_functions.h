// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Mathematics on the device, and what CUDA adds to it.

#ifndef CUDA_TIDY_FALLBACK_MATH_FUNCTIONS_H
#define CUDA_TIDY_FALLBACK_MATH_FUNCTIONS_H

#include "device_functions.h"

// Each of these needs those before it.
#include <__clang_cuda_math.h>

#include <__clang_cuda_cmath.h>

#define __MIN_MAX(R, A, B)                                                     \
  __device__ R min(A, B);                                                      \
  __device__ R max(A, B);
#define __MIXED_MIN_MAX(Narrow, Wide)                                          \
  __MIN_MAX(Wide, Wide, Wide)                                                  \
  __MIN_MAX(Wide, Narrow, Wide)                                                \
  __MIN_MAX(Wide, Wide, Narrow)

__MIN_MAX(long, long, long)
__MIN_MAX(long long, long long, long long)
__MIN_MAX(float, float, float)
__MIXED_MIN_MAX(int, unsigned)
__MIXED_MIN_MAX(long, unsigned long)
__MIXED_MIN_MAX(long long, unsigned long long)
__MIXED_MIN_MAX(float, double)

#define __FLOAT_OVERLOAD(Name)                                                 \
  __device__ inline float Name(float __x) { return Name##f(__x); }
// The host's are templates, to give way to a C library that has them.
#define __EXTENSION(Name)                                                      \
  __FLOAT_OVERLOAD(Name)                                                       \
  template <class = void> __host__ double Name(double);                        \
  template <class = void> __host__ float Name##f(float);

__FLOAT_OVERLOAD(exp10)
__FLOAT_OVERLOAD(j0)
__FLOAT_OVERLOAD(j1)
__FLOAT_OVERLOAD(y0)
__FLOAT_OVERLOAD(y1)
__FLOAT_OVERLOAD(cyl_bessel_i0)
__FLOAT_OVERLOAD(cyl_bessel_i1)
__EXTENSION(rsqrt)
__EXTENSION(rcbrt)
__EXTENSION(sinpi)
__EXTENSION(cospi)
__EXTENSION(erfinv)
__EXTENSION(erfcinv)
__EXTENSION(erfcx)
__EXTENSION(normcdf)
__EXTENSION(normcdfinv)

__device__ void sincos(float, float *, float *);
__device__ inline void sincospi(float __x, float *__sine, float *__cosine) {
  sincospif(__x, __sine, __cosine);
}

#undef __MIN_MAX
#undef __MIXED_MIN_MAX
#undef __FLOAT_OVERLOAD
#undef __EXTENSION

#endif
