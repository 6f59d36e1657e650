// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "BarrierIntervals.h"
#include "clang/AST/Stmt.h"

namespace cudatidy {

/// Whether \p A reads one place over and over, for as long as it takes.
static bool polls(const Access &A) {
  const LoopSummary *L = A.Within;
  return L && !L->Trips &&
         (A.Action == Access::Atomic || (A.IsVolatile && !A.writes())) &&
         !sym::contains(A.Offset, L->Counter) &&
         (L->Test.isTrue() || L->Test.dependsOn(trait::Unknown));
}

static unsigned startOf(const Event &E) {
  unsigned Time = E.Time;
  for (const LoopSummary *L = E.Within; L; L = L->Parent)
    Time = L->Time;
  return Time;
}

BarrierIntervals::BarrierIntervals(const ThreadPair &Threads)
    : Threads(Threads) {
  const DeviceRun &Run = Threads.Run;
  for (const Barrier &B : Run.Barriers)
    add(B, Threads.orderedBy(B).plain());
  for (const Event &E : Run.Acquires)
    AllProtected = std::min(AllProtected, startOf(E));
  for (const Access &A : Run.Accesses)
    if (polls(A) || A.isOrdered()) {
      unsigned &From =
          A.Buffer->Space == Region::Shared ? AllProtected : GlobalProtected;
      From = std::min(From, startOf(A));
    }
}

void BarrierIntervals::add(const Event &At, Term Joins) {
  if (Joins.isFalse())
    return;
  Stops.push_back({At, Joins});
  for (const LoopSummary *L = At.Within; L; L = L->Parent)
    Synchronized.insert(L);
}

void BarrierIntervals::addBarrierBefore(const Event &Later) {
  const Term Always = Threads.Run.terms().boolean(true);
  Stops.push_back({{Later.At, Always, Later.Within, Later.Time}, Always});
}

bool BarrierIntervals::mayBeProtected(const Access &A) const {
  return A.Time >= AllProtected ||
         (A.Time >= GlobalProtected && A.Buffer->isGridWide());
}

llvm::SmallVector<const LoopSummary *, 2>
BarrierIntervals::loopsAround(const Event &A, const Event &B) const {
  llvm::SmallVector<const LoopSummary *, 2> Loops;
  for (const LoopSummary *L = A.Within; L; L = L->Parent)
    if (Synchronized.contains(L) && B.isInside(*L))
      Loops.push_back(L);
  return Loops;
}

/// That a thread on its way from \p From to \p To does not stop at \p S.
Term BarrierIntervals::skips(const BarrierPoint &S, const Event &From,
                             const Event &To) const {
  // A loop that lies wholly on the way is taken to run.
  Term When = S.When;
  for (const LoopSummary *L = S.Within; L; L = L->Parent)
    if (!From.isInside(*L) && !To.isInside(*L))
      When = L->When;

  auto [Known, IsNew] = Skips.try_emplace({When, From.When, To.When});
  if (!IsNew)
    return Known->second;
  llvm::SmallDenseSet<Term, 16> Holds;
  for (const Term Condition : sym::conjunctsOf((From.When && To.When).plain()))
    Holds.insert(Condition);
  Term Stopping = Threads.Run.terms().boolean(true);
  for (const Term Condition : sym::conjunctsOf(When.plain()))
    if (!Holds.contains(Condition) && (!Condition.mentions(trait::Unknown) ||
                                       Holds.contains((~Condition).plain())))
      Stopping = Stopping && Condition;
  return Known->second = (~Stopping).plain();
}

/// That the iteration of \p L is its last.
static Term isLast(const LoopSummary &L) {
  if (llvm::isa<clang::DoStmt>(L.Statement))
    return ~L.Test;
  return ~sym::substitute(L.Test.plain(), {{L.Counter, L.Counter + 1}});
}

Term BarrierIntervals::unordered(const Event &Earlier, const Event &Later,
                                 const LoopSummary *Around) const {
  Term Result = Threads.Run.terms().boolean(true);
  for (const BarrierPoint &S : Stops) {
    const bool After = S.Time > Earlier.Time, Before = S.Time <= Later.Time;
    if (Around ? !S.isInside(*Around) || !(After || Before) : !After || !Before)
      continue;
    const auto Mine = [&](const Event &To) {
      const Term First = skips(S, Earlier, To);
      return First && Threads.alongside(First);
    };
    Term Passes = Threads.Run.terms().boolean(true);
    if (!Around &&
        (!S.Within || Earlier.isInside(*S.Within) == Later.isInside(*S.Within)))
      Passes = Mine(Later);
    else if (Around ? After : Earlier.isInside(*S.Within))
      Passes = Mine(Earlier);
    if (Around ? Before : S.Within && !Earlier.isInside(*S.Within))
      Passes = Passes && Threads.second(skips(S, Later, Later));
    if (Passes.isFalse() && S.Joins.isTrue())
      return Passes;
    Result = (Result && (Passes || ~S.Joins)).plain();
  }

  // Loops with a barrier keep the threads in step. The others do not.
  const auto IsShared = [&](const LoopSummary &L) {
    return Earlier.isInside(L) && Later.isInside(L) &&
           (!Around || L.Time <= Around->Time);
  };
  for (const LoopSummary *L = Earlier.Within; L; L = L->Parent)
    if (Synchronized.contains(L))
      Result =
          Result && (IsShared(*L) ? sym::equal(L->Counter + Int(L == Around),
                                               Threads.second(L->Counter))
                                  : isLast(*L));
  for (const LoopSummary *L = Later.Within; L; L = L->Parent)
    if (Synchronized.contains(L) && !IsShared(*L))
      Result = Result && sym::equal(Threads.second(L->Counter), 0);
  return Result.plain();
}

} // namespace cudatidy
