// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A plugin for running clang-tidy on this project's own source. It keeps the
/// checks to our declarations, as clangd does. Otherwise they load all of the
/// precompiled header for each file, which takes most of their time.

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace {
struct ScopeSetter : ASTConsumer {
  void HandleTranslationUnit(ASTContext &AST) override {
    std::vector<Decl *> Own;
    for (Decl *D : AST.getTranslationUnitDecl()->noload_decls())
      if (!AST.getSourceManager().isInSystemHeader(D->getLocation()))
        Own.push_back(D);
    AST.setTraversalScope(Own);
  }
};

struct OwnCodeOnly : PluginASTAction {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<ScopeSetter>();
  }
  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }
  ActionType getActionType() override { return AddBeforeMainAction; }
};
} // namespace

static const FrontendPluginRegistry::Add<OwnCodeOnly>
    Registration("own-code-only", "Skips the declarations of system headers.");
