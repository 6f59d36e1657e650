// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Calls that are neither inlined nor modelled by a library row.

#include "Executor.h"

using namespace clang;

namespace cudatidy {

/// Code out of sight was given \p Address. Unless its body was skipped, it is
/// taken to leave alone the sizes and buffers that an object already holds.
void Executor::escape(Value Address, QualType Pointee, bool HasBody,
                      Handover How) {
  forEachTarget(Address, [&](Value Target) {
    const bool Writable = !Pointee.isConstQualified();
    noteDeviceWrite(Target.Base);
    How.IsWritable = Writable;
    noteHandover(Target.Base, How, How.At);
    Handover Inner = How;
    Inner.IsIndirect = true;
    // A library's class, such as a vector, is there to be changed.
    const bool KeepsFields = !HasBody && Pointee->isRecordType() &&
                             !isLibrary(Pointee->getAsRecordDecl());
    const SmallVector<Cell> Cells = Mem.cellsOf(Target.Base);
    const std::optional<Int> Begin = Target.Number.constant();
    // An object or a scalar member ends with its type; an array does not.
    const Int Size = sizeOf(AST, Pointee);
    const bool Bounded = Begin && Size && !Target.Base->Type.isNull() &&
                         Target.Base->Type->isRecordType();
    if (Writable && !KeepsFields && !Bounded)
      return Mem.wipe(Target.Base, Here);
    if (Writable && Bounded && !Pointee->isRecordType())
      return store(Target, Pointee, opaque(Pointee));

    for (const Cell &C : Cells) {
      if (Bounded && (C.Offset < *Begin || C.Offset >= *Begin + Size))
        continue;
      const Value Place = Mem.startOf(C.Base).advancedBy(C.Offset);
      const Value Held = load(Place, C.Type);
      if (Held.isPointer() && !How.IsIndirect && !C.Type->isNullPtrType())
        escape(Held, C.Type->getPointeeType(), HasBody, Inner);
      const bool Blank = Held.isPointer() ? Held.Base->Space == Region::Null
                                          : Held.Number.isFalse();
      if (Writable && (!KeepsFields || Blank))
        store(Place, C.Type, opaque(C.Type));
    }
    if (Writable && Cells.empty() && Target.Base->Contents != Region::Inputs)
      Mem.wipe(Target.Base, Here);
  });
}

/// Notes the launches that an unseen call may make: through an overrider, a
/// function or a lambda that it is given, or a kernel in a graph's node.
void Executor::noteCallbacks(const Call &C) {
  constexpr StringRef Reason = "a launch through a callback is not followed";
  if (const auto *Virtual = dyn_cast<CXXMemberCallExpr>(C.At);
      Virtual && !C.Callee && Virtual->getMethodDecl())
    for (const FunctionDecl *Overrider :
         Code.overridersOf(Virtual->getMethodDecl()))
      noteUnfollowed(Overrider->getBody(), C.At,
                     "a launch behind a virtual call is not followed");
  for (auto [Written, Passed] : llvm::zip(C.Written, C.Arguments)) {
    const CXXRecordDecl *Class = Written->getType()->getAsCXXRecordDecl();
    if (Class && Class->isLambda())
      noteUnfollowed(Class->getLambdaCallOperator()->getBody(), C.At, Reason);
    if (const FunctionDecl *Function = Code.definitionOf(functionAt(Passed)))
      noteUnfollowed(Function->getBody(), C.At, Reason);
    for (const Cell &Member : Mem.cellsOf(Passed.Base)) {
      if (!isAddress(Member.Type))
        continue;
      const FunctionDecl *Held = Code.definitionOf(functionAt(load(
          Mem.startOf(Member.Base).advancedBy(Member.Offset), Member.Type)));
      if (Held && isKernel(Held))
        noteUnfollowed(Held, C.At, Reason);
      else if (Held)
        noteUnfollowed(Held->getBody(), C.At, Reason);
    }
  }
}

/// Code out of sight may call back into any unit, and set what that unit holds.
void Executor::forgetOtherUnitsState() {
  HasLeftSight = true;
  for (const auto &[D, Address] : Globals)
    if (const auto *Variable = dyn_cast<VarDecl>(D);
        Variable && Address.Base->Space == Region::Static &&
        !M.units().isPrimary(Variable) && Code.mayChange(Variable))
      Mem.wipe(Address.Base, Here);
}

static bool mayRunProjectCode(const Call &C) {
  return !C.Callee || !isLibrary(C.Callee) ||
         llvm::any_of(C.Arguments, functionAt) ||
         llvm::any_of(C.Written, [](const Expr *Written) {
           const CXXRecordDecl *Class =
               Written->getType()->getAsCXXRecordDecl();
           return Class && Class->isLambda();
         });
}

/// The one number that \p C is given, if its types are those of an allocator.
static Term requestedSize(const Call &C) {
  SmallVector<Term, 1> Sizes;
  for (const Value &Passed : C.Arguments)
    if (!Passed.isPointer() && Passed.Number &&
        Passed.Number.type() == sym::U64)
      Sizes.push_back(Passed.Number);
  return Sizes.size() == 1 && C.ResultType->isVoidPointerType() ? Sizes[0]
                                                                : Term();
}

Value Executor::callUnseen(const Call &C) {
  const FunctionDecl *Definition = Code.definitionOf(C.Callee);
  const bool Skipped =
      Definition && Definition->hasBody() && !isLibrary(C.Callee);
  const StringRef NotFollowed =
      Skipped && Definition->isInvalidDecl()
          ? "the function that is called did not parse"
          : "a recursive, deep or long call is not followed";
  if (Skipped) {
    Out.IsCutShort |= isOverBudget(2);
    noteLimitation(C.At, NotFollowed);
    noteUnfollowed(
        Definition->getBody(), C.At,
        "a launch behind a recursive, deep or long call is not followed");
  } else if (Device && !C.Callee) {
    noteLimitation(C.At, "a virtual or indirect call is not followed");
  } else if (Device && C.Callee && !isLibrary(C.Callee)) {
    noteLimitation(C.At,
                   "the function that is called has no body in this file");
  }
  if (Host && isRecording())
    noteCallbacks(C);
  if (Host && C.Callee && !Definition && !isLibrary(C.Callee))
    forgetOtherUnitsState();
  const CallTraits Callee =
      C.Callee ? M.library().traitsOf(C.Callee) : CallTraits();
  if (Callee.MayWaitForDevice) {
    noteWait(C.At);
    noteDeviceWrite(nullptr);
  }

  const Handover How{{C.At},
                     nullptr,
                     /*IsWritable=*/true,
                     /*IsIndirect=*/false,
                     Callee.MayWaitForDevice,
                     C.Callee};
  if (Host && mayRunProjectCode(C))
    noteHandover(nullptr, How, C.At);

  bool HasState = Callee.HasState;
  SmallVector<Term> Operands;
  const auto Pass = [&](Value Passed, QualType Pointee) {
    if (!Passed.Number)
      return;
    Operands.push_back(Passed.Number);
    if (!C.Callee || !isLibrary(C.Callee) || C.ResultType->isVoidType())
      noteUse(Passed.Number, C.At);
    // It may opt the kernel in to more shared memory.
    if (const FunctionDecl *Kernel = functionAt(Passed);
        Host && Kernel && isRecording() && !(C.Callee && isLibrary(C.Callee)))
      Host->OptIns.push_back(
          {event(C.At), Code.definitionOf(Kernel), opaque(AST.IntTy).Number});
    if (!Passed.isPointer() || Pointee.isNull())
      return;
    Operands.push_back(Terms.integer(Mem.epochOf(Passed.Base)));
    for (const Cell &Member : Mem.cellsOf(Passed.Base))
      if (Device && Pointee->isRecordType())
        Operands.push_back(
            load(Mem.startOf(Member.Base).advancedBy(Member.Offset),
                 Member.Type)
                .Number);
    HasState |= !Pointee.isConstQualified();
    noteUnseenAccess(Passed, !Pointee.isConstQualified(), C.At);
    escape(Passed, Pointee, Skipped, How);
  };
  if (const auto *Method = dyn_cast_or_null<CXXMethodDecl>(C.Callee);
      Method && Method->isInstance())
    Pass(C.This, Method->getFunctionObjectParameterType());
  for (auto [Written, Passed] : llvm::zip(C.Written, C.Arguments)) {
    const QualType Type = Written->getType();
    Pass(Passed, Written->isGLValue() ? Type
                 : isAggregate(Type)  ? Type.withConst()
                                      : Type->getPointeeType());
  }
  const size_t Given = Operands.size();
  if (Device && Callee.MayInvolveOtherThreads) {
    llvm::append_range(Operands,
                       llvm::concat<Term>(Device->ThreadIdx, Device->BlockIdx));
    Device->Cooperates = true;
    // Where only some threads wait at a barrier object, the others may arrive
    // at it anywhere, as a producer does for its consumers.
    const bool Acquires = Skipped || Callee.MayAcquire ||
                          (Callee.UsesBarrierObject &&
                           Here.condition().dependsOn(trait::ThreadIdx));
    if (Acquires)
      noteAcquire(C.At);
    if (Acquires || Callee.MayHoldBarrier || C.ResultType->isVoidType())
      noteCopyStep(C.At, {{}, CopyStep::AwaitsAll});
    // A barrier object in global memory can join blocks.
    const bool SpansGrid =
        Callee.UsesBarrierObject && C.This.Base && C.This.Base->isGridWide();
    if (Acquires || Callee.MayHoldBarrier)
      noteBarrier(C.At, {{},
                         SpansGrid ? Barrier::Grid : Barrier::Block,
                         /*IsCertain=*/false});
  }
  // What libc returns says nothing about the sizes that it was given.
  if (Host && C.Callee && isLibrary(C.Callee) && HasState)
    Operands.clear();

  if (C.ResultType->isVoidType() || isAggregate(C.ResultType)) {
    for (const Term Operand : ArrayRef(Operands).take_front(Given))
      noteUse(Operand, C.At);
    return opaque(C.ResultType);
  }
  if (Skipped)
    return giveUp(C.At, C.ResultType, NotFollowed, Operands);
  if (const Term Size = Host ? requestedSize(C) : Term())
    return Mem.startOf(
        M.addRegion({.Space = Region::Unknown, .Requested = Size}));
  // Two calls of `float *take(int)` may well allocate two buffers.
  HasState |= Host && C.ResultType->isPointerType() &&
              !(C.Callee && isLibrary(C.Callee));
  unsigned &Shared = FunctionSerials[C.Callee];
  if (!Shared || HasState)
    Shared = Terms.nextSerial();
  return Mem.unknown(Shared, C.ResultType, trait::Opaque, Operands);
}

} // namespace cudatidy
