// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "LoopBodies.h"
#include "cuda-tidy/Evidence/Loads.h"

using namespace clang;

namespace cudatidy {

using sym::Polynomial;

static Term inIteration(const LoopSummary &L, Term T, Int Iteration) {
  return sym::substitute(T.plain(),
                         {{L.Counter, T.context().integer(Iteration)}});
}

/// That the thread has a second element. Nothing in the body has a say.
static Term goesRoundAgain(const LoopSummary &L) {
  return L.When && inIteration(L, L.Test, 0) && inIteration(L, L.Test, 1);
}

/// The outermost assignment such as `+=` in \p Update whose value has \p Part.
static const Expr *assignmentWith(Term Update, Term Part) {
  const Term Found = sym::findIn(Update, [&](Term T) {
    const auto *Binary = dyn_cast_or_null<BinaryOperator>(exprOf(T));
    return Binary && Binary->isAssignmentOp() && sym::contains(T, Part);
  });
  return Found ? exprOf(Found) : nullptr;
}

static bool isAccessed(const DeviceRun &Run, const LoopSummary &L,
                       const CarriedVariable &V, Access::Kind Action) {
  return llvm::any_of(Run.Accesses, [&](const Access &A) {
    return A.isInside(L) && A.Buffer == V.Current.Base && A.Action == Action;
  });
}

static Finding &report(CheckContext &C, const LoopSummary &L,
                       SourceLocation Where, std::string Message,
                       const Witness &W) {
  Finding &F = C.report(EvidenceRule::SharedLoop, Where, std::move(Message), W);
  F.Cause = L.Counter;
  F.note(L.Statement->getBeginLoc(),
         "this loop gives a thread more than one element");
  return F;
}

/// `p += i * width`, on a pointer that is declared outside the loop.
static bool checkPileUp(CheckContext &C, const DeviceRun &Run, Prover &P,
                        const LoopSummary &L, const Induction &I,
                        const CarriedVariable &V) {
  const Expr *Advance = assignmentWith(V.Update, I.Before);
  if (!isa_and_present<CompoundAssignOperator>(Advance) ||
      !Advance->getType()->isPointerType() ||
      !sym::contains(V.Update, V.Before))
    return false;
  const Term Zero = Run.terms().integer(0);
  const auto MovesBy = [&](Term Element) {
    return sym::substitute(V.Update.plain(),
                           {{V.Before, Zero}, {I.Before, Element}});
  };
  const Term First = MovesBy(I.Start), Second = MovesBy(I.Start + I.Step);
  if (First.dependsOn(trait::Placeholder | trait::Unknown) ||
      sym::sameValue(First, Second))
    return false;
  P.nextCandidate();
  const std::optional<Witness> W =
      P.find(goesRoundAgain(L), First > 0 && Second > First,
             {.PassesHostTests = I.Step.dependsOn(trait::UnknownExtent)});
  if (!W)
    return false;
  Finding &F = report(C, L, Advance->getBeginLoc(),
                      formatv("'{0}' keeps the offset of each element, so the "
                              "offsets pile up as the loop goes on",
                              V.Variable->Name),
                      *W);
  F.note(
      F.Where,
      formatv(
          "{0} comes to its second element with the pointer already {1} ahead",
          describeThread(*W), countOf(W->valueOf(First), "byte")));
  F.advise(F.Where, "add the offset to a copy of the pointer that is declared "
                    "inside the loop");
  return true;
}

/// A pointer that moves in step with the counter, except after a `continue`.
static bool checkSkippedAdvance(CheckContext &C, const DeviceRun &Run,
                                Prover &P, const LoopSummary &L,
                                const Induction &I, const CarriedVariable &V) {
  const Term Choice = sym::peel(V.Update);
  if (!Choice.is(Op::Select) || !isAccessed(Run, L, V, Access::Read))
    return false;
  const unsigned Stays = Choice[1].plain() == V.Before ? 1 : 2;
  const Polynomial Step = Polynomial::of(Choice[3 - Stays] - V.Before);
  const Polynomial Start = Polynomial::of(V.Start.Number),
                   Own = Polynomial::of(I.Start);
  // Both start and step by the same multiple of the counter's.
  const auto Scales = [&](Term Index) {
    return !Start.coefficientOf(Index).isZero() &&
           Start.coefficientOf(Index) * Polynomial::of(I.Step) ==
               Own.coefficientOf(Index) * Step;
  };
  const Term Moved = sym::findIn(Choice[3 - Stays], [](Term T) {
    return isa_and_present<CompoundAssignOperator, UnaryOperator>(exprOf(T)) &&
           exprOf(T)->getType()->isPointerType();
  });
  if (Choice[Stays].plain() != V.Before || !Moved ||
      !llvm::all_of(Own.atoms(trait::Thread), Scales) ||
      P.excuses("the pointer may pack the elements that are kept",
                isAccessed(Run, L, V, Access::Write)))
    return false;
  const Term Skips = sym::substitute(
      (Stays == 1 ? Choice[0] : ~Choice[0]).plain(), {{I.Before, I.Start}});
  P.nextCandidate();
  const std::optional<Witness> W =
      P.find(goesRoundAgain(L) && Skips, Run.terms().boolean(true),
             {.Chosen = unknownsOf(Skips),
              .PassesHostTests = I.Step.dependsOn(trait::UnknownExtent)});
  if (!W)
    return false;
  Finding &F = report(
      C, L, exprOf(Moved)->getBeginLoc(),
      formatv(
          "'{0}' falls behind '{1}' in an iteration that does not get to this",
          V.Variable->Name, I.Variable->Name),
      *W);
  F.note(F.Where, formatv("{0} can skip it, and then reads the data of its "
                          "first element for its second",
                          describeThread(*W)));
  F.advise(F.Where, "advance the pointer in the loop's increment, or work it "
                    "out from the counter");
  return true;
}

/// \p When without what it says of the earlier iterations of a loop.
static Term withoutHistory(Term When) {
  Term Result = When.context().boolean(true);
  for (const Term Test : sym::conjunctsOf(When))
    if (!Test.dependsOn(trait::Counter) ||
        exprOf(Test.is(Op::Not) ? Test[0] : Test))
      Result = Result && Test;
  return Result;
}

/// A `return` that is meant to skip one element.
static void checkReturn(CheckContext &C, const DeviceRun &Run, Prover &P,
                        const LoopSummary &L, const Induction &I,
                        const Return &R) {
  const SmallVector<Term> Tests = sym::conjunctsOf(R.When);
  const auto IsOwn = [&](const Access &A) {
    return sym::contains(A.Offset, L.Counter);
  };
  const auto Signals = [&](const Access &A) {
    return A.writes() && !IsOwn(A) && A.Buffer->Space != Region::Local &&
           A.isInside(L) && sym::contains(A.When, Tests.back());
  };
  const auto Store = llvm::find_if(Run.Accesses, [&](const Access &A) {
    return A.Action == Access::Write && A.Buffer->isGridWide() &&
           A.isInside(L) && A.Time > R.Time &&
           sym::contains(A.Offset, I.Current) &&
           !A.Offset.dependsOn(trait::Unknown);
  });
  if (Store == Run.Accesses.end() || !Tests.back().dependsOn(trait::Counter) ||
      P.excuses("the thread leaves a search, or on an error",
                llvm::any_of(Run.Accesses, Signals) ||
                    llvm::any_of(Run.Prints, [&](const Print &Said) {
                      return sym::contains(Said.When, Tests.back());
                    })))
    return;
  const Term Leaves = inIteration(L, withoutHistory(R.When), 0),
             Skipped = inIteration(L, withoutHistory(Store->When), 1);
  if (!Loads(Run).isData(Leaves && Skipped) ||
      (Leaves && Skipped).dependsOn(trait::GaveUp))
    return;
  P.nextCandidate();
  std::optional<Witness> W =
      P.find(Leaves && Skipped, Run.terms().boolean(true),
             {unknownsOf(Leaves && Skipped)});
  if (!W)
    return;
  W->Values[L.Counter] = 1;
  const BufferView Buffer(*W, *Store);
  W->Reached = Buffer.index();
  Finding &F =
      report(C, L, R.Statement->getBeginLoc(),
             "this 'return' abandons the thread's later elements too", *W);
  F.note(Store->At->getBeginLoc(),
         formatv("{0} returns at its first element, so it never writes {1}",
                 describeThread(*W), Buffer.element()));
  F.advise(F.Where, "skip one element with 'continue'");
}

void checkBody(CheckContext &C, const DeviceRun &Run, Prover &P,
               const LoopSummary &L, const Induction &I) {
  for (const CarriedVariable &V : L.Carried)
    if (V.Start.isPointer() &&
        llvm::any_of(std::array{Access::Read, Access::Write, Access::Atomic},
                     [&](Access::Kind Action) {
                       return isAccessed(Run, L, V, Action);
                     }) &&
        (checkPileUp(C, Run, P, L, I, V) ||
         checkSkippedAdvance(C, Run, P, L, I, V)))
      break;
  for (const Return &R : Run.Returns)
    if (R.Within == &L && R.CalledIn == L.Parent)
      checkReturn(C, Run, P, L, I, R);
}

void checkCounter(CheckContext &C, Prover &P, const LoopSummary &L) {
  for (const CarriedVariable &V : L.Carried) {
    const Term Sum = sym::core(V.Update), Start = V.Start.Number;
    if (V.Start.isPointer() || !Sum.is(Op::Add) ||
        !Sum[1].mentions(trait::Extent) ||
        Sum[1].dependsOn(trait::Varying | trait::Unknown |
                         trait::Placeholder) ||
        !Start.dependsOn(trait::Thread) ||
        !sym::contains(L.Test, V.Current.Number))
      continue;
    const Expr *Change = assignmentWith(Sum[0], V.Before);
    const Term Changed = sym::substitute(Sum[0].plain(), {{V.Before, Start}});
    if (!Change || Changed.dependsOn(trait::Unknown | trait::Placeholder) ||
        P.excuses("the counter may skip ahead on purpose",
                  sym::core(Sum[0]).is(Op::Select)))
      continue;
    const auto Passes = [&](Term Value) {
      return sym::substitute(L.Test.plain(),
                             {{V.Current.Number.plain(), Value}});
    };
    P.nextCandidate();
    const std::optional<Witness> W = P.find(
        L.When && Passes(Start) && Passes(Start + Sum[1]), Changed < Start);
    if (!W)
      continue;
    Finding &F = report(
        C, L, Change->getBeginLoc(),
        formatv("the body changes '{0}', which is the counter of the loop",
                V.Variable->Name),
        *W);
    F.note(F.Where,
           formatv("{0} goes from element {1} to {2} instead of {3}",
                   describeThread(*W), W->valueOf(Start),
                   W->valueOf(Changed + Sum[1]), W->valueOf(Start + Sum[1])));
    F.advise(F.Where, "work on a copy of the counter");
  }
}

} // namespace cudatidy
