// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Pass.h"
#include "Anchors.h"
#include "ArchUses.h"
#include "Carryover.h"
#include "Context.h"
#include "Extension.h"
#include "ParseAction.h"
#include "Recovery.h"
#include "StandIns.h"
#include "clang-tidy/ClangTidyDiagnosticConsumer.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;
using namespace clang::tidy;

namespace cudatidy {

/// The errors of one parse that are shown.
constexpr size_t MaxErrors = 20;

static KernelReport describe(const KernelCoverage &K, const Units &Code) {
  const auto Locate = [&](SourceLocation Where) {
    if (Code.all().size() > 1 && Code.isInSystemHeader(Where))
      Where = K.Kernel->getLocation();
    const SourceManager &Sources = Code.sourcesAt(Where);
    const PresumedLoc Place = Sources.getPresumedLoc(Sources.getFileLoc(Where));
    const std::string File = displayPath(Place.getFilename());
    return std::pair<std::string, std::string>(
        File,
        llvm::formatv("{0}:{1}:{2}", File, Place.getLine(), Place.getColumn()));
  };
  std::set<std::string> Reasons;
  for (const Limitation &L : K.Reasons)
    Reasons.insert(Locate(L.Where).second + ": " + L.Reason);
  const auto [File, Place] = Locate(K.Kernel->getLocation());
  return {File,        Place,      K.Kernel->getNameAsString(),     K.Analysed,
          K.HasLaunch, K.HasSizes, {Reasons.begin(), Reasons.end()}};
}

namespace {
/// clang-tidy's own consumer applies NOLINT and the header and line filters.
/// This one also remembers where the parse went wrong.
class Consumer : public ClangTidyDiagnosticConsumer {
public:
  Consumer(ClangTidyContext &Tidy, const Precompiled &Headers)
      : ClangTidyDiagnosticConsumer(Tidy, nullptr,
                                    /*RemoveIncompatibleErrors=*/false),
        Headers(Headers) {}

  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    Harm.note(Level, Info);
    if (Info.getID() == diag::err_pp_file_not_found) {
      SmallString<128> Text;
      Info.FormatDiagnostic(Text);
      MissingHeaders[Text] =
          StringRef(Text).split('\'').second.rsplit('\'').first;
    } else if (Level >= DiagnosticsEngine::Error) {
      HasEarlyError |= Headers.isAhead();
    }
    ClangTidyDiagnosticConsumer::HandleDiagnostic(Level, Info);
  }

  /// Errors can come of precompiling, but most of those after a missing header
  /// come of that.
  bool callsForAnotherParse() const {
    return Headers.isSpoiled() || HasEarlyError ||
           (getNumErrors() > 0 && !Headers.empty() && MissingHeaders.empty());
  }

  Damage Harm;
  /// By the messages about them, since clang-tidy keeps no diagnostic's ID.
  llvm::StringMap<std::string> MissingHeaders;

private:
  const Precompiled &Headers;
  bool HasEarlyError = false;
};

class LintAction : public ParseAction {
public:
  LintAction(const Pass &Setting, const Precompiled &Headers,
             ContextLoader &Context, ClangTidyContext &Tidy, Consumer &Errors,
             Anchors &Found, PassResult &Result)
      : ParseAction(Setting, Headers), Context(Context), Tidy(Tidy),
        Errors(Errors), Found(Found), Result(Result),
        Options(analysisOptions(Tidy)) {}

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    Tidy.setSourceManager(&Compiler.getSourceManager());
    Tidy.setASTContext(&Compiler.getASTContext());
    Arch.watch(Compiler.getPreprocessor());
    auto Consumers = prepare(Compiler, Errors.Harm.makeConsumer());
    Consumers.push_back(Templates.makeConsumer());
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    CompilerInstance &Compiler = getCompilerInstance();
    ASTContext &AST = Compiler.getASTContext();
    if (Compiler.getDiagnostics().hasFatalErrorOccurred() ||
        Errors.callsForAnotherParse())
      return;
    if (Errors.getNumErrors() > 0)
      Errors.Harm.invalidateFunctions(AST);
    Arch.findDependents(AST);
    addFilesTo(Result.Report);
    Result.ReadsArch = Arch.isRead();
    Result.HostDiffers = Arch.mayAffectHost();
    Result.HostDepends = Arch.affectsHost();
    if (Setting.Purpose == Pass::HostIfItDepends && !Result.HostDepends)
      return;

    Context.load(Compiler, CudaLibrary(Options.Declared),
                 [&](const Units &Code) { analyse(Code); });
  }

private:
  void analyse(const Units &Code) {
    Options.Sift = [&](std::vector<Finding> &Findings) {
      llvm::erase_if(Findings,
                     [&](const Finding &F) { return Arch.isFromWrongSide(F); });
      Templates.sift(Findings);
    };
    const auto Start = std::chrono::steady_clock::now();
    Cache::Key Parsed = Context.settings();
    Headers.identify(Parsed);
    const Carryover Earlier(Setting, getCompilerInstance().getTargetOpts().CPU);
    Earlier.offerTo(Options, std::move(Parsed));
    const Analysis Done(Code, Options);
    Earlier.replaceWith(Done);
    Result.Report.AnalysisMilliseconds =
        (std::chrono::steady_clock::now() - Start) /
        std::chrono::milliseconds(1);
    for (const Finding &F : Done.findings())
      emit(F, [&](SourceLocation Where, StringRef Format,
                  DiagnosticIDs::Level Level) {
        Tidy.setSourceManager(&Code.sourcesAt(Where));
        return Tidy.diag(F.Check, Where, Format, Level);
      });
    Tidy.setSourceManager(&Code.primary().getSourceManager());
    Found.record(Code, Done.findings());
    if (Setting.Purpose == Pass::Device)
      for (KernelCoverage &K : Done.coverage()) {
        Templates.qualify(K);
        Result.Report.Kernels.push_back(describe(K, Code));
      }
    Result.Report.Queries = Done.queries();
    for (const auto &[Check, Tally] : Done.suppressed())
      for (const auto &[Reason, Count] : Tally.Counts)
        Result.Report.Suppressed.push_back({Check.str(), Reason.str(), Count});
    if (Setting.Inspect)
      Setting.Inspect(Done, Context.compilers());
  }

  ContextLoader &Context;
  ClangTidyContext &Tidy;
  Consumer &Errors;
  Anchors &Found;
  PassResult &Result;
  AnalysisOptions Options;
  ArchUses Arch;
  StandIns Templates;
};
} // namespace

static Message convert(const tooling::DiagnosticMessage &From, bool WithEdits) {
  Message To{displayPath(From.FilePath), From.FileOffset, From.Message, {}};
  for (const auto &InFile : From.Fix)
    for (const tooling::Replacement &Edit : InFile.second)
      if (WithEdits)
        To.Edits.emplace_back(displayPath(Edit.getFilePath()), Edit.getOffset(),
                              Edit.getLength(), Edit.getReplacementText());
  return To;
}

static bool isFinding(const ClangTidyError &E) {
  return StringRef(E.DiagnosticName).starts_with("cuda-");
}

static std::string adviceOn(StringRef MissingHeader, bool UsedBuiltInHeaders) {
  const std::string Special = adviceOnExtensionHeader(MissingHeader);
  return llvm::formatv(
      "{0}give its folder after '--' with -I, or the build with -p{1}; "
      "functions that need it are not checked",
      Special.empty() ? "" : Special + ", or ",
      UsedBuiltInHeaders ? ", or a full CUDA toolkit with --cuda-path" : "");
}

static void addDiagnostics(Consumer &Source, FileReport &Report) {
  const std::vector<ClangTidyError> All = Source.take();
  const auto NamesHeader = [&](const ClangTidyError &E) {
    return Source.MissingHeaders.contains(E.Message.Message);
  };
  // The other errors most likely follow from a missing header.
  const bool LacksHeader = !Source.MissingHeaders.empty();
  Report.Failed |= !llvm::all_of(All, isFinding);
  size_t Shown = 0;
  for (const ClangTidyError &From : All) {
    if (!isFinding(From) &&
        ((LacksHeader && !NamesHeader(From)) || ++Shown > MaxErrors))
      continue;
    // As in clang-tidy, code that does not compile is not edited.
    const bool WithEdits = !Report.Failed;
    Diagnostic &To = Report.Diagnostics.emplace_back(
        From.DiagnosticName, !isFinding(From) || From.IsWarningAsError,
        convert(From.Message, WithEdits));
    for (const tooling::DiagnosticMessage &Note : From.Notes)
      To.Notes.push_back(convert(Note, WithEdits));
    if (NamesHeader(From))
      To.Notes.push_back(
          {To.Main.File, To.Main.Offset,
           adviceOn(Source.MissingHeaders.lookup(From.Message.Message),
                    Report.UsedBuiltInHeaders)});
  }
}

PassResult Pass::parse(StringRef Target, const Precompiled &Headers,
                       const IntrusiveRefCntPtr<llvm::vfs::FileSystem> &Disk,
                       Footprint &Needs) const {
  ClangTidyContext Tidy(std::make_unique<DefaultOptionsProvider>(
      Tool.Settings.LineFilter, Options));
  Consumer Diagnostics(Tidy, Headers);
#if LLVM_VERSION_MAJOR >= 22
  auto EngineOptions = std::make_unique<DiagnosticOptions>();
  DiagnosticsEngine Engine(DiagnosticIDs::create(), *EngineOptions,
                           &Diagnostics, /*ShouldOwnClient=*/false);
  Tidy.setDiagnosticsEngine(std::move(EngineOptions), &Engine);
#else
  DiagnosticsEngine Engine(new DiagnosticIDs, new DiagnosticOptions,
                           &Diagnostics, /*ShouldOwnClient=*/false);
  Tidy.setDiagnosticsEngine(&Engine);
#endif
  Tidy.setCurrentFile(File);

  PassResult Result;
  Anchors Found;
  ContextLoader Others(*this, Disk, Needs, Result);
  const auto Files = Headers.files(Disk);
  tooling::ToolInvocation Invocation(
      command(File, Target),
      std::make_unique<LintAction>(*this, Headers, Others, Tidy, Diagnostics,
                                   Found, Result),
      Files.get());
  Invocation.setDiagnosticConsumer(&Diagnostics);
  Result.Report.Failed = !Invocation.run();
  if (Diagnostics.callsForAnotherParse())
    return parse(Target, Headers.fewer(), Disk, Needs);
  Result.Report.CachedHeaders = !Headers.empty();
  Result.Report.UsedBuiltInHeaders = Cuda.isBuiltIn();
  addDiagnostics(Diagnostics, Result.Report);
  Result.DescribesEnvironment =
      llvm::any_of(Diagnostics.MissingHeaders, [](const auto &Entry) {
        return isFromEnvironment(Entry.second);
      });
  for (Diagnostic &D : Result.Report.Diagnostics)
    Found.attachTo(D);
  return Result;
}

} // namespace cudatidy
