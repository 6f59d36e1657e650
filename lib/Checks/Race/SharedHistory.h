// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Who last touched each byte of one block's shared memory, and what has been
/// waited for since.

#ifndef CUDA_TIDY_LIB_CHECKS_RACE_SHAREDHISTORY_H
#define CUDA_TIDY_LIB_CHECKS_RACE_SHAREDHISTORY_H

#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// The accesses and waits of a block are given to it one at a time, in an order
/// in which they could happen.
class SharedHistory {
public:
  /// An access by one thread.
  struct Touch {
    const Access *By = nullptr;
    unsigned Thread = 0;
    /// When it happened. For a copy, its index among all.
    unsigned Time = 0;
    /// Whether other threads store there in the same statement.
    bool IsJoint = false;
  };
  struct Conflict {
    Touch Earlier;
    Int Offset;
    /// Whether Earlier is a copy that has not ended, and the last wait that
    /// left it so, if any.
    bool IsPending;
    const CopyStep *LaxWait;
  };

  explicit SharedHistory(unsigned Threads);

  /// What follows happens after what came before, in each thread.
  void tick() { ++Now; }
  void syncBlock() { BlockSynced = Now; }
  void syncWarpOf(unsigned Thread) { WarpSynced[Thread / WarpSize] = Now; }
  /// \p Object is the offset of the step's barrier object.
  void step(const CopyStep &Step, unsigned Thread, std::optional<Int> Object);
  /// Takes all that has happened so far to be over.
  void settle();

  std::optional<Conflict> read(const Access &A, unsigned Thread, Int Offset);
  std::optional<Conflict> write(const Access &A, unsigned Thread, Int Offset);

private:
  static constexpr unsigned Never = ~0U;
  /// Null for none, or for one that is unknown.
  using Signal = std::pair<const Region *, Int>;
  struct Copy {
    Signal Signals;
    unsigned Group;
    unsigned EndsAt = Never;
    const CopyStep *LaxWait = nullptr;
  };
  struct Queue {
    std::vector<unsigned> Pending;
    Signal NextSignals;
    /// The groups that have been committed, and those that have ended.
    unsigned Committed = 0, Ended = 0;
  };
  /// Two readers are kept, if possible from two warps, so that one of them is
  /// not the next writer's.
  struct Byte {
    Touch Write, Reads[2];
  };

  llvm::MutableArrayRef<Byte> bytesOf(const Access &A, Int Offset);
  bool isOrdered(const Touch &Earlier, unsigned Time, const Access &Later,
                 unsigned Thread) const;
  std::optional<Conflict> conflictWith(const Touch &Write, const Access &A,
                                       unsigned Thread, Int Offset) const;

  llvm::DenseMap<const Region *, std::vector<Byte>> Buffers;
  std::vector<Copy> Copies;
  std::vector<Queue> Queues;
  std::vector<unsigned> WarpSynced;
  unsigned Now = 1, BlockSynced = 0;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_RACE_SHAREDHISTORY_H
