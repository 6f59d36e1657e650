// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Concrete values under which a fault happens.

#ifndef CUDA_TIDY_EVIDENCE_WITNESS_H
#define CUDA_TIDY_EVIDENCE_WITNESS_H

#include "cuda-tidy/Symbolic/Evaluator.h"
#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

struct ThreadId {
  Triple Thread, Block;
};

/// What a witness may do beyond the default.
struct WitnessChoices {
  /// Unknowns that the evidence rule lets it choose.
  llvm::SmallVector<Term, 4> Chosen;
  /// Whether sizes may be 0, or large enough to overflow.
  bool AnySize = false;
  /// Whether they may be negative too.
  bool AnySign = false;
  /// Whether the host's tests of opaque values may be taken to pass. They could
  /// be what validates a size, so this is only for faults that need no
  /// particular one.
  bool PassesHostTests = false;
};

/// What a witness is an answer to.
struct Question {
  /// That the threads exist, that they get there, and that it goes wrong.
  Term Exists, Reach, Fault;
  WitnessChoices Allowed;
  /// What turns the first thread's terms into the second's, if there is one.
  std::optional<sym::Substitution> Second;
  /// The facts that bear on it, and all that was put to the solver.
  Term Known, Query;
};

/// A test of a value that the source does not show, and the way that it goes.
struct Assumption {
  const clang::Expr *Test;
  bool Holds;

  bool operator==(const Assumption &) const = default;
};

/// All that it takes to make a fault happen again. A witness for host code has
/// no run, and so only Values and Reached.
struct Witness {
  /// A scalar of DeviceRun::Arguments.
  struct Passed {
    /// An integer, or a pointer's offset. Absent when the model cannot tell.
    std::optional<Int> Integer;
    std::optional<double> Real;
    /// For a pointer. Never a choice.
    const Region *Buffer = nullptr;
    /// Absent when no allocation is visible.
    std::optional<Int> BufferBytes;
  };

  const DeviceRun *Run = nullptr;
  Triple Grid{}, Block{};
  Int SharedBytes = 0;
  std::vector<Passed> Arguments;
  /// The thread that goes wrong, or the two that collide.
  llvm::SmallVector<ThreadId, 2> Threads;
  /// The index or the number that the finding is about.
  std::optional<Int> Reached;

  /// Every variable of the query, chosen memory values among them.
  sym::Assignment Values;
  /// The inputs that the fault turns on.
  llvm::SmallVector<Term> Inputs;
  /// The unknowns, such as loaded values, that it chooses.
  llvm::SmallVector<Term, 4> Chosen;
  /// Whether it turns on no input and no unknown extent.
  bool AsWritten = true;
  /// Null for one that was not searched for.
  std::shared_ptr<const Question> Answers;

  /// \name What the concrete run found
  /// @{
  llvm::SmallVector<Assumption, 0> Assumptions;
  /// Whether a test on the way still held a value that the model gave up on.
  bool IsUnsettled = false;
  /// @}

  Int valueOf(Term T) const { return sym::evaluate(T, Values); }
  /// What is left of \p T once all that the witness fixes is put in.
  Term bind(Term T) const;
  /// The thread whose indices are those of the run, after \p Renamed.
  ThreadId thread(const sym::Substitution &Renamed) const;
  Int threadCount() const {
    return Grid[0] * Grid[1] * Grid[2] * Block[0] * Block[1] * Block[2];
  }
};

} // namespace cudatidy

#endif // CUDA_TIDY_EVIDENCE_WITNESS_H
