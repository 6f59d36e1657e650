// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The algebra of loops: closed forms, and which iterations are reached.

#ifndef CUDA_TIDY_LIB_EXECUTOR_RECURRENCE_H
#define CUDA_TIDY_LIB_EXECUTOR_RECURRENCE_H

#include "cuda-tidy/Trace/Value.h"

namespace cudatidy {

/// Says whether a term is the same in every iteration.
using InvariantTest = llvm::function_ref<bool(Term)>;

/// How one iteration changes a number.
struct Recurrence {
  /// Add for a fixed step; Shl or Shr for a fixed power of two; BitXor for a
  /// toggle.
  Op Operation;
  Term Step;
  /// Whether a halving is `(n + 1) / 2`.
  bool RoundsUp = false;

  /// Recognises \p After as a function of the symbol \p Before.
  static std::optional<Recurrence> of(Term Before, Term After,
                                      InvariantTest IsInvariant);

  /// Recognises a number that swings between 0 and 1, as a double buffer's
  /// does.
  static std::optional<Recurrence> asToggle(Term Start, Term Before,
                                            Term After);

  /// The value after \p Count iterations, before it is narrowed to its type.
  Term after(Term Start, Term Count) const;
};

/// Gives a term's value in the iteration that follows \p Count others.
using AtIteration = llvm::function_ref<Term(Term Of, Term Count)>;

/// A condition under which \p Test held in each of the first \p Count
/// iterations, given that there was one. Null if that cannot be stated.
Term heldThroughout(Term Test, Term Count, AtIteration At);

/// The number of iterations until \p Test first fails, or null.
Term tripCount(Term Test, Term Counter, AtIteration At);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_EXECUTOR_RECURRENCE_H
