// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds 32-bit arithmetic that overflows on its way to an index or a size.

#ifndef CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_OVERFLOWS_H
#define CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_OVERFLOWS_H

#include "NarrowOperations.h"
#include "cuda-tidy/Evidence/Level.h"
#include "cuda-tidy/Evidence/Prover.h"

namespace cudatidy {

struct Overflow : NarrowOperation {
  EvidenceRule Rule;
  Witness Proof;
};

/// The first operation of each subscript, guard and loop that overflows.
std::vector<Overflow> findOverflows(const DeviceRun &Run, Prover &P,
                                    bool Strict);

/// What is known of the use of a number, for sizes that the program leaves
/// open.
struct OverflowScope {
  bool Strict = false;
  /// Whether the number is the size of a buffer.
  bool IsAllocation = false;
  /// False if it is only one extent of the data, which hardly reaches 2^31
  /// alone.
  bool CountsConversions = true;
  const Launch *Launched = nullptr;
};

/// The same for a number that the host computes.
std::vector<Overflow> findOverflows(Term Number, Prover &P,
                                    const OverflowScope &Scope);

/// Whether \p Run has the host's result in a subscript or a guard, and not just
/// as a seed or a mask.
bool feedsIndex(const DeviceRun &Run, const NarrowOperation &N);

/// A counter that its step takes past its type, after which the loop goes on.
std::vector<Overflow> findOverflows(const LoopSummary &L, const DeviceRun *Run,
                                    Prover &P, bool Strict);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_INDEXOVERFLOW_OVERFLOWS_H
