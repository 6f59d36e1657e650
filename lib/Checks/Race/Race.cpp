// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-race: two threads touch one element, at least one of them writes, and
/// no barrier or atomic puts them in order.

#include "../Check.h"
#include "BarrierObjects.h"
#include "Pipelines.h"
#include "Reductions.h"
#include "Remedies.h"
#include "cuda-tidy/Evidence/Loads.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cudatidy {

static std::string describeHazard(StringRef Element, const Race &R,
                                  bool InOneBlock) {
  const bool AreCalls = R.Proof.Run->isElementWise();
  const StringRef Other = AreCalls     ? "another call"
                          : InOneBlock ? "another thread"
                                       : "another block";
  const StringRef Gap = AreCalls      ? "and the calls run in any order"
                        : !InOneBlock ? "and blocks run in any order"
                        : R.Around
                            ? "in the iteration before, with no barrier between"
                            : "with no barrier between";
  const StringRef Comma = InOneBlock && R.Around ? "" : ",";
  switch (R.Hazard) {
  case Race::LostUpdate:
    if (R.Later->Action == Access::Atomic)
      return formatv("{0} races with another block, since a '_block' atomic is "
                     "atomic only within its own",
                     Element);
    return formatv(
        "two threads update {0} without an atomic, so one update can be lost",
        Element);
  case Race::TwoStores:
    return formatv("{0} overwrites what {1} stores there{2} {3}", Element,
                   Other, Comma, Gap);
  case Race::ReadAfterWrite:
    return formatv("{0} reads what {1} writes{2} {3}", Element, Other, Comma,
                   Gap);
  case Race::WriteAfterRead:
    return formatv("{0} overwrites what {1} reads{2} {3}", Element, Other,
                   Comma, Gap);
  }
  llvm_unreachable("unknown hazard");
}

/// An overloaded operator is one step to its caller.
static const Expr *siteOf(const Race &R) {
  const auto *Operator =
      dyn_cast_or_null<CXXOperatorCallExpr>(R.Later->CalledAt);
  return Operator && Operator->isAssignmentOp() ? Operator->getArg(0)
                                                : R.Later->At;
}

static void report(CheckContext &C, const RaceGroup &Group) {
  const Race &R = *Group.Races.front();
  Witness W = C.natural(R.Proof);
  const Access &Earlier = *R.Earlier, &Later = *R.Later;
  const BufferView Buffer(W, Earlier);
  W.Reached = Buffer.index();
  const bool IsKnown = llvm::all_of(unknownsOf(Earlier.Offset), [&](Term T) {
    return llvm::is_contained(W.Chosen, T);
  });
  const std::string Element =
      IsKnown ? Buffer.element() : "one element of '" + Buffer.name() + "'";
  const bool InOneBlock = W.Threads[0].Block == W.Threads[1].Block;
  const bool IsLockstep = Group.countsOnLockstep();

  const Expr *Site = siteOf(R);
  const bool SharesStorage =
      Later.writes() && Later.Buffer->Space == Region::Shared &&
      llvm::any_of(W.Run->Primitives,
                   [&](const BlockPrimitive &Call) { return Call.At == Site; });
  Finding &F = C.report(
      EvidenceRule::EverySample, Site->getBeginLoc(),
      SharesStorage ? formatv("{0} reuses temporary storage that other threads "
                              "may still be using, with no barrier between",
                              C.quote(Site))
                          .str()
      : IsLockstep
          ? formatv("the steps of this reduction over '{0}' "
                    "count on a warp running in lockstep, "
                    "which CUDA does not promise",
                    Buffer.name())
                .str()
          : describeHazard(Site == Later.At ? C.describe(Later) : C.quote(Site),
                           R, InOneBlock),
      W);
  F.Subject = Earlier.Offset + Later.Offset + (Earlier.When && Later.When);
  F.Claims = {.Harm = Claim::Race, .Touches = &Later, .Partner = &Earlier};
  if (R.Hazard == Race::LostUpdate || Earlier.At == Later.At) {
    F.note(F.Where,
           formatv("{0} and {1} both {2} {3}", describeThread(W, 0),
                   describeThread(W, 1),
                   R.Hazard == Race::LostUpdate ? "update" : "write", Element));
  } else {
    F.note(Earlier.At->getBeginLoc(),
           formatv("{0} {1} {2} here", describeThread(W, 0), verbOf(Earlier),
                   Element));
    F.note(F.Where,
           formatv("{0} {1} it here", describeThread(W, 1), verbOf(Later)));
  }
  CheckContext::noteCall(F, Later);
  if (!Group.IsReduction)
    return addRemedy(F, Group);

  for (const Race *Step : Group.Races)
    F.StandsFor.push_back(siteOf(*Step)->getBeginLoc());
  if (Group.Races.size() > 1)
    F.note(F.StandsFor.back(),
           "the later steps race in the same way, up to here");
  addRemedy(F, Group);
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
  // The parameters of any other function may differ from thread to thread.
  if (!Run.isKernel())
    return;
  const Races All = findRaces(Run, P);
  for (const RaceGroup &Group : groupRaces(Run, All.Found))
    report(C, Group);
  if (All.IsPartial)
    C.giveUpOn(Run);
  SmallVector<const Access *> Known;
  for (const Race &R : All.Found)
    Known.append({R.Earlier, R.Later});
  checkPipelines(C, Run, P, Known);
  checkBarrierObjects(C, Run, P);
}

void checkRace(CheckContext &C) { C.forEachDeviceRun(checkRun); }

} // namespace cudatidy
