// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "BlockThreads.h"

namespace cudatidy {

BlockThreads::BlockThreads(const DeviceRun &Run, const sym::Assignment &Given)
    : Block{sym::evaluate(Run.BlockDim[0], Given),
            sym::evaluate(Run.BlockDim[1], Given),
            sym::evaluate(Run.BlockDim[2], Given)},
      Values(size(), trait::Counter) {
  for (const auto &[Variable, Value] : Given)
    Values.set(Variable, Value);
  std::vector<Int> Indices(size());
  for (const unsigned Axis : EveryAxis) {
    for (auto [Rank, Index] : llvm::enumerate(Indices))
      Index = indexOf(Rank)[Axis];
    Values.set(Run.ThreadIdx[Axis], Indices);
  }
}

void BlockThreads::forEach(Term When, Term Offset,
                           llvm::function_ref<void(unsigned, Int)> Visit) {
  if (size() == 0)
    return;
  // One term gives both: -1 stands for a thread that does not get there.
  const sym::BatchEvaluator::Column Places = Values.of(
      sym::select(When, sym::widen(Offset), When.context().integer(-1)));
  for (unsigned Rank = 0, End = size(); Rank < End; ++Rank)
    if (Places[Rank] >= 0)
      Visit(Rank, Places[Rank]);
}

} // namespace cudatidy
