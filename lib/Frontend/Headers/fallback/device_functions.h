// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The device's intrinsics, and its part of the C library.

#ifndef CUDA_TIDY_FALLBACK_DEVICE_FUNCTIONS_H
#define CUDA_TIDY_FALLBACK_DEVICE_FUNCTIONS_H

#include "cuda.h"
#include "device_launch_parameters.h"
#include "opaque_result.h"
#include "vector_functions.h"
#include <stdlib.h>
#include <string.h>

// Each of these needs those before it.
#include <__clang_cuda_libdevice_declares.h>

#include <__clang_cuda_device_functions.h>

#define __ADDRESS_SPACE(Test, space)                                           \
  __device__ inline unsigned Test(const void *__p) {                           \
    return __nvvm_isspacep_##space(__p);                                       \
  }
#define __CONVERSIONS(space)                                                   \
  extern "C" __device__ size_t __cvta_generic_to_##space(const void *);        \
  extern "C" __device__ void *__cvta_##space##_to_generic(size_t);

__ADDRESS_SPACE(__isGlobal, global)
__ADDRESS_SPACE(__isShared, shared)
__ADDRESS_SPACE(__isConstant, const)
__ADDRESS_SPACE(__isLocal, local)
__CONVERSIONS(global)
__CONVERSIONS(shared)
__CONVERSIONS(constant)
__CONVERSIONS(local)

#undef __ADDRESS_SPACE
#undef __CONVERSIONS

#include <__clang_cuda_intrinsics.h>

extern "C" {
__device__ int printf(const char *, ...);
__device__ int vprintf(const char *, const char *);
__device__ void *malloc(size_t) __attribute__((nothrow));
__device__ void free(void *) __attribute__((nothrow));
__device__ void __assert_fail(const char *, const char *, unsigned,
                              const char *);
}

namespace std {
using ::free;
using ::malloc;
} // namespace std

#define __DOT_PRODUCT(Name, R, A, B)                                           \
  __device__ inline R Name(A __a, B __b, R __c) {                              \
    return __opaque_result<R>(__a, __b, __c);                                  \
  }
#define __DOT_PRODUCTS(Name, A)                                                \
  __DOT_PRODUCT(Name, int, int, int)                                           \
  __DOT_PRODUCT(Name, unsigned, unsigned, unsigned)                            \
  __DOT_PRODUCT(Name, int, A, char4)                                           \
  __DOT_PRODUCT(Name, unsigned, u##A, uchar4)

template <> struct __bits_of<char4> : __bits_of<unsigned> {};
template <> struct __bits_of<uchar4> : __bits_of<unsigned> {};
template <> struct __bits_of<short2> : __bits_of<unsigned> {};
template <> struct __bits_of<ushort2> : __bits_of<unsigned> {};
__DOT_PRODUCTS(__dp4a, char4)
__DOT_PRODUCTS(__dp2a_lo, short2)
__DOT_PRODUCTS(__dp2a_hi, short2)

#undef __DOT_PRODUCT
#undef __DOT_PRODUCTS

#endif
