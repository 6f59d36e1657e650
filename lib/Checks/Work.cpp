// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Work.h"

using namespace clang;

namespace cudatidy {

/// The pairs of accesses that are tried for one pair of pieces of work.
constexpr unsigned MaxQuestions = 6;

std::string Work::describe() const {
  if (Launched)
    return formatv("'{0}'", Launched->Kernel->getDeclName());
  if (!Range)
    return "the free";
  return Range->Action == MemoryRange::Fills ? "the memset" : "the copy";
}

std::string Work::nameOf(const CheckContext &C, const Touch &T) const {
  if (Range)
    return C.quote(Range->Pointer);
  if (const Argument *Passed = argumentFor(*Launched->Run, T.Buffer))
    return "'" + cudatidy::nameOf(Launched->Kernel, *Passed) + "'";
  return T.Buffer->Name.empty() ? C.quote(T.By->At)
                                : "'" + T.Buffer->Name + "'";
}

static void addTargets(Work &W, Value Start, Term When) {
  const Region &Base = *Start.Base;
  if (Base.Space != Region::Choice)
    return W.Touches.push_back({&Base, Start.Number, W.Range->Bytes, When,
                                W.Range->Action != MemoryRange::CopiesFrom});
  addTargets(W, Base.Then.advancedBy(Start.Number), When && Base.Condition);
  addTargets(W, Base.Else.advancedBy(Start.Number), When && ~Base.Condition);
}

std::vector<Work> workOf(const HostRun &Host) {
  std::vector<Work> All;
  for (const Launch &L : Host.Launches) {
    if (!L.Run)
      continue;
    Work &W = All.emplace_back(Work{&L, L.On, &L});
    sym::Context &Terms = L.Run->terms();
    for (const Access &A : L.Run->Accesses)
      if (!A.IsPresumed &&
          (A.Buffer->isGridWide() || A.Buffer->Serial < L.Run->FirstSerial))
        W.Touches.push_back({A.Buffer, A.Offset, Terms.integer(A.Size), A.When,
                             A.writes(), &A});
  }
  for (const MemoryRange &R : Host.MemoryRanges)
    if (R.On)
      addTargets(All.emplace_back(Work{&R, *R.On, nullptr, &R}), R.Start,
                 R.Bytes > 0);
  std::ranges::stable_sort(All, {},
                           [](const Work &W) { return W.Issued->Time; });
  return All;
}

Value certainTarget(const CheckContext &C, Value Pointer, Term When) {
  const Region *Base = Pointer.Base;
  if (!Base || Base->Space != Region::Choice)
    return Pointer;
  Prover P = C.prover(nullptr);
  if (P.isImpossible(When && ~Base->Condition))
    return certainTarget(C, Base->Then.advancedBy(Pointer.Number), When);
  if (P.isImpossible(When && Base->Condition))
    return certainTarget(C, Base->Else.advancedBy(Pointer.Number), When);
  return {};
}

static bool mayConflict(const Touch &A, const Touch &B) {
  if (!A.Buffer->isSameStorage(B.Buffer) || !(A.Writes || B.Writes) ||
      A.Buffer->Space == Region::Unknown || A.Buffer->Space == Region::Null)
    return false;
  // Kernels that run side by side on purpose use atomics, or poll.
  const auto IsShared = [](const Access *Own) {
    return Own && (Own->IsVolatile || Own->Action == Access::Atomic);
  };
  return !(IsShared(A.By) && IsShared(B.By)) && !(A.By && A.By->IsVolatile) &&
         !(B.By && B.By->IsVolatile);
}

/// Gives the threads and the iterations of \p Run new symbols.
static sym::Substitution otherThreadOf(const DeviceRun &Run) {
  sym::Substitution Renamed;
  const auto Rename = [&](Term Symbol) {
    Renamed[Symbol] =
        Run.terms().symbol(Symbol.name(), Symbol.type(), Symbol.traits());
  };
  llvm::for_each(llvm::concat<const Term>(Run.ThreadIdx, Run.BlockIdx), Rename);
  for (const LoopSummary &Loop : Run.Loops)
    Rename(Loop.Counter);
  return Renamed;
}

static std::optional<Witness> findOverlap(const CheckContext &C,
                                          const Span &Way, const Work &First,
                                          const Touch &A, const Work &Second,
                                          const Touch &B) {
  // The witness is about the later kernel, or the only one.
  const bool IsAboutFirst = First.Launched && !Second.Launched;
  const Launch *Shown = IsAboutFirst ? First.Launched : Second.Launched;
  const DeviceRun *Other =
      First.Launched && !IsAboutFirst ? First.Launched->Run : nullptr;
  const sym::Substitution Renamed =
      Other ? otherThreadOf(*Other) : sym::Substitution();
  const auto Former = [&](Term T) {
    return IsAboutFirst ? T : Way.earlier(sym::substitute(T.plain(), Renamed));
  };
  const auto Latter = [&](Term T) { return IsAboutFirst ? Way.later(T) : T; };

  Term Reach = Latter(Way.when()) && Former(A.When) && Latter(B.When);
  if (Other)
    Reach = Reach && Former(Other->threadExists());
  const Term Fault = Former(A.Offset) < Latter(B.Offset + B.Bytes) &&
                     Latter(B.Offset) < Former(A.Offset + A.Bytes);
  Prover P = C.prover(Shown ? Shown->Run : nullptr);
  std::optional<Witness> W = P.find(Reach, Fault);
  if (W && C.excuses("the ranges meet only for some inputs",
                     !P.holdsForEveryInput(*W, Reach, Fault)))
    return std::nullopt;
  return W;
}

std::optional<Conflict> findConflict(const CheckContext &C, const Span &Way,
                                     const Work &First, const Work &Second) {
  llvm::DenseSet<std::tuple<const Region *, Term, Term>> Asked;
  for (const Touch &B : Second.Touches)
    for (const Touch &A : First.Touches) {
      if (!mayConflict(A, B) ||
          (Way.Around &&
           !Span::toNextIteration(Way.Host, Way.From, Way.To, *A.Buffer)) ||
          !Asked.insert({A.Buffer, A.Offset.plain(), B.Offset.plain()}).second)
        continue;
      if (Asked.size() > MaxQuestions)
        return std::nullopt;
      if (std::optional<Witness> W = findOverlap(C, Way, First, A, Second, B))
        return Conflict{&A, &B, std::move(*W)};
    }
  return std::nullopt;
}

} // namespace cudatidy
