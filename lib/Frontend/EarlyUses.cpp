// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "EarlyUses.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cudatidy {

namespace {
struct UseFinder : DynamicRecursiveASTVisitor {
  bool VisitDeclRefExpr(DeclRefExpr *E) override {
    return note(E->getFoundDecl());
  }
  bool VisitMemberExpr(MemberExpr *E) override {
    return note(E->getMemberDecl());
  }
  bool VisitCXXConstructExpr(CXXConstructExpr *E) override {
    return note(E->getConstructor());
  }
  bool VisitOverloadExpr(OverloadExpr *E) override {
    // Operators are found by their arguments anyway.
    return !E->getName().isIdentifier() ||
           llvm::all_of(E->decls(), [&](const Decl *D) { return note(D); });
  }
  bool VisitTagType(TagType *T) override { return note(T->getDecl()); }
  bool VisitTypedefType(TypedefType *T) override { return note(T->getDecl()); }
  bool VisitTemplateSpecializationType(TemplateSpecializationType *T) override {
    return note(T->getTemplateName().getAsTemplateDecl());
  }

  bool note(const Decl *D) {
    if (D)
      Used.insert(D->getCanonicalDecl());
    return true;
  }

  llvm::DenseSet<const Decl *> Used;
};
} // namespace

void forEachEarlyUse(
    ASTContext &AST, SourceLocation End,
    llvm::function_ref<void(SourceLocation, const Decl *)> Visit) {
  const SourceManager &Sources = AST.getSourceManager();
  for (Decl *Top : AST.getTranslationUnitDecl()->noload_decls()) {
    const SourceLocation Start = Sources.getExpansionLoc(Top->getBeginLoc());
    if (Top->isFromASTFile() || Start.isInvalid() ||
        Sources.isInSystemHeader(Start) ||
        !Sources.isBeforeInTranslationUnit(Start, End))
      continue;
    UseFinder Finder;
    Finder.TraverseDecl(Top);
    for (const Decl *D : Finder.Used)
      if (Sources.isLoadedSourceLocation(D->getLocation()))
        Visit(Start, D);
  }
}

} // namespace cudatidy
