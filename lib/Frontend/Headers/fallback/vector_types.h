// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The short vectors, and dim3.

#ifndef CUDA_TIDY_FALLBACK_VECTOR_TYPES_H
#define CUDA_TIDY_FALLBACK_VECTOR_TYPES_H

#include "host_defines.h"

#define __VECTOR4(Name, T, Alignment)                                          \
  struct __align__(Alignment) Name {                                           \
    T x, y, z, w;                                                              \
  };
#define __VECTORS(Name, T)                                                     \
  struct Name##1 { T x; };                                                     \
  struct __align__(2 * sizeof(T)) Name##2 { T x, y; };                         \
  struct Name##3 { T x, y, z; };                                               \
  __VECTOR4(Name##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#define __WIDE_VECTORS(Name, T)                                                \
  __VECTORS(Name, T)                                                           \
  __VECTOR4(Name##4_16a, T, 16)                                                \
  __VECTOR4(Name##4_32a, T, 32)

__VECTORS(char, signed char)
__VECTORS(uchar, unsigned char)
__VECTORS(short, short)
__VECTORS(ushort, unsigned short)
__VECTORS(int, int)
__VECTORS(uint, unsigned)
__VECTORS(float, float)
__WIDE_VECTORS(long, long)
__WIDE_VECTORS(ulong, unsigned long)
__WIDE_VECTORS(longlong, long long)
__WIDE_VECTORS(ulonglong, unsigned long long)
__WIDE_VECTORS(double, double)

#undef __VECTOR4
#undef __VECTORS
#undef __WIDE_VECTORS

struct dim3 {
  unsigned x, y, z;
  __host__ __device__ constexpr dim3(unsigned __x = 1, unsigned __y = 1,
                                     unsigned __z = 1)
      : x(__x), y(__y), z(__z) {}
  __host__ __device__ constexpr dim3(uint3 __v)
      : x(__v.x), y(__v.y), z(__v.z) {}
  __host__ __device__ constexpr operator uint3() const { return {x, y, z}; }
};

#endif
