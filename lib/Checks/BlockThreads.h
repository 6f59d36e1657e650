// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The threads of one block, taken one by one.

#ifndef CUDA_TIDY_LIB_CHECKS_BLOCKTHREADS_H
#define CUDA_TIDY_LIB_CHECKS_BLOCKTHREADS_H

#include "cuda-tidy/Symbolic/BatchEvaluator.h"
#include "cuda-tidy/Symbolic/Evaluator.h"
#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

class BlockThreads {
public:
  /// \p Given has the values that they share. Any other is 0.
  BlockThreads(const DeviceRun &Run, const sym::Assignment &Given);

  unsigned size() const { return Block[0] * Block[1] * Block[2]; }
  Triple indexOf(unsigned Rank) const { return cudatidy::indexOf(Rank, Block); }
  void setIteration(const LoopSummary &Loop, Int Count) {
    Values.set(Loop.Counter, Count);
  }
  /// Visits the threads for which \p When holds and \p Offset is not negative.
  void forEach(Term When, Term Offset,
               llvm::function_ref<void(unsigned Rank, Int Offset)> Visit);

private:
  Triple Block;
  sym::BatchEvaluator Values;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_BLOCKTHREADS_H
