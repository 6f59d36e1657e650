// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The atomic functions, in each scope.

#ifndef CUDA_TIDY_FALLBACK_DEVICE_ATOMIC_FUNCTIONS_H
#define CUDA_TIDY_FALLBACK_DEVICE_ATOMIC_FUNCTIONS_H

#include "host_defines.h"

#define __ATOMIC(Name, T, ...)                                                 \
  __device__ T atomic##Name(T *, __VA_ARGS__);                                 \
  __device__ T atomic##Name##_block(T *, __VA_ARGS__);                         \
  __device__ T atomic##Name##_system(T *, __VA_ARGS__);
#define __BINARY(Name, T) __ATOMIC(Name, T, T)
#define __ORDER_AND_BITS(T)                                                    \
  __BINARY(Min, T)                                                             \
  __BINARY(Max, T) __BINARY(And, T) __BINARY(Or, T) __BINARY(Xor, T)
#define __INTEGER(T)                                                           \
  __ORDER_AND_BITS(T) __BINARY(Add, T) __BINARY(Exch, T) __ATOMIC(CAS, T, T, T)

__INTEGER(int)
__INTEGER(unsigned)
__INTEGER(unsigned long long)
__ORDER_AND_BITS(long long)
__BINARY(Sub, int)
__BINARY(Sub, unsigned)
__BINARY(Inc, unsigned)
__BINARY(Dec, unsigned)
__BINARY(Add, float)
__BINARY(Exch, float)
__ATOMIC(CAS, unsigned short, unsigned short, unsigned short)

// Code for older cards defines this one itself.
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
__BINARY(Add, double)
#endif

#undef __ATOMIC
#undef __BINARY
#undef __ORDER_AND_BITS
#undef __INTEGER

#endif
