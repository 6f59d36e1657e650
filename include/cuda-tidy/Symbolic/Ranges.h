// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Interval analysis.

#ifndef CUDA_TIDY_SYMBOLIC_RANGES_H
#define CUDA_TIDY_SYMBOLIC_RANGES_H

#include "cuda-tidy/Symbolic/Term.h"

namespace cudatidy::sym {

/// The integers from Low to High, both included.
struct Interval {
  Int Low, High;

  static Interval of(Type T);
  bool isEmpty() const { return Low > High; }
  bool contains(Int Value) const { return Low <= Value && Value <= High; }
  bool fits(Type T) const { return T.min() <= Low && High <= T.max(); }
};

/// Bounds the plain integer and boolean terms under some conditions.
class Ranges {
public:
  Ranges() = default;
  explicit Ranges(Term Condition);

  /// Whether the condition was found to be false.
  bool isContradictory() const { return Contradictory; }

  /// Holds every value that \p T takes where the condition is true.
  Interval of(Term T);

  /// Bounds \p T with the wrap left out of it and of the sums, products and
  /// casts beneath it that defersWrap() accepts. The result differs from the
  /// real value by a multiple of 2^bits.
  Interval unwrapped(Term T);

  /// Whether \p T can differ from the mathematical result of its operation.
  bool mayWrap(Term T);

  /// Whether \p Parent comes out the same if \p Child is not wrapped first.
  static bool defersWrap(Term Parent, Term Child);

private:
  struct Bounds {
    Interval Unwrapped;
    /// What the condition says of the term itself.
    std::optional<Interval> Assumed;
    /// When Unwrapped was worked out, and whether it fits the term's type.
    unsigned Round = 0;
    bool Fits;
  };

  Bounds &boundsOf(Term T);
  Interval wrapped(Term T, const Bounds &Known);
  void assume(Term Condition);
  void narrow(Term T, Interval Limit);
  Interval operand(Term Parent, unsigned Index);
  Interval compute(Term T);

  llvm::BumpPtrAllocator Arena;
  llvm::DenseMap<Term, Bounds *> Places;
  unsigned Round = 1, Narrowings = 0;
  bool Contradictory = false;
};

} // namespace cudatidy::sym

#endif // CUDA_TIDY_SYMBOLIC_RANGES_H
