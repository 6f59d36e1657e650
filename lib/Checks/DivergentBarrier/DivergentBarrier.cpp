// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-divergent-barrier: a barrier or a warp operation that waits for threads
/// which do not get there.

#include "../Check.h"
#include "Divergence.h"
#include "Masks.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;

namespace cudatidy {

/// The user's test behind \p Test, which may join several.
static const Expr *testOf(const Units &Code, Term Test) {
  const Term Written = sym::findIn(Test, [&](Term T) {
    return T.type().isBool() && T.dependsOn(trait::ThreadIdx) && exprOf(T);
  });
  return Written ? writtenAs(Code, Written) : nullptr;
}

static std::string remedyFor(const Divergence &D, StringRef Name) {
  if (D.Cause == Divergence::EarlyReturn)
    return formatv("do not return before {0}: let those threads go on with a "
                   "neutral value, and guard only their own loads and stores",
                   Name);
  if (D.Cause == Divergence::LoopEnd)
    return "let all threads take the same number of iterations, and guard the "
           "work inside";
  return formatv(
      "move {0} out of the branch{1}", Name,
      D.Skipped->Mask ? ", or give it a mask of the lanes that get there" : "");
}

static void report(CheckContext &C, const Divergence &D) {
  const Barrier &B = *D.Skipped;
  // That nobody stores the element is only known for the witness that was
  // found.
  const Witness W = D.Needs ? D.Proof : C.natural(D.Proof);
  const Expr *Test = testOf(C.units(), D.Test);
  constexpr const char *Groups[] = {"warp", "block", "grid"};
  const StringRef Group =
      B.Joins == Barrier::Tile && B.Width < WarpSize ? "tile" : Groups[B.Joins];
  const std::string Name = "'" + B.name() + "'";
  const std::string Stays = describeThread(W, 0), Leaves = describeThread(W, 1);

  std::string Message;
  if (D.Cause == Divergence::EarlyReturn)
    Message = formatv("some threads return before {0}, and the rest of the {1} "
                      "needs their work",
                      Name, Group);
  else if (D.Cause == Divergence::LoopEnd)
    Message = formatv(
        "some threads of the {0} leave the loop while others still reach {1}",
        Group, Name);
  else
    Message = formatv("only some threads of the {0} reach {1}", Group, Name);

  Finding &F = C.report(D.Rule, B.At->getBeginLoc(), Message, W);
  F.Subject = B.When;
  F.Cause = D.Test;
  F.Claims = {.Harm = Claim::Diverges, .Meets = &B};
  if (Test)
    F.Key = Test->getBeginLoc();
  CheckContext::noteCall(F, B);
  F.note(F.Key, formatv("{0} gets past this test to {1}, and {2} does not",
                        Stays, Name, Leaves));
  if (D.Needs)
    F.note(D.Needs->At->getBeginLoc(),
           formatv("{0} reads {1}, which {2} would have stored", Stays,
                   BufferView(W, *D.Needs).element(), Leaves));
  else if (D.Cause == Divergence::EarlyReturn)
    F.note(F.Where, formatv("{0} uses the value of {1}, which is undefined",
                            Stays, Leaves));
  F.advise(F.Where, remedyFor(D, Name));
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
  if (!Run.isKernel() || Run.Barriers.empty())
    return;
  const std::vector<Divergence> Found = findDivergences(Run, P);
  for (const Divergence &D : Found)
    report(C, D);
  if (Found.empty())
    checkMasks(C, Run, P);
}

void checkDivergentBarrier(CheckContext &C) { C.forEachDeviceRun(checkRun); }

} // namespace cudatidy
