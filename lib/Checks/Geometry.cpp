// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Checks/Geometry.h"

namespace cudatidy {

using sym::Polynomial;

Polynomial launchForm(Term T) {
  return Polynomial::of(T,
                        [](Term Part) { return Part.mark() & trait::Extent; });
}

/// What is left of \p Sum without the summands that add up to \p Part.
static Term without(Term Sum, Term Part) {
  constexpr size_t MaxSummands = 6;
  const auto Summands = sym::summandsOf(Sum);
  if (Summands.size() > MaxSummands)
    return {};
  // The late summands are the likely ones, so they are the low bits.
  for (unsigned Mask = 1; Mask + 1 < 1U << Summands.size(); ++Mask) {
    llvm::SmallVector<sym::Summand> Taken, Left;
    for (auto [Index, S] : llvm::enumerate(Summands))
      (Mask >> (Summands.size() - 1 - Index) & 1 ? Taken : Left).push_back(S);
    if (sym::sameValue(sym::sumOf(Taken), Part))
      return sym::sumOf(Left);
  }
  return {};
}

static Term withoutPadding(Term Numerator, Term Padding) {
  const Term Direct = without(Numerator, Padding);
  return Direct ? Direct : without(sym::peel(Numerator), Padding);
}

/// An operand of a floating division as an integer.
static Term integerOf(Term T) {
  while (T.type().isFloat() && (T.is(Op::Label) || T.is(Op::Cast)))
    T = T[0];
  if (!T.type().isFloat())
    return T;
  const Term Integer = T.context().cast(T, sym::I64).plain();
  return Integer.dependsOn(sym::Inexact) ? Term() : Integer;
}

static std::optional<Quotient> asDivision(Term T) {
  const Int Places = T.is(Op::Shr) ? T[1].constant().value_or(0) : 0;
  if (!T.is(Op::Div) && (Places <= 0 || Places > 30))
    return std::nullopt;
  const Term Elements = integerOf(T[0]);
  const Term PerBlock =
      Places ? T.context().integer(Int(1) << Places) : integerOf(T[1]);
  if (!Elements || !PerBlock)
    return std::nullopt;
  for (const bool HasSpare : {false, true})
    if (const Term Unpadded =
            withoutPadding(Elements, PerBlock - Int(!HasSpare)))
      return Quotient{Quotient::Up, Unpadded, PerBlock, T, HasSpare};
  // `round_up(n, B) / B` divides exactly.
  if (const Term Product = core(Elements); Product.is(Op::Mul))
    for (const unsigned Side : {0, 1})
      if (const std::optional<Quotient> Inner = quotientOf(Product[Side]);
          Inner && sym::sameValue(Product[1 - Side], PerBlock))
        return Inner;
  return Quotient{Quotient::Down, Elements, PerBlock, T};
}

std::optional<Quotient> quotientOf(Term Extent) {
  const Term T = core(Extent);
  if (T.is(Op::Ceil) || T.is(Op::Floor)) {
    std::optional<Quotient> Q = quotientOf(T[0]);
    if (Q && Q->Rounds == Quotient::Down && T.is(Op::Ceil))
      Q->Rounds = Q->Division.type().isFloat() ? Quotient::Up
                                               : Quotient::CeilingOfInteger;
    return Q;
  }
  if (T.is(Op::Max))
    for (const unsigned Side : {0, 1})
      if (T[Side].constant() == 1)
        return quotientOf(T[1 - Side]);
  if (T.is(Op::Select)) {
    const std::optional<Quotient> A = quotientOf(T[1]), B = quotientOf(T[2]);
    if (!A || !B || !sym::sameValue(A->Elements, B->Elements))
      return std::nullopt;
    return A->Rounds == Quotient::Up ? A : B;
  }
  if (!T.is(Op::Add))
    return asDivision(T);

  // `n / B + 1`, `(n - 1) / B + 1` and `n / B + (n % B != 0)`.
  for (const unsigned Side : {0, 1}) {
    std::optional<Quotient> Q = asDivision(core(T[Side]));
    const Term Extra = T[1 - Side];
    const bool IsCarry =
        core(Extra).type().isBool() || core(Extra).is(Op::Select);
    if (!Q || !(Extra.constant() == 1 || IsCarry))
      continue;
    if (const Term Whole = withoutPadding(Q->Elements, T.context().integer(-1)))
      Q->Elements = Whole;
    else
      Q->HasSpare = !IsCarry;
    Q->Rounds = Quotient::Up;
    return Q;
  }
  return std::nullopt;
}

/// Visits the parts of \p Offset that it grows with. A clamp or a remainder
/// stops the walk.
static void walkGrowing(Term Offset, llvm::function_ref<void(Term)> Visit) {
  sym::walk(Offset, [&](Term T) {
    if (!T.dependsOn(trait::BlockIdx))
      return false;
    Visit(T);
    if (T.is(Op::Div) || T.is(Op::Shr))
      return !T[1].dependsOn(trait::Thread);
    return llvm::is_contained(
        {Op::Label, Op::Cast, Op::Add, Op::Sub, Op::Mul, Op::Shl}, T.op());
  });
}

Term positionIn(const DeviceRun &Run, Term Offset, unsigned Axis,
                Term PerBlock) {
  const Term Block = Run.BlockIdx[Axis], Thread = Run.ThreadIdx[Axis];
  const Polynomial Stride = Polynomial::of(PerBlock);
  const Polynomial Start = Stride * Polynomial({Block}, 1);
  Term Named;
  bool Implied = false;
  walkGrowing(Offset, [&](Term T) {
    if (Named || T.is(Op::Cast) || !T.type().isInteger())
      return;
    const Polynomial Form = Polynomial::of(T);
    const Polynomial Rest = Form - Start;
    if (!Rest.isZero() && Rest == Rest.partWith(trait::ThreadIdx) &&
        !Rest.mentions(trait::BlockIdx | trait::Counter | trait::Unknown) &&
        exprOf(T))
      Named = T;
    const Polynomial Step = Form.coefficientOf(Thread);
    Implied |= !Step.isZero() && Form.coefficientOf(Block) == Step * Stride;
  });
  if (Named || !Implied)
    return Named;
  return Block * PerBlock + Thread;
}

/// Reads the extent of \p Axis off a constant layout: it ends where the next
/// axis, or the buffer, begins.
static Term extentFromLayout(const DeviceRun &Run, const Access &A,
                             unsigned Axis) {
  const Polynomial Form = Polynomial::of(A.Offset);
  const auto StrideOf = [&](unsigned Along) {
    return Form.coefficientOf(Run.ThreadIdx[Along]).constant().value_or(0);
  };
  const Int Stride = StrideOf(Axis);
  Int End = A.Buffer->Bytes ? A.Buffer->Bytes.constant().value_or(0) : 0;
  for (const unsigned Other : EveryAxis)
    if (StrideOf(Other) > Stride)
      End = std::min(End, StrideOf(Other));
  if (Stride <= 0 || End < Stride || End % Stride != 0 ||
      Form.constantPart() < 0 || Form.constantPart() >= Stride)
    return {};
  return Run.terms().integer(End / Stride);
}

/// Few elements may get one block of just their number, and more a rounded-up
/// grid.
static std::optional<Quotient> quotientAlong(const DeviceRun &Run,
                                             unsigned Axis) {
  const Term Grid = core(Run.GridDim[Axis]), Block = core(Run.BlockDim[Axis]);
  if (Grid.is(Op::Select) && Block.is(Op::Select) &&
      Grid[0].plain() == Block[0].plain())
    for (const unsigned Arm : {1, 2})
      if (std::optional<Quotient> Q = quotientOf(Grid[Arm]);
          Q && Grid[3 - Arm].constant() == 1 &&
          sym::sameValue(Q->PerBlock, Block[Arm]) &&
          sym::sameValue(Q->Elements, Block[3 - Arm])) {
        Q->PerBlock = Run.BlockDim[Axis];
        return Q;
      }
  return quotientOf(Run.GridDim[Axis]);
}

llvm::SmallVector<Coordinate, Axes> coordinatesOf(const DeviceRun &Run,
                                                  const Access &A) {
  llvm::SmallVector<Coordinate, Axes> Found;
  for (const unsigned Axis : EveryAxis) {
    const std::optional<Quotient> Q = quotientAlong(Run, Axis);
    const bool FromGrid = Q && Q->Rounds == Quotient::Up;
    const Term Position = positionIn(
        Run, A.Offset, Axis, FromGrid ? Q->PerBlock : Run.BlockDim[Axis]);
    if (!Position)
      continue;
    if (const Term Extent =
            FromGrid ? Q->Elements : extentFromLayout(Run, A, Axis))
      Found.push_back({Axis, Position, Extent, FromGrid});
  }
  return Found;
}

std::optional<Guard> asGuard(Term Condition) {
  const std::optional<sym::Inequality> Test = sym::asInequality(Condition);
  if (!Test || !Test->Smaller.dependsOn(trait::Varying) ||
      Test->Larger.dependsOn(trait::Thread) || !exprOf(Test->Comparison))
    return std::nullopt;
  return Guard{Test->Smaller, Test->Larger, Test->Strict, Test->Comparison};
}

llvm::SmallVector<Guard> guardsOf(Term When) {
  llvm::SmallVector<Guard> Guards;
  for (const Term Condition : sym::conjunctsOf(When))
    if (const std::optional<Guard> G = asGuard(Condition))
      Guards.push_back(*G);
  return Guards;
}

llvm::SmallVector<RowMajor> rowMajorFormsIn(Term Offset) {
  llvm::SmallVector<RowMajor> Forms;
  const auto Varies = [](Term T) { return T.dependsOn(trait::Varying); };
  sym::walk(Offset, [&](Term T) {
    if (!T.is(Op::Add) || !exprOf(T))
      return Varies(T) && !T.isVariable();
    for (const unsigned Side : {0, 1}) {
      const Term Product = sym::peel(T[Side]), Column = T[1 - Side];
      if (!Product.is(Op::Mul) || !Varies(Column) ||
          Varies(Product[0]) == Varies(Product[1]))
        continue;
      const bool RowFirst = Varies(Product[0]);
      Forms.push_back({Product[!RowFirst], Product[RowFirst], Column, T});
    }
    return true;
  });
  return Forms;
}

Term outOfBounds(const Access &A) {
  const Term Bytes = A.Buffer->Bytes;
  if (!Bytes || Bytes.dependsOn(trait::Unknown))
    return {};
  return A.Offset < 0 || A.Offset + A.Size > Bytes;
}

Term subscriptIn(const Access &A, const clang::ArraySubscriptExpr *E) {
  return sym::findIn(A.Offset, [&](Term T) {
    return exprOf(T) == E->getIdx()->IgnoreParens();
  });
}

Term outOfRow(const Access &A) {
  using namespace clang;
  Term Beyond = A.Offset.context().boolean(false);
  for (const auto *E = dyn_cast<ArraySubscriptExpr>(A.At); E;
       E = dyn_cast<ArraySubscriptExpr>(E->getBase()->IgnoreParenImpCasts())) {
    const auto *Row = dyn_cast_or_null<ConstantArrayType>(
        E->getBase()->IgnoreParenImpCasts()->getType()->getAsArrayTypeUnsafe());
    if (const Term Column = subscriptIn(A, E); Row && Column)
      Beyond = Beyond || Column >= Int(Row->getZExtSize());
  }
  return Beyond;
}

bool isIdempotent(const DeviceRun &Run, const Access &A) {
  const auto UpdatesInPlace = [&](const Access &Other) {
    return Other.Action == Access::Read && Other.Buffer == A.Buffer;
  };
  if (A.Action == Access::Atomic || llvm::any_of(Run.Accesses, UpdatesInPlace))
    return false;
  if (!A.Datum)
    return true;
  // The value is the same if the thread enters it only through the index.
  sym::Substitution Hidden;
  sym::walk(A.Offset, [&](Term T) {
    if (!exprOf(T) || !T.dependsOn(trait::Thread))
      return true;
    Hidden[sym::peel(T).plain()] = T.context().integer(0);
    return false;
  });
  return !sym::substitute(A.Datum.plain(), Hidden).dependsOn(trait::Thread);
}

bool isChunk(Term Index) {
  const auto Form = sym::Polynomial::of(
      Index, [](Term T) { return T.mark() & trait::KernelArgument; });
  return (Form - Form.partWith(trait::Thread)).mentions(trait::KernelArgument);
}

bool hasOwnRow(const Access &A, Term Index, Term Column) {
  const Term Row = sym::substitute(
      A.Offset.plain(),
      {{sym::peel(Column).plain(), Column.context().integer(0)}});
  return Polynomial::of(Row).coefficientOf(Index).mentions(trait::Input) &&
         Row != A.Offset.plain();
}

bool inputsWithin(Term Part, Term Whole) {
  const sym::TermSet All = sym::symbolsOf(Whole, trait::Free);
  return llvm::all_of(sym::symbolsOf(Part, trait::Free),
                      [&](Term Input) { return All.contains(Input); });
}

} // namespace cudatidy
