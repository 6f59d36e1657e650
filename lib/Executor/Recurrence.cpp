// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Recurrence.h"
#include "cuda-tidy/Symbolic/Polynomial.h"
#include "llvm/Support/MathExtras.h"

namespace cudatidy {

using sym::Polynomial;

static std::optional<Recurrence> asShift(Term Before, Term After) {
  After = sym::peel(After);
  if (After.operands().size() != 2)
    return std::nullopt;
  const bool Swapped = After.is(Op::Mul) && After[0].constant();
  const Int Amount = After[!Swapped].constant().value_or(0);
  sym::Context &Terms = Before.context();
  if (((After.is(Op::Shr) && Amount == 1) ||
       (After.is(Op::Div) && Amount == 2)) &&
      sym::sameValue(After[0], Before + 1))
    return Recurrence{Op::Shr, Terms.integer(1), /*RoundsUp=*/true};
  if (sym::peel(After[Swapped]) != Before || Amount <= 0 || Amount > 64)
    return std::nullopt;
  if (After.is(Op::Shl) || After.is(Op::Shr))
    return Recurrence{After.op(), Terms.integer(Amount)};
  if ((After.is(Op::Mul) || After.is(Op::Div)) && llvm::isPowerOf2_64(Amount))
    return Recurrence{After.is(Op::Mul) ? Op::Shl : Op::Shr,
                      Terms.integer(llvm::Log2_64(Amount))};
  return std::nullopt;
}

std::optional<Recurrence> Recurrence::of(Term Before, Term After,
                                         InvariantTest IsInvariant) {
  if (!Before.type().isInteger())
    return std::nullopt;
  // An inner loop adds to it if it is entered at all.
  if (const Term Choice = sym::peel(After);
      Choice.is(Op::Select) && IsInvariant(Choice[0])) {
    const std::optional<Recurrence> Then = of(Before, Choice[1], IsInvariant),
                                    Else = of(Before, Choice[2], IsInvariant);
    if (!Then || !Else || Then->Operation != Op::Add ||
        Else->Operation != Op::Add)
      return std::nullopt;
    return Recurrence{Op::Add, sym::select(Choice[0], sym::widen(Then->Step),
                                           sym::widen(Else->Step))};
  }
  auto Summands = sym::summandsOf(
      After, [&](Term Label) { return sym::contains(Label, Before); });
  const auto *Self = llvm::find_if(Summands, [&](const sym::Summand &S) {
    return !S.Negated && sym::peel(S.Value) == Before;
  });
  if (Self == Summands.end())
    return asShift(Before, After);
  Summands.erase(Self);
  const Term Step =
      Summands.empty() ? Before.context().integer(0) : sym::sumOf(Summands);
  if (!IsInvariant(Step))
    return std::nullopt;
  return Recurrence{Op::Add, Step};
}

std::optional<Recurrence> Recurrence::asToggle(Term Start, Term Before,
                                               Term After) {
  const auto Next = [&](Int Value) {
    return sym::substitute(After.plain(),
                           {{Before, Before.context().integer(Value)}})
        .constant();
  };
  if ((Start.isTrue() || Start.isFalse()) && !Before.type().isFloat() &&
      Next(0) == 1 && Next(1) == 0)
    return Recurrence{Op::BitXor, Before.context().integer(1)};
  return std::nullopt;
}

Term Recurrence::after(Term Start, Term Count) const {
  if (Operation == Op::BitXor)
    return (Start + Count) % Start.context().integer(2);
  if (Operation == Op::Add)
    return Start + Count * Step;
  sym::Context &Terms = Start.context();
  const Term Places = Terms.make(
      Op::Min, sym::Wide, {Count * Step, Terms.integer(Start.type().Bits)});
  if (RoundsUp)
    return Terms.make(Operation, sym::Wide, {Start - 1, Places}) + 1;
  return Terms.make(Operation, sym::Wide, {sym::widen(Start), Places});
}

/// Whether \p T moves one way only as the loop's variables do.
static bool isMonotone(Term T) {
  return !sym::findIn(T.plain(), [](Term Part) {
    return Part.mentions(trait::Placeholder) &&
           !llvm::is_contained({Op::Symbol, Op::Cast, Op::Add, Op::Sub, Op::Mul,
                                Op::Div, Op::Shl, Op::Shr},
                               Part.op());
  });
}

/// Arithmetic on a loop's variable, as in `i * 4 < n`, is monotone only until
/// it wraps.
static Term doesNotWrap(Term Side) {
  const Term T = sym::peel(Side);
  if (!T.mentions(trait::Placeholder) || T.type() == sym::Wide ||
      !llvm::is_contained({Op::Add, Op::Sub, Op::Mul}, T.op()))
    return T.context().boolean(true);
  const Term Exact = exactValue(T);
  // A cast that does not widen undoes any wrap beneath it, and may add its own.
  const sym::Type Holder =
      Side.type().Bits <= T.type().Bits ? Side.type() : T.type();
  return Exact >= Holder.min() && Exact <= Holder.max();
}

static bool isDisequality(Term Test) {
  return Test.is(Op::Not) && Test[0].is(Op::Equal) &&
         Test[0][0].type().isInteger();
}

Term heldThroughout(Term Test, Term Count, AtIteration At) {
  const Term First = Count.context().integer(0), Last = Count - 1;
  const Term AtEnds = At(Test, First) && At(Test, Last);
  if (const std::optional<sym::Inequality> Order = sym::asInequality(Test))
    return isMonotone(Order->Smaller) && isMonotone(Order->Larger)
               ? AtEnds && At(doesNotWrap(Order->Smaller) &&
                                  doesNotWrap(Order->Larger),
                              Last)
               : Term();
  if (!isDisequality(Test) || !isMonotone(Test[0][0] - Test[0][1]))
    return {};
  const Term Below = Test[0][0] < Test[0][1];
  return AtEnds && sym::equal(At(Below, First), At(Below, Last));
}

Term tripCount(Term Test, Term Counter, AtIteration At) {
  // The loop goes on while Room is positive, or for `!=`, is not zero.
  Term Room;
  if (const std::optional<sym::Inequality> Order = sym::asInequality(Test))
    Room = Order->Larger - Order->Smaller + Int(!Order->Strict);
  else if (isDisequality(Test))
    Room = Test[0][1] - Test[0][0];
  else
    return {};
  sym::Context &Terms = Counter.context();
  const Polynomial Form = Polynomial::of(At(Room, Counter));
  const Polynomial Shrink = Form.coefficientOf(Counter) * Polynomial(-1);
  const auto Moves = [&](Term Atom) {
    return Atom != Counter && sym::contains(Atom, Counter);
  };
  if (Shrink.isZero() || !Shrink.coefficientOf(Counter).isZero() ||
      llvm::any_of(Form.atoms(trait::Counter), Moves))
    return {};
  const Term Start = At(Room, Terms.integer(0)).plain();
  const Term Step = Shrink.toTerm(Terms).plain();
  if (isDisequality(Test))
    return Start / Step;
  if (Shrink.constant().value_or(1) < 0)
    return {};
  return sym::select(Start > 0, (Start + Step - 1) / Step, Terms.integer(0));
}

} // namespace cudatidy
