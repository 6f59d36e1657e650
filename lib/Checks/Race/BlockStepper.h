// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Takes the threads of one block through a trace, in order, and finds the
/// accesses to shared memory that nothing orders.

#ifndef CUDA_TIDY_LIB_CHECKS_RACE_BLOCKSTEPPER_H
#define CUDA_TIDY_LIB_CHECKS_RACE_BLOCKSTEPPER_H

#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// A place in the source that outlives its run.
struct Site {
  const clang::Expr *At = nullptr, *CalledAt = nullptr;

  bool operator==(const Site &) const = default;
};

/// A race that was seen. It points to nothing that a run owns.
struct Hazard {
  Site Earlier, Later;
  bool EarlierWrites, LaterWrites;
  /// Whether Earlier is a copy that no wait has ended.
  bool IsPending;
  /// The last wait that left it in flight, if there is one.
  Site LaxWait;
  std::array<unsigned, 2> Ranks;
  std::string Buffer;
  Int Offset;
  bool EarlierIsAsync, LaterIsAsync;
  Access::Locator LaterVia;
};

struct SteppedBlock {
  /// At most one for each Later.
  std::vector<Hazard> Hazards;
  /// The accesses that were made.
  std::vector<Site> Reached;
  /// Whether it stopped before the end of the kernel.
  bool IsPartial = false;
};

/// In \p Run, all symbols but the thread's index and loop counters have been
/// replaced by constants. An access that data guards or indexes is left out,
/// and a wait that data guards is taken to happen.
SteppedBlock stepBlock(const DeviceRun &Run);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_RACE_BLOCKSTEPPER_H
