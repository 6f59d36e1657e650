// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Follows used values back to the operations that made them.

#ifndef CUDA_TIDY_MODEL_FLOW_H
#define CUDA_TIDY_MODEL_FLOW_H

#include "cuda-tidy/Model/Trace.h"

namespace cudatidy {

/// One operation whose result is used.
struct UsedTerm {
  Term Part;
  /// The operation that takes it, labels aside. Null for the use itself.
  Term Parent;
  /// Where the result matters. A value that is computed early and guarded
  /// later has the guard in here.
  Term When;
  /// How many low bits of the result can affect the use.
  unsigned DemandedBits;
};

/// Visits the operations behind each use, operands first. \p IsRelevant prunes.
void forEachUsedTerm(const DeviceRun &Run,
                     llvm::function_ref<bool(Term)> IsRelevant,
                     llvm::function_ref<void(const UsedTerm &)> Visit);

/// An unsigned value at a place where a wrap below zero would show.
struct UnsignedUse {
  enum Kind : uint8_t { ToFloat, Widened, Divided, Ordered, Compared };
  Kind Action;
  Term Operand;
  /// The operation that takes it.
  Term Sink;
  /// The operand in the mathematical integers.
  Term Exact;
  Term When;
};

std::vector<UnsignedUse> unsignedUsesOf(const DeviceRun &Run);

/// \p T with its unsigned arithmetic done in the mathematical integers.
Term exactValue(Term T);

/// A rational multiple of pi.
struct PiMultiple {
  unsigned Numerator, Denominator;
};

std::optional<PiMultiple> asPiMultiple(double Value);

/// The constant that makes pi a factor of all of \p Angle, or null.
Term piFactorOf(Term Angle);

} // namespace cudatidy

#endif // CUDA_TIDY_MODEL_FLOW_H
