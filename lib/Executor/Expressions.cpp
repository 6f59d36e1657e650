// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Expressions other than operators and calls.

#include "Executor.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;

namespace cudatidy {

/// A deeper term loses its face as written, and then its value. This bounds
/// every recursion over terms.
constexpr unsigned MaxWrittenDepth = 240;
constexpr unsigned MaxPlainDepth = 100;

Value Executor::evaluate(const Expr *E) {
  ++Steps;
  E = E->IgnoreParens();
  const QualType Type = E->getType();
  Value Result = dispatch(E);
  if (Type->isVoidType())
    return {};
  const bool WantsAddress = E->isGLValue() || isAggregate(Type) ||
                            isAddress(Type) || Type->isFunctionType();
  const QualType ValueType = WantsAddress ? AST.VoidPtrTy : Type;
  if (!Result.Number || Result.isPointer() != WantsAddress)
    return opaque(ValueType);
  if (Result.Number.plain().depth() > MaxPlainDepth) {
    // A sum that a stepped loop piles up may be all that uses its terms.
    if (Options.Unrolls >= ExecutionOptions::Always)
      noteUse(Result.Number, E);
    return giveUp(E, ValueType, "the value is too complex", Result.Number);
  }
  if (Result.Number.depth() > MaxWrittenDepth) {
    noteUse(Result.Number, E);
    Result.Number = Result.Number.plain();
  }
  if (WantsAddress)
    return Result;
  if (const std::optional<sym::Type> Number = numberType(AST, Type))
    Result.Number = Terms.cast(Result.Number, *Number);
  if (exprOf(Result.Number) != E)
    Result.Number = Terms.label(Result.Number, E);
  return Result;
}

Value Executor::dispatch(const Expr *E) {
  if (const auto *Cast = dyn_cast<CastExpr>(E))
    return evaluateCast(Cast);
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E);
      Reference && !isa<EnumConstantDecl>(Reference->getDecl()))
    return addressOf(Reference->getDecl(), E);
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return evaluateBinary(Binary);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return evaluateUnary(Unary);
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return evaluateMember(Member);
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(E)) {
    const Value Pointer = evaluate(Subscript->getBase());
    return element(Pointer, evaluate(Subscript->getIdx()).Number, E->getType(),
                   E);
  }
  if (const auto *Invocation = dyn_cast<CallExpr>(E))
    return evaluateCall(Invocation);
  if (const auto *Conditional = dyn_cast<AbstractConditionalOperator>(E))
    return evaluateConditional(Conditional);
  if (const auto *Property = dyn_cast<PseudoObjectExpr>(E))
    return evaluateBuiltin(Property);
  if (isa<CXXThisExpr>(E))
    return Top->This;
  if (const auto *New = dyn_cast<CXXNewExpr>(E))
    return evaluateNew(New);
  return evaluateOther(E);
}

/// The expression that \p E merely wraps, if it is a wrapper.
static const Expr *unwrap(const Expr *E) {
  if (const auto *Full = dyn_cast<FullExpr>(E))
    return Full->getSubExpr();
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(E))
    return Bound->getSubExpr();
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(E))
    return Default->getExpr();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(E))
    return Default->getExpr();
  if (const auto *Parameter = dyn_cast<SubstNonTypeTemplateParmExpr>(E))
    return Parameter->getReplacement();
  if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(E))
    return Rewritten->getSemanticForm();
  if (const auto *List = dyn_cast<InitListExpr>(E);
      List && List->getNumInits() == 1 && List->isTransparent())
    return List->getInit(0);
  return nullptr;
}

Value Executor::evaluateOther(const Expr *E) {
  const QualType Type = E->getType();
  if (const auto *Full = dyn_cast<ExprWithCleanups>(E)) {
    Value Result;
    runFullExpression([&] { Result = evaluate(Full->getSubExpr()); });
    return Result;
  }
  if (const Expr *Inner = unwrap(E))
    return evaluate(Inner);
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(E))
    return Top->Bound.lookup(Opaque);
  if (isa<StringLiteral, PredefinedExpr>(E))
    return temporary(AST.CharTy, Region::Data);

  const Expr *Init = nullptr;
  if (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E))
    Init = Temporary->getSubExpr();
  else if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(E))
    Init = Literal->getInitializer();
  else if (isAggregate(Type) &&
           isa<CXXConstructExpr, InitListExpr, LambdaExpr, CXXParenListInitExpr,
               CXXStdInitializerListExpr>(E))
    Init = E;
  if (Init) {
    const Value Object = temporary(Type);
    initialize(Object, Type, Init);
    if (const auto *Made = dyn_cast<MaterializeTemporaryExpr>(E);
        Made && Made->getStorageDuration() == SD_FullExpression)
      noteTemporary(Object, E);
    return Object;
  }

  if (const auto *Statements = dyn_cast<StmtExpr>(E)) {
    Value Last;
    for (const Stmt *S : Statements->getSubStmt()->body())
      if (isa<Expr>(S) && !Here.isDead())
        Last = evaluate(cast<Expr>(S));
      else
        execute(S);
    return Last;
  }
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(E))
    evaluateDelete(Delete);
  if (isa<CXXThrowExpr>(E))
    assume(Terms.boolean(false));
  if (isa<CXXThrowExpr, CXXDeleteExpr, CXXPseudoDestructorExpr>(E))
    return {};
  if (isa<ImplicitValueInitExpr, CXXScalarValueInitExpr, InitListExpr,
          CXXNullPtrLiteralExpr>(E))
    return isAggregate(Type) ? temporary(Type, Region::Zeros) : Mem.zero(Type);

  // Literals, enumerators, sizeof and type traits.
  const std::optional<sym::Type> Number = numberType(AST, Type);
  if (Expr::EvalResult Constant;
      Number && E->EvaluateAsRValue(Constant, M.units().at(E->getBeginLoc()))) {
    if (Constant.Val.isInt())
      return {Terms.integer(Constant.Val.getInt().extOrTrunc(64).getZExtValue(),
                            *Number)};
    if (const auto *Literal = dyn_cast<FloatingLiteral>(E))
      return {Terms.real(Literal->getValueAsApproximateDouble(), *Number)};
  }
  return giveUp(E, Type, "this kind of expression is not modelled");
}

Term Executor::isNonNull(Value Pointer) {
  const Region &Base = *Pointer.Base;
  if (Base.Space == Region::Choice)
    return sym::select(Base.Condition, isNonNull(Base.Then),
                       isNonNull(Base.Else));
  if (Base.Space == Region::External || Base.Space == Region::Unknown)
    return Terms.unknown(Base.Serial, sym::Bool,
                         Base.Space == Region::External
                             ? trait::Opaque | trait::IsPassed
                             : trait::Opaque);
  return Terms.boolean(Base.Space != Region::Null);
}

Value Executor::numberOf(Value Pointer, QualType To, const Expr *At) {
  // A test of its alignment says no more about the sizes than it does about the
  // offset. A long offset would only slow every later query.
  constexpr unsigned MaxOffsetDepth = 4;
  const std::optional<sym::Type> Number = numberType(AST, To);
  Value Result;
  if (!Host || !Number || Pointer.Base->Space == Region::Choice)
    Result = opaque(To, Pointer.Number);
  else if (Pointer.Number.plain().depth() > MaxOffsetDepth)
    Result = opaque(To);
  else
    Result = {
        Terms.cast(Mem.addressOf(Pointer.Base) + Pointer.Number, *Number)};
  if (isRecording())
    forEachTarget(Pointer, [&](Value Target) {
      Out.PointerCasts.push_back({event(At), Target, Result.Number});
    });
  return Result;
}

Value Executor::convert(Value From, QualType To, const Expr *At) {
  if (!From.Number || (From.isPointer() && isAddress(To)))
    return From;
  if (From.isPointer())
    return To->isBooleanType() ? Value{isNonNull(From)}
                               : numberOf(From, To, At);
  if (isAddress(To)) {
    if (const Value Pointer = Mem.pointerAt(From.Number); Pointer.Base)
      return Pointer;
    if (const std::optional<Int> Fixed = From.Number.constant())
      return Mem.unknown(FixedAddresses, To, trait::Opaque,
                         Terms.integer(*Fixed));
  }
  const std::optional<sym::Type> Number = numberType(AST, To);
  return Number ? Value{Terms.cast(From.Number, *Number, At)}
                : opaque(To, From.Number);
}

Term Executor::evaluateCondition(const Expr *E) {
  const Term Condition = convert(evaluate(E), AST.BoolTy, E).Number;
  noteUse(Condition, E);
  noteTest(Condition);
  return Condition;
}

/// How far a cast between a class and one of its bases moves an address.
static int64_t baseOffset(QualType Derived, const CastExpr *E) {
  if (Derived->isPointerType())
    Derived = Derived->getPointeeType();
  int64_t Offset = 0;
  for (const CXXBaseSpecifier *Base : E->path()) {
    Offset += offsetOf(Derived->getAsCXXRecordDecl(),
                       Base->getType()->getAsCXXRecordDecl());
    Derived = Base->getType();
  }
  return Offset;
}

Value Executor::evaluateCast(const CastExpr *E) {
  const Expr *Operand = E->getSubExpr();
  const Value From = evaluate(Operand);
  switch (E->getCastKind()) {
  case CK_LValueToRValue:
    return isAggregate(E->getType())
               ? From
               : read(From, Operand->getType(), Operand->IgnoreParens());
  case CK_NullToPointer:
    return Mem.zero(E->getType());
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    return From.advancedBy(baseOffset(Operand->getType(), E));
  case CK_BaseToDerived:
    return From.advancedBy(-baseOffset(E->getType(), E));
  case CK_IntegralCast:
  case CK_IntegralToBoolean:
  case CK_IntegralToFloating:
  case CK_FloatingToIntegral:
  case CK_FloatingToBoolean:
  case CK_FloatingCast:
  case CK_PointerToBoolean:
  case CK_PointerToIntegral:
  case CK_IntegralToPointer:
    return convert(From, E->getType(), E);
  case CK_Dynamic:
  case CK_LValueToRValueBitCast:
    return opaque(E->getType());
  default:
    return From;
  }
}

Value Executor::evaluateMember(const MemberExpr *E) {
  const Value Object = evaluate(E->getBase());
  if (const auto *Field = dyn_cast<FieldDecl>(E->getMemberDecl())) {
    const Value Address = addressOfField(Object, Field);
    return Field->getType()->isReferenceType()
               ? read(Address, Field->getType(), E)
               : Address;
  }
  return isa<EnumConstantDecl>(E->getMemberDecl())
             ? evaluateOther(E)
             : addressOf(E->getMemberDecl(), E);
}

Value Executor::evaluateConditional(const AbstractConditionalOperator *E) {
  if (const auto *Short = dyn_cast<BinaryConditionalOperator>(E)) {
    const Value Common = evaluate(Short->getCommon());
    Top->Bound[Short->getOpaqueValue()] = Common;
  }
  return choose(
      evaluateCondition(E->getCond()),
      [&] { return evaluate(E->getTrueExpr()); },
      [&] { return evaluate(E->getFalseExpr()); });
}

/// Clang declares `threadIdx.x` and its kin as properties.
Value Executor::evaluateBuiltin(const PseudoObjectExpr *E) {
  const auto *Reference =
      dyn_cast<MSPropertyRefExpr>(E->getSyntacticForm()->IgnoreParens());
  if (!Reference)
    return giveUp(E, E->getType(), "properties are not modelled");
  const MSPropertyDecl *Property = Reference->getPropertyDecl();
  const auto Variable =
      llvm::StringSwitch<std::optional<BuiltinVariable>>(
          cast<RecordDecl>(Property->getDeclContext())->getName())
          .Case("__cuda_builtin_threadIdx_t", BuiltinVariable::ThreadIdx)
          .Case("__cuda_builtin_blockIdx_t", BuiltinVariable::BlockIdx)
          .Case("__cuda_builtin_blockDim_t", BuiltinVariable::BlockDim)
          .Case("__cuda_builtin_gridDim_t", BuiltinVariable::GridDim)
          .Default(std::nullopt);
  if (!Variable)
    return giveUp(E, E->getType(), "properties are not modelled");
  return {builtin(*Variable, Property->getName().front() - 'x')};
}

} // namespace cudatidy
