// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "BarrierObjects.h"
#include "cuda-tidy/Evidence/ThreadPair.h"

namespace cudatidy {

/// The first wait at the object of \p SetUp, if no barrier comes before it.
static const CopyStep *unguardedWait(const DeviceRun &Run,
                                     const CopyStep &SetUp) {
  const auto Wait = llvm::find_if(Run.CopySteps, [&](const CopyStep &S) {
    return S.Action == CopyStep::AwaitsObject && S.Time > SetUp.Time &&
           S.Object.Base == SetUp.Object.Base;
  });
  if (Wait == Run.CopySteps.end() ||
      llvm::any_of(Run.Barriers, [&](const Barrier &B) {
        return SetUp.Time < B.Time && B.Time < Wait->Time;
      }))
    return nullptr;
  return &*Wait;
}

void checkBarrierObjects(CheckContext &C, const DeviceRun &Run, Prover &P) {
  for (const CopyStep &SetUp : Run.CopySteps) {
    const CopyStep *Wait = SetUp.Action == CopyStep::SetsUp && SetUp.Object.Base
                               ? unguardedWait(Run, SetUp)
                               : nullptr;
    if (!Wait)
      continue;
    ThreadPair Threads(Run, P, ThreadPair::InOneBlock);
    P.nextCandidate();
    const std::optional<Witness> W = Threads.find(
        SetUp.When && Threads.second(Wait->When && ~SetUp.When),
        sym::equal(SetUp.Object.Number, Threads.second(Wait->Object.Number)),
        {});
    if (!W)
      continue;
    Finding &F = C.report(
        EvidenceRule::EverySample, Wait->At->getBeginLoc(),
        formatv("threads may wait at '{0}' before another has initialised it",
                SetUp.Object.Base->Name),
        C.natural(*W));
    F.Claims = {Claim::Race};
    F.Proof.Answers = nullptr;
    F.note(SetUp.At->getBeginLoc(),
           describeThread(F.Proof, 0) + " initialises it here");
    F.note(F.Where, describeThread(F.Proof, 1) + " waits at it here");
    CheckContext::noteCall(F, *Wait);
    F.advise(F.Where, "put __syncthreads() after the initialisation, where all "
                      "threads get to it");
    return;
  }
}

} // namespace cudatidy
