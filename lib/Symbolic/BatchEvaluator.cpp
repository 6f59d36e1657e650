// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Symbolic/BatchEvaluator.h"
#include "Fold.h"

namespace cudatidy::sym {

/// Past this, a memo starts afresh.
constexpr size_t MaxBytes = 16 << 20;
constexpr Int Zero = 0;

void BatchEvaluator::Memo::clear() {
  Columns.clear();
  Arena.Reset();
}

void BatchEvaluator::set(Term Variable, llvm::ArrayRef<Int> Values) {
  Variables[Variable] = Values.vec();
  Moving.clear();
  if (!Variable.mentions(Changing))
    Steady.clear();
}

BatchEvaluator::Column BatchEvaluator::of(Term T) {
  for (Memo *Each : {&Steady, &Moving})
    if (Each->Arena.getBytesAllocated() > MaxBytes)
      Each->clear();
  return compute(T.plain());
}

BatchEvaluator::Column BatchEvaluator::compute(Term T) {
  if (T.is(Op::Constant))
    return Column(T.node()->Payload);
  if (T.isVariable()) {
    const auto Given = Variables.find(T);
    return Given == Variables.end() ? Column(Zero) : Column(Given->second);
  }
  Memo &Known = T.mentions(Changing) ? Moving : Steady;
  if (const auto Earlier = Known.Columns.find(T);
      Earlier != Known.Columns.end())
    return Earlier->second;

  std::array<Column, 3> Operands;
  Operands.fill(Column(Zero));
  llvm::transform(T.operands(), Operands.begin(),
                  [&](Term Operand) { return compute(Operand); });
  const size_t Count =
      llvm::all_of(Operands, std::mem_fn(&Column::isUniform)) ? 1 : Lanes;
  const auto [A, B, C] = Operands;
  Int *Values = Known.Arena.Allocate<Int>(Count);
  const Op Operation = T.op();
  const Type Result = T.type();
  for (size_t Lane = 0; Lane < Count; ++Lane)
    Values[Lane] = apply(Operation, Result, A[Lane], B[Lane], C[Lane]);
  return Known.Columns[T] = Column({Values, Count});
}

} // namespace cudatidy::sym
