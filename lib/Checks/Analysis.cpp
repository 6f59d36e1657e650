// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Check.h"
#include "Fingerprints.h"
#include "Merge.h"
#include "Vetting.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cudatidy {

ArrayRef<CheckInfo> allChecks() {
  static constexpr CheckInfo Checks[] = {
#define CHECK(Class, Name) {Name, check##Class},
#include "cuda-tidy/Checks/Checks.def"
  };
  return Checks;
}

StringRef pageOf(StringRef Name) {
  return llvm::StringSwitch<StringRef>(Name)
#include "Pages.inc"
      .Default("");
}

std::string describe(const Units &Code, const Assumption &A) {
  return formatv("'{0}' is {1}", spell(Code, A.Test), A.Holds);
}

/// Says under which launch and which inputs the witness was found.
static void addSetting(Finding &F) {
  const Witness &W = F.Proof;
  const std::string Inputs = describeInputs(W, F.Host);
  if (!W.Run) {
    if (!Inputs.empty())
      F.note(F.Where, "for example when " + Inputs);
    return;
  }
  const std::string Setting =
      describeLaunch(W) + (Inputs.empty() ? "" : ", when " + Inputs);
  const Launch *L = W.Run->LaunchedBy;
  if (!L)
    return F.note(W.Run->Function->getLocation(),
                  "no launch is visible; this is with " + Setting);
  F.note(L->At->getBeginLoc(), "launched here with " + Setting);
  CheckContext::noteCall(F, *L);
}

/// Points to the numbers of the launch that another file gives.
static void addOrigins(const Units &Code, Finding &F) {
  constexpr size_t MaxShown = 2;
  const Launch *L = F.Launched;
  if (!L || !L->Kernel || Code.all().size() == 1)
    return;
  const size_t Earlier = F.Notes.size();
  const auto Add = [&](Term Given, const std::string &What) {
    const Expr *Origin = sourceOf(Code, Given);
    if (Origin && F.Notes.size() < Earlier + MaxShown &&
        &Code.at(Origin->getBeginLoc()) != &Code.at(L->At->getBeginLoc()) &&
        llvm::none_of(F.Notes, [&](const Note &N) {
          return N.Where == Origin->getBeginLoc();
        }))
      F.note(Origin->getBeginLoc(), What + " comes from here");
  };
  for (const Argument &A : L->Arguments)
    if (A.Type->isIntegerType() && F.Subject &&
        sym::contains(F.Subject, A.Given.Number))
      Add(A.Given.Number, "'" + nameOf(L->Kernel, A) + "'");
  Add(L->Block[0], "the block");
  Add(L->Grid[0], "the grid");
}

/// Says what keeps \p F from being proved, and why it is reported all the same.
static void addEvidence(const Units &Code, Finding &F) {
  // The last tests are the nearest. JSON has them all.
  constexpr size_t MaxShown = 2;
  for (const Assumption &A : ArrayRef(F.Proof.Assumptions).take_back(MaxShown))
    F.note(A.Test->getBeginLoc(), "this assumes that " + describe(Code, A));
  if (F.level() != Evidence::Proved)
    F.note(F.Where, formatv("{0} ({1}: {2})", describe(F.Rule),
                            nameOf(F.level()), nameOf(F.Rule)));
}

/// A strict search comes on top of the default one, which it cannot disturb.
std::vector<Finding> Analysis::runCheck(const CheckInfo &Check, bool Strict) {
  CheckContext Context(*this, Check.Name);
  Check.Run(Context);
  if (Strict && Context.beginStrictPass())
    Check.Run(Context);
  return {Context.findings().begin(), Context.findings().end()};
}

Analysis::Analysis(const Units &Code, const AnalysisOptions &Options)
    : PageableMemoryAccess(Options.PageableMemoryAccess),
      Library(Options.Declared), Executions(Code, Library) {
  Answers.restore(Options.KnownAnswers);
  CleanBefore = restoreCleanRuns(Options.KnownCleanRuns);
  if (!Options.Setting.empty())
    Fingerprints = fingerprintsOf(Executions, Options.Setting);
  // A check that is off still runs if a lighter one has found something, which
  // may be only a symptom of its own finding.
  for (const CheckInfo &Check : llvm::reverse(allChecks())) {
    if (!Options.IsEnabled(Check.Name) && Findings.empty())
      continue;
    const auto Before = Undecided;
    const std::vector<Finding> Found = runCheck(Check, Options.Strict);
    Findings.insert(Findings.begin(), Found.begin(), Found.end());
    if (!Options.IsEnabled(Check.Name))
      Undecided = Before;
  }
  // The launches of other units are theirs to report.
  llvm::erase_if(Findings, [&](const Finding &F) {
    return F.Launched && !Executions.isOwn(*F.Launched);
  });
  vetFindings(Executions, Options.Strict, Findings, Suppressed);
  if (Options.Sift)
    Options.Sift(Findings);
  mergeFindings(Code, Findings, Suppressed);
  llvm::erase_if(Findings,
                 [&](const Finding &F) { return !Options.IsEnabled(F.Check); });
  std::erase_if(Suppressed, [&](const auto &Entry) {
    return !Options.IsEnabled(Entry.first);
  });
  for (Finding &F : Findings) {
    assert(F.Remedy && "a finding must say what to change");
    if (F.level() != Evidence::Advice) {
      addSetting(F);
      addOrigins(Code, F);
      addEvidence(Code, F);
    }
  }
}

/// What kept \p Run from following control flow or a subscript.
static void addReasons(const DeviceRun &Run, std::vector<Limitation> &Reasons) {
  llvm::DenseSet<unsigned> InSubscripts;
  for (const Access &A : Run.Accesses)
    sym::walk(A.Offset.plain(), [&](Term T) {
      if (T.is(Op::Unknown))
        InSubscripts.insert(T.serial());
      return T.mentions(trait::GaveUp);
    });
  for (const Limitation &L : Run.Limitations)
    if (!L.Serial || InSubscripts.contains(L.Serial))
      Reasons.push_back(L);
  if (Run.Host)
    for (const Limitation &L : Run.Host->Limitations)
      if (InSubscripts.contains(L.Serial))
        Reasons.push_back(L);
}

std::vector<KernelCoverage> Analysis::coverage() const {
  llvm::MapVector<SourceLocation, KernelCoverage> Kernels;
  for (const FunctionDecl *Kernel : Executions.kernels())
    Kernels[Kernel->getLocation()] = {Kernel, KernelCoverage::None, {}};

  const auto Find = [&](const FunctionDecl *Function) {
    const FunctionDecl *Pattern = Function->getTemplateInstantiationPattern();
    return Kernels.find((Pattern ? Pattern : Function)->getLocation());
  };
  for (const auto &[Kernel, Why] : Executions.unfollowed())
    if (auto *Found = Find(Kernel); Found != Kernels.end())
      Found->second.Reasons.push_back(Why);

  for (const DeviceRun &Run : Executions.deviceRuns()) {
    auto *Found = Find(Run.Function);
    if (Found == Kernels.end())
      continue;
    auto &[Kernel, Analysed, Reasons, HasLaunch, HasSizes] = Found->second;
    if (Run.LaunchedBy && !Run.blockSize().dependsOn(trait::UnknownExtent)) {
      HasLaunch = true;
      HasSizes |= llvm::all_of(Run.Accesses, [](const Access &A) {
        return !A.Buffer->isGridWide() ||
               (A.Buffer->Bytes && !A.Buffer->Bytes.dependsOn(trait::Unknown));
      });
    }
    addReasons(Run, Reasons);
    for (const StringRef Reason : Undecided.lookup(&Run))
      Reasons.push_back({Kernel->getLocation(), Reason.str(), 0});
    Analysed = Reasons.empty() ? KernelCoverage::Full : KernelCoverage::Partial;
  }

  std::vector<KernelCoverage> Result;
  for (KernelCoverage &K : llvm::make_second_range(Kernels)) {
    if (K.Analysed == KernelCoverage::None && K.Reasons.empty())
      K.Reasons.push_back({K.Kernel->getLocation(),
                           K.Kernel->isTemplated() && !K.Kernel->isInvalidDecl()
                               ? "the template is never instantiated"
                               : "it did not parse",
                           0});
    Result.push_back(std::move(K));
  }
  return Result;
}

void emit(const Finding &F, DiagnosticFactory Diagnose) {
  // The text is an argument, so that a `%` in the user's code stays a `%`.
  Diagnose(F.Where, "%0", DiagnosticIDs::Warning) << F.Message << F.Edits;
  for (const Note &N : F.Notes)
    Diagnose(N.Where, "%0", DiagnosticIDs::Note) << N.Message << N.Edits;
}

} // namespace cudatidy
