// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-bounds-guard: a guard that is missing, or that lets through threads
/// that have no element.

#include "../Guards.h"
#include "BoundsGuardFixes.h"
#include "Overrun.h"

using namespace clang;

namespace cudatidy {

/// "the 11 x 5 matrix", or "the 1000 elements".
static std::string describeData(const DeviceRun &Run, const Access &A,
                                const Witness &W) {
  SmallVector<std::string> Extents;
  const SmallVector<Coordinate, Axes> All = coordinatesOf(Run, A);
  for (const Coordinate &C : All)
    Extents.push_back(sym::toString(W.valueOf(C.Extent)));
  if (All.size() == 1)
    return "the " + countOf(W.valueOf(All[0].Extent), "element");
  return formatv("the {0} {1}", llvm::join(Extents, " x "),
                 All.size() == 2 ? "matrix" : "volume");
}

static std::string describeFlaw(const CheckContext &C,
                                const LooseCoordinate &L) {
  if (L.Problem == LooseCoordinate::Missing)
    return "nothing stops them";
  constexpr const char *Flaws[] = {"", "is off by one", "tests the wrong axis",
                                   "is joined wrongly",
                                   "only tests the flattened index"};
  return formatv("the guard {0} {1}", C.quote(L.Test), Flaws[L.Problem]);
}

/// Where no allocation is overrun, the data ends with its last coordinates.
static Claim claimOf(const DeviceRun &Run, const Access &A,
                     const Overrun &Found) {
  const Witness &W = Found.Proof;
  if (const Term Outside = outOfBounds(A); Outside && W.valueOf(Outside))
    return {A.Buffer->Declaration ? Claim::Outside : Claim::Overrun, &A};
  for (const RowMajor &Form : rowMajorFormsIn(A.Offset))
    if (W.valueOf(Form.Column >= Form.Pitch))
      return {Claim::Reaches, &A, Form.Column, W.valueOf(Form.Pitch)};
  sym::Substitution AtEnd;
  for (const Coordinate &C : coordinatesOf(Run, A))
    if (W.valueOf(C.Position >= C.Extent))
      AtEnd[sym::peel(C.Position).plain()] = C.Extent;
  if (Found.Partner)
    AtEnd[sym::peel(Found.Partner->Index).plain()] = Found.Partner->limit();
  return {Claim::Overrun, &A, {}, W.valueOf(sym::substitute(A.Offset, AtEnd))};
}

/// The guard that would stop \p Strays if it were tighter by one, or else the
/// one on the subscript that \p W passes most narrowly. Null if there is none.
static Term guardAtFault(Prover &P, const Access &A, const Witness &W,
                         Term Strays) {
  Term Best;
  std::tuple<bool, bool, Int> BestRank;
  for (const Guard &G : guardsOf(A.When)) {
    if (!G.Index.dependsOn(trait::Thread))
      continue;
    const std::tuple Rank(
        !P.isImpossible(W, A.When && Strays && G.Index + 1 < G.limit()),
        !sym::contains(A.Offset, sym::peel(G.Index)),
        W.valueOf(G.limit() - G.Index));
    if (!Best || Rank < BestRank)
      std::tie(Best, BestRank) = std::pair(G.Comparison, Rank);
  }
  return Best;
}

static StringRef remedyForGuard(const Overrun &Found) {
  constexpr const char *Remedies[] = {
      "", "make it stop the thread whose index equals the size",
      "compare each index with the size of its own axis",
      "let a thread through only if all of its indices are in range",
      "test the row and the column one by one"};
  if (!Found.Loose.empty())
    return Remedies[Found.Loose.front().Problem];
  return Found.Partner
             ? "move the access inside it"
             : "correct the subscript, tighten the guard, or allocate more";
}

/// The count that the host passes, if it is the bound of \p Test and the
/// subscript of \p A goes up to it. The kernel then does as it is told. Else
/// null.
static Term countBehind(const DeviceRun &Run, const Access &A, Term Test) {
  const Argument *Passed = argumentFor(Run, A.Buffer);
  if (!Test || !Passed || !A.Buffer->Bytes)
    return {};
  for (const Guard &G : guardsOf(A.When))
    if (G.Comparison == Test && G.Strict &&
        sym::sameValue(Passed->Given.Number + G.Index * A.Size, A.Offset))
      for (Term T = G.Bound; T.is(Op::Label) || T.is(Op::Cast); T = T[0])
        if (T.mark() & trait::KernelArgument)
          return T;
  return {};
}

/// Moves \p F to the host code that passes \p Count.
static bool blameHost(const CheckContext &C, Finding &F, const Access &A,
                      Term Count) {
  const Witness &W = F.Proof;
  const BufferView Buffer(W, A);
  const Expr *Site = W.Run->LaunchedBy->At,
             *Passed = argumentOf(C.units(), Count);
  if (Passed && !isWrittenIn(W.Run->LaunchedBy->Caller, Passed))
    Site = Passed;
  if (!C.move(F, Site))
    return false;
  F.Message = formatv("'{0}' is launched for {1}, but '{2}' holds {3}",
                      W.Run->Function->getDeclName(),
                      countOf(W.valueOf(Count), "element"), Buffer.name(),
                      Buffer.length().value_or(0));
  F.advise(F.Where,
           "pass the number of elements that the buffer has, or allocate more");
  return true;
}

static void addRemedy(const CheckContext &C, Finding &F, const Overrun &Found,
                      const Expr *Tested, bool IsBeforeStart) {
  const Fix Change =
      Found.Loose.empty() ? Fix() : repairGuard(C, *F.Proof.Run, Found.Loose);
  if (Tested)
    F.advise(Tested->getBeginLoc(),
             ("the guard is here; " + remedyForGuard(Found)).str(), Change);
  else if (IsBeforeStart)
    F.advise(F.Where,
             "skip the access, or clamp the subscript, where it is below 0");
  else if (!Change.empty())
    F.advise(F.Where, "return early in the threads that have no element",
             Change);
  else
    F.advise(
        F.Where,
        "put the access under an 'if' that tests the index against the size");
}

static void reportOverrun(CheckContext &C, const DeviceRun &Run, Prover &P,
                          const Access &A, Overrun Found) {
  Witness &W = Found.Proof = C.natural(Found.Proof);
  const BufferView Buffer(W, A);
  W.Reached = Buffer.index();
  // A faulty test is more telling than a missing one.
  llvm::stable_sort(Found.Loose, [](const auto &X, const auto &Y) {
    return X.Problem > Y.Problem;
  });
  const std::optional<Int> Count = P.countThreads(W, A.When && Found.Strays);
  const std::string Who =
      Count ? formatv("{0} of {1}", *Count, countOf(W.threadCount(), "thread"))
                  .str()
            : "some threads";
  const StringRef Plural = Count == 1 ? "s" : "";

  const Claim Claimed = claimOf(Run, A, Found);
  const bool IsBeforeStart = W.valueOf(A.Offset) < 0;
  std::string Message;
  Term Test;
  // The library decides which thread touches what, so no test can guard it.
  const bool IsTile =
      A.Via >= Access::Tile && A.Within && isa<Expr>(A.Within->Statement);
  if (IsTile) {
    Found.Loose.clear();
    Message = formatv("the tile at {0} reaches outside '{1}'", C.quote(A.At),
                      Buffer.name());
  } else if (!Found.Loose.empty()) {
    const LooseCoordinate &L = Found.Loose.front();
    Test = L.Test;
    Message = formatv(
        "{0} lie{1} outside {2} and {3}", Who, Plural, describeData(Run, A, W),
        Count == 1 && !Test ? "nothing stops it" : describeFlaw(C, L));
  } else if (Found.Partner) {
    Test = Found.Partner->Comparison;
    Message =
        formatv("{0} fail{1} the guard {2}, but this access is outside it", Who,
                Plural, C.quote(Test));
  } else if (IsBeforeStart) {
    Message = formatv("{0} {1}{2} before the start of '{3}'", Who,
                      verbOf(A).drop_back(), Plural, Buffer.name());
  } else {
    Test = guardAtFault(P, A, W, Found.Strays);
    Message = formatv("{0} {1}{2} outside '{3}' {4}", Who,
                      verbOf(A).drop_back(), Plural, Buffer.name(),
                      Test ? "in spite of the guard " + C.quote(Test)
                           : "with no guard");
  }

  Finding &F = C.report(Found.Rule, A.At->getBeginLoc(), Message, W);
  const Expr *Tested = Test ? exprOf(Test) : nullptr;
  F.Key = Tested ? Tested->getBeginLoc() : Run.Function->getLocation();
  if (!Found.Loose.empty())
    F.Cause = Test ? Test : Found.Loose.front().Position;
  else
    F.Cause = subscriptOf(A);
  F.Subject = A.Offset + A.When;
  F.Claims = Claimed;
  F.note(F.Where, describeOverrun(W, A));
  CheckContext::noteCall(F, A);
  const Term Bound = Found.Loose.empty() ? countBehind(Run, A, Test) : Term();
  if (IsTile) {
    F.Undersized = {A.Buffer};
    F.advise(F.Where, "pad the buffer to whole tiles, or tell the call how "
                      "many elements are left");
  } else if (!Bound || !blameHost(C, F, A, Bound)) {
    addRemedy(C, F, Found, Tested, IsBeforeStart);
  }
  if (const Expr *Allocation = A.Buffer->Allocation)
    F.note(Allocation->getBeginLoc(),
           formatv("'{0}' allocated here", Buffer.name()));
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
  // Thrust calls a functor for no spare threads.
  if (Run.isElementWise())
    return;
  // Stores first: they do the damage, and one finding stands for the rest.
  SmallVector<const Access *> Accesses;
  for (const Access &A : Run.Accesses)
    if (A.Buffer->isGridWide() && A.Size > 0 &&
        A.Offset.dependsOn(trait::Thread) &&
        !A.Offset.dependsOn(trait::Unknown))
      Accesses.push_back(&A);
  std::ranges::stable_partition(Accesses, &Access::writes);

  llvm::DenseSet<Term> Faulty;
  llvm::DenseSet<std::tuple<Term, Term, Term>> Asked;
  for (const Access *A : Accesses) {
    const Term Bytes = A->Buffer->Bytes;
    if (Faulty.contains(A->When.plain()) ||
        (Bytes && !Asked
                       .insert({A->When.plain(), (A->Offset + A->Size).plain(),
                                Bytes.plain()})
                       .second))
      continue;
    P.nextCandidate();
    if (const std::optional<Overrun> Found = findOverrun(C, Run, P, *A)) {
      if (!isOnlyPossible(Found->Rule))
        Faulty.insert(A->When.plain());
      reportOverrun(C, Run, P, *A, *Found);
    }
  }
}

void checkBoundsGuard(CheckContext &C) { C.forEachDeviceRun(checkRun); }

} // namespace cudatidy
