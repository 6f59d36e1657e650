// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Linter.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/ThreadPool.h"
#include <set>

using namespace clang;
using namespace clang::tidy;

namespace cudatidy {

std::string displayPath(StringRef File) {
  SmallString<256> Path, Here;
  if (llvm::sys::fs::real_path(File, Path) ||
      llvm::sys::fs::real_path(".", Here))
    return File.str();
  Here += "/";
  llvm::sys::path::replace_path_prefix(Path, Here, "");
  return Path.str().str();
}

static std::string placeOf(const SourceManager &Sources, SourceLocation Where) {
  const PresumedLoc Place = Sources.getPresumedLoc(Sources.getFileLoc(Where));
  return llvm::formatv("{0}:{1}:{2}", displayPath(Place.getFilename()),
                       Place.getLine(), Place.getColumn());
}

static std::vector<KernelReport> describeKernels(const Analysis &Result,
                                                 const SourceManager &Sources) {
  std::vector<KernelReport> Kernels;
  for (const KernelCoverage &K : Result.coverage()) {
    std::set<std::string> Reasons;
    for (const Limitation &L : K.Reasons)
      Reasons.insert(placeOf(Sources, L.Where) + ": " + L.Reason.str());
    Kernels.push_back({placeOf(Sources, K.Kernel->getLocation()),
                       K.Kernel->getNameAsString(),
                       K.Analysed,
                       {Reasons.begin(), Reasons.end()}});
  }
  return Kernels;
}

namespace {
class LintAction : public ASTFrontendAction {
public:
  LintAction(const Linter &Tool, ClangTidyContext &Tidy, FileReport &Report)
      : Tool(Tool), Tidy(Tidy), Report(Report) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    // Clang would print its own count of errors.
    Compiler.getDiagnosticOpts().ShowCarets = false;
    Tidy.setSourceManager(&Compiler.getSourceManager());
    Tidy.setASTContext(&Compiler.getASTContext());
    return std::make_unique<ASTConsumer>();
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    CompilerInstance &Compiler = getCompilerInstance();
    // Clang drops what it cannot parse, and a dropped guard is a false alarm.
    if (Compiler.getDiagnosticClient().getNumErrors() > 0)
      return;
    const auto IsEnabled = [&](StringRef Check) {
      return Tidy.isCheckEnabled(Check);
    };
    const Analysis Result(Compiler.getASTContext(),
                          {IsEnabled, isStrict(Tidy.getOptions())});
    for (const Finding &F : Result.findings())
      emit(F, [&](SourceLocation Where, StringRef Format,
                  DiagnosticIDs::Level Level) {
        return Tidy.diag(F.Check, Where, Format, Level);
      });
    Report.Kernels = describeKernels(Result, Compiler.getSourceManager());
    Report.Queries = Result.queries();
    if (Tool.Inspect)
      Tool.Inspect(Result, Compiler);
  }

private:
  const Linter &Tool;
  ClangTidyContext &Tidy;
  FileReport &Report;
};
} // namespace

static Message convert(const tooling::DiagnosticMessage &From) {
  Message To{displayPath(From.FilePath), From.FileOffset, From.Message, {}};
  for (const auto &InFile : From.Fix)
    for (const tooling::Replacement &Edit : InFile.second)
      To.Edits.emplace_back(displayPath(Edit.getFilePath()), Edit.getOffset(),
                            Edit.getLength(), Edit.getReplacementText());
  return To;
}

FileReport Linter::lint(StringRef File) const {
  FileReport Report;
  Expected<ClangTidyOptions> Options = Settings.optionsFor(File);
  if (!Options) {
    Report.Failed = true;
    Report.Diagnostics.push_back({"clang-tidy-config",
                                  true,
                                  {.Text = toString(Options.takeError())},
                                  {}});
    return Report;
  }
  std::vector<std::string> AllFlags =
      Options->ExtraArgsBefore.value_or(ClangTidyOptions::ArgList());
  llvm::append_range(AllFlags, Flags);
  if (Options->ExtraArgs)
    llvm::append_range(AllFlags, *Options->ExtraArgs);

  // clang-tidy's own consumer applies NOLINT and the header and line filters.
  ClangTidyContext Tidy(
      std::make_unique<DefaultOptionsProvider>(Settings.LineFilter, *Options));
  ClangTidyDiagnosticConsumer Consumer(Tidy, nullptr,
                                       /*RemoveIncompatibleErrors=*/false);
  auto EngineOptions = std::make_unique<DiagnosticOptions>();
  DiagnosticsEngine Engine(DiagnosticIDs::create(), *EngineOptions, &Consumer,
                           /*ShouldOwnClient=*/false);
  Tidy.setDiagnosticsEngine(std::move(EngineOptions), &Engine);
  Tidy.setCurrentFile(File);

  const auto Files = llvm::makeIntrusiveRefCnt<FileManager>(
      FileSystemOptions(), Toolkit::fileSystem());
  tooling::ToolInvocation Invocation(
      Cuda.command(File, AllFlags),
      std::make_unique<LintAction>(*this, Tidy, Report), Files.get());
  Invocation.setDiagnosticConsumer(&Consumer);
  Report.Failed = !Invocation.run();

  for (const ClangTidyError &From : Consumer.take()) {
    const bool IsFinding = StringRef(From.DiagnosticName).starts_with("cuda-");
    Report.Failed |= !IsFinding;
    Diagnostic &To = Report.Diagnostics.emplace_back(
        From.DiagnosticName, !IsFinding || From.IsWarningAsError,
        convert(From.Message));
    for (const tooling::DiagnosticMessage &Note : From.Notes)
      To.Notes.push_back(convert(Note));
    // Clang's guesses at a repair are not ours to apply.
    if (!IsFinding) {
      To.Main.Edits.clear();
      for (Message &Note : To.Notes)
        Note.Edits.clear();
    }
  }
  return Report;
}

std::vector<FileReport> Linter::lint(ArrayRef<std::string> Files,
                                     unsigned Jobs) const {
  std::vector<FileReport> Reports(Files.size());
  llvm::DefaultThreadPool Pool(llvm::hardware_concurrency(Jobs));
  for (size_t I = 0; I < Files.size(); ++I)
    Pool.async([&, I] { Reports[I] = lint(Files[I]); });
  Pool.wait();
  return Reports;
}

} // namespace cudatidy
