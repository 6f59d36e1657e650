// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// High-precision references for sinpi and cospi. Their arguments are reduced
/// exactly, so the error does not grow with X, and zeroes are exact.

#ifndef CUDA_RUNTIME_CHECK_LIB_SUPPORT_HALFTURNS_H
#define CUDA_RUNTIME_CHECK_LIB_SUPPORT_HALFTURNS_H

#include <cmath>

namespace cudatidy::runtime {

inline long double sinOfHalfTurns(long double X) {
  constexpr long double Pi = 3.141592653589793238462643383279502884L;
  int HalfTurns = 0;
  const long double Sine = std::sin(Pi * std::remquo(X, 1.0L, &HalfTurns));
  return HalfTurns % 2 ? -Sine : Sine;
}

inline long double cosOfHalfTurns(long double X) {
  return sinOfHalfTurns(0.5L - std::abs(std::remainder(X, 2.0L)));
}

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_SUPPORT_HALFTURNS_H
