// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// High-precision references for sinpi and cospi.

#ifndef CUDA_RUNTIME_CHECK_LIB_SUPPORT_HALFTURNS_H
#define CUDA_RUNTIME_CHECK_LIB_SUPPORT_HALFTURNS_H

#include <cmath>

namespace cudatidy::runtime {

constexpr long double TruePi = 3.141592653589793238462643383279502884L;

/// The remainder is exact, so the error does not grow with \p X.
inline long double sinOfHalfTurns(long double X) {
  return std::sin(TruePi * std::remainder(X, 2.0L));
}

inline long double cosOfHalfTurns(long double X) {
  return std::cos(TruePi * std::remainder(X, 2.0L));
}

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_SUPPORT_HALFTURNS_H
