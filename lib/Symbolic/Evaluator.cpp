// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Symbolic/Evaluator.h"
#include "Fold.h"

namespace cudatidy::sym {

Evaluator::Evaluator(Term Root) { RootSlot = compile(Root.plain()); }

unsigned Evaluator::compile(Term T) {
  if (const auto Known = Slots.find(T); Known != Slots.end())
    return Known->second;
  const unsigned Slot = Values.size();
  Slots[T] = Slot;
  Values.push_back(T.constant().value_or(0));
  if (T.isVariable() || T.is(Op::Constant))
    return Slot;
  Step Next{T.op(), T.type(), Slot, {}};
  for (auto [Index, Operand] : llvm::enumerate(T.operands()))
    Next.Operands[Index] = compile(Operand);
  Steps.push_back(Next);
  return Slot;
}

void Evaluator::set(Term Variable, Int Value) {
  if (const auto Slot = Slots.find(Variable); Slot != Slots.end())
    Values[Slot->second] = Value;
}

void Evaluator::set(const Assignment &Values) {
  for (const auto &[Variable, Value] : Values)
    set(Variable, Value);
}

Int Evaluator::run() {
  for (const Step &S : Steps)
    Values[S.Result] = apply(S.Operation, S.ValueType, Values[S.Operands[0]],
                             Values[S.Operands[1]], Values[S.Operands[2]]);
  return Values[RootSlot];
}

Int Evaluator::valueOf(Term T) {
  const size_t Compiled = Steps.size();
  const unsigned Slot = compile(T);
  if (Steps.size() > Compiled)
    run();
  return Values[Slot];
}

Int evaluate(Term T, const Assignment &Values) {
  Evaluator Machine(T);
  Machine.set(Values);
  return Machine.run();
}

Term withValues(Term T, const Assignment &Values, Traits Mask) {
  Substitution Constants;
  for (const auto &[Variable, Value] : Values)
    if (Variable.is(Op::Symbol) && Variable.mentions(Mask))
      Constants[Variable] = T.context().integer(Value, Variable.type());
  return substitute(T.plain(), Constants);
}

} // namespace cudatidy::sym
