// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Calls: looked up in the library, or else inlined.

#include "Executor.h"
#include "cuda-tidy/Executor/Budget.h"
#include "clang/AST/ASTLambda.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy {

constexpr unsigned MaxCallDepth = 16;
/// A library function is inlined only if its body is this short.
constexpr unsigned MaxLibraryStatements = 3;

void Executor::addArguments(Call &C, ArrayRef<const Expr *> Arguments) {
  for (const Expr *Argument : Arguments) {
    C.Written.push_back(Argument);
    C.Arguments.push_back(evaluate(Argument));
    if (isa<CXXBindTemporaryExpr>(Argument))
      noteTemporary(C.Arguments.back(), Argument);
  }
}

const FunctionDecl *functionAt(Value Address) {
  return Address.Base && Address.Base->Space == Region::Function
             ? cast_or_null<FunctionDecl>(Address.Base->Declaration)
             : nullptr;
}

Value Executor::evaluateCall(const CallExpr *E) {
  if (const auto *Launched = dyn_cast<CUDAKernelCallExpr>(E)) {
    evaluateLaunch(Launched);
    return {};
  }
  Call C{E, E->getDirectCallee(),
         E->isGLValue() ? AST.getLValueReferenceType(E->getType())
                        : E->getType()};
  ArrayRef<const Expr *> Arguments(E->getArgs(), E->getNumArgs());
  const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
  if (const auto *MemberCall = dyn_cast<CXXMemberCallExpr>(E)) {
    const Expr *Object = MemberCall->getImplicitObjectArgument();
    if (Object)
      C.This = evaluate(Object);

  } else if (Method && isa<CXXOperatorCallExpr>(E) &&
             !Method->isExplicitObjectMemberFunction()) {
    C.This = evaluate(Arguments.front());
    Arguments = Arguments.drop_front();
  } else if (!C.Callee) {
    C.Callee = functionAt(evaluate(E->getCallee()));
  }
  addArguments(C, Arguments);

  if (Method && Method->isTrivial() && Arguments.size() == 1) {
    copy(C.This, C.Arguments[0], E->getType(), E->getArg(0), Arguments[0]);
    return C.This;
  }
  if (!virtualCalleeOf(E))
    return call(C);
  const auto *MemberCall = dyn_cast<CXXMemberCallExpr>(E);
  const FunctionDecl *Known = Method->getDevirtualizedMethod(
      MemberCall ? MemberCall->getImplicitObjectArgument() : E->getArg(0),
      /*IsAppleKext=*/false);
  C.Callee = Known ? Known : Method;
  return Known ? call(C) : callVirtual(C);
}

bool Executor::shouldInline(const FunctionDecl *Definition) const {
  if (Top->Depth >= MaxCallDepth || Definition->isInvalidDecl())
    return false;
  for (const Frame *F = Top; F; F = F->Caller)
    if (F->Function == Definition)
      return false;
  if (!isLibrary(Definition))
    return !isOverBudget(2) || (Code.leadsToLaunch(Definition) && !InTrialRun &&
                                M.work() - StartWork <= budget::Run);

  // Constructors of dim3, std::move, make_float2 and the like.
  const auto *Body = dyn_cast<CompoundStmt>(Definition->getBody());
  const bool IsGlobal =
      Definition->getEnclosingNamespaceContext()->isTranslationUnit();
  const bool MakesVector =
      Definition->getIdentifier() && Definition->getName().starts_with("make_");
  return Body && Body->size() <= MaxLibraryStatements * (MakesVector ? 2 : 1) &&
         (Definition->isConstexpr() || IsGlobal);
}

Value Executor::call(const Call &C) {
  if (Here.isDead())
    return {};
  // A kernel that is called through a pointer does not run on the host.
  if (!C.Callee || (Host && isKernel(C.Callee) && C.At))
    return callUnseen(C);
  Effects Interface(*this);
  if (const std::optional<Value> Result = M.library().call(Interface, C))
    return *Result;
  const FunctionDecl *Definition = Code.definitionOf(C.Callee);
  const Value Result =
      Definition && Definition->getBody() && shouldInline(Definition)
          ? inlineCall(C, Definition)
          : callUnseen(C);
  if (C.Callee->isNoReturn())
    assume(Terms.boolean(false));
  return Result;
}

void Executor::bindCaptures(const CXXMethodDecl *Operator) {
  llvm::DenseMap<const ValueDecl *, FieldDecl *> Captures;
  FieldDecl *ThisCapture = nullptr;
  const CXXRecordDecl *Lambda = Operator->getParent();
  Lambda->getCaptureFields(Captures, ThisCapture);
  const Value Closure = Top->This;
  const auto Captured = [&](const FieldDecl *Field, bool Indirect) {
    const Value Address = addressOfField(Closure, Field);
    return Indirect ? load(Address, Field->getType()) : Address;
  };
  for (const LambdaCapture &Capture : Lambda->captures()) {
    if (!Capture.capturesVariable())
      continue;
    const FieldDecl *Field = Captures.lookup(Capture.getCapturedVar());
    const Value Address = Captured(Field, Field->getType()->isReferenceType());
    Top->Variables[Capture.getCapturedVar()] = Address;
  }
  if (ThisCapture)
    Top->This = Captured(ThisCapture, ThisCapture->getType()->isPointerType());
}

void Executor::runInitializers(const CXXConstructorDecl *Constructor) {
  for (const CXXCtorInitializer *Init : Constructor->inits()) {
    Value Address = Top->This;
    QualType Type = Init->getInit()->getType();
    if (Init->isBaseInitializer())
      Address = Address.advancedBy(
          offsetOf(Constructor->getParent(),
                   Init->getBaseClass()->getAsCXXRecordDecl()));
    if (const IndirectFieldDecl *Indirect = Init->getIndirectMember())
      for (const NamedDecl *Outer : Indirect->chain().drop_back())
        Address = addressOfField(Address, cast<FieldDecl>(Outer));
    if (const FieldDecl *Field = Init->getAnyMember()) {
      Address = addressOfField(Address, Field);
      Type = Field->getType();
    }
    initialize(Address, Type, Init->getInit());
  }
  setDynamicType(Top->This, Constructor->getFunctionObjectParameterType());
}

Value Executor::inlineCall(const Call &C, const FunctionDecl *Definition) {
  if (!InTrialRun)
    Code.noteExecuted(Definition);
  Out.Entered.insert(Definition);
  Frame Callee;
  Callee.Function = Definition;
  Callee.Serial = Terms.nextSerial();
  Callee.Caller = Top;
  Callee.Depth = Top->Depth + 1;
  if (isLibrary(Definition))
    Callee.UserCall = Top->UserCall ? Top->UserCall : C.At;
  Callee.CalledAt = isLibrary(Definition) ? Top->CalledAt : C.At;
  Callee.This = C.This;
  const QualType ResultType = Definition->getReturnType();
  if (!ResultType->isVoidType())
    Callee.Result = temporary(ResultType);

  const llvm::SaveAndRestore Enter(Top, &Callee);
  const Fork Start = fork();
  for (auto [Parameter, Passed] :
       llvm::zip(Definition->parameters(), C.Arguments)) {
    const QualType Type = Parameter->getType();
    const bool InPlace = Type->isReferenceType() || isAggregate(Type);
    const Value Address =
        InPlace ? Passed : define(Parameter, Region::Uninitialized);
    if (!InPlace)
      store(Address, Type, Passed);
    Callee.Variables[Parameter] = Address;
  }
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    runInitializers(Constructor);
  else if (isLambdaCallOperator(Definition))
    bindCaptures(cast<CXXMethodDecl>(Definition));
  Watcher.enterFunction();
  const size_t Returns = Device ? Device->Returns.size() : 0;
  execute(Definition->getBody());
  if (Device)
    for (Return &R : llvm::drop_begin(Device->Returns, Returns))
      if (!R.Resumes) {
        R.Resumes = ++Clock;
        R.CalledIn = CurrentLoop;
      }
  land(Definition);
  rejoin(Start);
  Watcher.leaveFunction();

  if (!Callee.Result.Base || isAggregate(ResultType))
    return Callee.Result;
  return load(Callee.Result, ResultType);
}

} // namespace cudatidy
