// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Puts probes round expressions, in copies of translation units.

#ifndef CUDA_TIDY_LIB_CONFIRM_PROBES_H
#define CUDA_TIDY_LIB_CONFIRM_PROBES_H

#include "cuda-tidy/Confirm/Bundle.h"

namespace cudatidy {

/// Text that goes round a run of tokens. Of two for one run, the first counts.
struct Probe {
  clang::SourceRange Range;
  std::string Before, After;
};

llvm::Expected<Insertions> placeProbes(llvm::ArrayRef<Probe> Probes,
                                       const Units &Code);

/// A probe in a header is in it for all of the units.
ProbedSource assemble(llvm::ArrayRef<UnitCopy> Copies,
                      const Insertions &Probes);

bool isUnder(llvm::StringRef Path, llvm::StringRef Folder);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_PROBES_H
