// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// As much of LLVM 20's class as the sources use.

#ifndef CUDA_TIDY_LLVM_19_DYNAMICRECURSIVEASTVISITOR_H
#define CUDA_TIDY_LLVM_19_DYNAMICRECURSIVEASTVISITOR_H

#include "clang/AST/RecursiveASTVisitor.h"

namespace clang {

class DynamicRecursiveASTVisitor
    : public RecursiveASTVisitor<DynamicRecursiveASTVisitor> {
public:
  virtual ~DynamicRecursiveASTVisitor() = default;

  bool ShouldVisitTemplateInstantiations = false;
  bool ShouldWalkTypesOfTypeLocs = true;
  bool ShouldVisitImplicitCode = false;
  bool shouldVisitTemplateInstantiations() const {
    return ShouldVisitTemplateInstantiations;
  }
  bool shouldWalkTypesOfTypeLocs() const { return ShouldWalkTypesOfTypeLocs; }
  bool shouldVisitImplicitCode() const { return ShouldVisitImplicitCode; }

  virtual bool TraverseDecl(Decl *D) {
    return RecursiveASTVisitor::TraverseDecl(D);
  }
  virtual bool TraverseStmt(Stmt *S) {
    return RecursiveASTVisitor::TraverseStmt(S);
  }
  virtual bool VisitDecl(Decl *) { return true; }
  virtual bool VisitEnumDecl(EnumDecl *) { return true; }
  virtual bool VisitFunctionDecl(FunctionDecl *) { return true; }
  virtual bool VisitVarDecl(VarDecl *) { return true; }
  virtual bool VisitExpr(Expr *) { return true; }
  virtual bool VisitCallExpr(CallExpr *) { return true; }
  virtual bool VisitCUDAKernelCallExpr(CUDAKernelCallExpr *) { return true; }
  virtual bool VisitCXXConstructExpr(CXXConstructExpr *) { return true; }
  virtual bool VisitCXXNewExpr(CXXNewExpr *) { return true; }
  virtual bool VisitDeclRefExpr(DeclRefExpr *) { return true; }
  virtual bool VisitImplicitCastExpr(ImplicitCastExpr *) { return true; }
  virtual bool VisitLambdaExpr(LambdaExpr *) { return true; }
  virtual bool VisitMemberExpr(MemberExpr *) { return true; }
  virtual bool VisitOverloadExpr(OverloadExpr *) { return true; }
  virtual bool VisitTagType(TagType *) { return true; }
  virtual bool VisitTemplateSpecializationType(TemplateSpecializationType *) {
    return true;
  }
  virtual bool VisitTypedefType(TypedefType *) { return true; }
};

} // namespace clang

#endif
