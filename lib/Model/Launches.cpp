// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Kernel launches, however they are spelled.

#include "Executor.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cudatidy {

void Executor::launch(const Expr *At, Value Kernel, Value Grid, Value Block,
                      Term SharedBytes, ArgumentSource Arguments) {
  Launch L;
  L.Caller = Top->Function;
  L.CallerSerial = Top->Serial;
  L.SharedBytes = SharedBytes;
  const QualType Extent = AST.UnsignedIntTy;
  for (const unsigned Axis : EveryAxis) {
    const Int Offset = Int(Axis) * sizeOf(AST, Extent);
    L.Grid[Axis] = load(Grid.advancedBy(Offset), Extent).Number;
    L.Block[Axis] = load(Block.advancedBy(Offset), Extent).Number;
  }

  const auto LaunchOne = [&](const auto &Self, Value Target) -> void {
    if (const Region *Base = Target.Base; Base && Base->Space == Region::Choice)
      return branch(
          Base->Condition, [&] { Self(Self, Base->Then); },
          [&] { Self(Self, Base->Else); });
    const FunctionDecl *Declared = functionAt(Target);
    L.Kernel = Declared ? Declared->getDefinition() : nullptr;
    if (L.Kernel && L.Kernel->isInvalidDecl())
      L.Kernel = nullptr;
    L.Arguments.clear();
    for (unsigned I = 0; Declared && I < Declared->getNumParams(); ++I) {
      const QualType Type = Declared->getParamDecl(I)->getType();
      const Value Passed = Arguments(I, Type);
      if (!isAggregate(Type))
        L.Arguments.push_back({I, 0, Type, Passed});
      else
        for (const Leaf &Member : leavesOf(AST, Type).All)
          L.Arguments.push_back(
              {I, Member.Offset, Member.Type,
               load(Passed.advancedBy(Member.Offset), Member.Type)});
    }
    for (const Argument &A : L.Arguments)
      if (A.Given.Base && A.Given.Base->Space == Region::Managed)
        wipe(A.Given);
    if (Host && isRecording()) {
      static_cast<Event &>(L) = event(At);
      Host->Launches.push_back(L);
      // The budget is per launch, so a long main cannot hide its later ones.
      Steps = 0;
    }
  };
  LaunchOne(LaunchOne, Kernel);
}

void Executor::evaluateLaunch(const CUDAKernelCallExpr *E) {
  const Value Kernel = evaluate(E->getCallee());
  // In a lambda, Clang puts two more arguments in front, for a device launch.
  const ArrayRef<const Expr *> Config =
      ArrayRef(E->getConfig()->getArgs(), E->getConfig()->getNumArgs())
          .take_back(4);
  const Value Grid = evaluate(Config[0]), Block = evaluate(Config[1]);
  const Term SharedBytes = evaluate(Config[2]).Number;
  Call C{E};
  addArguments(C, {E->getArgs(), E->getNumArgs()});
  launch(E, Kernel, Grid, Block, SharedBytes, [&](unsigned I, QualType Type) {
    return I < C.Arguments.size() ? C.Arguments[I] : opaque(Type);
  });
}

} // namespace cudatidy
