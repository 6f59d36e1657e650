// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reading textures, and reading and writing surfaces.

#ifndef CUDA_TIDY_FALLBACK_TEXTURE_FUNCTIONS_H
#define CUDA_TIDY_FALLBACK_TEXTURE_FUNCTIONS_H

#include "texture_types.h"

#define __FETCH(Name, ...)                                                     \
  template <class __T> __device__ __T Name(cudaTextureObject_t, __VA_ARGS__);  \
  template <class __T>                                                         \
  __device__ void Name(__T *, cudaTextureObject_t, __VA_ARGS__);
#define __TEXTURE(Shape, Gradient, ...)                                        \
  __FETCH(tex##Shape, __VA_ARGS__)                                             \
  __FETCH(tex##Shape##Lod, __VA_ARGS__, float)                                 \
  __FETCH(tex##Shape##Grad, __VA_ARGS__, Gradient, Gradient)
#define __SURFACE(Shape, ...)                                                  \
  __FETCH(surf##Shape##read, __VA_ARGS__,                                      \
          cudaSurfaceBoundaryMode = cudaBoundaryModeTrap)                      \
  template <class __T>                                                         \
  __device__ void surf##Shape##write(__T, cudaSurfaceObject_t, __VA_ARGS__,    \
                                     cudaSurfaceBoundaryMode =                 \
                                         cudaBoundaryModeTrap);

__FETCH(tex1Dfetch, int)
__FETCH(tex2Dgather, float, float, int = 0)
__TEXTURE(1D, float, float)
__TEXTURE(2D, float2, float, float)
__TEXTURE(3D, float4, float, float, float)
__TEXTURE(1DLayered, float, float, int)
__TEXTURE(2DLayered, float2, float, float, int)
__TEXTURE(Cubemap, float4, float, float, float)
__TEXTURE(CubemapLayered, float4, float, float, float, int)
__SURFACE(1D, int)
__SURFACE(2D, int, int)
__SURFACE(3D, int, int, int)
__SURFACE(1DLayered, int, int)
__SURFACE(2DLayered, int, int, int)
__SURFACE(Cubemap, int, int, int)
__SURFACE(CubemapLayered, int, int, int)

#undef __FETCH
#undef __TEXTURE
#undef __SURFACE

#endif
