// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Symbolic/Evaluator.h"
#include "cuda-tidy/Symbolic/Polynomial.h"
#include "cuda-tidy/Symbolic/Ranges.h"
#include "gtest/gtest.h"

using namespace cudatidy::sym;

namespace {

constexpr Traits Free = 2;

struct TermTest : testing::Test {
  Context Terms;
  Term X = Terms.symbol("x", U32, Free);
  Term N = Terms.symbol("n", I32, Free);

  static std::string at(Term T, Term Variable, Int Value) {
    Assignment Values;
    Values[Variable] = Value;
    return toString(evaluate(T, Values));
  }
};

TEST_F(TermTest, UnsignedSubtractionWraps) {
  const Term Difference = Terms.make(Op::Sub, U32, {X, Terms.integer(90, U32)});
  EXPECT_EQ(at(Difference, X, 0), "4294967206");
  EXPECT_EQ(at(Terms.cast(Difference, I32), X, 0), "-90");
  EXPECT_EQ(at(Terms.cast(Difference, I64), X, 0), "4294967206");
  EXPECT_EQ(at(X - 90, X, 0), "-90");
}

TEST_F(TermTest, DivisionTruncatesTowardZero) {
  const Term Four = Terms.integer(4, I32);
  EXPECT_EQ(at(Terms.make(Op::Div, I32, {N, Four}), N, -7), "-1");
  EXPECT_EQ(at(Terms.make(Op::Rem, I32, {N, Four}), N, -7), "-3");
  EXPECT_EQ(at(Terms.make(Op::Shr, I32, {N, Four}), N, -7), "-1");
}

TEST_F(TermTest, FoldingKeepsTheTermAsWritten) {
  const int Place = 0;
  const Term Quotient = Terms.make(
      Op::Div, I32, {Terms.integer(11, I32), Terms.integer(4, I32)}, &Place);
  EXPECT_TRUE(Quotient.is(Op::Div));
  EXPECT_EQ(Quotient.origin(), &Place);
  EXPECT_EQ(Quotient.plain(), Terms.integer(2, I32));
}

TEST_F(TermTest, LabelsMarkOnlyTheTermAsWritten) {
  constexpr Traits Marked = 4;
  const Term Sum = Terms.label(X, nullptr, "x", Marked) + 1;
  EXPECT_TRUE(Sum.mentions(Marked));
  EXPECT_FALSE(Sum.dependsOn(Marked));
  EXPECT_EQ(Sum.plain(), X + 1);
}

TEST_F(TermTest, CeilingOfAFloatingQuotientIsExact) {
  const auto Blocks = [&](Term Quotient) {
    return Terms.cast(Terms.make(Op::Ceil, F64, Quotient), I32);
  };
  const Term Floating = Blocks(
      Terms.make(Op::Div, F64, {Terms.cast(N, F64), Terms.real(256, F64)}));
  const Term Integral = Blocks(
      Terms.cast(Terms.make(Op::Div, I32, {N, Terms.integer(256, I32)}), F64));
  EXPECT_EQ(at(Floating, N, 256), "1");
  EXPECT_EQ(at(Floating, N, 257), "2");
  EXPECT_EQ(at(Floating, N, -257), "-1");
  EXPECT_EQ(at(Integral, N, 257), "1");
}

TEST_F(TermTest, OtherFloatingArithmeticIsInexactUntilBound) {
  const Term Scaled = Terms.cast(
      Terms.make(Op::Mul, F32, {Terms.cast(N, F32), Terms.real(0.3, F32)}),
      I32);
  EXPECT_TRUE(Scaled.dependsOn(Inexact));
  Assignment Values;
  Values[N] = 105;
  EXPECT_EQ(withValues(Scaled, Values), Terms.integer(31, I32));
}

TEST_F(TermTest, UnknownsAreEqualForEqualOperands) {
  const unsigned Load = Terms.nextSerial();
  EXPECT_EQ(Terms.unknown(Load, I32, Free, X + N),
            Terms.unknown(Load, I32, Free, N + X));
  EXPECT_NE(Terms.unknown(Load, I32, Free, X),
            Terms.unknown(Load, I32, Free, N));
}

TEST_F(TermTest, NormalFormIgnoresOrderAndGrouping) {
  EXPECT_TRUE(sameValue((X + N) * (X - N), X * X - N * N));
  EXPECT_FALSE(sameValue(X + N, X * N));
  const Polynomial Offset = Polynomial::of((X * N + 3) * 4);
  EXPECT_EQ(Offset.coefficientOf(X), Polynomial::of(N * 4));
  EXPECT_EQ(Offset.dividedBy(Polynomial(4)), Polynomial::of(X * N + 3));
  EXPECT_FALSE(Offset.dividedBy(Polynomial(8)));
}

TEST_F(TermTest, RangesFollowConditions) {
  Ranges Bounds(X < 48 && X >= 24);
  const Interval Row = Bounds.of(X / 8 - 3);
  EXPECT_EQ(toString(Row.Low), "0");
  EXPECT_EQ(toString(Row.High), "2");
  EXPECT_TRUE(Ranges(X < 24 && X >= 24).isContradictory());
}

} // namespace
