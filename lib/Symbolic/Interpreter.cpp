// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Symbolic/Interpreter.h"
#include "Fold.h"
#include <cmath>

namespace cudatidy::sym {

static Number integer(Int Value) { return {Number::Integer, 0, Value}; }

static Number real(double Value, Type T) {
  return {Number::Real, T.Bits == 32 ? static_cast<float>(Value) : Value, 0};
}

Interpreter::Slot Interpreter::add(Term T) {
  if (T.plain().is(Op::Constant) || T.is(Op::Symbol))
    T = T.plain();
  if (const auto Known = Slots.find(T); Known != Slots.end())
    return Known->second;
  if (T.is(Op::Label)) {
    const Slot Inner = add(T[0]);
    return Slots[T] = Inner;
  }
  Entry N{{}, UINT64_MAX, {}, T.op(), T.type(), T.mentions(Changing)};
  // Folding hides an operation on floats in an unknown, under its negated
  // number.
  if (T.is(Op::Unknown) && T.node()->Payload < 0)
    N.Operation = static_cast<Op>(-T.node()->Payload);
  if (T.is(Op::Constant)) {
    N.Value =
        T.type().isFloat() ? real(*T.real(), T.type()) : integer(*T.constant());
  } else if (N.Operation != Op::Symbol && N.Operation != Op::Unknown) {
    N.ValidUntil = 0;
    for (const size_t Index : {0, 1, 2})
      N.Operands[Index] = add(T[std::min(Index, T.operands().size() - 1)]);
  }
  Nodes.push_back(N);
  return Slots[T] = Nodes.size() - 1;
}

static Number applyToReals(Op O, Type T, double A, double B) {
  switch (O) {
  case Op::Cast:
    if (T.isFloat())
      return real(A, T);
    return std::trunc(A) >= static_cast<double>(T.min()) &&
                   A < static_cast<double>(T.max() + 1)
               ? integer(static_cast<Int>(A))
               : Number();
  case Op::Add:
    return real(A + B, T);
  case Op::Sub:
    return real(A - B, T);
  case Op::Mul:
    return real(A * B, T);
  case Op::Div:
    return real(A / B, T);
  case Op::Min:
    return real(std::fmin(A, B), T);
  case Op::Max:
    return real(std::fmax(A, B), T);
  case Op::Ceil:
    return real(std::ceil(A), T);
  case Op::Floor:
    return real(std::floor(A), T);
  case Op::Less:
    return integer(A < B);
  case Op::Equal:
    return integer(A == B);
  default:
    return {};
  }
}

Number Interpreter::compute(const Entry &N) {
  const Op O = N.Operation;
  const Number &A = get(N.Operands[0]);
  if (O == Op::Select) {
    if (A.Kind != Number::Unknown)
      return get(N.Operands[A.isTrue() ? 1 : 2]);
    return get(N.Operands[1]) == get(N.Operands[2]) ? get(N.Operands[1])
                                                    : Number();
  }
  const auto Decides = [O](const Number &X) {
    return (O == Op::And && X.isFalse()) || (O == Op::Or && X.isTrue());
  };
  if (Decides(A))
    return A;
  const Number &B = get(N.Operands[1]);
  if (Decides(B))
    return B;
  if (A.Kind == Number::Unknown || B.Kind == Number::Unknown)
    return {};
  if (A.Kind == Number::Real)
    return applyToReals(O, N.ValueType, A.Fraction, B.Fraction);
  if (N.ValueType.isFloat())
    return real(N.ValueType.Bits == 32 ? static_cast<float>(A.Whole)
                                       : static_cast<double>(A.Whole),
                N.ValueType);
  if (((O == Op::Div || O == Op::Rem) && B.Whole == 0) ||
      ((O == Op::Shl || O == Op::Shr) &&
       (B.Whole < 0 || B.Whole >= N.ValueType.Bits)))
    return {};
  return integer(apply(O, N.ValueType, A.Whole, B.Whole, 0));
}

} // namespace cudatidy::sym
