// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Kernel launches, however they are spelled.

#include "Executor.h"
#include "LaunchVariants.h"
#include "cuda-tidy/Trace/Limits.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cudatidy {

/// `__block_size__` sets the block, and makes the grid count clusters.
static void applyAttributes(Launch &L, const FunctionDecl *Kernel) {
  sym::Context &Terms = L.SharedBytes.context();
  const FixedShape Fixed = fixedShapeOf(Kernel);
  for (const unsigned Axis : EveryAxis) {
    if (Fixed.Cluster)
      L.Cluster[Axis] = Terms.integer((*Fixed.Cluster)[Axis], sym::U32);
    if (Fixed.Block)
      L.Block[Axis] = Terms.integer((*Fixed.Block)[Axis], sym::U32);
    if (Fixed.Block && Fixed.Cluster && (*Fixed.Cluster)[Axis] != 1)
      L.Grid[Axis] =
          Terms.make(Op::Mul, sym::U32, {L.Grid[Axis], L.Cluster[Axis]});
  }
}

void Executor::forgetSharedArguments(const Launch &L) {
  for (const Argument &A : L.Arguments)
    if (A.Given.Base && (A.Given.Base->Space == Region::Managed ||
                         A.Given.Base->Space == Region::Host))
      wipe(A.Given);
}

void Executor::launch(const Expr *At, Value Kernel, const LaunchShape &Shape,
                      Effects::ArgumentSource Arguments) {
  const auto &[Grid, Block, SharedBytes, On, Cluster] = Shape;
  Launch Request;
  Request.Caller = Top->Function;
  Request.CallerSerial = Top->Serial;
  Request.SharedBytes = SharedBytes;
  Request.On = On;
  const QualType Extent = AST.UnsignedIntTy;
  for (const unsigned Axis : EveryAxis) {
    const Int Offset = Int(Axis) * sizeOf(AST, Extent);
    Request.Grid[Axis] = load(Grid.advancedBy(Offset), Extent).Number;
    Request.Block[Axis] = load(Block.advancedBy(Offset), Extent).Number;
    Request.Cluster[Axis] =
        Cluster.Base ? load(Cluster.advancedBy(Offset), Extent).Number
                     : Terms.integer(1, sym::U32);
  }
  Request.RequestedBlock = Request.Block;

  const auto LaunchOne = [&](const auto &Self, Value Target) -> void {
    if (const Region *Base = Target.Base; Base && Base->Space == Region::Choice)
      return branch(
          Base->Condition, [&] { Self(Self, Base->Then); },
          [&] { Self(Self, Base->Else); });
    const FunctionDecl *Declared = functionAt(Target);
    Launch L = Request;
    L.Kernel = Code.definitionOf(Declared);
    if (Declared)
      applyAttributes(L, L.Kernel ? L.Kernel : Declared);
    if (L.Kernel && L.Kernel->isInvalidDecl())
      L.Kernel = nullptr;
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
    forgetSharedArguments(L);
    if (Device && L.Kernel)
      noteUnfollowed(L.Kernel, At, "a launch from device code is not followed");
    if (Host && isRecording()) {
      static_cast<Event &>(L) = event(At);
      llvm::append_range(Host->Launches, variantsOf(L, LoopEntries));
      // The budget is per launch, so a long main cannot hide its later ones.
      Steps = 0;
    }
  };
  LaunchOne(LaunchOne, Kernel);
  noteStreamUse(StreamOperation::Enqueues, On, At);
}

void Executor::evaluateLaunch(const CUDAKernelCallExpr *E) {
  const Value Kernel = evaluate(E->getCallee());
  // In a lambda, Clang puts two more arguments in front, for a device launch.
  const ArrayRef<const Expr *> Config =
      ArrayRef(E->getConfig()->getArgs(), E->getConfig()->getNumArgs())
          .take_back(4);
  const LaunchShape Shape{evaluate(Config[0]), evaluate(Config[1]),
                          evaluate(Config[2]).Number,
                          streamAt(evaluate(Config[3]), E)};
  Call C{E};
  addArguments(C, {E->getArgs(), E->getNumArgs()});
  launch(E, Kernel, Shape, [&](unsigned I, QualType Type) {
    return I < C.Arguments.size() ? C.Arguments[I] : opaque(Type);
  });
}

} // namespace cudatidy
