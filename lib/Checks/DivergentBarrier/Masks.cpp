// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Masks.h"
#include "../Flow.h"
#include "cuda-tidy/Evidence/ThreadPair.h"

using namespace clang;

namespace cudatidy {

static Int laneOf(const Witness &W) {
  return W.valueOf(W.Run->rank()) % WarpSize;
}

static std::string maskOf(const Witness &W, const Barrier &B) {
  return "0x" + llvm::utohexstr(static_cast<uint32_t>(W.valueOf(B.Mask)),
                                /*LowerCase=*/true);
}

static bool checkCaller(CheckContext &C, const DeviceRun &Run, Prover &P,
                        const Barrier &B) {
  const Term Fault = ~namesLane(B.Mask, Run.rank());
  if (Fault.isFalse() ||
      C.excuses("data or a size may keep those lanes away",
                B.Mask.dependsOn(trait::Free) ||
                    (!Run.LaunchedBy && B.Mask.constant()) ||
                    Run.blockSize().dependsOn(trait::UnknownExtent)))
    return false;
  P.nextCandidate();
  // Data may keep lanes from a fixed mask, but a thread's own should name it.
  WitnessChoices Allowed;
  if (B.Mask.dependsOn(trait::ThreadIdx) && Loads(Run).isData(B.When))
    Allowed.Chosen = unknownsOf(B.When);
  const std::optional<Witness> W = P.find(B.When, Fault, Allowed);
  if (!W ||
      C.excuses("only some sizes get there", P.sparesRoundSizes(B.When, Fault)))
    return false;
  Finding &F =
      C.report(EvidenceRule::EverySample, B.At->getBeginLoc(),
               formatv("lane {0} calls '{1}' with the mask {2}, which does not "
                       "name it",
                       laneOf(*W), B.name(), maskOf(*W, B)),
               *W);
  F.Cause = B.Mask;
  F.Claims = {.Harm = Claim::Unmasked, .Meets = &B};
  F.note(F.Where, describeThread(*W) + " makes this call, which is undefined");
  CheckContext::noteCall(F, B);
  F.advise(F.Where, "name every lane that makes the call, or keep the other "
                    "lanes away from it");
  return true;
}

/// That the mask of \p B names the thread that evaluates this. Null unless it
/// is the result of a ballot on a test that is known.
static Term ballotBehind(const DeviceRun &Run, const Barrier &B) {
  for (const Barrier &Vote : Run.Barriers)
    if (!Vote.Source && Vote.Given && Vote.Result &&
        sym::core(B.Mask.plain()) == Vote.Result.plain() &&
        !(Vote.Given + Vote.Mask + Vote.When).dependsOn(trait::Unknown))
      return Vote.When && ~sym::equal(Vote.Given, 0);
  return {};
}

namespace {
/// A shuffle at which a lane reads from one outside its mask.
struct StrayShuffle {
  const Barrier *At = nullptr;
  unsigned Lane = 0, Source = 0;
};

/// Follows such values through the shuffles of the witness's warp. Most
/// reductions get some, and drop them.
class WarpRun {
public:
  WarpRun(const DeviceRun &Run, const Witness &W) : Run(Run), W(W) {}

  void shuffle(const Barrier &B);
  /// A stray value that \p Store writes, or that decides where.
  StrayShuffle strayIn(const Access &Store);

private:
  /// Nothing where data decides it.
  std::optional<Int> valueIn(unsigned Lane, Term T) const;
  StrayShuffle strayIn(unsigned Lane, Term T) const;

  const DeviceRun &Run;
  const Witness &W;
  std::array<llvm::DenseMap<Term, StrayShuffle>, WarpSize> Strays;
};
} // namespace

std::optional<Int> WarpRun::valueIn(unsigned Lane, Term T) const {
  sym::Assignment Values = W.Values;
  const Int Rank = W.valueOf(Run.rank()) - laneOf(W) + Lane;
  for (const auto [Index, Value] :
       llvm::zip(Run.ThreadIdx, indexOf(Rank, W.Block)))
    Values[Index] = Value;
  if (Rank >= W.Block[0] * W.Block[1] * W.Block[2] ||
      T.dependsOn(trait::Unknown))
    return std::nullopt;
  return sym::evaluate(T, Values);
}

StrayShuffle WarpRun::strayIn(unsigned Lane, Term T) const {
  const Term Found = sourceIn(
      T, [&](Term Part) { return Strays[Lane].contains(Part); },
      [&](Term Test) -> std::optional<bool> {
        const std::optional<Int> Holds = valueIn(Lane, Test);
        return Holds ? std::optional(*Holds != 0) : std::nullopt;
      });
  return Found ? Strays[Lane].lookup(Found) : StrayShuffle();
}

void WarpRun::shuffle(const Barrier &B) {
  const Term Votes = ballotBehind(Run, B);
  for (unsigned Lane = 0; Lane < WarpSize; ++Lane) {
    const std::optional<Int> Source = valueIn(Lane, B.Source);
    if (valueIn(Lane, B.When) != 1 || !Source)
      continue;
    const auto From = static_cast<unsigned>(*Source % WarpSize);
    const std::optional<Int> IsNamed =
        Votes ? valueIn(From, Votes)
              : valueIn(Lane, namesLane(B.Mask, B.Source));
    const StrayShuffle Got =
        IsNamed == 0 ? StrayShuffle{&B, Lane, From} : strayIn(From, B.Given);
    if (Got.At)
      Strays[Lane][B.Result.plain()] = Got;
  }
}

StrayShuffle WarpRun::strayIn(const Access &Store) {
  const Term Stored =
      Store.Action == Access::Atomic ? Store.Update.Operand : Store.Datum;
  for (unsigned Lane = 0; Lane < WarpSize; ++Lane)
    for (const Term Part : {Stored, Store.Offset})
      if (const StrayShuffle Found = strayIn(Lane, Part);
          Found.At && valueIn(Lane, Store.When) == 1)
        return Found;
  return {};
}

/// A thread in whose warp the mask of \p B leaves out some lanes.
static std::optional<Witness> findPartialWarp(const DeviceRun &Run, Prover &P,
                                              const Barrier &B) {
  const Term Votes = ballotBehind(Run, B);
  if (!Votes)
    return B.Mask.dependsOn(trait::Unknown | trait::Free)
               ? std::nullopt
               : P.find(B.When, ~namesLane(B.Mask, B.Source));
  if (Run.BlockDim[1].constant() != 1 || Run.BlockDim[2].constant() != 1)
    return std::nullopt;
  const Term Index = Run.ThreadIdx[0];
  return P.find(
      B.When, ~sym::substitute(
                  Votes.plain(),
                  {{Index, Run.terms().cast(B.Source, Index.type()).plain()}}));
}

static void reportSource(CheckContext &C, Witness W, const StrayShuffle &Stray,
                         const Access &Store) {
  const Barrier &B = *Stray.At;
  W.Threads[0].Thread =
      indexOf(W.valueOf(W.Run->rank()) - laneOf(W) + Stray.Lane, W.Block);
  for (const unsigned Axis : EveryAxis)
    W.Values[W.Run->ThreadIdx[Axis]] = W.Threads[0].Thread[Axis];
  Finding &F = C.report(
      B.Mask.dependsOn(trait::Unknown) ? EvidenceRule::SplittingTest
                                       : EvidenceRule::EverySample,
      B.At->getBeginLoc(),
      formatv("lane {0} reads from lane {1} in '{2}', which the mask does not "
              "name",
              Stray.Lane, Stray.Source, B.name()),
      W);
  F.Claims = {.Harm = Claim::Unmasked, .Number = Stray.Source, .Meets = &B};
  F.note(F.Where, describeThread(W) + " gets an undefined value here");
  CheckContext::noteCall(F, B);
  F.note(Store.At->getBeginLoc(), "the value goes into this result");
  F.advise(F.Where, "keep the shuffle within the lanes of the mask, or drop "
                    "the values that come from outside it");
}

static void checkSources(CheckContext &C, const DeviceRun &Run, Prover &P) {
  constexpr Int WholeWarp = 0xffffffff;
  const auto Shuffles =
      llvm::make_filter_range(Run.Barriers, [](const Barrier &B) {
        return bool(B.Mask) && bool(B.Source) && bool(B.Result) &&
               !B.Source.dependsOn(trait::Unknown | trait::Free);
      });
  const auto Partial = llvm::find_if(Shuffles, [&](const Barrier &B) {
    return B.Mask.constant() != WholeWarp;
  });
  if (Partial == Shuffles.end() ||
      Run.blockSize().dependsOn(trait::UnknownExtent))
    return;
  P.nextCandidate();
  const std::optional<Witness> Smallest = findPartialWarp(Run, P, *Partial);
  if (!Smallest)
    return;
  const Witness W = C.natural(*Smallest);
  WarpRun Warp(Run, W);
  for (const Barrier &B : Shuffles)
    Warp.shuffle(B);
  for (const Access &A : Run.Accesses)
    if (A.writes() && A.Buffer->isGridWide())
      if (const StrayShuffle Stray = Warp.strayIn(A); Stray.At)
        return reportSource(C, W, Stray, A);
}

void checkMasks(CheckContext &C, const DeviceRun &Run, Prover &P) {
  llvm::DenseSet<std::pair<Term, Term>> Asked;
  for (const Barrier &B : Run.Barriers)
    if (B.Mask && !B.Mask.dependsOn(trait::Unknown) &&
        Asked.insert({B.Mask.plain(), B.When.plain()}).second &&
        checkCaller(C, Run, P, B))
      return;
  checkSources(C, Run, P);
}

} // namespace cudatidy
