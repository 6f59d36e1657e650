// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The oracles that ask what the program's calls put in order. How fast the
/// work really ran plays no part.

#include "Program/Judges.h"
#include "Support/Text.h"
#include <algorithm>

namespace cudatidy::runtime {

namespace {
/// For each stream, how many of its pieces of work are sure to be over.
using VectorClock = std::map<uint64_t, uint64_t>;

/// Follows the happens-before order of CUDA's streams.
class StreamOrder {
public:
  void follow(const Step &Next);
  const VectorClock &host() const { return Host; }
  /// With the work that was enqueued last.
  const VectorClock &of(uint64_t Stream) { return Streams[Stream]; }

private:
  VectorClock &takeTurn(const Step::QueueData &Queue);

  VectorClock Host, Legacy, Blocking;
  std::map<uint64_t, VectorClock> Streams, Events;
};

/// A launch, a copy, a fill or a free that is accused.
struct Work {
  uint64_t Stream, Number;
  /// Sorted by where they begin, once later work is compared with them.
  std::vector<std::pair<Touch, const Step *>> Touches;
  uint64_t Longest = 0;
  bool IsSorted = false;

  bool isOverAt(const VectorClock &Time) const {
    const auto Found = Time.find(Stream);
    return Found != Time.end() && Found->second >= Number;
  }
  const Step *conflictWith(const Touch &Later);
};
} // namespace

static void join(VectorClock &Into, const VectorClock &Other) {
  for (const auto &[Stream, Count] : Other)
    Into[Stream] = std::max(Into[Stream], Count);
}

/// The legacy default stream and the blocking ones wait for each other.
VectorClock &StreamOrder::takeTurn(const Step::QueueData &Queue) {
  VectorClock &Own = Streams[Queue.Stream];
  join(Own, Host);
  if (Queue.Sort != Step::NonBlocking)
    join(Own, Queue.Sort == Step::Legacy ? Blocking : Legacy);
  return Own;
}

void StreamOrder::follow(const Step &Next) {
  const Step::QueueData &Queue = Next.Queue;
  switch (Next.Is) {
  case Step::Enqueues:
    ++takeTurn(Queue)[Queue.Stream];
    break;
  case Step::RecordsEvent:
    Events[Queue.Event] = takeTurn(Queue);
    break;
  case Step::AwaitsEvent:
    join(takeTurn(Queue), Events[Queue.Event]);
    break;
  case Step::SyncsStream:
    return join(Host, takeTurn(Queue));
  case Step::SyncsEvent:
    return join(Host, Events[Queue.Event]);
  case Step::SyncsDevice:
    for (const auto &Each : Streams)
      join(Host, Each.second);
    return;
  default:
    return;
  }
  if (Queue.Sort != Step::NonBlocking)
    join(Queue.Sort == Step::Legacy ? Legacy : Blocking, Streams[Queue.Stream]);
}

const Step *Work::conflictWith(const Touch &Later) {
  if (!IsSorted) {
    std::sort(Touches.begin(), Touches.end(), [](const auto &A, const auto &B) {
      return std::pair(A.first.Begin, A.second) <
             std::pair(B.first.Begin, B.second);
    });
    for (const auto &[Own, By] : Touches)
      Longest = std::max(Longest, Own.End - Own.Begin);
    IsSorted = true;
  }
  const uint64_t From = Later.Begin - std::min(Longest, Later.Begin);
  for (auto Each = std::partition_point(
           Touches.begin(), Touches.end(),
           [&](const auto &T) { return T.first.Begin < From; });
       Each != Touches.end() && Each->first.Begin < Later.End; ++Each)
    if (const Touch &Own = Each->first; Own.End > Later.Begin &&
                                        (Own.Writes || Later.Writes) &&
                                        !(Own.IsAtomic && Later.IsAtomic))
      return Each->second;
  return nullptr;
}

/// The rows of a 2-D copy may lie between those of another.
static std::vector<Touch> rowsOf(const Step &S) {
  const Step::RangeData &R = S.Range;
  if (S.Is == Step::Frees && R.IsQueued)
    return {{R.Address, R.Address + R.Bytes, /*Writes=*/true, false}};
  const std::optional<Touch> All = touchOf(S);
  if (!All)
    return {};
  if (S.Is != Step::Reads && S.Is != Step::Writes)
    return {*All};
  std::vector<Touch> Rows;
  for (uint64_t Row = 0;
       Row < std::min(R.Rows, cuda_tidy::watch::MaxSteps) && !R.IsStaged; ++Row)
    Rows.push_back({R.Address + Row * R.Pitch,
                    R.Address + Row * R.Pitch + R.Bytes, All->Writes, false});
  return Rows;
}

static std::string describeConflict(const Step &Earlier, const Step &Later,
                                    uint64_t Address,
                                    const AddressSpace &Buffers) {
  const AddressSpace::Allocation *In = Buffers.at(Address);
  const std::string What = In ? "byte " + std::to_string(Address - In->Begin) +
                                    " of " + describe(*In)
                              : "some memory";
  return describeAction(Earlier) + " " + What + ", and then " +
         describeAction(Later) +
         (Later.Is == Step::HostSaw
              ? " it without having waited"
              : " it in another stream, with no event or wait between");
}

Verdict judgeUnordered(const ProgramLog &Log) {
  StreamOrder Order;
  AddressSpace Buffers;
  // The last is the work that the steps belong to. The host has waited for none
  // of the others.
  std::vector<Work> Pending;
  for (const Step &S : Log.Steps) {
    Order.follow(S);
    Buffers.follow(S);
    if (S.Is == Step::Enqueues) {
      Pending.erase(std::remove_if(Pending.begin(), Pending.end(),
                                   [&](const Work &W) {
                                     return W.Touches.empty() ||
                                            W.isOverAt(Order.host());
                                   }),
                    Pending.end());
      Pending.push_back(
          {S.Queue.Stream, Order.of(S.Queue.Stream).at(S.Queue.Stream), {}});
    }
    // A call that was refused did nothing.
    if (S.Is == Step::Fails && !Pending.empty() && &S != Log.Steps.data() &&
        (&S - 1)->Is == Step::Writes)
      Pending.back().Touches.clear();
    const bool IsByHost = S.Is == Step::HostSaw;
    if (Pending.empty() || !(S.IsAccused || IsByHost))
      continue;
    const VectorClock &Now =
        IsByHost ? Order.host() : Order.of(Pending.back().Stream);
    for (const Touch &T : rowsOf(S)) {
      for (Work &Earlier : Pending)
        if (const Step *Other =
                Earlier.isOverAt(Now) ? nullptr : Earlier.conflictWith(T))
          return {Verdict::Confirmed,
                  describeConflict(
                      *Other, S,
                      std::max(T.Begin, touchOf(*Other).value_or(T).Begin),
                      Buffers)};
      if (!IsByHost) {
        Pending.back().Touches.emplace_back(T, &S);
        Pending.back().IsSorted = false;
      }
    }
  }
  return {Verdict::NotReproduced,
          "a wait, an event or a stream ordered all accesses that conflict"};
}

Verdict judgeLostOutput(const ProgramLog &Log) {
  size_t Prints = 0;
  for (const Step &S : Log.Steps)
    if (S.Is == Step::SyncsStream || S.Is == Step::SyncsEvent ||
        S.Is == Step::SyncsDevice)
      Prints = 0;
    else
      Prints += S.Is == Step::KernelSaw;
  if (Prints == 0 || !Log.Interruption.empty())
    return {Verdict::NotReproduced,
            "the host waited for all that the kernels printed"};
  return {Verdict::Confirmed,
          "the host ended with no wait for the device after " +
              countOf(Prints, "call") + " of printf in a kernel"};
}

} // namespace cudatidy::runtime
