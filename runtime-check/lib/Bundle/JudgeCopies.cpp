// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The oracle for asynchronous copies. Like those for barriers, it rests on
/// each thread's own order of records, and not on how fast a copy happened to
/// be.

#include "Bundle/Judges.h"
#include <map>

namespace cudatidy::runtime {

constexpr unsigned WarpSize = 32;

namespace {
/// A point in one thread's run.
struct Moment {
  /// Among the sorted records.
  size_t Position = SIZE_MAX;
  /// The barriers of the block before it, and those of any group.
  uint64_t BlockBarriers = UINT64_MAX, Barriers = UINT64_MAX;
};

struct Copy {
  const Record *Start;
  Moment Begins;
  int64_t Group;
  Moment Ends;
};

struct Timeline {
  /// By their blocks and addresses.
  std::multimap<std::pair<uint64_t, uint64_t>, Copy> Copies;
  std::vector<std::pair<const Record *, Moment>> Accesses;
  unsigned LongestCopy = 0;
};
} // namespace

static void addThread(Timeline &All, const Records &Seen, size_t &Position) {
  std::vector<Copy *> Pending;
  int64_t Committed = 0, Ended = 0;
  Moment Now = {Position, 0, 0};
  for (const Record *First = Seen[Position];
       Position < Seen.size() && inSameThread(First, Seen[Position]);
       Now.Position = ++Position) {
    const Record &R = *Seen[Position];
    if (R.Is == Record::Barrier) {
      ++Now.Barriers;
      Now.BlockBarriers += R.Arrival.Threads <= 0;
    } else if (R.Is == Record::Copy) {
      Pending.push_back(&All.Copies
                             .emplace(std::pair(R.Block, R.Place.Address),
                                      Copy{&R, Now, Committed, {}})
                             ->second);
      All.LongestCopy = std::max(All.LongestCopy, R.Size);
    } else if (R.Is == Record::Commit) {
      ++Committed;
    } else if (R.Is < Record::Copy) {
      All.Accesses.emplace_back(&R, Now);
    } else {
      Ended = R.Is == Record::WaitForOldest
                  ? std::min(Ended + 1, Committed)
                  : std::max<int64_t>(Ended, Committed - R.Value.Low);
      const auto Ends = [&](Copy *C) {
        if (R.Is == Record::WaitForAll || C->Group < Ended)
          C->Ends = Now;
        return C->Ends.Position == Position;
      };
      Pending.erase(std::remove_if(Pending.begin(), Pending.end(), Ends),
                    Pending.end());
    }
  }
}

/// Another thread sees the copy only after a barrier that follows its end.
static bool isDuring(const Copy &C, const Record &R, const Moment &At) {
  if (R.Thread == C.Start->Thread)
    return C.Begins.Position < At.Position && At.Position < C.Ends.Position;
  if (R.Thread / WarpSize == C.Start->Thread / WarpSize)
    return C.Begins.Barriers <= At.Barriers && At.Barriers <= C.Ends.Barriers;
  return C.Begins.BlockBarriers <= At.BlockBarriers &&
         At.BlockBarriers <= C.Ends.BlockBarriers;
}

Verdict judgeInFlight(const Replay &Plan, const Records &Seen) {
  Timeline All;
  for (size_t Position = 0; Position < Seen.size();)
    addThread(All, Seen, Position);
  for (const auto &[R, At] : All.Accesses) {
    const uint64_t Begin = R->Place.Address;
    const auto Last = All.Copies.lower_bound({R->Block, Begin + R->Size});
    for (auto Next = All.Copies.lower_bound(
             {R->Block, Begin - std::min<uint64_t>(Begin, All.LongestCopy)});
         Next != Last; ++Next)
      if (const Copy &C = Next->second;
          C.Start->Place.Address + C.Start->Size > Begin && isDuring(C, *R, At))
        return {Verdict::Confirmed,
                nameThread(Plan, *R) +
                    (R->Is == Record::Read ? " read" : " wrote") +
                    " the target of a copy by " + nameThread(Plan, *C.Start) +
                    " before that was sure to have landed"};
  }
  return {Verdict::NotReproduced, "no access met any of " +
                                      std::to_string(All.Copies.size()) +
                                      " copies in flight"};
}

} // namespace cudatidy::runtime
