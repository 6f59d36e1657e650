// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The findings that a project has accepted for now.

#ifndef CUDA_TIDY_REPORT_BASELINE_H
#define CUDA_TIDY_REPORT_BASELINE_H

#include "cuda-tidy/Report/Diagnostic.h"
#include "cuda-tidy/Report/Sources.h"
#include <set>

namespace cudatidy {

/// A finding, whatever line it is on and however that is laid out.
struct Identity {
  /// The file is named as in the repository.
  std::string File, Function, Check, Code;

  static Identity of(const Diagnostic &D, const Sources &Files);
  auto operator<=>(const Identity &) const = default;
};

/// A different one for each of \p Diagnostics. Those with one identity are told
/// apart by their order.
std::vector<std::string> fingerprintsOf(llvm::ArrayRef<Diagnostic> Diagnostics,
                                        const Sources &Files);

struct Baseline {
  std::multiset<Identity> Entries;

  static llvm::Expected<Baseline> read(llvm::StringRef Path);
  llvm::Error write(llvm::StringRef Path) const;

  void add(llvm::ArrayRef<Diagnostic> Diagnostics);
  /// Removes one finding from \p Diagnostics for each entry that matches one,
  /// and returns the other entries.
  Baseline subtractFrom(std::vector<Diagnostic> &Diagnostics) const;
};

} // namespace cudatidy

#endif // CUDA_TIDY_REPORT_BASELINE_H
