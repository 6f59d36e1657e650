// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The launches, copies and fills of a run, seen alike: as bytes that are
/// touched in a stream.

#ifndef CUDA_TIDY_LIB_CHECKS_WORK_H
#define CUDA_TIDY_LIB_CHECKS_WORK_H

#include "Order.h"

namespace cudatidy {

/// Bytes that a piece of work reads or writes.
struct Touch {
  const Region *Buffer;
  Term Offset, Bytes, When;
  bool Writes;
  /// Null unless a kernel does it.
  const Access *By = nullptr;
};

struct Work {
  const Event *Issued;
  Stream On;
  /// At most one of these is set. Neither is for a free.
  const Launch *Launched = nullptr;
  const MemoryRange *Range = nullptr;
  llvm::SmallVector<Touch, 2> Touches;

  /// "'scale'", "the copy" or "the memset".
  std::string describe() const;
  /// The pointer by which it gets to \p T, in quotes.
  std::string nameOf(const CheckContext &C, const Touch &T) const;
};

/// In program order. Each end of a copy is one.
std::vector<Work> workOf(const HostRun &Host);

/// The one place that \p Pointer points to wherever \p When holds, or no value.
Value certainTarget(const CheckContext &C, Value Pointer, Term When);

/// Two pieces of work touch one byte, and at least one writes it.
struct Conflict {
  const Touch *First, *Second;
  Witness Proof;
};

/// A conflict, for every input, between the work at the two ends of \p Way.
std::optional<Conflict> findConflict(const CheckContext &C, const Span &Way,
                                     const Work &First, const Work &Second);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_WORK_H
