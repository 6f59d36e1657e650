// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "SharedHistory.h"

namespace cudatidy {

/// No card has more shared memory for a block.
constexpr Int MostBytes = 256 << 10;

SharedHistory::SharedHistory(unsigned Threads)
    : Queues(Threads), WarpSynced(llvm::divideCeil(Threads, WarpSize)) {}

void SharedHistory::step(const CopyStep &Step, unsigned Thread,
                         std::optional<Int> Object) {
  Queue &Own = Queues[Thread];
  const Signal Named = Object ? Signal(Step.Object.Base, *Object) : Signal();
  switch (Step.Action) {
  case CopyStep::SetsUp:
    return;
  case CopyStep::Starts:
    Own.NextSignals = Named;
    return;
  case CopyStep::Commits:
    ++Own.Committed;
    return;
  case CopyStep::AwaitsGroups:
    Own.Ended = std::max<Int>(Own.Ended, Own.Committed - Step.Left);
    break;
  case CopyStep::AwaitsOldest:
    Own.Ended = std::min(Own.Ended + 1, Own.Committed);
    break;
  default:
    break;
  }
  // A copy that names no barrier object may have been tied to one since.
  const auto Ends = [&](const Copy &C) {
    return Step.Action == CopyStep::AwaitsObject
               ? !Named.first || !C.Signals.first || C.Signals == Named
               : Step.Action == CopyStep::AwaitsAll || C.Group < Own.Ended;
  };
  std::erase_if(Own.Pending, [&](unsigned Index) {
    Copy &C = Copies[Index];
    C.LaxWait = &Step;
    C.EndsAt = Ends(C) ? Now : Never;
    return C.EndsAt != Never;
  });
}

void SharedHistory::settle() {
  const CopyStep All{{}, CopyStep::AwaitsAll};
  for (unsigned Thread = 0; Thread < Queues.size(); ++Thread) {
    step(All, Thread, std::nullopt);
    Queues[Thread].Ended = Queues[Thread].Committed;
  }
  tick();
  syncBlock();
}

llvm::MutableArrayRef<SharedHistory::Byte>
SharedHistory::bytesOf(const Access &A, Int Offset) {
  // What lies outside the buffer is for cuda-out-of-bounds to report.
  const Term Size = A.Buffer->Bytes;
  if (Offset + A.Size >
      (Size ? Size.constant() : std::nullopt).value_or(MostBytes))
    return {};
  std::vector<Byte> &All = Buffers[A.Buffer];
  All.resize(std::max<size_t>(All.size(), Offset + A.Size));
  return llvm::MutableArrayRef(All).slice(Offset, A.Size);
}

bool SharedHistory::isOrdered(const Touch &Earlier, unsigned Time,
                              const Access &Later, unsigned Thread) const {
  const bool AreOwn =
      Earlier.By->Maker != Access::ByGroup && Later.Maker != Access::ByGroup;
  return Time < BlockSynced || (Earlier.Thread == Thread && AreOwn) ||
         (Earlier.Thread / WarpSize == Thread / WarpSize &&
          Time < WarpSynced[Thread / WarpSize]);
}

std::optional<SharedHistory::Conflict>
SharedHistory::conflictWith(const Touch &Write, const Access &A,
                            unsigned Thread, Int Offset) const {
  if (!Write.By)
    return std::nullopt;
  const Copy *Its = Write.By->IsAsync ? &Copies[Write.Time] : nullptr;
  if (Its && Its->EndsAt == Never)
    return Conflict{Write, Offset, /*IsPending=*/true, Its->LaxWait};
  // Threads that store in one place together are taken to store one value.
  if (A.writes() || Write.IsJoint ||
      isOrdered(Write, Its ? Its->EndsAt : Write.Time, A, Thread))
    return std::nullopt;
  return Conflict{Write, Offset, /*IsPending=*/false, nullptr};
}

std::optional<SharedHistory::Conflict>
SharedHistory::read(const Access &A, unsigned Thread, Int Offset) {
  std::optional<Conflict> Found;
  for (Byte &B : bytesOf(A, Offset)) {
    if (!Found)
      Found = conflictWith(B.Write, A, Thread, Offset);
    const Touch &Last = B.Reads[0];
    if (Last.Thread != Thread &&
        (Last.Thread / WarpSize != Thread / WarpSize || !B.Reads[1].By ||
         B.Reads[1].Time < BlockSynced))
      B.Reads[1] = Last;
    B.Reads[0] = {&A, Thread, Now};
    ++Offset;
  }
  return Found;
}

std::optional<SharedHistory::Conflict>
SharedHistory::write(const Access &A, unsigned Thread, Int Offset) {
  Touch Made{&A, Thread, Now};
  if (Queue &Own = Queues[Thread]; A.IsAsync) {
    Made.Time = Copies.size();
    Own.Pending.push_back(Made.Time);
    Copies.push_back({Own.NextSignals, Own.Committed});
  }
  std::optional<Conflict> Found;
  for (Byte &B : bytesOf(A, Offset)) {
    // A last round may fetch the same tile again, to save a test.
    if (!Found && !A.IsAsync)
      Found = conflictWith(B.Write, A, Thread, Offset);
    for (const Touch &Read : B.Reads)
      if (!Found && Read.By && !isOrdered(Read, Read.Time, A, Thread))
        Found = Conflict{Read, Offset, /*IsPending=*/false, nullptr};
    Made.IsJoint = B.Write.By == &A && B.Write.Thread != Thread &&
                   (A.IsAsync ? Copies[B.Write.Time].EndsAt == Never
                              : B.Write.Time == Now);
    B = {Made};
    ++Offset;
  }
  return Found;
}

} // namespace cudatidy
