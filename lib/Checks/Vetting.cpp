// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Vetting.h"
#include "cuda-tidy/Evidence/ConcreteRun.h"

namespace cudatidy {

/// What the threads of the witness must do for the claim of \p F to hold.
static llvm::SmallVector<WitnessStep, 2> stepsOf(const Finding &F) {
  const Claim &C = F.Claims;
  if (C.Harm == Claim::Race)
    return {{.Touches = C.Partner, .Overlaps = C.Partner},
            {.Thread = 1, .Touches = C.Touches, .Overlaps = C.Partner}};
  if (C.Harm == Claim::Revisit)
    return {{.Touches = C.Touches, .Overlaps = C.Touches},
            {.Thread = 1, .Touches = C.Touches, .Overlaps = C.Touches}};
  if (C.Meets)
    return {{.Meets = C.Meets}};
  if (C.Touches)
    return {{.Touches = C.Touches, .Overlaps = C.Touches}};
  if (!llvm::is_contained({Claim::Wrap, Claim::Overflow, Claim::Collision},
                          C.Harm))
    return {};
  const Term Used = sym::unlabel(C.Subject);
  // The step of a loop that is too long to go through is in no term of a run.
  if (exprOf(Used) && !Used.mentions(trait::Placeholder))
    return {{.Uses = Used}};
  return {};
}

void vetFindings(Model &M, bool Strict, std::vector<Finding> &Findings,
                 std::map<llvm::StringRef, Suppressions> &Suppressed) {
  std::vector<Finding> Kept;
  for (Finding &F : Findings) {
    Suppressions &Tally = Suppressed[F.Check];
    if (Tally.count("the program's callers rule it out",
                    F.Launched && M.isRuledOutByCallers(*F.Host, *F.Launched)))
      continue;
    const bool IsCovered =
        F.Launched && M.isCoveredByCallers(*F.Host, *F.Launched);
    const auto IsHidden = [&] {
      return !Strict && isOnlyPossible(settleRule(F.Rule, F.Proof, IsCovered));
    };
    if (F.level() != Evidence::Advice && !IsHidden() &&
        Tally.count("the concrete run refutes the witness",
                    !survivesConcreteRun(M, F.Proof, stepsOf(F))))
      continue;
    if (Tally.count("it is merely possible", IsHidden()))
      continue;
    F.Rule = settleRule(F.Rule, F.Proof, IsCovered);
    F.NeedsStrict |= isOnlyPossible(F.Rule);
    Kept.push_back(std::move(F));
  }
  Findings = std::move(Kept);
}

} // namespace cudatidy
