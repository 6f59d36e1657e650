// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Trace/Written.h"
#include "cuda-tidy/Trace/Layout.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace cudatidy {

const Expr *writtenAs(const Units &Code, Term T) {
  for (;; T = T[0]) {
    const Expr *E = exprOf(T);
    if (E && E->getBeginLoc().isValid() &&
        !Code.isInSystemHeader(E->getBeginLoc()))
      return E;
    if (!T.is(Op::Label) && !T.is(Op::Cast))
      return nullptr;
  }
}

/// The outermost expression for \p T that does not just name a variable that
/// \p Skips accepts, or failing that the innermost.
static const Expr *behind(const Units &Code, Term T,
                          bool (*Skips)(const ValueDecl *)) {
  const Expr *Found = nullptr;
  for (;; T = T[0]) {
    const Expr *E = writtenAs(Code, T);
    if (!E)
      return Found;
    Found = E;
    const auto *Name = dyn_cast<DeclRefExpr>(E->IgnoreParenCasts());
    if (!Name || !Skips(Name->getDecl()) ||
        (!T.is(Op::Label) && !T.is(Op::Cast)))
      return Found;
  }
}

const Expr *argumentOf(const Units &Code, Term T) {
  return behind(Code, T,
                [](const ValueDecl *D) { return isa<ParmVarDecl>(D); });
}

const Expr *sourceOf(const Units &Code, Term T) {
  return behind(Code, T, [](const ValueDecl *) { return true; });
}

bool isComputedBy(Term T, const Expr *E) {
  return T && E && sym::findIn(T, [&](Term Part) { return exprOf(Part) == E; });
}

const Argument *argumentFor(const DeviceRun &Run, const Region *Buffer) {
  const auto Found = llvm::find_if(
      Run.Arguments, [&](const Argument &A) { return A.Given.Base == Buffer; });
  return Found == Run.Arguments.end() ? nullptr : &*Found;
}

const ParmVarDecl *parameterOf(const FunctionDecl *Kernel, const Argument &A) {
  return A.Parameter < Kernel->getNumParams()
             ? Kernel->getParamDecl(A.Parameter)
             : nullptr;
}

/// The member of \p Functor, or the capture of a lambda, that holds \p Offset.
static std::string memberAt(const CXXRecordDecl *Functor, int64_t Offset) {
  const ASTContext &AST = Functor->getASTContext();
  std::string Name = "the functor";
  for (auto [Index, Field] : llvm::enumerate(Functor->fields())) {
    if (AST.toCharUnitsFromBits(AST.getFieldOffset(Field)).getQuantity() >
        Offset)
      break;
    const LambdaCapture *Capture =
        Functor->isLambda() ? Functor->getCapture(Index) : nullptr;
    Name = !Capture ? Field->getNameAsString()
           : Capture->capturesVariable()
               ? Capture->getCapturedVar()->getNameAsString()
               : "this";
  }
  return Name;
}

std::string nameOf(const FunctionDecl *Kernel, const Argument &A) {
  const ParmVarDecl *Parameter = parameterOf(Kernel, A);
  if (!Parameter)
    return A.Parameter == Argument::Results
               ? "output"
               : memberAt(cast<CXXMethodDecl>(Kernel)->getParent(), A.Offset);
  for (const Leaf &L :
       leavesOf(Kernel->getASTContext(), Parameter->getType()).All)
    if (L.Offset == A.Offset)
      return Parameter->getNameAsString() + L.Suffix;
  return Parameter->getNameAsString();
}

std::optional<int64_t> elementSizeOf(const ASTContext &AST, const Argument &A) {
  const QualType Element = A.Type->getPointeeType();
  const int64_t Size = Element.isNull() ? 0 : sizeOf(AST, Element);
  return Size ? std::optional(Size) : std::nullopt;
}

} // namespace cudatidy
