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

namespace {
/// A shuffle at which a lane reads from one outside its mask.
struct StrayShuffle {
  const Barrier *At = nullptr;
  unsigned Lane = 0, Source = 0;
};

/// Follows such values through the shuffles of the first warp. Most reductions
/// get some, and drop them.
class FirstWarp {
public:
  FirstWarp(const DeviceRun &Run, const Witness &W) : Run(Run), W(W) {}

  void shuffle(const Barrier &B);
  /// A stray value that \p Store writes.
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

std::optional<Int> FirstWarp::valueIn(unsigned Lane, Term T) const {
  sym::Assignment Values = W.Values;
  Int Rest = Lane;
  for (const unsigned Axis : EveryAxis) {
    Values[Run.ThreadIdx[Axis]] = Rest % W.Block[Axis];
    Rest /= W.Block[Axis];
  }
  if (Rest > 0 || T.dependsOn(trait::Unknown))
    return std::nullopt;
  return sym::evaluate(T, Values);
}

StrayShuffle FirstWarp::strayIn(unsigned Lane, Term T) const {
  const Term Found = sourceIn(
      T, [&](Term Part) { return Strays[Lane].contains(Part); },
      [&](Term Test) -> std::optional<bool> {
        const std::optional<Int> Holds = valueIn(Lane, Test);
        return Holds ? std::optional(*Holds != 0) : std::nullopt;
      });
  return Found ? Strays[Lane].lookup(Found) : StrayShuffle();
}

void FirstWarp::shuffle(const Barrier &B) {
  for (unsigned Lane = 0; Lane < WarpSize; ++Lane) {
    const std::optional<Int> Source = valueIn(Lane, B.Source),
                             Mask = valueIn(Lane, B.Mask);
    if (valueIn(Lane, B.When) != 1 || !Mask || !Source || *Source < 0 ||
        *Source >= WarpSize)
      continue;
    const auto From = static_cast<unsigned>(*Source);
    const StrayShuffle Got = *Mask >> From & 1 ? strayIn(From, B.Given)
                                               : StrayShuffle{&B, Lane, From};
    if (Got.At)
      Strays[Lane][B.Result.plain()] = Got;
  }
}

StrayShuffle FirstWarp::strayIn(const Access &Store) {
  const Term Stored =
      Store.Action == Access::Atomic ? Store.Update.Operand : Store.Datum;
  for (unsigned Lane = 0; Lane < WarpSize; ++Lane)
    if (const StrayShuffle Found = strayIn(Lane, Stored);
        Found.At && valueIn(Lane, Store.When) == 1)
      return Found;
  return {};
}

static void checkSources(CheckContext &C, const DeviceRun &Run, Prover &P) {
  constexpr Int WholeWarp = 0xffffffff;
  const auto IsShuffle = [](const Barrier &B) {
    return bool(B.Mask) && bool(B.Source) && bool(B.Result);
  };
  const auto Partial = llvm::find_if(Run.Barriers, [&](const Barrier &B) {
    return IsShuffle(B) && B.Mask.constant() != WholeWarp &&
           !(B.Mask + B.Source).dependsOn(trait::Unknown | trait::Free);
  });
  if (Partial == Run.Barriers.end())
    return;
  P.nextCandidate();
  std::optional<Witness> W = P.find(Partial->When, Run.rank() < WarpSize);
  if (!W)
    return;
  W = C.natural(*W);
  FirstWarp Warp(Run, *W);
  for (const Barrier &B : Run.Barriers)
    if (IsShuffle(B) && !(B.Mask + B.Source).dependsOn(trait::Free))
      Warp.shuffle(B);
  for (const Access &A : Run.Accesses) {
    const StrayShuffle Stray =
        A.writes() && A.Buffer->isGridWide() ? Warp.strayIn(A) : StrayShuffle();
    const Barrier *B = Stray.At;
    if (!B)
      continue;
    W = P.find(B->When, sym::equal(Run.rank(), Stray.Lane));
    if (!W)
      return;
    Finding &F = C.report(
        EvidenceRule::EverySample, B->At->getBeginLoc(),
        formatv(
            "lane {0} reads from lane {1} in '{2}', which the mask {3} does "
            "not name",
            Stray.Lane, Stray.Source, B->name(), maskOf(*W, *B)),
        *W);
    F.Claims = {.Harm = Claim::Unmasked, .Meets = B};
    CheckContext::noteCall(F, *B);
    F.note(A.At->getBeginLoc(), "the undefined value goes into this result");
    F.advise(F.Where, "keep the shuffle within the lanes of the mask, as with "
                      "its width argument, or drop the value");
    return;
  }
}

void checkMasks(CheckContext &C, const DeviceRun &Run, Prover &P) {
  llvm::DenseSet<std::pair<Term, Term>> Asked;
  for (const Barrier &B : Run.Barriers)
    if (B.IsCertain && B.Mask && !B.Mask.dependsOn(trait::Unknown) &&
        Asked.insert({B.Mask.plain(), B.When.plain()}).second &&
        checkCaller(C, Run, P, B))
      return;
  checkSources(C, Run, P);
}

} // namespace cudatidy
