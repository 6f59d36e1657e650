// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Overrun.h"
#include "../Guards.h"

using namespace clang;

namespace cudatidy {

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

std::optional<Overrun> findOverrun(CheckContext &C, const DeviceRun &Run,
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

} // namespace cudatidy
