// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Loops. A trial run finds what an iteration changes and how. The body then
/// runs once more, for real, with each variable in closed form over a counter.

#ifndef CUDA_TIDY_LIB_EXECUTOR_LOOPRUNNER_H
#define CUDA_TIDY_LIB_EXECUTOR_LOOPRUNNER_H

#include "Executor.h"
#include "Recurrence.h"

namespace cudatidy {

struct LoopParts {
  llvm::SmallVector<const clang::Stmt *, 4> Setup;
  const clang::Stmt *BeforeTest = nullptr;
  const clang::Expr *Test = nullptr;
  const clang::Stmt *BeforeBody = nullptr;
  const clang::Stmt *Body = nullptr;
  const clang::Expr *Increment = nullptr;
};

/// A scalar that iterations hand on to each other.
struct LoopVariable {
  Value Address;
  clang::QualType Type;
  Value Start, Before, After;
  std::optional<Recurrence> Form;
  /// If iterations swap or rotate it with others, the values that it takes in
  /// turn.
  llvm::SmallVector<Value, 0> Cycle;
  /// Whether it can change on the way out of the loop, as before a `break`.
  bool ChangesOnExit = false;
};

class Executor::LoopRunner {
public:
  LoopRunner(Executor &Run, const clang::Stmt *Statement);

  void run();

private:
  void runRest();
  void iterate();
  void test();
  void runTrial(llvm::function_ref<void(Memory::Trial &)> Action);
  Term peekTest();
  bool carry(const Cell &C);
  void carryAssigned(const clang::Stmt *S);
  bool probeOnce();
  void noteChangesOnExit();
  llvm::SmallVector<Value, 0> cycleOf(const LoopVariable &C) const;
  Term asInput(const LoopVariable &C);
  void probe();
  bool isInvariant(Term T) const;
  llvm::SmallVector<Term> olderSymbolsOf(Term T) const;
  bool followsEachThread() const {
    return Run.Options.Unrolls == ExecutionOptions::ForEachThread;
  }
  bool losesValues() const;
  bool shouldUnroll() const;
  bool unroll();
  Value valueAt(const LoopVariable &C, Term Count);
  Term at(Term Of, Term Count);
  Term reaches(Term Count);
  llvm::SmallVector<Jump> runAnyIteration();
  void summarize();

  Executor &Run;
  sym::Context &Terms;
  const clang::Stmt *Statement;
  const LoopParts Parts;

  llvm::MapVector<std::pair<const Region *, int64_t>, LoopVariable> Cells;
  llvm::SmallSetVector<const Region *, 4> Wiped;
  llvm::SmallDenseSet<unsigned> StaleEpochs;
  /// Variables from this serial on were made during the latest trial.
  unsigned FirstSerial = 0;
  Term Counter, Trips, LatestTest;
  /// Null in a trial run.
  LoopSummary *Summary = nullptr;
  /// The condition for one iteration to lead to another.
  Term Repeats;
  /// Depends on all that the loop starts from, and on what keeps it going.
  Term Beginnings;
  /// The ways out of an iteration.
  llvm::SmallVector<Jump> Exits;
  bool LeavesEarly = false, LosesIndexedValues = false;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_EXECUTOR_LOOPRUNNER_H
