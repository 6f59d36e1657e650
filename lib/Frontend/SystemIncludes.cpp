// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "SystemIncludes.h"
#include "ParseAction.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"

using namespace clang;

namespace cudatidy {

bool SystemInclude::isStandard() const {
  return StringRef(Name).find_first_of("./") == StringRef::npos ||
         llvm::is_contained({"assert.h", "ctype.h", "errno.h", "float.h",
                             "inttypes.h", "limits.h", "math.h", "memory.h",
                             "signal.h", "stdarg.h", "stdbool.h", "stddef.h",
                             "stdint.h", "stdio.h", "stdlib.h", "string.h",
                             "strings.h", "time.h", "unistd.h"},
                            Name);
}

bool SystemInclude::isThirdPartys() const {
  return !isStandard() &&
         llvm::none_of(ArrayRef<StringRef>{"cooperative_groups", "cub", "cuda",
                                           "cufft", "curand", "cusolver",
                                           "cusparse", "math_constants",
                                           "mma.h", "omp.h", "sys/", "thrust/"},
                       [&](StringRef Start) {
                         return StringRef(Name).starts_with(Start);
                       });
}

namespace {
struct Prediction {
  std::vector<SystemInclude> Found;
  /// The braces that are open.
  int Depth = 0;
  bool HasEnded = false;
};

class IncludeEmptier : public PPCallbacks {
public:
  IncludeEmptier(Preprocessor &PP, Prediction &Result)
      : PP(PP), Sources(PP.getSourceManager()), Result(Result) {}

  void InclusionDirective(SourceLocation, const Token &, StringRef Name, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    if (!File || !SrcMgr::isSystem(Kind) || Sources.isFileOverridden(*File))
      return;
    Sources.overrideFileContents(*File, llvm::MemoryBuffer::getMemBuffer(""));
    Result.HasEnded |= Result.Depth != 0;
    if (!Result.HasEnded)
      Result.Found.push_back({Name.str(), File->getName().str(), Defined});
  }

  void MacroDefined(const Token &Name, const MacroDirective *) override {
    if (Sources.getFileID(Name.getLocation()) != PP.getPredefinesFileID())
      Defined[Name.getIdentifierInfo()->getName().str()] =
          definitionOf(PP, *Name.getIdentifierInfo());
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    Defined.erase(Name.getIdentifierInfo()->getName().str());
  }

  /// A precompiled header does not keep the stack of pushed macros.
  void PragmaDirective(SourceLocation At, PragmaIntroducerKind) override {
    if (At.isFileID() && StringRef(Sources.getCharacterData(At))
                             .split('\n')
                             .first.contains("pop_macro"))
      Result = {.HasEnded = true};
  }

private:
  Preprocessor &PP;
  SourceManager &Sources;
  Prediction &Result;
  Macros Defined;
};

class Predict : public ParseAction {
public:
  Predict(const Pass &Setting, const Precompiled &None, Prediction &Result)
      : ParseAction(Setting, None), Result(Result) {}

  bool usesPreprocessorOnly() const override { return true; }
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return nullptr;
  }

  bool BeginInvocation(CompilerInstance &Compiler) override {
    PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
    Options.Includes.erase(Options.Includes.begin(),
                           endOfOurs(Options.Includes));
    // Those would have defined it.
    if (Compiler.getLangOpts().CUDA)
      Options.addMacroDef("__CUDACC__");
    return ParseAction::BeginInvocation(Compiler);
  }

  void ExecuteAction() override {
    Preprocessor &PP = getCompilerInstance().getPreprocessor();
    PP.getDiagnostics().setSeverity(diag::err_pp_file_not_found,
                                    diag::Severity::Error, {});
    PP.addPPCallbacks(std::make_unique<IncludeEmptier>(PP, Result));
    PP.IgnorePragmas();
    PP.EnterMainSourceFile();
    Token Next;
    for (PP.Lex(Next); Next.isNot(tok::eof) && !Result.HasEnded; PP.Lex(Next))
      Result.Depth += Next.is(tok::l_brace) - Next.is(tok::r_brace);
  }

private:
  Prediction &Result;
};
} // namespace

std::vector<SystemInclude>
predictSystemIncludes(const Pass &P, StringRef Target,
                      IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk) {
  Prediction Result;
  const Precompiled None;
  const auto Files = None.files(std::move(Disk));
  tooling::ToolInvocation Invocation(P.command(P.File, Target),
                                     std::make_unique<Predict>(P, None, Result),
                                     Files.get());
  DiagnosticConsumer Silence;
  Invocation.setDiagnosticConsumer(&Silence);
  Invocation.run();
  return Result.Found;
}

} // namespace cudatidy
