// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which runs have nothing to add to those that know more of their context.

#ifndef CUDA_TIDY_LIB_EXECUTOR_COVERAGE_H
#define CUDA_TIDY_LIB_EXECUTOR_COVERAGE_H

#include "Program.h"
#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// An entry point, and the place of a launch that it reaches.
using LaunchFrom = std::pair<const clang::FunctionDecl *, const clang::Expr *>;

/// Whether a size or a buffer of \p L is rounded to a multiple. That shows even
/// if the size itself is opaque.
bool roundsItsSizes(const Launch &L);

/// With \p Conclusively, only those that no other caller could come to, and
/// whose callers leave none of their numbers opaque.
llvm::DenseSet<LaunchFrom> coveredLaunches(const Program &Code,
                                           const std::deque<HostRun> &Runs,
                                           bool Conclusively);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_EXECUTOR_COVERAGE_H
