// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Evidence/Level.h"

namespace cudatidy {

namespace {
struct RuleInfo {
  llvm::StringLiteral Name;
  Evidence Level;
  llvm::StringLiteral Text;
};
} // namespace

static const RuleInfo &infoOn(EvidenceRule Rule) {
  static constexpr RuleInfo Rules[] = {
#define RULE(Enumerator, Name, Level, Text) {Name, Evidence::Level, Text},
#include "cuda-tidy/Evidence/Rules.def"
  };
  return Rules[static_cast<unsigned>(Rule)];
}

llvm::StringRef nameOf(Evidence Level) {
  constexpr const char *Names[] = {"proved", "contradiction", "possible",
                                   "advice"};
  return Names[static_cast<unsigned>(Level)];
}

llvm::StringRef nameOf(EvidenceRule Rule) { return infoOn(Rule).Name; }
llvm::StringRef describe(EvidenceRule Rule) { return infoOn(Rule).Text; }
Evidence levelOf(EvidenceRule Rule) { return infoOn(Rule).Level; }

EvidenceRule settleRule(EvidenceRule Claimed, const Witness &W,
                        bool IsCoveredByCallers) {
  using enum EvidenceRule;
  if (levelOf(Claimed) >= Evidence::Possible)
    return Claimed;
  if (IsCoveredByCallers)
    return CallersAvoid;
  if (W.IsUnsettled)
    return UnsettledGuard;
  // These assume more than the witness's inputs.
  const bool AssumesMore = llvm::is_contained(
      {LargeBuffer, SecondChunk, GivenStream, OneAddressTested}, Claimed);
  if (levelOf(Claimed) == Evidence::Contradiction &&
      (!W.AsWritten || AssumesMore))
    return Claimed;
  if (!W.Assumptions.empty())
    return AssumedTest;
  if (W.Run &&
      llvm::any_of(W.Chosen, [&](Term T) { return W.Run->loadedFrom(T); }))
    return StatedRange;
  return W.AsWritten ? AsWritten : EveryInput;
}

} // namespace cudatidy
