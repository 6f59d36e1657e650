// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Guarding.h"
#include "clang/AST/ASTContext.h"

namespace cudatidy {

using sym::Polynomial;

/// `i > 0` holds back no surplus thread. `i >= n` picks them on purpose.
static bool isLowerBound(Term Condition, const Coordinate &C) {
  const std::optional<sym::Inequality> Test = sym::asInequality(Condition);
  if (!Test)
    return Condition.is(Op::Not) && Condition[0].is(Op::Equal) &&
           Condition[0][1].isFalse() && !Condition.dependsOn(trait::Unknown) &&
           // A flag stands for whatever tests set it.
           !sym::findIn(Condition[0][0].plain(),
                        [](Term T) { return T.type().isBool(); });
  return !Test->Smaller.dependsOn(trait::Varying) &&
         !sym::sameValue(Test->Smaller + Int(Test->Strict), C.Extent) &&
         llvm::all_of(
             Polynomial::of(Test->Larger).partWith(trait::Thread).monomials(),
             [](const auto &Monomial) { return Monomial.second > 0; });
}

/// Whether \p Condition sees \p Index only through remainders, as
/// `i % 32 == 0` does. It lets some of every stretch of threads through.
static bool isPeriodic(Term Condition, Term Index) {
  bool IsBare = Condition.dependsOn(trait::Unknown);
  sym::walk(Condition.plain(), [&](Term T) {
    IsBare |= T == Index;
    return !T.is(Op::Rem);
  });
  return !IsBare;
}

/// Whether the rows of \p A are exactly as long as the extent of \p C.
static bool hasPitch(const Access &A, const Coordinate &C) {
  return llvm::any_of(rowMajorFormsIn(A.Offset), [&](const RowMajor &Form) {
    return sym::sameValue(Form.Column, C.Position) &&
           sym::sameValue(Form.Pitch, C.Extent);
  });
}

static std::optional<LooseCoordinate::Flaw>
flawOf(Term Condition, const Access &A, const Coordinate &C,
       llvm::ArrayRef<Coordinate> All) {
  const auto Guards = [&](Term Test) {
    const std::optional<Guard> G = asGuard(Test);
    return G && sym::sameValue(G->Index, C.Position) &&
           sym::sameValue(G->Bound, C.Extent);
  };
  const auto Alternatives = sym::conjunctsOf(~Condition);
  if (Alternatives.size() > 1) {
    const bool AllGuards = llvm::all_of(
        Alternatives, [](Term Failed) { return asGuard(~Failed).has_value(); });
    if (AllGuards &&
        llvm::any_of(Alternatives, [&](Term T) { return Guards(~T); }))
      return LooseCoordinate::JoinedWrongly;
    return std::nullopt;
  }
  const std::optional<Guard> G = asGuard(Condition);
  if (!G)
    return std::nullopt;
  if (Guards(Condition))
    return G->Strict ? std::nullopt : std::optional(LooseCoordinate::OffByOne);
  if (!sym::sameValue(G->Index, C.Position))
    return hasPitch(A, C) && sym::sameValue(G->Index * A.Size, A.Offset)
               ? std::optional(LooseCoordinate::FlatOnly)
               : std::nullopt;
  // If the pitch sides with the guard instead, the grid is what is swapped.
  const bool UsesOtherExtent = llvm::any_of(All, [&](const Coordinate &Other) {
    return sym::sameValue(G->limit(), Other.Extent);
  });
  const bool PitchFitsGrid = llvm::any_of(
      All, [&](const Coordinate &Any) { return hasPitch(A, Any); });
  if (UsesOtherExtent && PitchFitsGrid)
    return LooseCoordinate::WrongAxis;
  return std::nullopt;
}

llvm::SmallVector<LooseCoordinate, Axes>
looseCoordinatesOf(const DeviceRun &Run, const Access &A) {
  const llvm::SmallVector<Coordinate, Axes> All = coordinatesOf(Run, A);
  llvm::SmallVector<LooseCoordinate, Axes> Loose;
  for (const Coordinate &C : All) {
    LooseCoordinate Result{C, LooseCoordinate::Missing, {}};
    bool Meant = false;
    for (const Term Condition : sym::conjunctsOf(A.When)) {
      if (!Condition.dependsOn(Run.BlockIdx[C.Axis].traits()) ||
          isLowerBound(Condition, C) ||
          isPeriodic(Condition, Run.BlockIdx[C.Axis]))
        continue;
      const auto Flaw = flawOf(Condition, A, C, All);
      Meant |= !Flaw;
      Result = {C, Flaw.value_or(LooseCoordinate::Missing),
                Condition.is(Op::Not) ? Condition[0] : Condition};
    }
    if (!Meant)
      Loose.push_back(Result);
  }
  return Loose;
}

static bool isGuarded(const Access &A) {
  return llvm::any_of(sym::conjunctsOf(A.When), [](Term Condition) {
    return Condition.dependsOn(trait::BlockIdx);
  });
}

/// Whether \p G is about the subscript of \p A, and that is a place in the
/// grid.
static bool suits(const Guard &G, const Access &A) {
  return G.Index.dependsOn(trait::BlockIdx) &&
         G.Index.dependsOn(trait::ThreadIdx) &&
         sym::sameValue(G.Index * A.Size, A.Offset);
}

/// `out[i] = i < n ? in[i] : 0` pads on purpose.
static bool pads(const Access &A) {
  return A.writes() && A.Datum && exprOf(A.Datum) &&
         llvm::isa<clang::ConditionalOperator>(
             exprOf(A.Datum)->IgnoreParenImpCasts());
}

std::optional<Guard> guardOfNeighbour(const DeviceRun &Run, const Access &A) {
  if (isGuarded(A) || pads(A))
    return std::nullopt;
  for (const Access &Other : Run.Accesses)
    if (Other.Buffer->isGridWide() && Other.Buffer != A.Buffer)
      for (const Guard &G : guardsOf(Other.When))
        if (suits(G, A) && G.Bound.mentions(trait::KernelArgument) &&
            sym::contains(Other.Offset, sym::peel(G.Index)))
          return G;
  return std::nullopt;
}

std::optional<Guard> guardOfPartner(const DeviceRun &Run, const Access &A) {
  if (isGuarded(A) || pads(A))
    return std::nullopt;
  for (const Access &Other : Run.Accesses) {
    const Access &Load = A.writes() ? Other : A,
                 &Store = A.writes() ? A : Other;
    if (Load.writes() || !Store.writes() || !Other.Buffer->isGridWide() ||
        !Load.Datum || !Store.Datum || !Other.When.dependsOn(trait::BlockIdx) ||
        !sym::contains(Store.Datum, Load.Datum))
      continue;
    for (const Guard &G : guardsOf(Other.When))
      if (suits(G, A) && suits(G, Other))
        return G;
  }
  return std::nullopt;
}

} // namespace cudatidy
