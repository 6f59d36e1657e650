// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Arithmetic, atomics and cached accesses.

#include "Rows.h"

using namespace clang;

namespace cudatidy {

template <Op Operation, unsigned Arity>
static std::optional<Value> compute(Effects &Run, const Call &C) {
  const QualType Type = C.ResultType.getNonReferenceType();
  const std::optional<sym::Type> Number = numberType(Run.ast(), Type);
  SmallVector<Term, 3> Operands = numbersOf(Run, C);
  if (!Number || Operands.size() != Arity)
    return std::nullopt;
  for (Term &Operand : Operands)
    Operand = Run.terms().cast(Operand, *Number, C.At);
  const Value Result{Run.terms().make(Operation, *Number, Operands, C.At)};
  if (!C.ResultType->isReferenceType())
    return Result;
  const Value Address = Run.temporary(Type);
  Run.write(Address, Type, Result, C.At);
  return Address;
}

static std::optional<Value> absolute(Effects &Run, const Call &C) {
  const SmallVector<Term, 3> X = numbersOf(Run, C);
  if (X.size() != 1 || X[0].type().Kind != sym::Type::Signed)
    return std::nullopt;
  const sym::Type Type = X[0].type();
  const Term Negated =
      Run.terms().make(Op::Sub, Type, {Run.terms().integer(0, Type), X[0]});
  return Value{Run.terms().make(Op::Max, Type, {X[0], Negated}, C.At)};
}

/// The operands of a call on two integers, in the type of its result.
static SmallVector<Term, 3> twoIntegersOf(Effects &Run, const Call &C) {
  const std::optional<sym::Type> Type = numberType(Run.ast(), C.ResultType);
  SmallVector<Term, 3> Operands = numbersOf(Run, C);
  if (!Type || !Type->isInteger() || Operands.size() != 2)
    return {};
  for (Term &Operand : Operands)
    Operand = Run.terms().cast(Operand, *Type);
  return Operands;
}

template <bool ToMultiple>
static std::optional<Value> roundUp(Effects &Run, const Call &C) {
  const SmallVector<Term, 3> X = twoIntegersOf(Run, C);
  if (X.empty())
    return std::nullopt;
  const Term Quotient = Run.terms().make(
      Op::Div, sym::Wide, {X[0] + X[1] - 1, sym::widen(X[1])}, C.At);
  return Value{ToMultiple ? Quotient * X[1] : Quotient};
}

/// With a small constant, it is the largest of that one's divisors that fits.
static std::optional<Value> commonDivisor(Effects &Run, const Call &C) {
  constexpr Int Largest = 1024;
  SmallVector<Term, 3> X = twoIntegersOf(Run, C);
  if (!X.empty() && X[1].constant().value_or(Largest + 1) <= Largest)
    std::swap(X[0], X[1]);
  const Int Known = X.empty() ? 0 : X[0].constant().value_or(0);
  if (Known <= 0 || Known > Largest)
    return std::nullopt;
  Term Result = Run.terms().integer(1);
  for (Int Divisor = 2; Divisor <= Known; ++Divisor)
    if (const Term T = Run.terms().integer(Divisor); Known % Divisor == 0)
      Result = sym::select(sym::equal(X[1] % T, 0), T, Result);
  return Value{Result};
}

static std::optional<Value> trigonometric(Effects &Run, const Call &C) {
  if (!numberType(Run.ast(), C.Written[0]->getType()) ||
      C.Arguments[0].isPointer())
    return std::nullopt;
  const Term Angle = C.Arguments[0].Number;
  Run.useAsAngle(Angle, C.At);
  const auto Result = [&](QualType Type) {
    return Run.opaqueFunctionOf(Type, Angle);
  };
  for (unsigned Index = 1; Index < C.Arguments.size(); ++Index)
    Run.write(C.Arguments[Index], pointeeOf(C, Index),
              Result(pointeeOf(C, Index)), C.Written[Index]);
  return Result(C.ResultType);
}

static std::optional<Value> atomic(Effects &Run, const Call &C) {
  if (C.Written.empty() || !C.Written[0]->getType()->isPointerType())
    return std::nullopt;
  const std::string Name = rowName(C.Callee);
  Run.atomic(
      C.Arguments[0], pointeeOf(C, 0), C.Written[0],
      {isListed(Name, "*_block"),
       isListed(Name, "atomicExch* __nv_atomic_store* __nv_atomic_exch*"),
       C.Arguments.size() > 1 ? C.Arguments[1].Number : Term()});
  for (const Value &Operand : llvm::drop_begin(C.Arguments))
    Run.use(Operand.Number, C.At);
  return Run.opaquePerThread(C.ResultType);
}

/// These hand back values through pointers too, and a load writes nothing.
static std::optional<Value> orderedAtomic(Effects &Run, const Call &C) {
  for (const Value &Operand : llvm::drop_begin(C.Arguments))
    if (Operand.isPointer() && Operand.Base->Space == Region::Local)
      Run.wipe(Operand);
  if (!C.Callee->getName().contains("_load"))
    return atomic(Run, C);
  return Run.callUnseen(C);
}

static std::optional<Value> cachedLoad(Effects &Run, const Call &C) {
  const Expr *Pointer = C.Written[0];
  if (!isAggregate(C.ResultType))
    return Run.read(C.Arguments[0], C.ResultType, Pointer);
  const Value Result = Run.temporary(C.ResultType);
  Run.copy(Result, C.Arguments[0], C.ResultType, Pointer);
  return Result;
}

static std::optional<Value> cachedStore(Effects &Run, const Call &C) {
  const Expr *Pointer = C.Written[0];
  const QualType Type = pointeeOf(C, 0);
  if (isAggregate(Type))
    Run.copy(C.Arguments[0], C.Arguments[1], Type, Pointer);
  else if (C.Arguments[1].isPointer() == isAddress(Type))
    Run.write(C.Arguments[0], Type, C.Arguments[1], Pointer);
  else
    Run.write(C.Arguments[0], Type, Run.opaque(Type), Pointer);
  return Value{};
}

/// Checks take the operands to fit, which keeps the shape of an index in view.
static std::optional<Value> multiply24(Effects &Run, const Call &C) {
  if (!Run.isExact())
    return std::nullopt;
  const sym::Type Whole = C.Arguments[0].Number.type(), Low{Whole.Kind, 24};
  const auto Narrow = [&](Value Operand) {
    return Run.terms().cast(Run.terms().cast(Operand.Number, Low), Whole);
  };
  return Value{Run.terms().make(
      Op::Mul, Whole, {Narrow(C.Arguments[0]), Narrow(C.Arguments[1])})};
}

ArrayRef<Row> deviceRows() {
  static constexpr Row Rows[] = {
      {"min umin llmin ullmin fmin fminf", compute<Op::Min, 2>},
      {"max umax llmax ullmax fmax fmaxf", compute<Op::Max, 2>},
      {"__mul24 __umul24", multiply24},
      {"__mul24 __umul24 __fmul_rn __dmul_rn", compute<Op::Mul, 2>},
      {"ceil ceilf", compute<Op::Ceil, 1>},
      {"floor floorf", compute<Op::Floor, 1>},
      {"abs labs llabs", absolute},
      {"ATenCeilDiv ceil_div DivideAndRoundUp", roundUp<false>},
      {"round_up", roundUp<true>},
      {"gcd __gcd", commonDivisor},
      {"sin sinf __sinf cos cosf __cosf sincos sincosf __sincosf",
       trigonometric},
      {"atomic* __sync_*", atomic},
      {"__nv_atomic_*", orderedAtomic},
      {"__ldg __ldca __ldcg __ldcs __ldcv __ldlu", cachedLoad},
      {"__stcg __stcs __stwb __stwt", cachedStore},
  };
  return Rows;
}

} // namespace cudatidy
