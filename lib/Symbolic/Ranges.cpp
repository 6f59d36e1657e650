// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Symbolic/Ranges.h"
#include "cuda-tidy/Symbolic/Walk.h"

namespace cudatidy::sym {

/// Bounds stick here, which leaves room to add two of them.
constexpr Int Huge = Int(1) << 125;

static Int saturate(Int Value) { return std::clamp(Value, -Huge, Huge); }

Interval Interval::of(Type T) { return {saturate(T.min()), saturate(T.max())}; }

static Int times(Int A, Int B) {
  Int Product = 0;
  if (__builtin_mul_overflow(A, B, &Product))
    return (A < 0) == (B < 0) ? Huge : -Huge;
  return saturate(Product);
}

template <typename Fn> static Interval corners(Interval A, Interval B, Fn F) {
  const auto [Low, High] = std::minmax(
      {F(A.Low, B.Low), F(A.Low, B.High), F(A.High, B.Low), F(A.High, B.High)});
  return {Low, High};
}

static Interval add(Interval A, Interval B) {
  const bool NoLow = A.Low == -Huge || B.Low == -Huge;
  const bool NoHigh = A.High == Huge || B.High == Huge;
  return {NoLow ? -Huge : saturate(A.Low + B.Low),
          NoHigh ? Huge : saturate(A.High + B.High)};
}

static Interval negate(Interval A) { return {-A.High, -A.Low}; }

static Int magnitude(Interval A) { return std::max(-A.Low, A.High); }

static Interval divide(Interval A, Interval B) {
  if (B.contains(0) || magnitude(A) == Huge)
    return {A.Low >= 0 && B.Low >= 0 ? 0 : -magnitude(A), magnitude(A)};
  return corners(A, B, [](Int X, Int Y) { return X / Y; });
}

static Interval remainder(Interval A, Interval B) {
  const Int Most = B.contains(0) ? Huge : magnitude(B) - 1;
  return {std::clamp<Int>(A.Low, -Most, 0), std::clamp<Int>(A.High, 0, Most)};
}

static Interval bitwise(Op O, Type T, Interval A, Interval B) {
  if (O == Op::BitAnd && (A.Low >= 0 || B.Low >= 0))
    return {0,
            std::min(A.Low >= 0 ? A.High : Huge, B.Low >= 0 ? B.High : Huge)};
  if (A.Low < 0 || B.Low < 0)
    return Interval::of(T);
  Int Ones = 0;
  while (Ones < std::max(A.High, B.High))
    Ones = Ones * 2 + 1;
  return {0, saturate(Ones)};
}

static Interval shift(Op O, Type T, Interval A, Interval Count) {
  if (Count.Low < 0 || Count.High >= std::min<int>(T.Bits, 120) ||
      magnitude(A) == Huge)
    return O == Op::Shl
               ? Interval::of(Wide)
               : Interval{std::min<Int>(A.Low, 0), std::max<Int>(A.High, 0)};
  return corners(A, Count, [O](Int X, Int N) {
    return O == Op::Shl ? times(X, Int(1) << N) : X >> N;
  });
}

static Interval verdict(bool Always, bool Never) { return {Always, !Never}; }

static Interval constant(Term T) {
  const Int Value = saturate(T.constant().value_or(0));
  return {Value, Value};
}

static bool isRingOperation(Term T) {
  return T.is(Op::Add) || T.is(Op::Sub) || T.is(Op::Mul) || T.is(Op::Cast);
}

bool Ranges::defersWrap(Term Parent, Term Child) {
  return isRingOperation(Parent) && isRingOperation(Child) &&
         Child.type().Bits >= Parent.type().Bits;
}

Interval Ranges::operand(Term Parent, unsigned Index) {
  const Term Child = Parent[Index];
  if (Child.is(Op::Constant))
    return constant(Child);
  const Bounds &Known = boundsOf(Child);
  return !Known.Fits && defersWrap(Parent, Child) ? Known.Unwrapped
                                                  : wrapped(Child, Known);
}

Interval Ranges::compute(Term T) {
  if (T.constant())
    return constant(T);
  if (T.isVariable())
    return Interval::of(T.type());
  const Interval A = operand(T, 0);
  const Interval B = T.operands().size() > 1 ? operand(T, 1) : A;
  switch (T.op()) {
  case Op::Cast:
    return A;
  case Op::Add:
    return add(A, B);
  case Op::Sub:
    return add(A, negate(B));
  case Op::Mul:
    return corners(A, B, times);
  case Op::Div:
    return divide(A, B);
  case Op::Rem:
    return remainder(A, B);
  case Op::Shl:
  case Op::Shr:
    return shift(T.op(), T.type(), A, B);
  case Op::Min:
  case Op::And:
    return {std::min(A.Low, B.Low), std::min(A.High, B.High)};
  case Op::Max:
  case Op::Or:
    return {std::max(A.Low, B.Low), std::max(A.High, B.High)};
  case Op::Less:
    return verdict(A.High < B.Low,
                   A.Low >= B.High && B.High != Huge && A.Low != -Huge);
  case Op::Equal:
    return verdict(A.Low == B.High && A.High == B.Low && magnitude(A) != Huge,
                   A.High < B.Low || B.High < A.Low);
  case Op::Not:
    return {1 - A.High, 1 - A.Low};
  case Op::Select: {
    const Interval C = of(T[2]);
    if (A.Low == A.High)
      return A.Low ? B : C;
    return {std::min(B.Low, C.Low), std::max(B.High, C.High)};
  }
  default:
    return bitwise(T.op(), T.type(), A, B);
  }
}

Ranges::Bounds &Ranges::boundsOf(Term T) {
  Bounds *&Place = Places[T];
  if (!Place)
    Place = new (Arena) Bounds;
  Bounds &Known = *Place;
  if (Known.Round != Round) {
    Known.Unwrapped = compute(T);
    Known.Fits = Known.Unwrapped.fits(T.type());
    Known.Round = Round;
  }
  return Known;
}

Interval Ranges::unwrapped(Term T) { return boundsOf(T).Unwrapped; }

bool Ranges::mayWrap(Term T) {
  const auto Overflows = [&](Term X) { return !unwrapped(X).fits(X.type()); };
  return Overflows(T) || llvm::any_of(T.operands(), [&](Term Child) {
           return defersWrap(T, Child) && Overflows(Child);
         });
}

Interval Ranges::wrapped(Term T, const Bounds &Known) {
  const Interval Result = Known.Fits ? Known.Unwrapped : Interval::of(T.type());
  if (!Known.Assumed)
    return Result;
  const Interval Both{std::max(Result.Low, Known.Assumed->Low),
                      std::min(Result.High, Known.Assumed->High)};
  Contradictory |= Both.isEmpty();
  return Both.isEmpty() ? Result : Both;
}

Interval Ranges::of(Term T) {
  return T.is(Op::Constant) ? compute(T) : wrapped(T, boundsOf(T));
}

void Ranges::narrow(Term T, Interval Limit) {
  const Interval Before = of(T);
  const Interval After{std::max(Before.Low, Limit.Low),
                       std::min(Before.High, Limit.High)};
  Contradictory |= After.isEmpty();
  if (Contradictory || (After.Low == Before.Low && After.High == Before.High))
    return;
  boundsOf(T).Assumed = After;
  ++Narrowings;
  if (T.is(Op::Cast) && of(T[0]).fits(T.type()))
    narrow(T[0], After);
}

void Ranges::assume(Term Condition) {
  if (const std::optional<Inequality> Test = asInequality(Condition)) {
    const Interval Gap{Test->Strict, Huge};
    narrow(Test->Smaller, add(of(Test->Larger), negate(Gap)));
    narrow(Test->Larger, add(of(Test->Smaller), Gap));
  } else if (Condition.is(Op::Equal)) {
    narrow(Condition[0], of(Condition[1]));
    narrow(Condition[1], of(Condition[0]));
  } else if (Condition.is(Op::Not)) {
    narrow(Condition[0], {0, 0});
  } else {
    narrow(Condition, {1, 1});
  }
}

Ranges::Ranges(Term Condition) {
  // A bound moves one operation up per round, as from n to the grid to a block.
  constexpr unsigned Rounds = 3;
  const llvm::SmallVector<Term> Conjuncts = conjunctsOf(Condition.plain());
  Places.reserve(4 * Conjuncts.size());
  for (; Round <= Rounds && !Contradictory; ++Round) {
    const unsigned Before = Narrowings;
    for (const Term Conjunct : Conjuncts)
      assume(Conjunct);
    if (Narrowings == Before)
      break;
  }
  for (const Term Conjunct : Conjuncts)
    if (of(Conjunct).High == 0)
      Contradictory = true;
}

} // namespace cudatidy::sym
