// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ParseAction.h"
#include "Dialect.h"
#include "Specializations.h"
#include "cuda-tidy/Frontend/Bodies.h"
#include "cuda-tidy/Frontend/Directives.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace cudatidy {

namespace {
/// Keeps walks over the AST from loading all of a precompiled header.
struct ScopeLimiter : ASTConsumer {
  void HandleTranslationUnit(ASTContext &AST) override {
    std::vector<Decl *> Parsed;
    llvm::copy_if(AST.getTranslationUnitDecl()->noload_decls(),
                  std::back_inserter(Parsed),
                  [](const Decl *D) { return !D->isFromASTFile(); });
    AST.setTraversalScope(Parsed);
  }
};

} // namespace

bool ParseAction::BeginInvocation(CompilerInstance &Compiler) {
  // Clang would print its own count of errors.
  Compiler.getDiagnosticOpts().ShowCarets = false;
  Compiler.getFrontendOpts().SkipFunctionBodies = true;
  Headers.applyTo(Compiler);
  // The file system has been given those that are not on the disk.
  for (const auto &[File, Text] : Setting.Tool.Replaced)
    if (llvm::sys::fs::exists(File))
      Compiler.getPreprocessorOpts().addRemappedFile(
          File, withClangSpellings(File, Text).release());
  // The driver goes on after a flag that it does not know.
  return Compiler.getDiagnosticClient().getNumErrors() == 0;
}

std::vector<std::unique_ptr<ASTConsumer>>
ParseAction::prepare(CompilerInstance &Compiler,
                     std::unique_ptr<ASTConsumer> Observer) {
  Preprocessor &PP = Compiler.getPreprocessor();
  watchIncludes(PP, Included);
  shieldRuntimeHeaders(PP);
  replaceAssertionMacros(PP, Assertions);
  std::vector<std::unique_ptr<ASTConsumer>> Consumers;
  Consumers.push_back(Headers.verify(PP));
  Consumers.push_back(std::make_unique<BodySkipper>());
  Consumers.push_back(std::make_unique<ScopeLimiter>());
  if (Observer)
    Consumers.push_back(std::move(Observer));
  Consumers.push_back(allowWiderSpecializations());
  Consumers.push_back(instantiateForLibraries());
  return Consumers;
}

void ParseAction::addFilesTo(FileReport &Report) const {
  Report.Files.push_back(displayPath(Setting.File));
  llvm::append_range(Report.Files, Included);
}

} // namespace cudatidy
