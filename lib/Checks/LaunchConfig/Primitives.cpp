// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Primitives.h"

using namespace clang;

namespace cudatidy {

static bool checkAxis(CheckContext &C, const DeviceRun &Run, Prover &P,
                      const BlockPrimitive &Call, unsigned Axis) {
  const Term Extent = Run.BlockDim[Axis];
  const Int Expected = Call.Block[Axis];
  // Each row of a block may run a primitive of its own.
  if ((Axis > 0 && Expected == 1) || Extent.constant() == Expected ||
      Extent.dependsOn(trait::UnknownExtent))
    return false;
  // A test may keep the extra threads away, and a count allows for fewer.
  const Term Fault =
      (Extent > Expected && Run.ThreadIdx[Axis] >= Expected) ||
      (Extent < Expected && Run.terms().boolean(!Call.TakesCount));
  P.nextCandidate();
  const std::optional<Witness> W = P.find(Call.When, Fault);
  if (!W || C.excuses("another input gives the right block",
                      P.admits(Call.When && sym::equal(Extent, Expected))))
    return false;
  Finding &F =
      C.report(EvidenceRule::EveryInput, Run.LaunchedBy->At->getBeginLoc(),
               formatv("{0} is {1}, but the kernel's '{2}' is compiled for {3}",
                       nameOf(BuiltinVariable::BlockDim, Axis), W->Block[Axis],
                       Call.Class->getName(), Expected),
               *W);
  F.Cause = Extent;
  F.note(Call.At->getBeginLoc(), "it is used here");
  F.advise(F.Where,
           "take the block and the template argument from one constant");
  return true;
}

void checkPrimitives(CheckContext &C, const DeviceRun &Run, Prover &P) {
  for (const BlockPrimitive &Call : Run.Primitives)
    for (const unsigned Axis : EveryAxis)
      if (Run.LaunchedBy && checkAxis(C, Run, P, Call, Axis))
        return;
}

} // namespace cudatidy
