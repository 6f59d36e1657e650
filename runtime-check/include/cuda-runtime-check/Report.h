// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#ifndef CUDA_RUNTIME_CHECK_REPORT_H
#define CUDA_RUNTIME_CHECK_REPORT_H

#include "cuda-runtime-check/Machine.h"
#include "cuda-runtime-check/Pairs.h"
#include "cuda-runtime-check/Replay.h"

namespace cudatidy::runtime {

/// The results of a run, in each format.
struct Report {
  std::string Text;
  std::string Json;
  std::string JUnit;
};

Report makeReport(const Machine &Host, const std::vector<PairResult> &Results);
Report makeReport(const Machine &Host,
                  const std::vector<ReplayResult> &Results);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_REPORT_H
