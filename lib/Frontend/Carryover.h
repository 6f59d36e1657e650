// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The cache of what mostly still holds after an edit.

#ifndef CUDA_TIDY_LIB_FRONTEND_CARRYOVER_H
#define CUDA_TIDY_LIB_FRONTEND_CARRYOVER_H

#include "Pass.h"

namespace cudatidy {

/// The solver's answers and the clean runs of a file's last analysis.
class Carryover {
public:
  Carryover(const Pass &P, llvm::StringRef Target);

  /// \p Parsed tells the precompiled headers and the other units. This must
  /// outlive the analysis.
  void offerTo(AnalysisOptions &Options, Cache::Key Parsed) const;
  void replaceWith(const Analysis &Done) const;

private:
  Cache::Key nameOf(llvm::StringRef Part) const;

  const Pass &P;
  std::string Target;
  std::optional<Cache::Entry> Answers, Clean;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_CARRYOVER_H
