// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CUDA's keywords, as Clang attributes.

#ifndef CUDA_TIDY_FALLBACK_HOST_DEFINES_H
#define CUDA_TIDY_FALLBACK_HOST_DEFINES_H

#ifndef __CUDACC__
#define __CUDACC__
#endif

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __grid_constant__ __attribute__((grid_constant))
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __inline_hint__
#define __align__(Bytes) __attribute__((aligned(Bytes)))
#define __builtin_align__(Bytes) __align__(Bytes)
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __cluster_dims__(...) __attribute__((cluster_dims(__VA_ARGS__)))
#define __maxnreg__(Count)
#define __device_builtin__
#define CUDARTAPI
#define CUDART_CB

#endif
