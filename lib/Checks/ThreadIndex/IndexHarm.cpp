// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Decides whether an odd index does any harm under its launch.

#include "IndexShape.h"
#include "cuda-tidy/Checks/Geometry.h"

using namespace clang;

namespace cudatidy {

SmallVector<const Access *> accessesThrough(const DeviceRun &Run, Term Sum) {
  SmallVector<const Access *> Found;
  for (const Access &A : Run.Accesses)
    if (!A.Offset.dependsOn(trait::Unknown) && sym::contains(A.Offset, Sum))
      Found.push_back(&A);
  return Found;
}

/// The index is wrong whatever the tests on its own value, or on data, say.
static Term reachOf(const SuspectIndex &Suspect) {
  Term Reach = Suspect.Sum.context().boolean(true);
  for (const Term Condition : sym::conjunctsOf(Suspect.When))
    if (!Condition.dependsOn(trait::Unknown) &&
        !sym::contains(Condition, Suspect.Sum))
      Reach = Reach && Condition;
  return Reach;
}

Int valueAtIndex(const DeviceRun &Run, const SuspectIndex &Suspect,
                 const Witness &W, Term T, Int Target) {
  const Term CountsByOne = Suspect.Shape == SuspectIndex::Swapped
                               ? Run.BlockIdx[Suspect.BlockAxis]
                               : Run.ThreadIdx[Suspect.ThreadAxis];
  const Term Slope =
      sym::Polynomial::of(T).coefficientOf(CountsByOne).toTerm(Run.terms());
  return W.valueOf(T - Slope * (Suspect.Actual - Target));
}

static std::optional<Witness> findGap(const DeviceRun &Run, Prover &P,
                                      const SuspectIndex &Suspect) {
  const Term Reach = reachOf(Suspect);
  std::optional<Witness> W =
      P.find(Reach, ~sym::equal(Suspect.Actual, Suspect.Intended));
  if (!W)
    return std::nullopt;
  // When the indices are swapped, the blocks fill the first few places.
  const Int Missed = Suspect.Shape == SuspectIndex::Swapped
                         ? W->Grid[Suspect.BlockAxis]
                         : W->valueOf(Suspect.Intended);
  if (!P.isImpossible(*W, sym::equal(Suspect.Actual, Missed)))
    return std::nullopt;

  // A loop or a second access may fill the gap, as in a 32 x 8 transpose.

  const bool StridesTooFar = Suspect.Shape == SuspectIndex::WrongAxis ||
                             Suspect.Shape == SuspectIndex::OtherConstant;
  for (const Access *A : accessesThrough(Run, Suspect.Sum))
    if (P.excuses("another access fills the gap",
                  StridesTooFar && P.mayTouch(*W, A->Buffer,
                                              valueAtIndex(Run, Suspect, *W,
                                                           A->Offset, Missed),
                                              A->writes())))
      return std::nullopt;
  W->Reached = Missed;
  return W;
}

/// Whether a block is wider than its step by a border, which it stages in
/// shared memory: `blockIdx.x * 16 + threadIdx.x - 1` in blocks of 18.
static bool loadsHalo(const DeviceRun &Run, const SuspectIndex &Suspect) {
  if (Suspect.Shape != SuspectIndex::OtherConstant)
    return false;
  const Term Thread = Run.ThreadIdx[Suspect.ThreadAxis];
  const Int Step = Suspect.Scale.constant().value_or(0),
            Border = Run.extentOf(Thread).constant().value_or(0) - Step;
  const bool IsCentred =
      sym::Polynomial::of(Suspect.Sum).constantPart() * -2 == Border;
  return Border > 0 && (Border < Step || IsCentred) &&
         llvm::any_of(Run.Accesses, [&](const Access &A) {
           return A.writes() && A.Buffer->Space == Region::Shared &&
                  A.Offset.dependsOn(Thread.traits()) && A.Datum &&
                  sym::contains(A.Datum, Suspect.Sum);
         });
}

std::optional<IndexHarm> findHarm(const DeviceRun &Run, Prover &P,
                                  const SuspectIndex &Suspect) {
  P.nextCandidate();
  SmallVector<Term, 2> Indices{Run.BlockIdx[Suspect.BlockAxis],
                               Run.ThreadIdx[Suspect.ThreadAxis]};
  if (Suspect.Unread)
    Indices = {Suspect.Unread};
  const SmallVector<const Access *> Accesses =
      accessesThrough(Run, Suspect.Sum);
  // A kernel that finds its element some other way uses this sum as a seed.
  if (P.excuses("the sum is a seed, not an index",
                Accesses.empty() &&
                    llvm::any_of(Run.Accesses, [&](const Access &A) {
                      return A.Offset.dependsOn(Indices.front().traits()) &&
                             A.Offset.dependsOn(trait::ThreadIdx) &&
                             !sym::contains(A.Offset + A.When, Suspect.Sum);
                    })))
    return std::nullopt;
  const auto Stores = [](const Access *A) {
    return A->Action == Access::Write && A->Buffer->isGridWide();
  };
  const auto IsRoundedUp = [&] {
    const std::optional<Quotient> Q =
        quotientOf(Run.GridDim[Suspect.BlockAxis]);
    return Q && Q->Rounds == Quotient::Up &&
           sym::sameValue(Q->PerBlock, Run.BlockDim[Suspect.ThreadAxis]);
  };
  const auto IsGuarded = [&](const Access *A) {
    return llvm::any_of(guardsOf(A->When), [&](const Guard &G) {
      return sym::sameValue(G.Index, Suspect.Actual);
    });
  };

  // Windows and halos overlap on purpose, and rows are padded on purpose. So
  // these shapes need stores that collide, or a grid that tells the intent.
  const bool CanBeMeant = llvm::is_contained(
      {SuspectIndex::Unscaled, SuspectIndex::OtherConstant,
       SuspectIndex::Swapped, SuspectIndex::Squared, SuspectIndex::UnreadAxis},
      Suspect.Shape);
  const bool ShowsIntent = llvm::any_of(Accesses, [&](const Access *A) {
    return IsGuarded(A) &&
           (IsRoundedUp() ||
            (Suspect.Shape == SuspectIndex::Swapped && Stores(A)));
  });
  if (CanBeMeant && !ShowsIntent) {
    if (P.excuses("the tiles overlap for their halo", loadsHalo(Run, Suspect)))
      return std::nullopt;
    for (const Access *A : llvm::make_filter_range(Accesses, Stores))
      if (!hasOwnRow(*A, Indices.front(), Suspect.Sum) &&
          (Suspect.Shape != SuspectIndex::OtherConstant ||
           !isIdempotent(Run, *A)))
        if (auto W = P.findPair(Indices, A->When, A->Offset, A->Offset))
          return IndexHarm{*W, true};
    P.excuses("no stores collide, so the overlap may be meant");
    return std::nullopt;
  }
  const auto FindPair = [&](Term Reach) {
    return P.findPair(Indices, Reach, Suspect.Actual, Suspect.Actual);
  };
  if (const auto W = FindPair(reachOf(Suspect))) {
    // Two threads that go on to a store show the damage.
    const auto *Store = llvm::find_if(Accesses, Stores);
    return IndexHarm{
        Store == Accesses.end() || W->valueOf((*Store)->When)
            ? *W
            : FindPair(reachOf(Suspect) && (*Store)->When).value_or(*W),
        true};
  }
  if (auto W = findGap(Run, P, Suspect))
    return IndexHarm{*W, false};
  return std::nullopt;
}

} // namespace cudatidy
