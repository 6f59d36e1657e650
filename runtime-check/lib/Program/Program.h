// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Builds the user's whole program with the watcher, runs it, and judges it
/// from its log.

#ifndef CUDA_RUNTIME_CHECK_LIB_PROGRAM_PROGRAM_H
#define CUDA_RUNTIME_CHECK_LIB_PROGRAM_PROGRAM_H

#include "Bundle/Nvcc.h"
#include "Watcher/Layout.h"
#include "cuda-runtime-check/Replay.h"

namespace cudatidy::runtime {

using cuda_tidy::watch::Step;

struct ProgramLog {
  std::vector<Step> Steps;
  /// How the program ended, or empty if it exited with status 0.
  std::string Failure;
  /// Whether a signal for a bad address or an abort ended it.
  bool HasCrashed = false;
  /// Why the log stops before the program does, or empty if it does not.
  std::string Interruption;
  std::string LastLine;
};

/// Returns the path of the executable, which lies in \p Work.
std::string buildProgram(const BuildFolder &Work,
                         const std::string &BundleDirectory,
                         const Program &Whole, const std::string &Architecture);

/// Runs \p Executable in an empty folder under \p Work.
ProgramLog watchProgram(const BuildFolder &Work, const std::string &Executable,
                        const Program &Whole, unsigned TimeLimitSeconds);

Verdict judgeProgram(const Program &Whole, const ProgramLog &Log);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_PROGRAM_PROGRAM_H
