// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Probes for the places where threads wait: for each other, or for copies.

#ifndef CUDA_TIDY_LIB_CONFIRM_WAITS_H
#define CUDA_TIDY_LIB_CONFIRM_WAITS_H

#include "Probes.h"

namespace cudatidy {

/// The number by which a probe names \p B.
unsigned siteOf(const DeviceRun &Run, const Barrier &B);

enum class Barriers : uint8_t {
  /// Those that order memory, unlike a shuffle.
  ThatOrder,
  All,
  /// All, but threads only note their arrival. A divergent barrier can hang the
  /// kernel, and then the log settles nothing.
  NotAwaited
};

void addBarriers(std::vector<Probe> &All, const DeviceRun &Run, Barriers Which);

/// The barriers, and the commits of copies and the waits for them.
llvm::Error addCopySteps(std::vector<Probe> &All, const Units &Code,
                         const DeviceRun &Run);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_WAITS_H
