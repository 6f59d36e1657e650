// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "SystemIncludes.h"
#include "Extension.h"
#include "ParseAction.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace cudatidy {

bool SystemInclude::isStandard() const {
  return (StringRef(Name).find_first_of("./") == StringRef::npos &&
          (StringRef(Path).contains("/c++/") ||
           StringRef(Path).contains("/cuda_wrappers/"))) ||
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

/// Large headers that include much of what else a file lists, largest first.
constexpr StringRef Umbrellas[] = {
    "torch/extension.h",      "torch/torch.h", "torch/all.h",
    "torch/types.h",          "ATen/ATen.h",   "ATen/cuda/CUDAContext.h",
    "thrust/device_vector.h", "thrust/sort.h", "cub/cub.cuh",
    "cooperative_groups.h",   "cuda/barrier",  "cuda/pipeline"};

/// Whether it means the same wherever it stands among others of its kind.
static bool isSelfContained(const SystemInclude &Header) {
  return !Header.isThirdPartys() || isTorchs(Header.Name);
}

/// Then more files start alike.
static void moveUmbrellasForward(std::vector<SystemInclude> &All) {
  const auto EndsRun = [](const SystemInclude &A, const SystemInclude &B) {
    return !isSelfContained(A) || !isSelfContained(B) || A.Block != B.Block;
  };
  const auto Rank = [](const SystemInclude &Each) {
    return llvm::find(Umbrellas, Each.Name);
  };
  for (auto Begin = All.begin(), End = Begin; Begin != All.end(); Begin = End) {
    End = std::adjacent_find(Begin, All.end(), EndsRun);
    End += End != All.end();
    for (auto Each = Begin; Each != End; ++Each)
      for (auto Earlier = Begin; Earlier != Each; ++Earlier)
        if (Rank(*Each) < Rank(*Earlier))
          Each->Passed.push_back(Earlier->Path);
    std::ranges::stable_sort(Begin, End, {}, Rank);
  }
}

namespace {
struct Prediction {
  std::vector<SystemInclude> Found;
  unsigned Block = 0;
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
      Result.Found.push_back(
          {Name.str(), File->getName().str(), Defined, Result.Block});
  }

  void MacroDefined(const Token &Name, const MacroDirective *) override {
    ++Result.Block;
    if (Sources.getFileID(Name.getLocation()) != PP.getPredefinesFileID())
      Defined[Name.getIdentifierInfo()->getName().str()] =
          definitionOf(PP, *Name.getIdentifierInfo());
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    ++Result.Block;
    Defined.erase(Name.getIdentifierInfo()->getName().str());
  }

  void If(SourceLocation, SourceRange, ConditionValueKind) override {
    ++Result.Block;
  }
  void Ifdef(SourceLocation, const Token &, const MacroDefinition &) override {
    ++Result.Block;
  }
  void Ifndef(SourceLocation, const Token &, const MacroDefinition &) override {
    ++Result.Block;
  }

  void PragmaDirective(SourceLocation At, PragmaIntroducerKind) override {
    const char *Start = Sources.getCharacterData(At);
    const StringRef Line(Start, strcspn(Start, "\n"));
    // A precompiled header does not keep the stack of pushed macros.
    if (Line.contains("pop_macro"))
      Result = {.HasEnded = true};
    Result.HasEnded |= ChangesDeclarations.match(Line);
  }

private:
  Preprocessor &PP;
  SourceManager &Sources;
  Prediction &Result;
  Macros Defined;
  /// The pragmas that bear on the declarations that follow.
  const llvm::Regex ChangesDeclarations{
      "(pragma|Pragma.*\")[ \t]*(pack|clang +(attribute|force_cuda))"};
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
    for (PP.Lex(Next); Next.isNot(tok::eof) && !Result.HasEnded; PP.Lex(Next)) {
      Result.Depth += Next.is(tok::l_brace) - Next.is(tok::r_brace);
      ++Result.Block;
    }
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
  moveUmbrellasForward(Result.Found);
  return Result.Found;
}

} // namespace cudatidy
