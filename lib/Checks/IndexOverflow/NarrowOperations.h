// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The 32-bit operations in an index or a size.

#ifndef CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_NARROWOPERATIONS_H
#define CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_NARROWOPERATIONS_H

#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// An operation with a 32-bit result.
struct NarrowOperation {
  enum Kind : uint8_t { Arithmetic, Conversion, Step };
  Kind Action;
  /// As written.
  Term Operation;
  /// Its result in the mathematical integers.
  Term Exact;
  /// The conversion to 64 bits that the result goes on to, or null.
  const clang::Expr *Widening = nullptr;
  /// Whether that is in the same expression, so that one cast would mend it.
  bool IsDirect = false;
};

/// The narrow operations that \p Root grows with, operands first. A mask, a
/// remainder or a right shift takes only some bits, and so ends the search.
llvm::SmallVector<NarrowOperation> narrowsIn(Term Root, sym::Traits StopAt = 0);

inline Term overflows(const NarrowOperation &N) {
  return N.Exact > N.Operation.type().max();
}

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_NARROWOPERATIONS_H
