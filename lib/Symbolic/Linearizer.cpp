// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Linearizer.h"
#include "cuda-tidy/Symbolic/Walk.h"

namespace cudatidy::sym {

constexpr Interval NonNegative{0, Unbounded};
constexpr size_t MaxProducts = 40;

static Interval exactly(Int Value) { return {Value, Value}; }
static bool isFixed(Interval Range) { return Range.Low == Range.High; }

Linearizer::MaybeForm Linearizer::sum(Int A, const MaybeForm &X, Int B,
                                      const MaybeForm &Y) const {
  const std::optional<Coefficients> Sum =
      X && Y ? combine(A, X->Sum, B, Y->Sum) : std::nullopt;
  if (!Sum)
    return std::nullopt;
  const Interval Constant = exactly(X->Constant) * A + exactly(Y->Constant) * B;
  if (!isFixed(Constant))
    return std::nullopt;
  return Form{*Sum, Constant.Low,
              (X->Range * A + Y->Range * B) &
                  (System.rangeOf(*Sum) + Constant)};
}

void Linearizer::require(const MaybeForm &F, Interval Range) {
  if (F)
    System.require(F->Sum, Range + exactly(-F->Constant));
}

/// Rounds down.
Linearizer::MaybeForm Linearizer::quotient(const MaybeForm &A, Int Divisor) {
  if (!A || Divisor == 1)
    return A;
  const Interval Range{
      A->Range.Low <= -Unbounded ? -Unbounded : floorDiv(A->Range.Low, Divisor),
      A->Range.High >= Unbounded ? Unbounded
                                 : floorDiv(A->Range.High, Divisor)};
  if (isFixed(Range))
    return Form{{}, Range.Low, Range};
  const auto [Known, IsNew] =
      Quotients.try_emplace({A->Sum, A->Constant, Divisor});
  if (IsNew) {
    Known->second = System.addVariable(Range);
    System.addVariable({0, Divisor - 1});
  }
  Form Result{{{Known->second, 1}}, 0, Range};
  if (IsNew)
    require(sum(1, sum(1, A, -Divisor, Result), -1,
                Form{{{Known->second + 1, 1}}, 0, {0, Divisor - 1}}),
            exactly(0));
  return Result;
}

Linearizer::MaybeForm Linearizer::remainder(const MaybeForm &A, Int Divisor) {
  const MaybeForm Whole = quotient(A, Divisor);
  if (!Whole || Whole->Sum.empty() || Divisor == 1)
    return sum(1, A, -Divisor, Whole);
  return Form{{{Whole->Sum.front().first + 1, 1}}, 0, {0, Divisor - 1}};
}

/// For \p T, a product of \p A and \p B that cannot be made linear.
void Linearizer::multiply(Term T, const Form &A, const Form &B) {
  if (A.Range.Low < 0 || B.Range.Low < 0 || B.Range.High >= Unbounded ||
      !(A.Range * B.Range.High).fits(T.type()))
    return;
  require(standIn(T),
          {(A.Range * B.Range.Low).Low, (A.Range * B.Range.High).High});
  for (const auto &[Factor, Own, Other] :
       {std::tuple(T[0], A, B), {T[1], B, A}}) {
    require(sum(1, standIn(T), -Other.Range.Low, Own), NonNegative);
    Products.push_back({Factor, Other, standIn(T)});
  }
}

/// `a * w` and `b * w` are at least `w` apart, unless `a` and `b` are equal.
void Linearizer::relateProducts() {
  const std::vector<Product> All = Products;
  for (const Product &P : All)
    for (const Product &Q : All) {
      if (P.Other.Sum.empty() || Q.Other.Sum.empty() || P.Factor == Q.Factor)
        continue;
      // The second product's shared factor may be a multiple of the first's.
      const Int Scale = Q.Other.Sum.front().second / P.Other.Sum.front().second;
      const MaybeForm Mismatch = sum(Scale, P.Other, -1, Q.Other);
      if (Scale < 1 || !Mismatch || !Mismatch->Sum.empty() ||
          Mismatch->Constant != 0)
        continue;
      const MaybeForm Gap = sum(1, of(P.Factor), -1, of(Q.Factor)),
                      Excess = sum(Scale, P.Value, -1, Q.Value);
      if (!Gap)
        continue;
      if (Gap->Range.Low >= 0)
        require(sum(1, Excess, -Gap->Range.Low, Q.Other), NonNegative);
      if (Gap->Range.High <= 0)
        require(sum(-1, Excess, Gap->Range.High, Q.Other), NonNegative);
      if (Gap->Range.contains(0) && !isFixed(Gap->Range))
        Unordered.emplace_back(P.Factor, Q.Factor);
    }
}

Linearizer::MaybeForm Linearizer::division(Term T) {
  const Form A = of(T[0]), B = of(T[1]);
  if (!isFixed(B.Range) || B.Range.Low <= 0 ||
      (A.Range.Low < 0 && A.Range.High > 0)) {
    if (A.Range.Low >= 0 && B.Range.Low >= 0)
      require(sum(1, A, -1, standIn(T)), NonNegative);
    if (A.Range.Low >= 0 && B.Range.Low > 0) {
      const auto Twin = [&](Op O) {
        return T.context().make(O, T.type(), T.operands()).plain();
      };
      const Form Rest = standIn(Twin(Op::Rem));
      require(Rest, NonNegative);
      require(sum(1, B, -1, Rest), {1, Unbounded});
      if (const MaybeForm Whole = sum(1, A, -1, Rest); Whole && T.is(Op::Div))
        Products.push_back({T, B, *Whole});
    }
    return std::nullopt;
  }
  // C rounds toward zero.
  const Int Sign = A.Range.Low < 0 ? -1 : 1;
  const MaybeForm Magnitude = sum(Sign, A, 0, A);
  return sum(Sign,
             T.is(Op::Div) ? quotient(Magnitude, B.Range.Low)
                           : remainder(Magnitude, B.Range.Low),
             0, A);
}

Linearizer::MaybeForm Linearizer::bitwise(Term T) {
  Form A = of(T[0]), B = of(T[1]);
  if (isFixed(A.Range))
    std::swap(A, B);
  if (!isFixed(B.Range)) {
    for (const Form &Operand : {A, B})
      if (T.is(Op::BitAnd) && Operand.Range.Low >= 0)
        require(sum(1, Operand, -1, standIn(T)), NonNegative);
    return std::nullopt;
  }
  // The common bits are a field for each run of ones in the mask.
  MaybeForm Common = Form{{}, 0, exactly(0)};
  const Int Mask = B.Range.Low;
  for (unsigned Bit = 0; Bit <= 64; ++Bit)
    if (const Int Edge =
            (Mask >> Bit & 1) - (Bit > 0 && (Mask >> (Bit - 1) & 1)))
      Common =
          sum(1, Common, Edge * (Int(1) << Bit), quotient(A, Int(1) << Bit));
  return T.is(Op::BitAnd)
             ? Common
             : sum(1, sum(1, A, 1, B), T.is(Op::BitOr) ? -1 : -2, Common);
}

Linearizer::MaybeForm Linearizer::operation(Term T) {
  if (T.isVariable() || T.type().isBool())
    return std::nullopt;
  Form A = of(T[0]);
  if (T.is(Op::Cast))
    return A;
  if (T.is(Op::Select))
    return isFixed(A.Range) ? MaybeForm(of(T[A.Range.Low ? 1 : 2]))
                            : std::nullopt;
  const Form B = of(T[1]);
  switch (T.op()) {
  case Op::Add:
  case Op::Sub:
    return sum(1, A, T.is(Op::Add) ? 1 : -1, B);
  case Op::Mul:
    if (isFixed(A.Range) || isFixed(B.Range))
      return isFixed(A.Range) ? sum(0, A, A.Range.Low, B)
                              : sum(B.Range.Low, A, 0, B);
    multiply(T, A, B);
    return std::nullopt;
  case Op::Div:
  case Op::Rem:
    return division(T);
  case Op::Shl:
  case Op::Shr:
    if (!isFixed(B.Range) || B.Range.Low < 0 ||
        B.Range.Low >= std::min<int>(T.type().Bits, 64))
      return std::nullopt;
    return T.is(Op::Shl) ? sum(Int(1) << B.Range.Low, A, 0, B)
                         : quotient(A, Int(1) << B.Range.Low);
  case Op::Min:
  case Op::Max:
    if (const MaybeForm Gap = sum(1, A, -1, B);
        Gap && (Gap->Range.Low >= 0 || Gap->Range.High <= 0))
      return (Gap->Range.High <= 0) == T.is(Op::Min) ? A : B;
    for (const Form &Operand : {A, B})
      require(sum(T.is(Op::Min) ? 1 : -1, Operand, T.is(Op::Min) ? -1 : 1,
                  standIn(T)),
              NonNegative);
    return std::nullopt;
  default:
    return bitwise(T);
  }
}

Linearizer::Form Linearizer::standIn(Term T) {
  const auto [Known, IsNew] = StandIns.try_emplace(T);
  if (IsNew)
    Known->second = System.addVariable(Bounds.of(T));
  const Coefficients Sum = {{Known->second, 1}};
  if (const auto Earlier = Learned.find(T); IsNew && Earlier != Learned.end())
    System.require(Sum, Earlier->second);

  return {Sum, 0, System.rangeOf(Sum)};
}

Linearizer::Form Linearizer::of(Term T) {
  if (const auto Known = Forms.find(T); Known != Forms.end()) {
    Form F = Known->second;
    F.Range = F.Range & (System.rangeOf(F.Sum) + exactly(F.Constant));
    return F;
  }
  Interval Range = Bounds.of(T) + exactly(0);
  if (const auto Truth = Truths.find(T); Truth != Truths.end())
    Range = exactly(Truth->second);
  if (T.is(Op::Constant) ||
      (T.type().isBool() && !T.isVariable() && isFixed(Range)))
    return isFixed(Range) ? Form{{}, Range.Low, Range} : standIn(T);

  MaybeForm F = operation(T);
  if (F && T.type() != Wide && !F->Range.fits(T.type())) {
    const Form Least{{}, T.type().min(), exactly(T.type().min())};
    F = sum(1, remainder(sum(1, F, -1, Least), Int(1) << T.type().Bits), 1,
            Least);
  }
  if (!F)
    F = standIn(T);
  // What the ranges say follows from conditions that may be left out here.
  if (T.isVariable() || isFixed(Range))
    require(F, Range);
  F->Range = F->Range & Range;
  if (F->Range.isEmpty())
    System.require({}, exactly(1));
  return Forms[T] = *F;
}

void Linearizer::assume(Term Condition) {
  if (const std::optional<Inequality> Test = asInequality(Condition))
    require(sum(1, of(Test->Larger), -1, of(Test->Smaller)),
            {Test->Strict, Unbounded});
  else if (Condition.is(Op::Equal) && !Condition[0].type().isBool())
    require(sum(1, of(Condition[0]), -1, of(Condition[1])), exactly(0));
  else if (const Term Flag = Condition.is(Op::Not) ? Condition[0] : Condition;
           Flag.isVariable())
    of(Flag);
}

Linearizer::Linearizer(llvm::ArrayRef<Term> Conjuncts, Ranges &Bounds)
    : Bounds(Bounds) {
  constexpr unsigned MaxRounds = 3;
  for (const Term Conjunct : Conjuncts)
    Truths[Conjunct.is(Op::Not) ? Conjunct[0] : Conjunct] =
        !Conjunct.is(Op::Not);
  // A later condition can show that an earlier term is linear, or does not
  // wrap.
  for (unsigned Round = 1;; ++Round) {
    for (const Term Conjunct : Conjuncts)
      if (!System.isInfeasible())
        assume(Conjunct);
    if (!System.isInfeasible() && Products.size() <= MaxProducts)
      relateProducts();
    const bool IsPlain =
        Quotients.empty() && llvm::all_of(llvm::make_first_range(StandIns),
                                          std::mem_fn(&Term::isVariable));
    if (IsPlain || System.isInfeasible() || Round == MaxRounds)
      return;
    bool IsNews = false;
    for (const auto &[T, Variable] : StandIns) {
      const Interval Now = System.rangeOf({{Variable, 1}});
      Interval &Before = Learned.try_emplace(T, Bounds.of(T)).first->second;
      IsNews |= Now.Low > Before.Low || Now.High < Before.High;
      Before = Now;
    }
    if (!IsNews)
      return;
    System = {};
    StandIns.clear();
    Forms.clear();
    Quotients.clear();
    Products.clear();
    Unordered.clear();
  }
}

} // namespace cudatidy::sym
