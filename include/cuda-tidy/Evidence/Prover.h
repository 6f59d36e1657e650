// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds witnesses under the evidence rule.

#ifndef CUDA_TIDY_EVIDENCE_PROVER_H
#define CUDA_TIDY_EVIDENCE_PROVER_H

#include "cuda-tidy/Evidence/Suppressions.h"
#include "cuda-tidy/Evidence/Witness.h"
#include "cuda-tidy/Symbolic/Ranges.h"
#include "cuda-tidy/Symbolic/Solver.h"

namespace cudatidy {

/// Answers questions about the threads of one device run, or about host code.
///
/// A witness chooses inputs, unknown extents, threads and iterations, within
/// what the code allows. Sizes are positive and too small to overflow. It does
/// not choose an opaque or loaded value that the fault depends on: the fault
/// must hold whatever that value is.
class Prover {
public:
  Prover(sym::Decider &Answers, const DeviceRun &Run,
         Suppressions *Tally = nullptr);
  /// For host code that runs when \p Given holds.
  Prover(sym::Decider &Answers, Term Given, Suppressions *Tally = nullptr);

  /// The questions that follow are about another fault, with a new allowance.
  void nextCandidate();
  /// Whether a question that mattered ran out of budget.
  bool gaveUp() const { return Solver.gaveUp(); }

  /// Returns \p Applies. If so, counts a candidate as let off for \p Reason.
  bool excuses(llvm::StringLiteral Reason, bool Applies = true) const {
    return Tally ? Tally->count(Reason, Applies) : Applies;
  }

  /// The smallest witness that gets to \p Reach and shows \p Fault there.
  std::optional<Witness> find(Term Reach, Term Fault,
                              const WitnessChoices &Allowed = {});

  /// The same for any question, such as one about two threads.
  std::optional<Witness> find(Question Asked);

  /// The same, for the first thread that the launch lacks: the one whose
  /// \p Index equals its extent.
  std::optional<Witness> findBeyond(Term Index, Term Reach, Term Fault);

  /// Two threads that differ only in \p Indices, that both get to \p Reach, and
  /// for which \p Mine in the first equals \p Theirs in the second. The second
  /// also gets to \p TheirReach, if that is given.
  std::optional<Witness> findPair(llvm::ArrayRef<Term> Indices, Term Reach,
                                  Term Mine, Term Theirs, Term TheirReach = {});

  /// A witness of the same fault with sizes that read naturally, such as 1000.
  /// It is \p Smallest if there is none, or none that \p Stands.
  Witness natural(const Witness &Smallest,
                  llvm::function_ref<bool(const Witness &)> Stands = nullptr);

  /// Whether the thread of \p W gets to \p Reach and shows \p Fault for every
  /// input that satisfies \p Given.
  bool holdsForEveryInput(const Witness &W, Term Reach, Term Fault,
                          Term Given = {});

  /// Whether round sizes avoid the fault. That is far cheaper to find out than
  /// a witness, and it rules out holdsForEveryInput().
  bool sparesRoundSizes(Term Reach, Term Fault);

  /// Whether some thread is known to get to \p Condition for some input. This
  /// is one query, and may take any value for an unknown.
  bool admits(Term Condition, bool AnySize = false);
  /// Whether it is easy to see that none does.
  bool rulesOut(Term Condition);
  /// \p Reach without the iterations that only an unknown bound allows. A
  /// witness cannot claim that they happen.
  Term withoutOpaqueTrips(Term Reach) const;

  /// The bounds of the host's loops whose counters are in \p T.
  Term limitsOfCounters(Term T) const;

  /// The values that \p T can take where \p Condition holds, at most.
  sym::Interval rangeOf(Term T, Term Condition) const;

  /// Ties \p W to this run: gives values to the inputs that the fault did not
  /// turn on, and spells out the launch.
  void describeLaunch(Witness &W);

  /// Whether no thread gets to \p Condition, for any input.
  bool isImpossible(Term Condition);
  /// Whether none does with the inputs of \p W.
  bool isImpossible(const Witness &W, Term Condition);
  /// Whether any access may touch a byte, with the inputs of \p W.
  bool mayTouch(const Witness &W, const Region *Buffer, Int Offset,
                bool WritesOnly);

  /// Calls \p Visit with the value of \p T in each thread of the launch of
  /// \p W. Returns false, and calls nothing, when there are too many threads or
  /// the value depends on more than the thread.
  bool forEachThread(const Witness &W, Term T,
                     llvm::function_ref<void(Int)> Visit) const;
  std::optional<Int> countThreads(const Witness &W, Term Condition) const;

private:
  std::optional<Witness> search(Question Asked);
  std::optional<Witness> polish(std::shared_ptr<const Question> Asked,
                                Term Query, sym::Assignment Values);
  /// \p W, or one like it under which the vector accesses are aligned.
  Witness aligned(Witness W);
  Term queryFor(Term Condition, bool AnySize, bool SimpleFacts = false) const;
  sym::Answer solve(Term &Query);
  void minimize(Witness &W, Term Query);
  llvm::ArrayRef<Term> facts() const;
  Term factsAbout(Term Subject, bool SimpleOnly = false) const;
  bool isPlainlyImpossible(Term Condition);
  bool ignoresUnknowns(const Witness &W, Term Known, Term Reach, Term Fault);
  Term withInputs(const Witness &W, Term T) const;
  Term threadExists(Term Except = {}) const;

  sym::Context &Terms;
  sym::Solver Solver;
  /// The allowance of this candidate, and what the earlier ones took.
  int64_t Granted, Spent = 0;
  const DeviceRun *Run = nullptr;
  Suppressions *Tally;
  llvm::DenseMap<Term, bool> RuledOut;
  Term Setting;
  /// Its conjuncts, once they are needed. A host's path is slow to take apart.
  mutable std::optional<llvm::SmallVector<Term>> Facts;
  /// Null until it is first needed.
  Term AlignedInputs;
};

} // namespace cudatidy

#endif // CUDA_TIDY_EVIDENCE_PROVER_H
