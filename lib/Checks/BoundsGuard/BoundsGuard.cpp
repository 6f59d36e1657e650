// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-bounds-guard: a guard that is missing, or that lets through threads
/// that have no element.

#include "../Guards.h"
#include "BoundsGuardFixes.h"

using namespace clang;

namespace cudatidy {

namespace {
struct Overrun {
  Witness Proof;
  EvidenceRule Rule;
  /// Which threads go wrong.
  Term Strays;
  /// The coordinates to blame, if the data has a known shape.
  SmallVector<LooseCoordinate, Axes> Loose;
  /// A guard that another access has and this one lacks.
  std::optional<Guard> Partner;
};
} // namespace

/// A launcher that is handed a buffer knows only the size that it was told.
/// What lies beyond is the caller's, unless it pads the buffer to whole blocks.
static bool isCallersData(const DeviceRun &Run, const Access &A,
                          ArrayRef<LooseCoordinate> Loose) {
  if (!A.writes() || !Run.LaunchedBy || !A.Buffer->Allocation ||
      A.Buffer->Serial > Run.LaunchedBy->CallerSerial)
    return false;
  // A kernel that has a guard does not count on padding.
  const bool IsGuarded = Loose.size() == 1 &&
                         Loose[0].Problem == LooseCoordinate::OffByOne &&
                         Loose[0].FromGrid;
  const Term Block = Run.blockSize();
  return (IsGuarded ||
          (A.Buffer->Bytes % (Block * A.Size)).constant().value_or(0) != 0) &&
         coordinatesOf(Run, A).size() == 1;
}

/// That a thread is beyond the data along \p L, and takes \p A there.
static Term strays(const Access &A, const LooseCoordinate &L) {
  const Term Beyond = L.isSurplus() && L.Extent > 0,
             Position = sym::peel(L.Position).plain();
  // Under a division, it may only read what the last thread with an element
  // does.
  const auto Divides = [&](Term T) {
    return (T.is(Op::Div) || T.is(Op::Shr)) && sym::contains(T[0], Position);
  };
  if (A.writes() || !sym::findIn(A.Offset.plain(), Divides))
    return Beyond;
  return Beyond &&
         ~sym::equal(A.Offset, sym::substitute(A.Offset.plain(),
                                               {{Position, L.Extent - 1}}));
}

static std::optional<Overrun> findOverrun(CheckContext &C, const DeviceRun &Run,
                                          Prover &P, const Access &A) {
  const Term Outside = outOfBounds(A);
  // An allocation that the model lost track of may well be padded.
  const bool MayBePadded =
      !Outside && (A.Buffer->Allocation || A.Buffer->Space == Region::Unknown);
  if (P.excuses("the buffer may be padded out of sight",
                MayBePadded && !C.isStrict()))
    return std::nullopt;
  // The caller picks the size of a tensor, and need not tie it to the grid.
  const bool IsGiven = A.Buffer->Space == Region::External;
  SmallVector<LooseCoordinate, Axes> Loose = looseCoordinatesOf(Run, A);
  llvm::erase_if(Loose, [&](const LooseCoordinate &L) {
    const bool Harmless = L.Problem == LooseCoordinate::FlatOnly &&
                          (!A.writes() || isIdempotent(Run, A));
    const std::optional<Quotient> Q = quotientOf(Run.GridDim[L.Axis]);
    const bool MayBeMeant =
        !L.FromGrid ||
        (L.Problem == LooseCoordinate::OffByOne && Q && Q->HasSpare);
    return P.excuses("the spare threads only repeat work", Harmless) ||
           P.excuses("the buffer may be meant for the spare threads",
                     MayBeMeant && (!Outside || isCallersData(Run, A, L))) ||
           P.isImpossible(A.When && L.isSurplus());
  });

  Term Surplus = Run.terms().boolean(false), Extents = Run.terms().integer(0);
  bool SpillsIntoNextRow = false;
  for (const LooseCoordinate &L : Loose) {
    Surplus = Surplus || strays(A, L);
    SpillsIntoNextRow |= L.Problem == LooseCoordinate::FlatOnly;
  }
  if (const Term Asked = A.Buffer->Requested;
      Asked && !Asked.dependsOn(trait::Unknown))
    Surplus = Surplus && A.Offset + A.Size > Asked;
  for (const Term Extent : Run.GridDim)
    Extents = Extents + Extent;
  // A visible allocation decides. Without one, the grid says how far to go.
  const bool Decides =
      Outside && !SpillsIntoNextRow &&
      (!isCallersData(Run, A, Loose) || P.find(A.When, Outside));
  if (std::optional<Witness> W =
          P.find(A.When, Decides ? Surplus && Outside : Surplus)) {
    const bool Expected = !Decides || IsGiven ||
                          (A.Buffer->Bytes.dependsOn(trait::Free) &&
                           inputsWithin(Outside, Extents));
    const bool Concrete = Decides && W->AsWritten;
    if (Concrete ||
        (Expected && llvm::all_of(Loose, [&](const LooseCoordinate &L) {
           return L.FromGrid && (!Decides || IsGiven ||
                                 inputsWithin(L.Extent, A.Buffer->Bytes));
         })))
      return Overrun{*W,
                     MayBePadded ? EvidenceRule::UnseenPadding
                                 : EvidenceRule::RoundedUpGrid,
                     Surplus, Loose};
  }
  if (MayBePadded)
    return std::nullopt;

  if (!Outside) {
    std::optional<Guard> G = guardOfPartner(Run, A);
    const bool Follows = G && (Extents.dependsOn(trait::UnknownExtent) ||
                               inputsWithin(Extents, G->Bound));
    if (!G && A.writes() && C.isStrict())
      G = guardOfNeighbour(Run, A);
    else if (!Follows)
      return std::nullopt;
    if (std::optional<Witness> W =
            G ? P.find(A.When, G->Index >= G->limit()) : std::nullopt)
      return Overrun{*W,
                     Follows ? EvidenceRule::GuardedPartner
                             : EvidenceRule::SomeInput,
                     G->Index >= G->limit(),
                     {},
                     G};
    return std::nullopt;
  }

  if ((IsGiven || !C.isStrict()) && P.sparesRoundSizes(A.When, Outside))
    return std::nullopt;
  const std::optional<Witness> W = P.find(A.When, Outside);
  if (!W)
    return std::nullopt;
  if (P.holdsForEveryInput(*W, A.When, Outside))
    return Overrun{*W, EvidenceRule::EveryInput, Outside};
  if (!Extents.dependsOn(trait::UnknownExtent) &&
      failsAtGuardEdge(Run, P, A, Outside))
    return Overrun{*W, EvidenceRule::GuardEdge, Outside};
  if (!IsGiven && C.isStrict() && guardsOf(A.When).empty())
    return Overrun{*W, EvidenceRule::SomeInput, Outside};
  return std::nullopt;
}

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

  const bool IsBeforeStart = W.valueOf(A.Offset) < 0;
  std::string Message;
  Term Test;
  if (!Found.Loose.empty()) {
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
  F.Claims = claimOf(Run, A, Found);
  F.note(F.Where, describeOverrun(W, A));
  CheckContext::noteCall(F, A);
  const Term Bound = Found.Loose.empty() ? countBehind(Run, A, Test) : Term();
  if (!Bound || !blameHost(C, F, A, Bound))
    addRemedy(C, F, Found, Tested, IsBeforeStart);
  if (const Expr *Allocation = A.Buffer->Allocation)
    F.note(Allocation->getBeginLoc(),
           formatv("'{0}' allocated here", Buffer.name()));
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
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
