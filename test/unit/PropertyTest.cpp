// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Random terms over small domains: every analysis must agree with evaluating
/// the term at every point.

#include "cuda-tidy/Symbolic/BatchEvaluator.h"
#include "cuda-tidy/Symbolic/Polynomial.h"
#include "cuda-tidy/Symbolic/Ranges.h"
#include "cuda-tidy/Symbolic/Solver.h"
#include "gtest/gtest.h"
#include <functional>
#include <random>

using namespace cudatidy::sym;

namespace {

constexpr unsigned Seeds = 400;

/// A term, beside a function that computes it without folding anything.
struct Sample {
  Term Value;
  std::function<Int(const Assignment &)> Reference;
};

Int reference(Op O, Type T, Int A, Int B) {
  const bool CanShift = B >= 0 && B < T.Bits;
  switch (O) {
  case Op::Add:
    return T.wrap(A + B);
  case Op::Sub:
    return T.wrap(A - B);
  case Op::Mul:
    return T.wrap(static_cast<unsigned __int128>(A) *
                  static_cast<unsigned __int128>(B));
  case Op::Div:
    return B ? T.wrap(A / B) : 0;
  case Op::Rem:
    return B ? A % B : A;
  case Op::Shl:
    return CanShift ? T.wrap(static_cast<uint64_t>(A) << B) : 0;
  case Op::Shr:
    return CanShift ? A >> B : -Int(A < 0);
  case Op::BitAnd:
    return A & B;
  case Op::BitOr:
    return A | B;
  case Op::BitXor:
    return A ^ B;
  case Op::Min:
    return std::min(A, B);
  default:
    return std::max(A, B);
  }
}

class Generator {
public:
  explicit Generator(unsigned Seed) : Random(Seed) {
    for (Int X = 0; X < 12; ++X)
      for (Int Y = -4; Y < 4; ++Y)
        for (Int Z = 1; Z < 6; ++Z) {
          Assignment &Point = Points.emplace_back();
          Point[Variables[0]] = X;
          Point[Variables[1]] = Y;
          Point[Variables[2]] = Z;
        }
  }

  Term domain() const {
    return Variables[0] < 12 && Variables[1] >= -4 && Variables[1] < 4 &&
           Variables[2] >= 1 && Variables[2] < 6;
  }

  Type type() {
    return pick<Type>({I32,
                       I32,
                       U32,
                       U32,
                       I64,
                       U64,
                       {Type::Unsigned, 8},
                       {Type::Signed, 16}});
  }

  Sample integer(Type T, unsigned Depth) {
    if (Depth == 0 || Random() % 8 == 0)
      return leaf(T);
    if (Random() % 6 == 0)
      return cast(integer(type(), Depth - 1), T);
    const Sample A = integer(T, Depth - 1), B = integer(T, Depth - 1);
    if (Random() % 10 == 0) {
      const Sample C = condition(Depth - 1);
      return {select(C.Value, A.Value, B.Value), [=](const Assignment &P) {
                return C.Reference(P) ? A.Reference(P) : B.Reference(P);
              }};
    }
    const Op O = pick({Op::Add, Op::Add, Op::Sub, Op::Sub, Op::Mul, Op::Mul,
                       Op::Div, Op::Rem, Op::Shl, Op::Shr, Op::BitAnd,
                       Op::BitOr, Op::BitXor, Op::Min, Op::Max});
    return {Terms.make(O, T, {A.Value, B.Value}, this),
            [=](const Assignment &P) {
              return reference(O, T, A.Reference(P), B.Reference(P));
            }};
  }

  Sample condition(unsigned Depth) {
    const Type T = type();
    const Sample A = integer(T, Depth), B = integer(T, Depth / 2);
    const unsigned Kind = Random() % 3;
    const Term Tests[] = {A.Value < B.Value, A.Value >= B.Value,
                          equal(A.Value, B.Value)};
    return {Tests[Kind], [=](const Assignment &P) {
              const Int X = A.Reference(P), Y = B.Reference(P);
              const bool Results[] = {X < Y, X >= Y, X == Y};
              return Int(Results[Kind]);
            }};
  }

  Context Terms;
  std::vector<Assignment> Points;

private:
  template <typename T> T pick(std::initializer_list<T> Choices) {
    return Choices.begin()[Random() % Choices.size()];
  }

  Sample cast(const Sample &From, Type T) {
    return {Terms.cast(From.Value, T, this),
            [=](const Assignment &P) { return T.wrap(From.Reference(P)); }};
  }

  Sample leaf(Type T) {
    if (Random() % 3 == 0) {
      const Int Value =
          T.wrap(pick<Int>({0, 1, 2, 3, 7, 12, -1, -8, 255, 1 << 30}));
      return {Terms.integer(Value, T),
              [=](const Assignment &) { return Value; }};
    }
    const Term Variable = Variables[Random() % 3];
    return cast(
        {Variable, [=](const Assignment &P) { return P.lookup(Variable); }}, T);
  }

  std::mt19937 Random;
  Term Variables[3] = {Terms.symbol("x", U32, 2), Terms.symbol("y", I32, 2),
                       Terms.symbol("z", U64, 2)};
};

TEST(PropertyTest, FoldingKeepsValues) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    Generator G(Seed);
    const Sample S = G.integer(G.type(), 4);
    for (const Assignment &Point : G.Points) {
      ASSERT_TRUE(evaluate(S.Value, Point) == S.Reference(Point)) << Seed;
      ASSERT_TRUE(withValues(S.Value, Point).constant() == S.Reference(Point))
          << Seed;
    }
  }
}

TEST(PropertyTest, BatchAgreesWithEachPoint) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    Generator G(Seed);
    const Sample S = G.integer(G.type(), 4);
    BatchEvaluator Batch(G.Points.size(), /*Changing=*/Seed % 2 ? ~0U : 0);
    // What it remembers must not outlive a change of the variables.
    for (const bool IsReversed : {false, true}) {
      if (IsReversed)
        std::ranges::reverse(G.Points);
      for (const Term Variable : llvm::make_first_range(G.Points.front())) {
        std::vector<Int> Values;
        Values.reserve(G.Points.size());
        for (const Assignment &Point : G.Points)
          Values.push_back(Point.lookup(Variable));
        Batch.set(Variable, Values);
      }
      const BatchEvaluator::Column Results = Batch.of(S.Value);
      for (const auto [Lane, Point] : llvm::enumerate(G.Points))
        ASSERT_TRUE(Results[Lane] == S.Reference(Point)) << Seed;
    }
  }
}

TEST(PropertyTest, RangesHoldEveryValue) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    Generator G(Seed);
    const Sample Guard = G.condition(2), S = G.integer(G.type(), 4);
    Ranges Bounds(G.domain() && Guard.Value);
    const Interval Range = Bounds.of(S.Value.plain());
    for (const Assignment &Point : G.Points) {
      if (!Guard.Reference(Point))
        continue;
      ASSERT_FALSE(Bounds.isContradictory()) << Seed;
      ASSERT_TRUE(Range.contains(S.Reference(Point))) << Seed;
    }
  }
}

TEST(PropertyTest, NormalFormKeepsValuesThatDoNotWrap) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    Generator G(Seed);
    const Sample S = G.integer(G.type(), 4);
    Ranges Bounds(G.domain());
    const Term Normal = Polynomial::of(S.Value.plain(), [&](Term T) {
                          return Bounds.mayWrap(T);
                        }).toTerm(G.Terms);
    for (const Assignment &Point : G.Points)
      ASSERT_TRUE(evaluate(Normal, Point) == S.Reference(Point)) << Seed;
  }
}

/// Two threads with small indices, and random sums of their digits, as in races.
TEST(PropertyTest, LinearArithmeticAgreesWithEnumeration) {
  unsigned Refuted = 0, NeededMore = 0;
  for (unsigned Seed = 0; Seed < Seeds * 2; ++Seed) {
    std::mt19937 Random(Seed);
    Context Terms;
    const Term X = Terms.symbol("x", U32, 2), Y = Terms.symbol("y", U32, 2),
               W = Terms.symbol("w", U32, 2);
    const auto Number = [&](unsigned Limit) {
      return Terms.integer(1 + Random() % Limit);
    };
    const Term Base = Random() % 3 ? Number(9) : widen(W),
               Pitch = Random() % 3 ? Number(12) : widen(W), Step = Number(3);
    const auto Index = [&](Term T) {
      return T / Base * Pitch + T % Base * Step;
    };
    const Term Query = X < 24 && Y < 24 && W >= 1 && W < 9 && ~equal(X, Y) &&
                       equal(Index(X), Index(Y) + Int(Random() % 4 == 0));
    Evaluator Machine(Query);
    bool Exists = false;
    for (int Point = 0; Point < 24 * 24 * 9; ++Point) {
      Machine.set(X, Point % 24);
      Machine.set(Y, Point / 24 % 24);
      Machine.set(W, Point / 24 / 24);
      Exists |= Machine.run() != 0;
    }
    Decider Answers;
    Solver Asker{Answers};
    Answer Found = Asker.attempt(Query, Effort::Linear);
    if (Found.Result == Answer::Undecided) {
      ++NeededMore;
      Found = Asker.solve(Query);
    }
    ASSERT_EQ(Found.Result,
              Exists ? Answer::Satisfiable : Answer::Unsatisfiable)
        << Seed;
    Refuted += !Exists;
  }
  EXPECT_GT(Refuted, Seeds / 4);
  EXPECT_LT(NeededMore, Seeds / 4);
}

TEST(PropertyTest, SolverAgreesWithEnumeration) {
  QueryStatistics Total;
  for (unsigned Seed = 0; Seed < Seeds * 2; ++Seed) {
    Generator G(Seed);
    const Sample A = G.condition(3), B = G.condition(2);
    const auto Holds = [&](const Assignment &Point) {
      return A.Reference(Point) && B.Reference(Point);
    };
    Decider Answers;
    Solver Asker{Answers};
    // A variable with many values keeps the solver from trying them all.
    const Term Spare = G.Terms.symbol("spare", U32, 2);
    const Term Query = G.domain() && B.Value && (A.Value || Spare < 0);
    const Answer Found = Asker.solve(Query);
    if (Found.isSatisfiable())
      ASSERT_TRUE(Holds(Found.Values)) << Seed;
    if (Found.isUnsatisfiable())
      ASSERT_TRUE(llvm::none_of(G.Points, Holds)) << Seed;
    Total.ReachedZ3 += Answers.Counts.ReachedZ3;
    Total.Undecided += Answers.Counts.Undecided;
  }
  // Neither the cheap methods nor giving up may be what passes this test.
  EXPECT_GT(Total.ReachedZ3, Seeds / 20);
  EXPECT_LT(Total.Undecided, Seeds / 5);
}

} // namespace
