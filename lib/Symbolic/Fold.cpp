// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Fold.h"
#include <cmath>

namespace cudatidy::sym {

bool isCommutative(Op O) {
  return llvm::is_contained({Op::Add, Op::Mul, Op::BitAnd, Op::BitOr,
                             Op::BitXor, Op::Min, Op::Max, Op::Equal},
                            O);
}

static Term foldReals(Context &Terms, Op O, Type T, double A, double B) {
  switch (O) {
  case Op::Cast:
    if (T.isFloat())
      return Terms.real(A, T);
    return std::abs(A) < 0x1p64 ? Terms.integer(static_cast<Int>(A), T)
                                : Term();
  case Op::Add:
    return Terms.real(A + B, T);
  case Op::Sub:
    return Terms.real(A - B, T);
  case Op::Mul:
    return Terms.real(A * B, T);
  case Op::Div:
    return Terms.real(A / B, T);
  case Op::Min:
    return Terms.real(std::fmin(A, B), T);
  case Op::Max:
    return Terms.real(std::fmax(A, B), T);
  case Op::Ceil:
    return Terms.real(std::ceil(A), T);
  case Op::Floor:
    return Terms.real(std::floor(A), T);
  case Op::Less:
    return Terms.boolean(A < B);
  case Op::Equal:
    return Terms.boolean(A == B);
  default:
    return {};
  }
}

static Term foldConstants(Op O, Type T, llvm::ArrayRef<Term> Operands) {
  Context &Terms = Operands[0].context();
  const Term A = Operands.front(), B = Operands.back();
  if (A.type().isFloat())
    return foldReals(Terms, O, T, A.real().value_or(0), B.real().value_or(0));
  const Int X = A.constant().value_or(0);
  if (T.isFloat())
    return Terms.real(static_cast<double>(X), T);
  return Terms.integer(apply(O, T, X, B.constant().value_or(0), 0), T);
}

namespace {
/// A floating value that is exactly a quotient of integers.
struct Fraction {
  Term Numerator, Denominator;
};
} // namespace

static Term roundDown(const Fraction &F) {
  const Term Rest = F.Numerator % F.Denominator;
  const Term Negative = select(F.Denominator < 0, Rest > 0, Rest < 0);
  return F.Numerator / F.Denominator - Negative;
}

static Term roundUp(const Fraction &F) {
  const Term Rest = F.Numerator % F.Denominator;
  const Term Positive = select(F.Denominator < 0, Rest < 0, Rest > 0);
  return F.Numerator / F.Denominator + Positive;
}

/// Reads the floating arithmetic of `ceil(n / (double)B)` as exact.
static std::optional<Fraction> asFraction(Term T, unsigned Depth = 6) {
  Context &Terms = T.context();
  const Term One = Terms.integer(1);
  if (!T.type().isFloat())
    return Fraction{widen(T), One};
  if (const std::optional<double> Value = T.real()) {
    if (std::abs(*Value) > 0x1p53 || *Value != std::trunc(*Value))
      return std::nullopt;
    return Fraction{Terms.integer(static_cast<Int>(*Value)), One};
  }
  if (Depth == 0 || T.isVariable() || T.is(Op::Select))
    return std::nullopt;
  const std::optional<Fraction> A = asFraction(T[0], Depth - 1);
  if (!A || T.is(Op::Cast))
    return A;
  if (T.is(Op::Ceil) || T.is(Op::Floor))
    return Fraction{T.is(Op::Ceil) ? roundUp(*A) : roundDown(*A), One};
  const std::optional<Fraction> B = asFraction(T[1], Depth - 1);
  if (!B)
    return std::nullopt;
  const Term Left = A->Numerator * B->Denominator;
  const Term Right = B->Numerator * A->Denominator;
  const Term Common = A->Denominator * B->Denominator;
  switch (T.op()) {
  case Op::Add:
    return Fraction{Left + Right, Common};
  case Op::Sub:
    return Fraction{Left - Right, Common};
  case Op::Mul:
    return Fraction{A->Numerator * B->Numerator, Common};
  case Op::Div:
    return Fraction{Left, Right};
  default:
    return std::nullopt;
  }
}

static bool holdsAllOf(Type Outer, Type Inner) {
  return !Outer.isFloat() && !Inner.isFloat() && Outer.min() <= Inner.min() &&
         Outer.max() >= Inner.max();
}

static Term simplifyCast(Type T, Term A) {
  Context &Terms = A.context();
  if (A.type().isFloat() && !T.isFloat()) {
    const std::optional<Fraction> F = asFraction(A);
    return F ? Terms.cast(F->Numerator / F->Denominator, T) : Term();
  }
  if (A.is(Op::Cast) && holdsAllOf(A.type(), A[0].type()))
    return Terms.cast(A[0], T);
  return {};
}

static bool areOpposite(Term A, Term B) {
  return (A.is(Op::Not) && A[0] == B) || (B.is(Op::Not) && B[0] == A);
}

static Term simplifyLogic(Op O, Term A, Term B) {
  const bool Decisive = O == Op::Or;
  if (A.constant() == Decisive || B.constant() == Decisive || areOpposite(A, B))
    return A.context().boolean(Decisive);
  if (A.constant() || A == B)
    return B;
  return B.constant() ? A : Term();
}

static Term simplifySelect(Term Condition, Term Then, Term Else) {
  if (const std::optional<Int> Known = Condition.constant())
    return *Known ? Then : Else;
  if (Then == Else)
    return Then;
  if (Condition.is(Op::Not))
    return select(Condition[0], Else, Then);
  if (Then.type().isBool() && Then.constant())
    return Then.isTrue() ? Condition || Else : ~Condition && Else;
  if (Then.type().isBool() && Else.constant())
    return Else.isTrue() ? ~Condition || Then : Condition && Then;
  return {};
}

/// Turns a test of a status code or a flag back into its condition.
static Term simplifyEqual(Term A, Term Constant) {
  if (A.is(Op::Cast) && A[0].type().isBool())
    return select(A[0], equal(Constant, 1), equal(Constant, 0));
  if (A.is(Op::Select) && (A[1].constant() || A[2].constant()))
    return select(A[0], equal(A[1], Constant), equal(A[2], Constant));
  return {};
}

static Term simplifyIntegers(Op O, Type T, Term A, Term B) {
  Context &Terms = A.context();
  if (isCommutative(O) && A.constant())
    std::swap(A, B);
  const std::optional<Int> Right = B.constant();
  if (A.isFalse() && (O == Op::Div || O == Op::Rem || O == Op::Shr))
    return A;
  switch (O) {
  case Op::Sub:
  case Op::BitXor:
    if (A == B)
      return Terms.integer(0, T);
    [[fallthrough]];
  case Op::Add:
  case Op::BitOr:
  case Op::Shl:
  case Op::Shr:
    return Right == 0 ? A : Term();
  case Op::Mul:
    if (Right == 0)
      return B;
    [[fallthrough]];
  case Op::Div:
    return Right == 1 ? A : Term();
  case Op::Rem:
    return Right == 1 ? Terms.integer(0, T) : Term();
  case Op::BitAnd:
    return Right == 0 ? B : Term();
  case Op::Min:
  case Op::Max:
    return A == B ? A : Term();
  case Op::Less:
    return A == B ? Terms.boolean(false) : Term();
  case Op::Equal:
    if (A == B)
      return Terms.boolean(true);
    return Right ? simplifyEqual(A, B) : Term();
  default:
    return {};
  }
}

Term simplify(Op O, Type T, llvm::ArrayRef<Term> Operands) {
  if (O == Op::Select)
    return simplifySelect(Operands[0], Operands[1], Operands[2]);
  if (llvm::all_of(Operands, [](Term A) { return A.is(Op::Constant); }))
    return foldConstants(O, T, Operands);
  const Term A = Operands.front(), B = Operands.back();
  if (O == Op::Cast)
    return simplifyCast(T, A);
  if (O == Op::Not)
    return A.is(Op::Not) ? A[0] : Term();
  if (O == Op::And || O == Op::Or)
    return simplifyLogic(O, A, B);
  return A.type().isFloat() ? Term() : simplifyIntegers(O, T, A, B);
}

} // namespace cudatidy::sym
