// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Later intrinsics, under the name by which Clang's header asks for them.

#ifndef CUDA_TIDY_FALLBACK_CRT_SM_70_RT_HPP
#define CUDA_TIDY_FALLBACK_CRT_SM_70_RT_HPP

template <class __T> __device__ unsigned __match_any_sync(unsigned, __T);
template <class __T> __device__ unsigned __match_all_sync(unsigned, __T, int *);
__device__ inline void __nanosleep(unsigned __time) { asm("" : : "r"(__time)); }

#endif
