// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Child processes, which contain work that may crash or never end.

#ifndef CUDA_RUNTIME_CHECK_LIB_SUPPORT_PROCESS_H
#define CUDA_RUNTIME_CHECK_LIB_SUPPORT_PROCESS_H

#include <functional>
#include <string>
#include <vector>

namespace cudatidy::runtime {

struct JobResult {
  bool Succeeded;
  /// What the job returned, or why it did not.
  std::string Text;
};

/// Runs Job(0) to Job(Count - 1) in a forked worker. A CUDA context is slow to
/// make, so jobs share a worker until one throws, crashes or runs out of time.
/// The worker's standard output is discarded.
std::vector<JobResult>
runIsolated(size_t Count, const std::function<std::string(size_t)> &Job,
            unsigned TimeLimitSeconds);

struct ProgramResult {
  /// How the program ended, or empty if it exited with status 0.
  std::string Failure;
  /// Its standard output and standard error, with the middle of a long one cut.
  std::string Output;
  /// The signal that ended it, which is SIGKILL if it ran out of time, or 0.
  int Signal = 0;
};

/// Runs \p Main as a program of its own.
ProgramResult runProgram(const std::function<void()> &Main,
                         unsigned TimeLimitSeconds);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_SUPPORT_PROCESS_H
