// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "NarrowOperations.h"

using namespace clang;

namespace cudatidy {

/// An unsigned constant this large makes a hash, or stands for a negative.
constexpr Int HashConstant = Int(1) << 20;

static bool isNarrow(Term T) {
  if (!T.type().isInteger() || T.type().Bits != 32 || !exprOf(T))
    return false;
  if (T.is(Op::Cast))
    return T[0].type().isInteger() && T[0].type().max() > T.type().max() &&
           (!T.type().isUnsigned() || T[0].type().Bits > 32);
  return T.is(Op::Mul) || T.is(Op::Add) || T.is(Op::Shl);
}

static bool wrapsOnPurpose(Term T) {
  return T.type() == sym::U32 && llvm::any_of(T.operands(), [&](Term Operand) {
           const Int Value = Operand.constant().value_or(0);
           const bool IsTelling = T.is(Op::Mul)
                                      ? Value > HashConstant && Value % 2 == 1
                                      : T.is(Op::Add) && Value > sym::I32.max();
           return IsTelling && !sym::findIn(Operand, [](Term Part) {
                    return Part.is(Op::Mul);
                  });
         });
}

static bool holdsDeliberateWrap(Term T, llvm::DenseMap<Term, bool> &Known) {
  if (const auto Earlier = Known.find(T); Earlier != Known.end())
    return Earlier->second;
  const bool Holds =
      wrapsOnPurpose(T) || llvm::any_of(T.operands(), [&](Term Operand) {
        return holdsDeliberateWrap(Operand, Known);
      });
  return Known[T] = Holds;
}

static Term exactOf(Term T) {
  if (T.is(Op::Cast))
    return exactValue(T[0]);
  if (T.is(Op::Shl))
    return T.context()
        .make(Op::Shl, sym::Wide, {exactValue(T[0]), T[1]})
        .plain();
  return exactValue(T);
}

SmallVector<NarrowOperation> narrowsIn(Term Root, sym::Traits StopAt) {
  SmallVector<NarrowOperation> Found;
  llvm::SmallDenseSet<Term, 32> Seen;
  llvm::DenseMap<Term, bool> Deliberate;
  const auto Visit = [&](const auto &Self, Term T, const Expr *Widening,
                         bool IsDirect) -> void {
    if (!T.type().isInteger() || T.type().Bits < 32 || T.mark() & StopAt ||
        !Seen.insert(T).second || wrapsOnPurpose(T))
      return;
    const NarrowOperation Here{T.is(Op::Cast) ? NarrowOperation::Conversion
                                              : NarrowOperation::Arithmetic,
                               T,
                               {},
                               Widening,
                               IsDirect};
    const Expr *Written = exprOf(T);
    if (T.is(Op::Cast) && Written) {
      IsDirect = T.type().Bits == 64;
      Widening = IsDirect ? Written : Widening;
    } else if (T.is(Op::Label) && Written) {
      IsDirect &= isa<BinaryOperator>(Written->IgnoreParenImpCasts());
    }
    ArrayRef<Term> Operands = T.operands();
    if (T.is(Op::Select))
      Operands = Operands.drop_front();
    else if (T.is(Op::Div) || T.is(Op::Shl))
      Operands = Operands.take_front();
    else if (!llvm::is_contained(
                 {Op::Label, Op::Cast, Op::Add, Op::Sub, Op::Mul}, T.op()))
      return;
    // An arm of a selection only counts when it is taken.
    for (auto [Index, Operand] : llvm::enumerate(Operands)) {
      const size_t Before = Found.size();
      Self(Self, Operand, Widening, IsDirect);
      if (T.is(Op::Select))
        for (NarrowOperation &N : llvm::drop_begin(Found, Before))
          N.Exact = sym::select(Index == 0 ? T[0] : ~T[0], N.Exact,
                                T.context().integer(0))
                        .plain();
    }
    if (isNarrow(T) && !holdsDeliberateWrap(T, Deliberate)) {
      Found.push_back(Here);
      Found.back().Exact = exactOf(T);
    }
  };
  Visit(Visit, Root, nullptr, false);
  return Found;
}

} // namespace cudatidy
