// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// clangd has no interface for extensions, and ships no headers. So the linker
/// sends its calls of a few functions here, and each goes on to the real one.

#include "Hooks.h"
#include "ContextTransport.h"
#include "Symbols.h"
#include "clang-tidy/ClangTidyOptions.h"
#include "cuda-tidy/Frontend/Bodies.h"
#include "cuda-tidy/Frontend/Configuration.h"
#include "cuda-tidy/Frontend/Directives.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "cuda-tidy/Frontend/Project.h"
#include "cuda-tidy/Frontend/Toolkit.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/PrecompiledPreamble.h"
#include "clang/Lex/PPCallbacks.h"

using namespace clang;

namespace cudatidy {

// NOLINTBEGIN(bugprone-macro-parentheses)
#define HOOK(Result, Name, Symbol, ...)                                        \
  Result real##Name(__VA_ARGS__) asm("__real_" Symbol);                        \
  Result wrap##Name(__VA_ARGS__) asm("__wrap_" Symbol);                        \
  Result wrap##Name(__VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

// A hook has no other way to get at these. They are set before clangd has
// threads.
static bool WantsContext = true;
static OpenFiles *Open = nullptr;

void disableContext() { WantsContext = false; }

/// clangd destroys the transport after the server and its threads.
HOOK(std::unique_ptr<clangd::Transport>, Transport, TRANSPORT, std::FILE *In,
     llvm::raw_ostream &Out, llvm::raw_ostream *Mirror, bool Pretty,
     int Style) {
  std::unique_ptr<clangd::Transport> Wire =
      realTransport(In, Out, Mirror, Pretty, Style);
  auto Ours = std::make_unique<ContextTransport>(std::move(Wire));
  if (WantsContext)
    Open = &Ours->files();
  return Ours;
}

/// Here the editor's changes have been applied to the text.
HOOK(void, AddDocument, ADD_DOCUMENT, void *Server, StringRef File,
     StringRef Text, StringRef Version, int WantsDiagnostics,
     bool ForcesRebuild) {
  if (Open)
    Open->setText(File, Text, Version);
  realAddDocument(Server, File, Text, Version, WantsDiagnostics, ForcesRebuild);
}

/// clangd drops the checks that it has not timed.
HOOK(std::optional<bool>, IsFast, IS_FAST, StringRef Check) {
  return Check.starts_with("cuda-") ? true : realIsFast(Check);
}

/// A configuration that never mentions our checks leaves them on.
HOOK(tidy::ClangTidyOptions, TidyOptions, TIDY_OPTIONS,
     llvm::function_ref<void(tidy::ClangTidyOptions &, StringRef)> Provider,
     StringRef File) {
  tidy::ClangTidyOptions Options = realTidyOptions(Provider, File);
  // `--clang-tidy=false` leaves no provider.
  if (const std::string Checks = Options.Checks.value_or(""); Provider)
    Options.Checks =
        mentionsOurChecks(Checks) ? "cuda-*," + Checks : Checks + ",cuda-*";
  if (Open)
    Open->configure(File, [&](FileSetting &Setting) {
      Setting.Checks = "-*," + (Provider ? Options.Checks.value_or("") : "");
      Setting.CheckOptions.clear();
      for (const auto &[Key, Option] : Options.CheckOptions)
        if (Key.starts_with("cuda."))
          Setting.CheckOptions[Key.str()] = Option.Value;
    });
  return Options;
}

HOOK(std::unique_ptr<llvm::vfs::FileSystem>, FileSystem, FILE_SYSTEM) {
  return std::make_unique<llvm::vfs::ProxyFileSystem>(
      Toolkit::withBundledHeaders(realFileSystem()));
}

/// When clangd guesses a command from another file's, it drops nvcc's flags.
static llvm::Expected<ParseFlags> flagsFor(tooling::CompileCommand Command,
                                           StringRef File) {
  if (!Command.Heuristic.empty()) {
    llvm::Expected<Job> Ours = Project({.Searches = true}).jobFor(File);
    if (!Ours)
      return Ours.takeError();
    if (Ours->Builds.front() != ParseFlags())
      return Ours->Builds.front();
  }
  // These stand where clangd knows of no compiler.
  if (StringRef(Command.Heuristic).contains("fallback") ||
      StringRef(Command.CommandLine.front()).ends_with("clang-tool"))
    Command.CommandLine.front() = "nvcc";
  return translateCommand(Command.CommandLine, Command.Directory);
}

/// \p Ours is the command that was made from \p Build, and \p Final what clangd
/// made of that.
static void recordFlags(FileSetting &Setting, const ParseFlags &Build,
                        ArrayRef<std::string> Ours,
                        const tooling::CompileCommand &Final) {
  Setting.Directory = Final.Directory;
  Setting.Flags = Build.Flags;
  Setting.Flags.push_back("-arch=" + Build.Targets.front());
  if (!Build.Toolkit.empty())
    Setting.Flags.push_back("--cuda-path=" + Build.Toolkit);
  // .clangd adds its flags at the end, after the last of ours.
  const auto Flags = [](ArrayRef<std::string> Command) {
    return Command.take_until([](StringRef Word) { return Word == "--"; });
  };
  const ArrayRef<std::string> All = Flags(Final.CommandLine);
  const auto *Last = llvm::find(All, Flags(Ours).back());
  Setting.AddedFlags.assign(Last == All.end() ? Last : Last + 1, All.end());
}

/// Parses a CUDA file as the driver does. The edits in .clangd still apply.
HOOK(void, Mangle, MANGLE, const void *Mangler,
     tooling::CompileCommand &Command, StringRef File) {
  if (!Command.CommandLine.empty() &&
      (File.ends_with(".cuh") || compilesCuda(Command) ||
       isCxxWithKernels(File))) {
    llvm::Expected<ParseFlags> Build = flagsFor(Command, File);
    if (Build) {
      Build->Targets.emplace_back(DefaultTarget);
      Command.CommandLine =
          cantFail(Toolkit::find(""))
              .orAt(Build->Toolkit)
              .command(File, Build->Targets.front(), Build->Flags);
      // An editor wants Clang's own warnings too.
      llvm::erase(Command.CommandLine, "-w");
      *llvm::find(llvm::reverse(Command.CommandLine), "-Wno-everything") =
          "-Wno-unknown-cuda-version";
      const std::vector<std::string> Ours = Command.CommandLine;
      realMangle(Mangler, Command, File);
      if (Open)
        Open->configure(File, [&](FileSetting &Setting) {
          recordFlags(Setting, *Build, Ours, Command);
        });
      return;
    }
    llvm::logAllUnhandledErrors(Build.takeError(), llvm::errs(), "cuda-tidy: ");
  }
  realMangle(Mangler, Command, File);
}

namespace {
/// clangd skips the bodies in included headers, kernels and helpers among them.
class BodyKeeper : public PreambleCallbacks {
public:
  explicit BodyKeeper(PreambleCallbacks &Theirs) : Theirs(Theirs) {}

  bool shouldSkipFunctionBody(Decl *D) override {
    return !(D->getLangOpts().CUDA && isBodyNeeded(D)) &&
           Theirs.shouldSkipFunctionBody(D);
  }

  void BeforeExecute(CompilerInstance &Compiler) override {
    shieldRuntimeHeaders(Compiler.getPreprocessor());
    Theirs.BeforeExecute(Compiler);
  }
  void AfterExecute(CompilerInstance &Compiler) override {
    Theirs.AfterExecute(Compiler);
  }
  void AfterPCHEmitted(ASTWriter &Writer) override {
    Theirs.AfterPCHEmitted(Writer);
  }
  void HandleTopLevelDecl(DeclGroupRef Group) override {
    Theirs.HandleTopLevelDecl(Group);
  }
  std::unique_ptr<PPCallbacks> createPPCallbacks() override {
    return Theirs.createPPCallbacks();
  }
  CommentHandler *getCommentHandler() override {
    return Theirs.getCommentHandler();
  }

private:
  PreambleCallbacks &Theirs;
};
} // namespace

using Engine = std::conditional_t <
               LLVM_VERSION_MAJOR<21, DiagnosticsEngine &,
                                  IntrusiveRefCntPtr<DiagnosticsEngine>>;

HOOK(llvm::ErrorOr<PrecompiledPreamble>, Preamble, PREAMBLE,
     const CompilerInvocation &Invocation, const llvm::MemoryBuffer *MainFile,
     PreambleBounds Bounds, Engine Diagnostics,
     IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files,
     std::shared_ptr<PCHContainerOperations> Containers, bool StoreInMemory,
     StringRef StoragePath, PreambleCallbacks &Callbacks) {
  BodyKeeper Ours(Callbacks);
  return realPreamble(Invocation, MainFile, Bounds,
                      std::forward<Engine>(Diagnostics), std::move(Files),
                      std::move(Containers), StoreInMemory, StoragePath, Ours);
}

} // namespace cudatidy
