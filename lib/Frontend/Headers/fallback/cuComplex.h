// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Complex numbers as pairs.

#ifndef CUDA_TIDY_FALLBACK_CUCOMPLEX_H
#define CUDA_TIDY_FALLBACK_CUCOMPLEX_H

#include "vector_types.h"
#include <math.h>

typedef float2 cuFloatComplex, cuComplex;
typedef double2 cuDoubleComplex;

#define __BOTH __host__ __device__
#define __COMPLEX(C, T, f)                                                     \
  __BOTH C make_##C(T, T);                                                     \
  __BOTH inline T cuCreal##f(C __a) { return __a.x; }                          \
  __BOTH inline T cuCimag##f(C __a) { return __a.y; }                          \
  __BOTH inline C cuConj##f(C __a) { return make_##C(__a.x, -__a.y); }         \
  __BOTH inline C cuCadd##f(C __a, C __b) {                                    \
    return make_##C(__a.x + __b.x, __a.y + __b.y);                             \
  }                                                                            \
  __BOTH inline C cuCsub##f(C __a, C __b) {                                    \
    return make_##C(__a.x - __b.x, __a.y - __b.y);                             \
  }                                                                            \
  __BOTH C cuCmul##f(C, C);                                                    \
  __BOTH C cuCdiv##f(C, C);                                                    \
  __BOTH C cuCfma##f(C, C, C);                                                 \
  __BOTH T cuCabs##f(C);

__COMPLEX(cuFloatComplex, float, f)
__COMPLEX(cuDoubleComplex, double, )
__BOTH cuComplex make_cuComplex(float, float);
__BOTH cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex);
__BOTH cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex);

#undef __BOTH
#undef __COMPLEX

#endif
