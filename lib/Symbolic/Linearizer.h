// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns conditions on terms into linear constraints.

#ifndef CUDA_TIDY_LIB_SYMBOLIC_LINEARIZER_H
#define CUDA_TIDY_LIB_SYMBOLIC_LINEARIZER_H

#include "Linear.h"
#include "llvm/ADT/MapVector.h"

namespace cudatidy::sym {

/// Wraps, and division by constants, are exact. Whatever else is not linear is
/// stood in for by a variable, so the system admits all that the terms do.
class Linearizer {
public:
  /// \p Conjuncts are plain, and \p Bounds hold where they all do. Those that
  /// are not comparisons or variables are left out.
  Linearizer(llvm::ArrayRef<Term> Conjuncts, Ranges &Bounds);

  /// The values that \p T, a term that has been met, can take.
  Interval rangeOf(Term T) { return of(T).Range; }

  LinearSystem System;
  /// The variables, and the terms that are not linear, innermost first.
  llvm::MapVector<Term, unsigned> StandIns;

  /// Factors of products that share their other factor, and whose order is
  /// open.
  std::vector<std::pair<Term, Term>> Unordered;

private:
  struct Form {
    Coefficients Sum;
    Int Constant;
    Interval Range;
  };
  using MaybeForm = std::optional<Form>;

  /// Value is Factor times Other, which is not negative.
  struct Product {
    Term Factor;
    Form Other, Value;
  };

  Form of(Term T);
  void multiply(Term T, const Form &A, const Form &B);
  void relateProducts();
  Form standIn(Term T);
  MaybeForm operation(Term T);
  MaybeForm division(Term T);
  MaybeForm bitwise(Term T);
  MaybeForm quotient(const MaybeForm &A, Int Divisor);
  MaybeForm remainder(const MaybeForm &A, Int Divisor);
  MaybeForm sum(Int A, const MaybeForm &X, Int B, const MaybeForm &Y) const;
  void require(const MaybeForm &F, Interval Range);
  void assume(Term Condition);

  Ranges &Bounds;
  llvm::DenseMap<Term, bool> Truths;
  llvm::DenseMap<Term, Form> Forms;
  /// The variable for a quotient. The next one is for its remainder.
  std::map<std::tuple<Coefficients, Int, Int>, unsigned> Quotients;
  std::vector<Product> Products;
  /// What an earlier round has found out.
  llvm::DenseMap<Term, Interval> Learned;
};

} // namespace cudatidy::sym

#endif // CUDA_TIDY_LIB_SYMBOLIC_LINEARIZER_H
