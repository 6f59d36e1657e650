// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Context.h"
#include "Dialect.h"
#include "ParseAction.h"
#include "cuda-tidy/Executor/Needs.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Frontend/MultiplexConsumer.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cudatidy {

/// The other files that one is checked with, and the memory of their ASTs.
constexpr size_t MaxUnits = 16, MaxBytes = size_t{768} << 20U;

static std::string describe(const Workspace &Around,
                            ArrayRef<std::string> Files) {
  std::string Text;
  for (const std::string &File : Files) {
    const auto &[Written, Build] = Around.source(File);
    Text +=
        llvm::formatv("{0} {1} {2} {3} {4}\n", File, static_cast<int>(Written),
                      llvm::join(Build.Flags, "\n"),
                      llvm::join(Build.Targets, " "), Build.Toolkit);
  }
  return Text;
}

bool hasSameAnswers(const Workspace *Around, const PassResult &Stored) {
  return llvm::all_of(Stored.Asked, [&](const auto &Entry) {
    return Around &&
           describe(*Around, Around->answer(Entry.first)) == Entry.second;
  });
}

const std::vector<std::string> &ContextLoader::ask(ContextQuery::Kind Wanted,
                                                   const NamedDecl *D) {
  const SourceManager &Sources = D->getASTContext().getSourceManager();
  ContextQuery Query{Wanted, D->getNameAsString(),
                     Loaded.at(&D->getASTContext())};
  if (const auto *Class = dyn_cast<CXXRecordDecl>(D->getDeclContext())) {
    // A virtual call may know only the base.
    const auto *Method = dyn_cast<CXXMethodDecl>(D);
    while (Method && Wanted == ContextQuery::Users &&
           Method->size_overridden_methods() > 0)
      Class = (Method = *Method->begin_overridden_methods())->getParent();
    Query.Header =
        realPath(Sources.getFilename(Sources.getFileLoc(Class->getLocation())));
    if (!D->getIdentifier())
      Query.Name = Wanted != ContextQuery::Users &&
                           !isa<CXXConstructorDecl, CXXDestructorDecl>(D)
                       ? "operator"
                       : Class->getName();
  }
  const auto [Known, IsNew] = Answers.try_emplace(Query);
  if (IsNew) {
    Known->second = Primary.Context->answer(Query);
    Result.Asked.emplace_back(Query, describe(*Primary.Context, Known->second));
  }
  return Known->second;
}

void ContextLoader::findMore(const Units &Code, const LibraryModel &Library) {
  const auto Add = [&](ArrayRef<std::string> Files) {
    for (const std::string &File : Files)
      if (!llvm::is_contained(Queue, File))
        Queue.push_back(File);
  };
  const auto [Callers, Definitions, Validators] = needsOf(Code, Library);
  for (const NamedDecl *D : Callers)
    Add(ask(ContextQuery::Users, D));
  for (const NamedDecl *D : Definitions)
    Add(ask(ContextQuery::Definers, D));
  for (const NamedDecl *D : Validators)
    Add(ask(ContextQuery::StrictDefiners, D));
}

namespace {
struct FirstError : DiagnosticConsumer {
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override {
    DiagnosticConsumer::HandleDiagnostic(Level, Info);
    if (Level >= DiagnosticsEngine::Error && Text.empty()) {
      Info.FormatDiagnostic(Text);
      LacksHeader = Info.getID() == diag::err_pp_file_not_found;
    }
  }

  SmallString<128> Text;
  bool LacksHeader = false;
};

struct Preprocess : PreprocessOnlyAction {
  explicit Preprocess(llvm::function_ref<void(const CompilerInstance &)> Then)
      : Then(Then) {}
  void EndSourceFileAction() override { Then(getCompilerInstance()); }

  llvm::function_ref<void(const CompilerInstance &)> Then;
};
} // namespace

llvm::Error Linter::preprocess(
    const Workspace &Around, const std::string &File,
    llvm::function_ref<void(const CompilerInstance &)> Inspect) const {
  const auto &[Written, Build] = Around.source(File);
  llvm::Expected<tidy::ClangTidyOptions> Options = Settings.optionsFor(File);
  if (!Options)
    return Options.takeError();
  llvm::Expected<ParseFlags> All = allFlags(*this, *Options, Build);
  if (!All)
    return All.takeError();
  FirstError Errors;
  const auto Files = Precompiled().files(
      withClangSpellings(llvm::vfs::createPhysicalFileSystem()));
  tooling::ToolInvocation Invocation(
      Cuda.orAt(All->Toolkit)
          .command(File, All->Targets.front(), All->Flags, Written),
      std::make_unique<Preprocess>(Inspect), Files.get());
  Invocation.setDiagnosticConsumer(&Errors);
  if (Invocation.run())
    return llvm::Error::success();
  return llvm::createFileError(displayPath(File),
                               llvm::createStringError(Errors.Text));
}

class ContextLoader::Action : public ParseAction {
public:
  Action(const Pass &Setting, const Precompiled &Headers, const Units &Code,
         FileReport &Report, llvm::function_ref<void(CompilerInstance &)> Then)
      : ParseAction(Setting, Headers), Code(Code), Report(Report), Then(Then) {}

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Code.reserveIn(Compiler.getSourceManager());
    return ParseAction::BeginInvocation(Compiler);
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &Compiler,
                                                 StringRef) override {
    auto Consumers = prepare(Compiler);
    // The file is of no use after an error, and this one spares instantiations.
    Compiler.getDiagnostics().setErrorsAsFatal(true);
    return std::make_unique<MultiplexConsumer>(std::move(Consumers));
  }

  void ExecuteAction() override {
    ASTFrontendAction::ExecuteAction();
    addFilesTo(Report);
    if (getCompilerInstance().getDiagnosticClient().getNumErrors() == 0)
      Then(getCompilerInstance());
  }

private:
  const Units &Code;
  FileReport &Report;
  llvm::function_ref<void(CompilerInstance &)> Then;
};

std::string ContextLoader::parse(const std::string &File, Units &Code,
                                 llvm::function_ref<void()> Then) {
  const Linter &Tool = Primary.Tool;
  const auto &[Written, Build] = Primary.Context->source(File);
  llvm::Expected<ParseFlags> Flags = allFlags(Tool, Primary.Options, Build);
  if (!Flags)
    return toString(Flags.takeError());
  // A host compiler's command names no toolkit, so the primary's is used.

  const Pass Setting{Tool,
                     File,
                     *Flags,
                     Primary.Cuda.orAt(Flags->Toolkit),
                     Primary.Options,
                     nullptr,
                     Primary.ExpectsEdits,
                     Pass::Device,
                     nullptr,
                     Written};
  const std::string &Target = Flags->Targets.front();
  Precompiled Headers;
  if (Tool.Store)
    Headers = {Setting, Target, Disk};
  Headers.addNeedsTo(Needs);

  for (;; Headers = Headers.fewer()) {
    bool Parsed = false;
    const auto GoOn = [&](CompilerInstance &Compiler) {
      Parsed = true;
      Code.add(Compiler.getASTContext());
      Loaded[&Compiler.getASTContext()] = File;
      Compilers.push_back(&Compiler);
      llvm::append_range(Settings, Setting.command(File, Target));
      Headers.identify(Settings);
      Then();
    };
    FirstError Errors;
    const auto Files = Headers.files(Disk);
    tooling::ToolInvocation Invocation(
        Setting.command(File, Target),
        std::make_unique<Action>(Setting, Headers, Code, Result.Report, GoOn),
        Files.get());
    Invocation.setDiagnosticConsumer(&Errors);
    Invocation.run();
    if (Parsed)
      return "";
    // Errors can come of precompiling.
    if (Headers.empty() || (Errors.LacksHeader && !Headers.isSpoiled()))
      return Errors.Text.empty() ? "it could not be read"
                                 : Errors.Text.str().str();
  }
}

void ContextLoader::loadRest(Units &Code, const LibraryModel &Library,
                             llvm::function_ref<void()> Then) {
  if (Tried == Queue.size())
    findMore(Code, Library);
  if (Tried == Queue.size())
    return Then();
  size_t Bytes = 0;
  for (const ASTContext *Unit : Code.all().drop_front())
    Bytes += Unit->getASTAllocatedMemory();
  if (Tried > MaxUnits || Bytes > MaxBytes) {
    for (const std::string &File : llvm::drop_begin(Queue, Tried))
      Result.Report.Lost.push_back(
          {displayPath(File), "a launch depends on too many files"});
    return Then();
  }
  const std::string File = Queue[Tried++];
  const auto GoOn = [&] { loadRest(Code, Library, Then); };
  if (std::string Problem = parse(File, Code, GoOn); !Problem.empty()) {
    Result.Report.Lost.push_back({displayPath(File), std::move(Problem)});
    GoOn();
  }
}

void ContextLoader::load(CompilerInstance &Compiler,
                         const LibraryModel &Library,
                         llvm::function_ref<void(const Units &)> Then) {
  ASTContext &AST = Compiler.getASTContext();
  Compilers = {&Compiler};
  Units Code(AST);
  if (!Primary.Context)
    return Then(Code);
  Queue = {Loaded[&AST] = realPath(Primary.File)};
  Code.IsUsedElsewhere = [&](const NamedDecl *D) {
    return llvm::any_of(
        ask(ContextQuery::Users, D), [&](const std::string &File) {
          return !llvm::is_contained(llvm::make_second_range(Loaded), File);
        });
  };
  loadRest(Code, Library, [&] { Then(Code); });
}

} // namespace cudatidy
