// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_REPLAY_H
#define CUDA_RUNTIME_CHECK_REPLAY_H

#include "cuda-runtime-check/Bundle.h"
#include "cuda-runtime-check/Machine.h"

namespace cudatidy::runtime {

struct Verdict {
  enum Kind : uint8_t { Confirmed, NotReproduced, CannotReplay };
  Kind Is;
  /// What the probe saw, or why it could not look.
  std::string Text;
};

struct ReplayResult {
  Finding Subject;
  Verdict Outcome;
};

/// Whether the caller agrees to run the programs in a bundle, host code and
/// all.
enum class Programs : uint8_t { Refuse, Run };

/// Throws an Error if \p Input holds a program that may not run.
void checkConsent(const Bundle &Input, Programs Consent);

/// The version of the nvcc that compiles bundles. Throws an Error if there is
/// none, or if it is too old.
std::string findToolkit();

/// Compiles and launches each finding's kernel in a process of its own. One
/// that faults or runs out of time does not stop the rest.
std::vector<ReplayResult> replayBundle(const Bundle &Input, const Machine &Host,
                                       unsigned TimeLimitSeconds,
                                       Programs Consent = Programs::Refuse);

/// 1 if a finding is confirmed, 2 if there are some and none could be replayed,
/// else 0.
int exitStatus(const std::vector<ReplayResult> &Results);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_REPLAY_H
