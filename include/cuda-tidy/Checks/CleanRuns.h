// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What an analysis leaves for the next one of the same file.

#ifndef CUDA_TIDY_CHECKS_CLEANRUNS_H
#define CUDA_TIDY_CHECKS_CLEANRUNS_H

#include "llvm/ADT/StringMap.h"
#include <map>
#include <set>
#include <string>

namespace cudatidy {

/// All that a check leaves behind if it finds nothing in a device run.
struct CleanRun {
  /// The candidates that were let off, by the reasons.
  std::map<llvm::StringRef, unsigned> Suppressed;
  /// Why it fell short of a full look.
  std::set<llvm::StringRef> Undecided;
  bool AskedIfStrict = false;
};

/// By the check, and the run's fingerprint. A run with a finding is always
/// checked again, since findings point into the AST.
using CleanRuns = llvm::StringMap<CleanRun>;

std::string saveCleanRuns(const CleanRuns &All);
/// The result refers to \p Saved.
CleanRuns restoreCleanRuns(llvm::StringRef Saved);

} // namespace cudatidy

#endif // CUDA_TIDY_CHECKS_CLEANRUNS_H
