// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_JUDGE_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_JUDGE_H

#include "Bundle/ProbeLayout.h"
#include "cuda-runtime-check/Replay.h"

namespace cudatidy::runtime {

using cuda_tidy::Record;

/// What the probe saw in one launch.
struct ProbeLog {
  /// Each thread's records are in the order in which it made them.
  std::vector<Record> Records;
  /// Harmless accesses or results that were counted and not recorded.
  uint64_t Inside = 0;
  /// Why records are missing, or empty if none is.
  std::string Interruption;
  /// Where each buffer begins.
  std::vector<uint64_t> Addresses;
  /// For `refused`: the name of the driver's error, or empty if there was none.
  std::string Refusal;
  bool OptInFailed = false;
};

/// What the probe has to log for \p O.
cuda_tidy::Control::Interest interestOf(const Oracle &O);
/// Whether \p O is about one buffer.
bool watchesBuffer(const Oracle &O);

/// Answers the oracle of \p Plan from \p Log alone.
Verdict judge(const Replay &Plan, const ProbeLog &Log);

/// For `untouched`, whose own launch gave \p LeftOut. The element is missed
/// only if the launch that is large enough, which gave \p Larger, gets to it.
Verdict judgeLargerLaunch(const Verdict &LeftOut, const Verdict &Larger);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_JUDGE_H
