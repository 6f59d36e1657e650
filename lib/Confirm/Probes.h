// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Copies translation units, with probes round some of their expressions.

#ifndef CUDA_TIDY_LIB_CONFIRM_PROBES_H
#define CUDA_TIDY_LIB_CONFIRM_PROBES_H

#include "cuda-tidy/Confirm/Bundle.h"

namespace cudatidy {

/// Text that goes round a run of tokens. Of two for one run, the first counts.
struct Probe {
  clang::SourceRange Range;
  std::string Before, After;
};

/// Copies those of \p Code that \p Linked names. A probe in a header is in it
/// for all of them.
llvm::Expected<ProbedSource> addProbes(llvm::ArrayRef<Probe> Probes,
                                       const Units &Code, Compilers Linked);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_PROBES_H
