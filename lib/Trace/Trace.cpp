// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Trace/Trace.h"
#include "cuda-tidy/Trace/Functions.h"

namespace cudatidy {

bool Event::isInside(const LoopSummary &L) const {
  const LoopSummary *Enclosing = Within;
  while (Enclosing && Enclosing != &L)
    Enclosing = Enclosing->Parent;
  return Enclosing != nullptr;
}

bool DeviceRun::isKernel() const {
  return cudatidy::isKernel(Function) || isElementWise();
}

Term DeviceRun::builtin(BuiltinVariable Variable, unsigned Axis) const {
  const Dim3 *const Variables[] = {&ThreadIdx, &BlockIdx, &BlockDim, &GridDim};
  return (*Variables[static_cast<unsigned>(Variable)])[Axis];
}

Term DeviceRun::extentOf(Term Index) const {
  for (const unsigned Axis : EveryAxis) {
    if (Index == ThreadIdx[Axis])
      return BlockDim[Axis];
    if (Index == BlockIdx[Axis])
      return GridDim[Axis];
  }
  return {};
}

Term DeviceRun::rank() const {
  Term Rank = ThreadIdx[0], Stride = BlockDim[0];
  for (const unsigned Axis : {1, 2}) {
    if (BlockDim[Axis].constant() != 1)
      Rank = Rank + ThreadIdx[Axis] * Stride;
    Stride = Stride * BlockDim[Axis];
  }
  return Rank.plain();
}

const Region *DeviceRun::loadedFrom(Term T) const {
  return T.is(Op::Unknown) && T.node()->Payload > 0 ? Loads.lookup(T.serial())
                                                    : nullptr;
}

Term DeviceRun::threadExists(Term Except) const {
  Term Exists = terms().boolean(true);
  for (const Term Index : llvm::concat<const Term>(ThreadIdx, BlockIdx))
    if (Index != Except)
      Exists = Exists && Index < extentOf(Index).plain();
  return Exists;
}

} // namespace cudatidy
