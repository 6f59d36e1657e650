// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One function for each oracle, and what they share. Each takes the records
/// that concern it, sorted by thread, so that "the first" thread is the same in
/// every run.

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_JUDGES_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_JUDGES_H

#include "Bundle/Judge.h"
#include <algorithm>

namespace cudatidy::runtime {

using Records = std::vector<const Record *>;

inline bool inSameThread(const Record *A, const Record *B) {
  return A->Block == B->Block && A->Thread == B->Thread;
}

template <typename Predicate> Records filter(Records All, Predicate Keep) {
  All.erase(std::remove_if(All.begin(), All.end(),
                           [&](const Record *R) { return !Keep(*R); }),
            All.end());
  return All;
}

Records firstOfEachThread(Records All);
/// "3 threads".
std::string countThreads(const Records &All);
/// "thread (3,2) of block 1".
std::string nameThread(const Replay &Plan, uint64_t Block, uint64_t Thread);
std::string nameThread(const Replay &Plan, const Record &R);
/// "shared memory".
std::string nameSpace(Record::Space In);
/// Sets to zero the coordinates of \p Flat along \p Axes.
uint64_t without(const std::array<bool, 3> &Axes, uint64_t Flat,
                 const Triple &Extent);
/// The index that the kernel has for the element at byte \p Offset.
int64_t elementAt(const Buffer &B, int64_t Offset);

/// \name JudgeAccesses.cpp
/// @{
Verdict judgeOverrun(const Replay &Plan, const Buffer &B,
                     const Records &Accesses);
Verdict judgeRevisit(const Replay &Plan, const Buffer &B,
                     const Records &Accesses);
Verdict judgeUntouched(const Replay &Plan, const Buffer &B,
                       const Records &Accesses);
Verdict judgeOutside(const Replay &Plan, const Records &Seen);
Verdict judgeMisaligned(const Replay &Plan, const Records &Strays);
Verdict judgeUnwritten(const Replay &Plan, Records Accesses);
/// @}

/// \name JudgeValues.cpp
/// @{
Verdict judgeCollision(const Replay &Plan, const Records &Values);
Verdict judgeGap(const Replay &Plan, const Records &Values);
Verdict judgeReaches(const Replay &Plan, const Records &Values);
Verdict judgeWrap(const Replay &Plan, const Records &Values);
/// The results that are wrong, and how the first one is.
std::pair<Records, std::string> findOverflows(const std::string &Operation,
                                              const Records &Seen);
Verdict judgeOverflow(const Replay &Plan, const Records &Seen);
Verdict judgeAngle(const Replay &Plan, const Records &Angles);
/// @}

/// In JudgeCopies.cpp.
Verdict judgeInFlight(const Replay &Plan, const Records &Seen);

/// \name JudgeBarriers.cpp
/// @{
Verdict judgeRace(const Replay &Plan, const ProbeLog &Log, const Records &Seen);
Verdict judgeDiverges(const Replay &Plan, const ProbeLog &Log,
                      const Records &Arrivals);
Verdict judgeUnmasked(const Replay &Plan, const Records &Masks);
/// @}

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_JUDGES_H
