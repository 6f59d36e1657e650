// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The library of reference kernels.

#ifndef CUDA_RUNTIME_CHECK_PAIRS_H
#define CUDA_RUNTIME_CHECK_PAIRS_H

#include <cstdint>
#include <string>
#include <vector>

namespace cudatidy::runtime {

/// Names a faulty kernel and its fixed twin.
struct PairName {
  std::string Check;
  std::string Kind;
};

/// How one twin fared.
struct TwinResult {
  enum Outcome : uint8_t { Harmless, Harmed, Failed };
  Outcome State;
  /// The measurement, or why there is none.
  std::string Text;
};

struct PairResult {
  PairName Name;
  TwinResult Faulty, Fixed;

  bool isConfirmed() const {
    return Faulty.State == TwinResult::Harmed &&
           Fixed.State == TwinResult::Harmless;
  }
  bool hasFailed() const {
    return Faulty.State == TwinResult::Failed ||
           Fixed.State == TwinResult::Failed;
  }
};

/// The pairs of \p Checks, or all pairs if it is empty. Needs no GPU, and
/// throws an Error for a check that has none.
std::vector<PairName> listPairs(const std::vector<std::string> &Checks);

/// Measures both twins of each pair. One that faults or runs out of time does
/// not stop the rest.
std::vector<PairResult> runPairs(const std::vector<PairName> &Names,
                                 unsigned TimeLimitSeconds);

/// 0 if every pair is confirmed, 2 if a twin could not be measured, else 1.
int exitStatus(const std::vector<PairResult> &Results);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_PAIRS_H
