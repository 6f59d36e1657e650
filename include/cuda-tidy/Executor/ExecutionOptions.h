// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The few ways in which one run may differ from another.

#ifndef CUDA_TIDY_EXECUTOR_EXECUTIONOPTIONS_H
#define CUDA_TIDY_EXECUTOR_EXECUTIONOPTIONS_H

#include "cuda-tidy/Trace/Value.h"

namespace cudatidy {

struct Study;

struct ExecutionOptions {
  enum Unrolling : uint8_t {
    /// Where every thread takes the iteration, and a summary would lose a size
    /// or a pointer.
    ForChecks,
    /// Also where only some threads take it, and where a summary would lose
    /// any value.
    ForEachThread,
    /// Wherever the test is decided, to check what a summary has shown.
    Always,
    /// Wherever all threads agree on the test, and before a summary is tried.
    Eagerly,
  };
  Unrolling Unrolls = ForChecks;
  /// A longer loop is summarised.
  unsigned MaxUnrolledTrips = 16;
  /// The iterations peeled off a loop whose length is not known in advance.
  unsigned MaxPeeledTrips = 32;
  /// Checks take a variable to be set before it is read, and the operands of
  /// `__mul24` to fit, which keeps an index's shape in view. An exact run does
  /// not.
  bool IsExact = false;
  /// A function to watch, and values to give it.
  const Study *Studied = nullptr;
  /// Multiplies the budgets for one run.
  unsigned Allowance = 1;

  static ExecutionOptions forConcreteRun() {
    return {.Unrolls = Always,
            .MaxUnrolledTrips = 128,
            .MaxPeeledTrips = 4096,
            .IsExact = true};
  }

  static ExecutionOptions forSampleBlock() {
    return {.Unrolls = Eagerly, .MaxPeeledTrips = 64, .Allowance = 4};
  }

  static ExecutionOptions forStudy(const Study &Wanted) {
    return {.Unrolls = ForEachThread,
            .MaxUnrolledTrips = 32,
            .IsExact = true,
            .Studied = &Wanted};
  }
};

} // namespace cudatidy

#endif // CUDA_TIDY_EXECUTOR_EXECUTIONOPTIONS_H
