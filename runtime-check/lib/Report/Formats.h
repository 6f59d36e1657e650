// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the reports on reference pairs and on bundles have in common.

#ifndef CUDA_RUNTIME_CHECK_LIB_REPORT_FORMATS_H
#define CUDA_RUNTIME_CHECK_LIB_REPORT_FORMATS_H

#include "Support/Json.h"
#include "cuda-runtime-check/Machine.h"

namespace cudatidy::runtime {

struct TestCase {
  enum Outcome : uint8_t { Passed, Failed, Broken, Skipped };
  std::string Class;
  std::string Name;
  Outcome State;
  std::string Message;
};

/// One line that names the GPU, the driver and the toolkit.
std::string describe(const Machine &Host);

/// A JSON report that holds \p Results under \p Key.
std::string toJson(const Machine &Host, const std::string &Key, Json Results);

std::string toJUnit(const Machine &Host, const std::string &Suite,
                    const std::vector<TestCase> &Cases);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_REPORT_FORMATS_H
