// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Copies a translation unit, with probes round some of its expressions.

#ifndef CUDA_TIDY_LIB_CONFIRM_PROBES_H
#define CUDA_TIDY_LIB_CONFIRM_PROBES_H

#include "cuda-tidy/Confirm/Bundle.h"

namespace cudatidy {

struct Probe {
  const clang::Expr *Around;
  /// reads, writes, value or angle.
  llvm::StringRef Function;
  /// The expression is an object, and the probe takes its address.
  bool ByAddress = false;
};

llvm::Expected<ProbedSource> addProbes(llvm::ArrayRef<Probe> Probes,
                                       clang::CompilerInstance &Compiler);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_PROBES_H
