// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Directives.h"
#include "cuda-tidy/Frontend/FileReport.h"
#include "cuda-tidy/Frontend/Toolkit.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace cudatidy {

namespace {
class IncludeWatcher : public PPCallbacks {
public:
  explicit IncludeWatcher(std::set<std::string> &Files) : Files(Files) {}

  void InclusionDirective(SourceLocation, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind Kind) override {
    if (File && !SrcMgr::isSystem(Kind) && !Toolkit::isBundled(File->getName()))
      Files.insert(displayPath(File->getName()));
  }

private:
  std::set<std::string> &Files;
};

class MacroReplacer : public PPCallbacks {
public:
  MacroReplacer(Preprocessor &PP, ArrayRef<std::string> Names)
      : PP(PP), Names(Names) {}

  void MacroDefined(const Token &Name, const MacroDirective *Macro) override {
    // The prelude defines the replacement.
    MacroInfo *Assertion =
        PP.getMacroInfo(PP.getIdentifierInfo("__cuda_tidy_assert"));
    if (Assertion && Macro->getMacroInfo()->isFunctionLike() &&
        llvm::is_contained(Names, Name.getIdentifierInfo()->getName()))
      PP.appendDefMacroDirective(Name.getIdentifierInfo(), Assertion);
  }

private:
  Preprocessor &PP;
  ArrayRef<std::string> Names;
};
} // namespace

void watchIncludes(Preprocessor &PP, std::set<std::string> &Files) {
  PP.getDiagnostics().setSeverity(diag::err_pp_file_not_found,
                                  diag::Severity::Error, {});
  PP.addPPCallbacks(std::make_unique<IncludeWatcher>(Files));
}

void replaceAssertionMacros(Preprocessor &PP, ArrayRef<std::string> Names) {
  if (!Names.empty())
    PP.addPPCallbacks(std::make_unique<MacroReplacer>(PP, Names));
}

} // namespace cudatidy
