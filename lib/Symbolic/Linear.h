// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Systems of linear constraints on integers.

#ifndef CUDA_TIDY_LIB_SYMBOLIC_LINEAR_H
#define CUDA_TIDY_LIB_SYMBOLIC_LINEAR_H

#include "cuda-tidy/Symbolic/Ranges.h"
#include <map>

namespace cudatidy::sym {

/// As a bound, this and all beyond it stand for none.
constexpr Int Unbounded = Int(1) << 100;

Int floorDiv(Int A, Int B);

/// Takes a bound that is out of range for none.
inline Interval loosen(Interval A) {
  return {A.Low <= -Unbounded ? -Unbounded : std::min(A.Low, Unbounded - 1),
          A.High >= Unbounded ? Unbounded : std::max(A.High, 1 - Unbounded)};
}

/// These keep missing bounds missing.
inline Interval operator+(Interval A, Interval B) {
  return loosen(
      {std::min(A.Low, B.Low) <= -Unbounded ? -Unbounded : A.Low + B.Low,
       std::max(A.High, B.High) >= Unbounded ? Unbounded : A.High + B.High});
}

inline Interval operator*(Interval A, Int Factor) {
  if (Factor == 1)
    return loosen(A);
  const auto Scale = [&](Int Bound) {
    Int Product = 0;
    if (Factor != 0 && (Bound <= -Unbounded || Bound >= Unbounded ||
                        __builtin_mul_overflow(Bound, Factor, &Product)))
      return (Bound < 0) == (Factor < 0) ? Unbounded : -Unbounded;
    return Product;
  };
  return loosen(Factor < 0 ? Interval{Scale(A.High), Scale(A.Low)}
                           : Interval{Scale(A.Low), Scale(A.High)});
}

inline Interval operator&(Interval A, Interval B) {
  return {std::max(A.Low, B.Low), std::min(A.High, B.High)};
}

/// Numbered variables with their coefficients, in order and with none at 0.
using Coefficients = llvm::SmallVector<std::pair<unsigned, int64_t>, 4>;

/// `A * X + B * Y`, or nothing if a coefficient grows too large.
std::optional<Coefficients> combine(Int A, const Coefficients &X, Int B = 0,
                                    const Coefficients &Y = {});

/// Pugh's Omega test without its splinters: equalities are solved exactly, and
/// the other variables are projected out, with bounds rounded to integers at
/// each step. That shows at once that `row * 64 + column` is one-to-one, where
/// the branching of a general solver gets lost.
class LinearSystem {
public:
  unsigned addVariable(Interval Range);
  /// Requires \p Sum to lie in \p Range.
  void require(Coefficients Sum, Interval Range);
  /// What the requirements so far plainly say about \p Sum.
  Interval rangeOf(Coefficients Sum) const;
  bool isInfeasible() const { return Infeasible; }

  /// Uses up the system. Unless it is then infeasible or too large, returns a
  /// point, which may miss where a projection was not exact.
  std::optional<std::vector<Int>> solve();

private:
  using Row = std::pair<Coefficients, Interval>;
  /// How to get a variable's value from those that outlived it.
  struct Elimination {
    unsigned Variable;
    std::vector<Row> Rows;
    /// For a change of variables, what to add in place of those.
    Coefficients Shift;
  };

  Interval boxOf(const Coefficients &Sum) const;
  void tighten(unsigned Variable, Interval Range);
  std::vector<Row> extract(unsigned Variable);
  bool splitDigits(const Row &Equality);
  void solveEquality(const Row &Equality);
  unsigned cheapestVariable() const;
  void project(unsigned Variable);
  std::vector<Int> findPoint() const;

  /// Sums of several variables, with no common factor and a positive lead.
  std::map<Coefficients, Interval> Rows;
  std::vector<Interval> Box;
  std::vector<Elimination> History;
  bool Infeasible = false;
};

} // namespace cudatidy::sym

#endif // CUDA_TIDY_LIB_SYMBOLIC_LINEAR_H
