// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Recovery.h"
#include "Places.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cudatidy {

static bool isSound(QualType Type) {
  if (Type.isNull())
    return true;
  if (const auto *Alias = Type->getAs<TypedefType>();
      Alias && Alias->getDecl()->isInvalidDecl())
    return false;
  if (const QualType Pointee = Type->getPointeeType(); !Pointee.isNull())
    return isSound(Pointee);
  const TagDecl *Tag = Type->getBaseElementTypeUnsafe()->getAsTagDecl();
  return !Type->containsErrors() && !(Tag && Tag->isInvalidDecl());
}

namespace {
/// Its traversal stops at the first flaw.
class FlawFinder : public DynamicRecursiveASTVisitor {
public:
  FlawFinder() { ShouldVisitImplicitCode = true; }

  bool VisitDecl(Decl *D) override { return !D->isInvalidDecl(); }
  bool VisitVarDecl(VarDecl *D) override { return isSound(D->getType()); }
  bool VisitExpr(Expr *E) override {
    return !E->containsErrors() && isSound(E->getType());
  }
  bool VisitDeclRefExpr(DeclRefExpr *E) override {
    const ValueDecl *Named = E->getDecl();
    if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(Named))
      return !Enumerator->isInvalidDecl() &&
             !cast<Decl>(Enumerator->getDeclContext())->isInvalidDecl();
    return isa<FunctionDecl>(Named) || !Named->isInvalidDecl();
  }
};

class Invalidator : public DynamicRecursiveASTVisitor {
public:
  Invalidator(const SourceManager &Sources, ArrayRef<SourceLocation> Errors)
      : Sources(Sources) {
    ShouldVisitTemplateInstantiations = true;
    for (const SourceLocation Where : Errors)
      Damage.insert(Where, Sources);
  }

  bool VisitFunctionDecl(FunctionDecl *F) override {
    // Notes point at the names of functions that are not at fault.
    if (F->doesThisDeclarationHaveABody() &&
        (Damage.countIn({F->getLocation(), F->getEndLoc()}, Sources) > 0 ||
         (!F->isDependentContext() && usesInvalidCode(F))))
      F->setInvalidDecl();
    return true;
  }

  /// Clang numbers on from an enumerator whose value it could not read.
  bool VisitEnumDecl(EnumDecl *D) override {
    if (Damage.countIn(D->getBraceRange(), Sources) > 0)
      D->setInvalidDecl();
    return true;
  }

private:
  const SourceManager &Sources;
  Places Damage;
};
} // namespace

bool usesInvalidCode(FunctionDecl *Function) {
  return !FlawFinder().TraverseDecl(Function);
}

void invalidateDamagedFunctions(ASTContext &AST,
                                ArrayRef<SourceLocation> Errors) {
  Invalidator(AST.getSourceManager(), Errors).TraverseAST(AST);
}

} // namespace cudatidy
