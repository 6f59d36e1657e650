// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Where variables live, and how objects get their first values.

#include "Executor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy {

/// A longer list of initializers is just data.
constexpr size_t MaxInitializers = 64;

/// Clang has no `__managed__` for CUDA, so the driver's prelude annotates it.
static bool isManaged(const VarDecl *Variable) {
  return llvm::any_of(Variable->specific_attrs<AnnotateAttr>(),
                      [](const AnnotateAttr *Note) {
                        return Note->getAnnotation() == "managed";
                      });
}

static Region regionFor(const VarDecl *Variable, sym::Context &Terms,
                        Region::Kind Space, Region::Fill Contents) {
  const int64_t Size = sizeOf(Variable->getASTContext(), Variable->getType());
  return {.Space = Space,
          .Contents = Contents,
          .Bytes = Size ? Terms.integer(Size) : Term(),
          .Name = Variable->getNameAsString(),
          .Type = Variable->getType(),
          .Declaration = Variable};
}

Value Executor::define(const VarDecl *Variable, Region::Fill Contents) {
  return Mem.startOf(
      M.addRegion(regionFor(Variable, Terms, Region::Local, Contents)));
}

Value Executor::addressOfGlobal(const VarDecl *Variable) {
  if (const Value Known = Globals.lookup(Variable); Known.Base)
    return Known;
  const VarDecl *Definition = Variable;
  const Expr *Init = Variable->getAnyInitializer(Definition);
  const bool IsDeviceSide = Variable->hasAttr<CUDADeviceAttr>() ||
                            Variable->hasAttr<CUDAConstantAttr>();
  const bool IsForgotten = HasLeftSight && !M.units().isPrimary(Variable);
  const bool AtStart = Host && Out.Function->isMain() && !IsDeviceSide &&
                       !Code.isUsedElsewhere(Variable) && !IsForgotten;
  const bool KeepsInit = Init && !Init->isValueDependent() &&
                         (AtStart || !Code.mayChange(Variable));

  Region::Kind Space = Region::Static;
  if (Variable->hasAttr<CUDASharedAttr>())
    Space = Region::Shared;
  else if (isManaged(Variable))
    Space = Region::Managed;
  else if (IsDeviceSide && !KeepsInit)
    Space = Region::Device;
  const bool IsInput = Host && !KeepsInit && !Variable->isStaticLocal() &&
                       !(IsForgotten && Out.Function->isMain());
  Region Storage = regionFor(
      Variable->getDefinition() ? Variable->getDefinition() : Definition, Terms,
      Space, IsInput ? Region::Inputs : Region::Data);
  if (Device && Space == Region::Shared &&
      Variable->getType()->isIncompleteArrayType()) {
    if (Device->LaunchedBy)
      Storage.Bytes = Device->LaunchedBy->SharedBytes;
    if (!Device->DynamicShared)
      Device->DynamicShared = M.addRegion(std::move(Storage));
    return Mem.startOf(Device->DynamicShared);
  }
  const Value Address = Mem.startOf(M.addRegion(std::move(Storage)));
  Globals[Variable] = Address;

  if (KeepsInit && Space == Region::Static) {
    const llvm::SaveAndRestore Always(Here, Path(Terms));
    const llvm::SaveAndRestore Unrecorded(InTrialRun, true);
    Mem.permanently([&] { initialize(Address, Variable->getType(), Init); });
  }
  return Address;
}

Value Executor::addressOf(const ValueDecl *D, const Expr *At) {
  if (const Value Known = Top->Variables.lookup(D); Known.Base)
    return Known;
  if (const auto *Binding = dyn_cast<BindingDecl>(D);
      Binding && Binding->getBinding())
    return evaluate(Binding->getBinding());
  if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
    Value &Known = Globals[Function->getCanonicalDecl()];
    if (!Known.Base)
      Known = Mem.startOf(
          M.addRegion({.Space = Region::Function, .Declaration = Function}));
    return Known;
  }
  // A lambda may read a constant of its function without capturing it.
  const auto *Variable = dyn_cast<VarDecl>(D);
  if (!Variable ||
      (!Variable->hasGlobalStorage() &&
       !Variable->isUsableInConstantExpressions(Variable->getASTContext())))
    return giveUp(At, AST.VoidPtrTy, "this variable is not modelled");
  const Value Address = addressOfGlobal(Code.variableOf(Variable));
  return D->getType()->isReferenceType() ? load(Address, D->getType())
                                         : Address;
}

Value Executor::addressOfField(Value Object, const FieldDecl *Field) {
  if (!Object.isPointer() || Field->isBitField())
    return opaque(AST.VoidPtrTy);
  return Object.advancedBy(offsetOf(Field));
}

void Executor::declare(const VarDecl *Variable) {
  if (Variable->hasGlobalStorage() || Variable->hasAttr<CUDASharedAttr>()) {
    Top->Variables[Variable] =
        addressOfGlobal(Variable->hasAttr<CUDASharedAttr>() &&
                                Variable->getType()->isIncompleteArrayType()
                            ? Variable
                            : Code.variableOf(Variable));
    return;
  }
  const Expr *Init = Variable->getInit();
  const bool IsReference = Init && Variable->getType()->isReferenceType();
  const Value Address =
      IsReference ? evaluate(Init) : define(Variable, Region::Uninitialized);
  Top->Variables[Variable] = Address;
  if (Init && !IsReference)
    initialize(Address, Variable->getType(), Init);
  if (!IsReference)
    Watcher.noteDeclaration(Variable, Address);
  if (const auto *Parts = dyn_cast<DecompositionDecl>(Variable))
    for (const BindingDecl *Binding : Parts->bindings())
      if (const VarDecl *Holder = Binding->getHoldingVar())
        declare(Holder);
}

void Executor::initializeList(Value Object, QualType Type,
                              ArrayRef<Expr *> Inits) {
  if (const ArrayType *Array = AST.getAsArrayType(Type)) {
    const QualType Element = Array->getElementType();
    const int64_t Size = sizeOf(AST, Element);
    // Elements without an initializer are zero. That is only followed for the
    // whole of a host variable that holds numbers.
    wipe(Object);
    if (Host && Inits.size() <= MaxInitializers &&
        Element->isArithmeticType() && Object.Base &&
        Object.Base->Type == Type && Mem.cellsOf(Object.Base).empty())
      Mem.fillWithZeros(Object.Base);
    if (Inits.size() <= MaxInitializers)
      for (auto [Index, Init] : llvm::enumerate(Inits))
        initialize(Object.advancedBy(Int(Index) * Size), Element, Init);
    return;
  }
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record || Record->isUnion())
    return wipe(Object);
  // A default member initializer can name the members before it.
  const Value Outer = Top->This;
  const auto Next = [&](Value Address, QualType Member) {
    if (Inits.empty())
      return;
    const llvm::SaveAndRestore This(
        Top->This, isa<CXXDefaultInitExpr>(Inits.front()) ? Object : Outer);
    initialize(Address, Member,
               std::exchange(Inits, Inits.drop_front()).front());
  };
  for (const Leaf &Base : basesOf(Record))
    Next(Object.advancedBy(Base.Offset), Base.Type);
  for (const FieldDecl *Field : Record->fields())
    if (!Field->isUnnamedBitField())
      Next(addressOfField(Object, Field), Field->getType());
}

void Executor::initialize(Value Object, QualType Type, const Expr *Init) {
  if (!Init)
    return;
  if (!isAggregate(Type))
    return store(Object, Type, evaluate(Init));

  Init = Init->IgnoreParens();
  const auto *Cast = dyn_cast<CastExpr>(Init);
  if (Cast && Cast->isPRValue() &&
      (Cast->getCastKind() == CK_NoOp ||
       Cast->getCastKind() == CK_ConstructorConversion))
    return initialize(Object, Type, Cast->getSubExpr());
  if (const auto *Full = dyn_cast<FullExpr>(Init))
    return runFullExpression(
        [&] { initialize(Object, Type, Full->getSubExpr()); });
  if (const auto *Bound = dyn_cast<CXXBindTemporaryExpr>(Init))
    return initialize(Object, Type, Bound->getSubExpr());
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(Init))
    return construct(Object, Construct);
  if (const auto *List = dyn_cast<InitListExpr>(Init))
    return List->isTransparent() ? initialize(Object, Type, List->getInit(0))
                                 : initializeList(Object, Type, List->inits());
  if (const auto *List = dyn_cast<CXXParenListInitExpr>(Init))
    return initializeList(Object, Type, List->getInitExprs());
  if (const auto *Lambda = dyn_cast<LambdaExpr>(Init))
    return initializeList(
        Object, Type, {Lambda->capture_init_begin(), Lambda->capture_size()});
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(Init)) {
    const Expr *Array = List->getSubExpr();
    const Value Parts[] = {
        evaluate(Array),
        {Terms.integer(
            AST.getAsConstantArrayType(Array->getType())->getZExtSize(),
            sym::U64)}};
    const Leaves Members = leavesOf(AST, Type);
    for (auto [Member, Part] : llvm::zip(Members.All, Parts))
      store(Object.advancedBy(Member.Offset), Member.Type, Part);
    return;
  }
  copy(Object, evaluate(Init), Type, Init);
}

void Executor::construct(Value Object, const CXXConstructExpr *E) {
  const CXXConstructorDecl *Constructor = E->getConstructor();
  if (E->getType()->isArrayType())
    return wipe(Object);
  if (E->isElidable())
    return initialize(Object, E->getType(), E->getArg(0)->IgnoreImplicit());
  if (Constructor->isTrivial() && E->getNumArgs() == 1)
    return copy(Object, evaluate(E->getArg(0)), E->getType(),
                E->getArg(0)->IgnoreParenImpCasts());
  if (E->requiresZeroInitialization())
    copy(Object, temporary(E->getType(), Region::Zeros), E->getType(), E);
  if (Constructor->isTrivial())
    return;
  Call C{E, Constructor, AST.VoidTy, Object};
  addArguments(C, {E->getArgs(), E->getNumArgs()});
  call(C);
}

} // namespace cudatidy
