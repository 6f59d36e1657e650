// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Concrete evaluation at the real bit widths.

#ifndef CUDA_TIDY_SYMBOLIC_EVALUATOR_H
#define CUDA_TIDY_SYMBOLIC_EVALUATOR_H

#include "cuda-tidy/Symbolic/Walk.h"
#include "llvm/ADT/MapVector.h"
#include <vector>

namespace cudatidy::sym {

/// Values for plain variables.
using Assignment = llvm::MapVector<Term, Int>;

/// Evaluates one integer or boolean term many times over.
class Evaluator {
public:
  explicit Evaluator(Term Root);

  /// Variables start at 0. One that the term does not use is ignored.
  void set(Term Variable, Int Value);
  void set(const Assignment &Values);
  Int run();
  /// The value of any plain term, under the variables of the latest run.
  Int valueOf(Term T);

private:
  struct Step {
    Op Operation;
    Type ValueType;
    unsigned Result;
    unsigned Operands[3];
  };

  unsigned compile(Term T);

  llvm::DenseMap<Term, unsigned> Slots;
  std::vector<Int> Values;
  std::vector<Step> Steps;
  unsigned RootSlot;
};

Int evaluate(Term T, const Assignment &Values);

/// The plain term that is left once the symbols with any of \p Mask take their
/// \p Values. Unknowns stay unknown.
Term withValues(Term T, const Assignment &Values, Traits Mask = ~Traits(0));

} // namespace cudatidy::sym

#endif // CUDA_TIDY_SYMBOLIC_EVALUATOR_H
