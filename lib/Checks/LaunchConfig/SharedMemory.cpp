// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Dynamic shared memory that is too large, or missing.

#include "LaunchCheck.h"
#include "cuda-tidy/Checks/Geometry.h"
#include "cuda-tidy/Trace/Limits.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;

namespace cudatidy {

bool LaunchCheck::checkSharedLimit() {
  if (L.SharedBytes.isFalse())
    return false;
  sym::Context &Terms = Always.context();
  const Int Static = L.Run ? staticSharedBytesOf(*L.Run) : 0;
  const Term Total = L.SharedBytes + Static;
  const Term OptedIn = L.Kernel && !C.model().optsInOnce(L.Kernel)
                           ? optedInBytes(C.model().hostRuns(), Host, L)
                           : Term();
  Finding *F = nullptr;
  if (OptedIn) {
    // The host's own test of a size shows that it expects all that pass.
    const bool IsBounded = P.rangeOf(Total, Always).High <= MaxSharedBytes &&
                           !L.Block[0].dependsOn(trait::Free);
    F = reportExcess(
        Total,
        sym::select(OptedIn > 0, OptedIn + Static,
                    Terms.integer(DefaultSharedBytes)),
        OptedIn.isFalse() ? "the block needs {0} bytes of shared memory, and "
                            "the limit is {1} unless the kernel opts in to more"
                          : "the block needs {0} bytes of shared memory, and "
                            "the kernel is allowed {1}",
        IsBounded ? EvidenceRule::HostAdmits : EvidenceRule::SomeInput);
  }
  if (!F && !Total.dependsOn(trait::Free))
    F = reportExcess(Total, Terms.integer(MaxSharedBytes),
                     "the block needs {0} bytes of shared memory, and no card "
                     "has more than {1}");
  if (!F)
    return false;
  if (OptedIn)
    F->Claims.Number = F->Proof.valueOf(OptedIn);
  if (const Expr *Written = sourceOf(C.units(), L.SharedBytes))
    F->note(Written->getBeginLoc(), "the size is set here");
  F->advise(F->Where, F->Proof.valueOf(Total) > MaxSharedBytes
                          ? "use less shared memory in each block"
                          : "use less, or first raise the kernel's limit with "
                            "cudaFuncSetAttribute "
                            "and cudaFuncAttributeMaxDynamicSharedMemorySize");
  return isReported(F);
}

bool LaunchCheck::checkSharedMissing() {
  if (!L.Run || !L.SharedBytes.isFalse())
    return false;
  Prover InKernel = C.prover(L.Run);
  for (const Access &A : L.Run->Accesses) {
    if (A.Buffer != L.Run->DynamicShared)
      continue;
    // A mode that the inputs pick may be one that this launch never asks for.
    const std::optional<Witness> W = InKernel.find(A.When, Always);
    if (!W || llvm::any_of(sym::conjunctsOf(A.When), [](Term Test) {
          return !Test.dependsOn(trait::Varying) &&
                 Test.dependsOn(trait::Input | trait::Unknown);
        }))
      continue;
    Finding &F = report(EvidenceRule::EveryInput,
                        formatv("the kernel uses the dynamic shared array "
                                "'{0}', but the launch gives it no bytes",
                                A.Buffer->Name),
                        *W, {});
    F.Undersized = {A.Buffer};
    F.Claims = {Claim::Outside, &A};
    F.OnHost = {};
    F.note(A.At->getBeginLoc(),
           formatv("{0} {1} it here", describeThread(*W), verbOf(A)));
    F.advise(
        F.Where,
        "give the array's size in bytes as the third argument of the launch");
    return true;
  }
  return false;
}

} // namespace cudatidy
