// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Merge.h"
#include "cuda-tidy/Checks/Geometry.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace cudatidy {

/// Whether two threads meet in \p Race because one has left its buffer or row.
static bool followsFromOverrun(const Finding &Race, const Finding &Overrun) {
  const Claim &Stray = Overrun.Claims;
  if (Race.Claims.Harm != Claim::Race || Race.Proof.Run != Overrun.Proof.Run ||
      !Race.Proof.Answers || !Stray.Touches ||
      (Stray.Touches->Buffer != Race.Claims.Touches->Buffer &&
       !llvm::is_contained(Overrun.StandsFor,
                           Race.Claims.Touches->At->getBeginLoc())))
    return false;
  if (Stray.Harm == Claim::Reaches)
    return Stray.Touches->At == Race.Claims.Touches->At ||
           Stray.Touches->At == Race.Claims.Partner->At;
  const auto Strays = [&](const Access &A, const sym::Substitution &Thread) {
    const Term Outside = outOfBounds(A), Row = outOfRow(A);
    return Race.Proof
        .bind(sym::substitute((Outside ? Outside || Row : Row).plain(), Thread))
        .isTrue();
  };
  return Strays(*Race.Claims.Partner, sym::Substitution()) ||
         Strays(*Race.Claims.Touches,
                Race.Proof.Answers->Second.value_or(sym::Substitution()));
}

static bool isSymptomOf(const Finding &F, const Finding &Weightier) {
  if (Weightier.level() > std::max(F.level(), Evidence::Contradiction) ||
      Weightier.NeedsStrict > F.NeedsStrict)
    return false;
  if (Weightier.Check != F.Check && followsFromOverrun(F, Weightier))
    return true;
  // An update that is lost in one place is lost wherever the others stray to.
  if (F.Claims.Harm == Claim::Race && Weightier.Claims.Touches &&
      F.Claims.Touches && Weightier.Claims.Harm == Claim::Overrun &&
      !F.Claims.Touches->Offset.dependsOn(trait::Varying))
    return false;
  // What lies outside an array has not been written either.
  if (F.Claims.Harm == Claim::Unwritten && Weightier.Check != F.Check &&
      F.Where == Weightier.Where)
    return true;
  // A buffer can be too small as well as in the wrong place.
  if (const Access *A = F.Claims.Touches;
      A && llvm::is_contained(Weightier.Undersized, A->Buffer) &&
      (F.Undersized.empty() || F.Check == Weightier.Check))
    return true;
  if (!F.Subject || !Weightier.Cause)
    return false;
  if (F.Proof.Run && F.Proof.Run == Weightier.Proof.Run)
    return sym::contains(F.Subject, Weightier.Cause);

  // The host can pass a faulty number on as an argument, a size or a grid.
  if (Weightier.Proof.Run || F.Host != Weightier.Host)
    return false;
  Term Given = F.Subject;
  if (const DeviceRun *Run = F.Proof.Run)
    Given = Given + Run->GridDim[0] + Run->GridDim[1];
  if (const Access *A = F.Claims.Touches; A && A->Buffer->Bytes)
    Given = Given + A->Buffer->Bytes;
  return static_cast<bool>(
      sym::findIn(Given, [&](Term T) { return T == Weightier.Cause; }));
}

/// Prefers strong evidence, then a visible launch with the program's values.
static auto rank(const Finding &F) {
  return std::tuple(F.level(), F.Launched == nullptr, F.Proof.Inputs.size());
}

static bool disagree(const Fix &A, const Fix &B) {
  return !std::ranges::equal(A, B, {}, &FixItHint::CodeToInsert,
                             &FixItHint::CodeToInsert);
}

/// An edit that suits one instantiation or launch may break another.
static void dropDisputedFixes(Finding &Kept, const Finding &Other) {
  if (disagree(Kept.Edits, Other.Edits))
    Kept.Edits.clear();
  for (auto [Mine, Theirs] : llvm::zip(Kept.Notes, Other.Notes))
    if (disagree(Mine.Edits, Theirs.Edits))
      Mine.Edits.clear();
}

static bool isSameCause(const Finding &A, const Finding &B) {
  return A.Check == B.Check && A.Aspect == B.Aspect &&
         (A.Key == B.Key ||
          llvm::any_of(A.StandsFor, [&](SourceLocation Place) {
            return llvm::is_contained(B.StandsFor, Place);
          }));
}

static void absorb(Finding &Kept, const Finding &F) {
  auto Places = Kept.StandsFor;
  for (const SourceLocation Place : F.StandsFor)
    if (!llvm::is_contained(Places, Place))
      Places.push_back(Place);
  if (rank(F) < rank(Kept))
    Kept = F;
  else if (rank(F) == rank(Kept))
    dropDisputedFixes(Kept, F);
  Kept.StandsFor = std::move(Places);
}

static void gatherGroups(std::vector<Finding> &Findings) {
  std::vector<Finding> Leaders;
  std::ranges::stable_sort(Findings, {}, &Finding::Threshold);
  for (Finding &F : Findings) {
    const auto Leader = llvm::find_if(Leaders, [&](const Finding &Other) {
      return F.Group.isValid() && Other.Group == F.Group &&
             Other.Check == F.Check;
    });
    if (Leader == Leaders.end()) {
      Leaders.push_back(std::move(F));
      continue;
    }
    Leader->note(F.Where, "likewise, " + F.Message);
    llvm::append_range(Leader->Edits, F.Edits);
  }
  Findings = std::move(Leaders);
}

void mergeFindings(const Units &Code, std::vector<Finding> &Findings,
                   std::map<StringRef, Suppressions> &Suppressed) {
  SmallVector<const Finding *> Causes;
  for (const Finding &F : Findings) {
    const auto Explains = [&](const Finding &Other) {
      return !isSameCause(F, Other) && isSymptomOf(F, Other);
    };
    if (!Suppressed[F.Check].count(
            "it follows from another finding",
            llvm::any_of(ArrayRef<Finding>(Findings.data(), &F), Explains)))
      Causes.push_back(&F);
  }
  // What is reported by default is settled first, and then stays as it is.
  std::ranges::stable_sort(Causes, {}, &Finding::NeedsStrict);
  std::vector<Finding> Merged;
  for (const Finding &F : llvm::make_pointee_range(Causes)) {
    const auto Kept = llvm::find_if(
        Merged, [&](const Finding &Other) { return isSameCause(F, Other); });
    if (Kept == Merged.end())
      Merged.push_back(F);
    else if (Kept->NeedsStrict == F.NeedsStrict)
      absorb(*Kept, F);
  }

  gatherGroups(Merged);

  llvm::stable_sort(Merged, [&](const Finding &A, const Finding &B) {
    return Code.isBefore(A.Where, B.Where);
  });
  Findings = std::move(Merged);
}

} // namespace cudatidy
