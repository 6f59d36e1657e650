// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Concrete evaluation for many assignments at once.

#ifndef CUDA_TIDY_SYMBOLIC_BATCHEVALUATOR_H
#define CUDA_TIDY_SYMBOLIC_BATCHEVALUATOR_H

#include "cuda-tidy/Symbolic/Term.h"

namespace cudatidy::sym {

/// Evaluates terms for each lane of a batch, such as the threads of a block.
/// What several terms have in common is worked out once.
class BatchEvaluator {
public:
  /// A value for each lane, or a single one for all.
  class Column {
  public:
    Column() = default;
    explicit Column(llvm::ArrayRef<Int> Values) : Values(Values) {}
    bool isUniform() const { return Values.size() == 1; }
    Int operator[](size_t Lane) const { return Values[isUniform() ? 0 : Lane]; }

  private:
    llvm::ArrayRef<Int> Values;
  };

  /// The variables with any of \p Changing are cheap to set again.
  BatchEvaluator(size_t Lanes, Traits Changing)
      : Lanes(Lanes), Changing(Changing) {}

  /// Variables start at 0. \p Values are one for each lane, or one for all.
  void set(Term Variable, llvm::ArrayRef<Int> Values);
  /// \p T is an integer or a boolean. The result lasts until the next call.
  Column of(Term T);

private:
  struct Memo {
    llvm::BumpPtrAllocator Arena;
    llvm::DenseMap<Term, Column> Columns;

    void clear();
  };

  Column compute(Term T);

  size_t Lanes;
  Traits Changing;
  llvm::DenseMap<Term, std::vector<Int>> Variables;
  /// For the terms that do not change, and for those that do.
  Memo Steady, Moving;
};

} // namespace cudatidy::sym

#endif // CUDA_TIDY_SYMBOLIC_BATCHEVALUATOR_H
