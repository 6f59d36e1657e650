// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Launches in which a library calls a functor for each element of a sequence.

#include "Executor.h"

using namespace clang;

namespace cudatidy {

/// The one `operator()` of \p Class with \p Arity parameters, or null.
static const FunctionDecl *callOperatorOf(const CXXRecordDecl *Class,
                                          unsigned Arity) {
  SmallVector<const FunctionDecl *, 1> Found;
  for (const CXXMethodDecl *Method : Class->methods())
    if (Method->getOverloadedOperator() == OO_Call &&
        Method->getNumParams() == Arity && Method->hasAttr<CUDADeviceAttr>())
      Found.push_back(Method);
  return Found.size() == 1 ? Found.front() : nullptr;
}

bool Executor::launchEach(const Expr *At, const Operand &Functor, Term Count,
                          ArrayRef<Argument> Sequences) {
  const CXXRecordDecl *Class = Functor.Type->getAsCXXRecordDecl();
  if (!Host || !Class || isLibrary(Class))
    return false;
  Launch L;
  L.Kernel = Code.definitionOf(
      callOperatorOf(Class, llvm::count_if(Sequences, [](const Argument &A) {
                       return A.Parameter != Argument::Results;
                     })));
  if (!L.Kernel || L.Kernel->isInvalidDecl())
    return false;
  const Term One = Terms.integer(1, sym::U32);
  L.IsElementWise = true;
  L.Caller = Top->Function;
  L.CallerSerial = Top->Serial;
  L.Grid = L.Block = L.RequestedBlock = L.Cluster = {One, One, One};
  L.Grid[0] = Terms.cast(Count, sym::U32);
  L.SharedBytes = Terms.integer(0);
  for (const Leaf &Member : leavesOf(AST, Functor.Type).All)
    L.Arguments.push_back(
        {Argument::Functor, Member.Offset, Member.Type,
         load(Functor.Address.advancedBy(Member.Offset), Member.Type)});
  llvm::append_range(L.Arguments, Sequences);
  forgetSharedArguments(L);
  if (isRecording()) {
    static_cast<Event &>(L) = event(At);
    Host->Launches.push_back(std::move(L));
  }
  return true;
}

void Executor::runFunctor() {
  const auto *Operator = cast<CXXMethodDecl>(Out.Function);
  const Expr *At = Device->LaunchedBy->At;
  const Term Index = builtin(BuiltinVariable::BlockIdx, 0);
  const Value Functor =
      temporary(Operator->getFunctionObjectParameterType(), Region::Data);
  SmallVector<Operand, 2> Elements;
  std::optional<Operand> Result;
  for (const Argument &A : Device->Arguments) {
    if (A.Parameter == Argument::Functor) {
      store(Functor.advancedBy(A.Offset), A.Type, A.Given);
    } else if (!A.Given.isPointer()) {
      const Value Number = temporary(A.Type);
      store(Number, A.Type, convert({A.Given.Number + Index}, A.Type, nullptr));
      Elements.push_back({Number, A.Type, /*IsLValue=*/false});
    } else {
      const QualType Type = A.Type->getPointeeType();
      const Operand Element{A.Given.advancedBy(Index * sizeOf(AST, Type)),
                            Type};
      if (A.Parameter == Argument::Results) {
        Result = Element;
        continue;
      }
      Elements.push_back(Element);
      if (!Operator->getParamDecl(A.Parameter)->getType()->isReferenceType() &&
          !isAggregate(Type))
        noteAccess(Access::Read, Element.Address, Type,
                   load(Element.Address, Type), At);
    }
  }
  const Value Returned = callWith(At, Operator, Functor, Elements);
  noteUse(Returned.Number, At);
  if (Result)
    noteAccess(Access::Write, Result->Address, Result->Type, Returned, At);
}

} // namespace cudatidy
