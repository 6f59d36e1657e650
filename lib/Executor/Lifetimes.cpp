// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Where objects begin and end: `new`, `delete`, scopes and temporaries.

#include "Executor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy {

Value Executor::evaluateNew(const CXXNewExpr *E) {
  for (const Expr *Place : E->placement_arguments())
    escape(evaluate(Place), AST.CharTy, /*HasBody=*/false, {{E}});
  if (E->getNumPlacementArgs() > 0)
    return opaque(E->getType());
  const QualType Type = E->getAllocatedType();
  const std::optional<const Expr *> Count = E->getArraySize();
  const Term Elements = Count ? evaluate(*Count).Number : Terms.integer(1);
  // The project's own operator may give memory of any kind.
  const bool IsStandard =
      Host && E->getOperatorNew() && isLibrary(E->getOperatorNew());
  const Value Object = allocate(Device ? Region::Unknown : Region::Host,
                                Elements * sizeOf(AST, Type), E,
                                IsStandard ? Region::New : Region::Unstated);
  if (!E->isArray())
    initialize(Object, Type, E->getInitializer());
  return Object;
}

void Executor::evaluateDelete(const CXXDeleteExpr *E) {
  const Value Pointer = evaluate(E->getArgument());
  if (!Host)
    return;
  const CXXRecordDecl *Class = E->getDestroyedType()->getAsCXXRecordDecl();
  if (Class && Class->hasDefinition() && !Class->hasTrivialDestructor()) {
    // Only an object whose making was seen is known to be of this class.
    if (!E->isArrayForm() && Pointer.Base->Allocation &&
        !Class->isPolymorphic())
      destroy(Pointer, E->getDestroyedType(), E);
    noteWait(E);
  }
  if (isRecording() && E->getOperatorDelete() &&
      isLibrary(E->getOperatorDelete()))
    Host->Frees.push_back({event(E), Free::Delete, Pointer});
}

void Executor::destroy(Value Object, QualType Type, const Expr *At) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class || !At || !Object.Base || Here.isDead() ||
      !Class->hasDefinition() || Class->hasTrivialDestructor() ||
      Class->isUnion())
    return;
  // A library's destructor does what its row says, and no more.
  if (isLibrary(Class)) {
    Effects Interface(*this);
    if (const FunctionDecl *Destructor = Class->getDestructor())
      M.library().call(Interface, {At, Destructor, AST.VoidTy, Object});
    return;
  }
  if (const FunctionDecl *Destructor =
          Code.definitionOf(Class->getDestructor());
      Destructor && Destructor->isUserProvided())
    call({At, Destructor, AST.VoidTy, Object});
  const SmallVector<const FieldDecl *> Fields(Class->fields());
  for (const FieldDecl *Field : llvm::reverse(Fields))
    destroy(addressOfField(Object, Field), Field->getType(), At);
  for (const Leaf &Base : basesOf(Class))
    destroy(Object.advancedBy(Base.Offset), Base.Type, At);
}

/// Destroys \p Variable on every path that has come by its declaration.
void Executor::leaveScope(const VarDecl *Variable, const Fork &Declared) {
  const CXXRecordDecl *Record =
      Variable->getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Variable->hasLocalStorage() || Variable->isNRVOVariable())
    return;
  Path Leaving = Here;
  for (const Jump &J : llvm::reverse(
           ArrayRef(Top->Jumps)
               .drop_front(std::min(Declared.Jumps, Top->Jumps.size()))))
    Leaving = J.From || Leaving;
  const llvm::SaveAndRestore HoweverLeft(Here, Leaving);
  const llvm::SaveAndRestore Unchanged(Stops);
  if (Host && !Variable->getType()->isArrayType())
    return destroy(Top->Variables.lookup(Variable), Variable->getType(),
                   Variable->getInit());
  if (isLibrary(Record))
    return;

  const FunctionDecl *Destructor = Code.definitionOf(Record->getDestructor());
  const auto *Body = Destructor
                         ? dyn_cast_or_null<CompoundStmt>(Destructor->getBody())
                         : nullptr;
  const Stmt *At = Variable->getInit();
  if (!Body || Body->body_empty() || !At)
    return;
  noteUnfollowed(Body, At, "a launch in a destructor is not followed");
  if (!Device)
    return;
  noteLimitation(At, "the destructor is not run");
  noteBarrier(nullptr, {{}, Barrier::Block, /*IsCertain=*/false});
}

void Executor::noteTemporary(Value Object, const Expr *E) {
  if (Host && E->getType().isDestructedType())
    Temporaries.push_back({Object, E, Here});
}

void Executor::runFullExpression(llvm::function_ref<void()> Evaluate) {
  const size_t Outer = Temporaries.size();
  const Path Start = Here;
  Evaluate();
  while (Temporaries.size() > Outer) {
    const auto [Object, Written, Made] = Temporaries.pop_back_val();
    // One that only an arm of `?:`, `&&` or `||` makes is left alone.
    if (Made == Start || Made == Here)
      destroy(Object, Written->getType(), Written);
  }
}

} // namespace cudatidy
