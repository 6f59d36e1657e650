// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Check.h"
#include "cuda-tidy/Executor/Budget.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy {

/// Whether a fix that names a built-in variable could get the user's instead.
static bool shadowsBuiltin(const DeviceRun &Run) {
  return llvm::any_of(Run.Entered, [](const FunctionDecl *Function) {
    return llvm::any_of(Function->decls(), [](const Decl *D) {
      const auto *Variable = dyn_cast<VarDecl>(D);
      return Variable && Variable->getIdentifier() &&
             llvm::is_contained(
                 {"threadIdx", "blockIdx", "blockDim", "gridDim"},
                 Variable->getName());
    });
  });
}

std::optional<CleanRun> CheckContext::checkAnew(RunCheck Check,
                                                const DeviceRun &Run) {
  std::optional<sym::Context::Scratch> Questions;
  if (model().size() > budget::Kept)
    Questions.emplace(Run.terms());
  const llvm::SaveAndRestore Checking(Current, &Run);
  const size_t Earlier = Findings.size();
  // What came before is set aside, so that this run's part shows.
  CleanRun Before{std::exchange(Owner.Suppressed[Name].Counts, {}),
                  std::exchange(Owner.Undecided[&Run], {})};
  Prover P = prover(&Run);
  Check(*this, Run, P);
  if (P.gaveUp())
    giveUpOn(Run);
  CleanRun Own{Owner.Suppressed[Name].Counts, Owner.Undecided[&Run],
               AskedIfStrict.contains(&Run)};
  takeOver(Before, Run);
  if (shadowsBuiltin(Run))
    for (Finding &F : llvm::drop_begin(Findings, Earlier))
      F.Edits.clear();
  if (Questions && Findings.size() > Earlier)
    Questions->keep();
  else if (Questions)
    Owner.Answers.forgetTerms();
  return Findings.size() > Earlier ? std::nullopt : std::optional(Own);
}

void CheckContext::takeOver(const CleanRun &Known, const DeviceRun &Run) {
  for (const auto &[Reason, Count] : Known.Suppressed)
    Owner.Suppressed[Name].Counts[Reason] += Count;
  Owner.Undecided[&Run].insert(Known.Undecided.begin(), Known.Undecided.end());
  if (Known.AskedIfStrict)
    AskedIfStrict.insert(&Run);
}

void CheckContext::forEachDeviceRun(RunCheck Check) {
  ++Sweeps;
  for (const DeviceRun &Run : model().deviceRuns()) {
    if (Run.LaunchedBy &&
        (!model().isOwn(*Run.LaunchedBy) ||
         model().isRuledOutByCallers(*Run.Host, *Run.LaunchedBy)))
      continue;
    // All that a covered run could show is merely possible.
    if (model().isCoveredByCallers(Run)
            ? !isStrict()
            : Strict && !AskedIfStrict.contains(&Run))
      continue;
    if (Owner.Fingerprints.empty()) {
      checkAnew(Check, Run);
      continue;
    }
    const std::string Key = formatv("{0} {1} {2} {3}", Name, Strict, Sweeps,
                                    Owner.Fingerprints.at(&Run));
    if (const auto Known = Owner.CleanBefore.find(Key);
        Known != Owner.CleanBefore.end())
      takeOver(Owner.Clean[Key] = Known->second, Run);
    else if (std::optional<CleanRun> Outcome = checkAnew(Check, Run))
      Owner.Clean[Key] = std::move(*Outcome);
  }
}

bool CheckContext::beginStrictPass() {
  Strict = true;
  return !AskedIfStrict.empty();
}

Witness
CheckContext::natural(const Witness &Smallest,
                      llvm::function_ref<bool(const Witness &)> Stands) const {
  Prover P = Smallest.Run ? Prover(Owner.Answers, *Smallest.Run)
                          : Prover(Owner.Answers,
                                   Owner.Executions.terms().boolean(true));
  return P.natural(Smallest, Stands);
}

Finding &CheckContext::report(EvidenceRule Rule, SourceLocation Where,
                              std::string Message, Witness Proof) {
  Finding &F = Findings.emplace_back();
  F.NeedsStrict = Strict;
  F.Check = Name;
  F.Rule = Rule;
  F.Where = F.Key = Where;
  F.Message = std::move(Message);
  F.Proof = std::move(Proof);
  if (const DeviceRun *Run = F.Proof.Run) {
    F.Host = Run->Host;
    F.Launched = Run->LaunchedBy;
  }
  return F;
}

/// Whether a NOLINT comment may apply at \p Where.
static bool mayBeSuppressed(const Units &Code, SourceLocation Where) {
  const SourceManager &Sources = Code.sourcesAt(Where);
  const auto [File, Offset] = Sources.getDecomposedExpansionLoc(Where);
  const StringRef Text = Sources.getBufferData(File);
  const auto [Earlier, Line] =
      Text.take_front(Text.find('\n', Offset)).rsplit('\n');
  return Line.contains("NOLINT") ||
         Earlier.rsplit('\n').second.contains("NOLINTNEXTLINE") ||
         Earlier.count("NOLINTBEGIN") > Earlier.count("NOLINTEND");
}

bool CheckContext::move(Finding &F, const Expr *Cause) const {
  if (!Cause || mayBeSuppressed(units(), F.Where))
    return false;
  F.StandsFor = {F.Where};
  F.Where = Cause->getBeginLoc();
  return true;
}

std::string CheckContext::describe(const Access &A) const {
  if (A.IsAsync)
    return "the copy to " + quote(A.At);
  if (A.Action != Access::Atomic)
    return (A.Via == Access::Object ? "" : "the access at ") + quote(A.At);
  const auto *Address = dyn_cast<UnaryOperator>(A.At->IgnoreParenImpCasts());
  return "the atomic on " + quote(Address && Address->getOpcode() == UO_AddrOf
                                      ? Address->getSubExpr()
                                      : A.At);
}

void CheckContext::noteCall(Finding &F, const Event &E) {
  if (E.CalledAt && E.CalledAt->getBeginLoc() != F.Where &&
      (!F.Launched || E.CalledAt != F.Launched->At))
    F.note(E.CalledAt->getBeginLoc(), "in the call here");
}

std::string CheckContext::quote(const Expr *E) const {
  return "'" + spell(units(), E) + "'";
}

std::string CheckContext::quote(Term T) const {
  return quote(writtenAs(units(), T));
}

} // namespace cudatidy
