// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The oracles that count barriers. They rest on each thread's own order of
/// records, and never on which thread happened to be first.

#include "Bundle/Judges.h"
#include "Support/Text.h"
#include <tuple>

namespace cudatidy::runtime {

constexpr int64_t WholeGrid = -1, WholeBlock = 0, WarpSize = 32;

/// The distinct sizes of the tiles whose barriers are in \p Seen, largest
/// first.
static std::vector<int64_t> tileSizes(const Records &Seen) {
  std::array<bool, WarpSize + 1> Occurs = {};
  for (const Record *R : Seen)
    if (R->Is == Record::Barrier && R->Arrival.Threads > WholeBlock)
      Occurs.at(R->Arrival.Threads) = true;
  std::vector<int64_t> Sizes;
  for (int64_t Size = WarpSize; Size > 0; --Size)
    if (Occurs[Size])
      Sizes.push_back(Size);
  return Sizes;
}

namespace {
/// Two threads are ordered by the barriers of the smallest team that holds both
/// (a tile, a block or the grid), and by those of larger teams. So each size of
/// team is searched on its own, for races between its parts.
struct Level {
  /// As a barrier's Threads.
  int64_t Team;
  /// The size of the next smaller tile, or 1. The grid's parts are blocks.
  int64_t Part;
};

/// An access, as one level sees it.
struct Event {
  uint64_t Block;
  uint32_t Tile;
  /// How many barriers of the grid or block came before, and of tiles since.
  uint32_t Barriers, TileBarriers;
  /// Where it is among the sorted records.
  uint32_t Position;
  uint64_t Address;

  auto interval() const {
    return std::tie(Block, Tile, Barriers, TileBarriers);
  }
  bool operator<(const Event &Other) const {
    if (interval() != Other.interval())
      return interval() < Other.interval();
    return std::tie(Address, Position) <
           std::tie(Other.Address, Other.Position);
  }
};

/// Of the accesses so far, the one that ends last, and the one that does so
/// among those of other parts. If any overlaps the next, one of these does.
class Frontier {
public:
  void add(const Record *R, uint64_t Part) {
    Reach New = {R, Part, R->Place.Address + R->Size};
    if (New.End > Furthest.End)
      std::swap(New, Furthest);
    if (New.Part != Furthest.Part && New.End >= Second.End)
      Second = New;
  }

  const Record *overlapping(uint64_t Address, uint64_t Part) const {
    const Reach &Other = Furthest.Part != Part ? Furthest : Second;
    return Other.End > Address ? Other.Access : nullptr;
  }

private:
  struct Reach {
    const Record *Access = nullptr;
    uint64_t Part = 0, End = 0;
  };
  Reach Furthest, Second;
};

struct Race {
  const Record *First, *Second;
  Event When;
};
} // namespace

static std::vector<Event> eventsOf(const Records &Seen, const Level &L) {
  std::vector<Event> Events;
  uint32_t Barriers = 0, TileBarriers = 0;
  const bool AcrossBlocks = L.Team == WholeGrid, InTile = L.Team > WholeBlock;
  for (uint32_t I = 0; I < Seen.size(); ++I) {
    const Record &R = *Seen[I];
    if (I > 0 && !inSameThread(Seen[I - 1], &R))
      Barriers = TileBarriers = 0;
    if (R.Is != Record::Barrier) {
      if (AcrossBlocks ? R.Place.In == Record::Global
                       : R.Place.In != Record::Local)
        Events.push_back({AcrossBlocks ? 0 : R.Block,
                          static_cast<uint32_t>(InTile ? R.Thread / L.Team : 0),
                          Barriers, TileBarriers, I, R.Place.Address});
    } else if (R.Arrival.Threads <= (AcrossBlocks ? WholeGrid : WholeBlock)) {
      ++Barriers;
      TileBarriers = 0;
    } else if (InTile && R.Arrival.Threads >= L.Team) {
      ++TileBarriers;
    }
  }
  std::sort(Events.begin(), Events.end());
  return Events;
}

static bool conflict(const Oracle &O, Record::Kind A, Record::Kind B) {
  if (A == Record::Read || B == Record::Read)
    return A != B;
  return !O.ReadWrite && (A == Record::Write || B == Record::Write);
}

static std::optional<Race> findRace(const Oracle &O, const Records &Seen,
                                    const Level &L) {
  constexpr Record::Kind Kinds[] = {Record::Write, Record::Atomic,
                                    Record::Read};
  std::array<Frontier, std::size(Kinds)> Earlier;
  const Event *Previous = nullptr;
  for (const Event &E : eventsOf(Seen, L)) {
    if (Previous && Previous->interval() != E.interval())
      Earlier = {};
    Previous = &E;
    const Record *R = Seen[E.Position];
    const uint64_t Part = L.Team == WholeGrid ? R->Block : R->Thread / L.Part;
    for (size_t K = 0; K < Earlier.size(); ++K) {
      if (const Record *Other = Earlier[K].overlapping(E.Address, Part);
          Other && conflict(O, Kinds[K], R->Is))
        return Race{Other, R, E};
      if (Kinds[K] == R->Is)
        Earlier[K].add(R, Part);
    }
  }
  return std::nullopt;
}

static std::string describeAccess(const Replay &Plan, const Record &R) {
  if (R.Is == Record::Atomic)
    return nameThread(Plan, R) + " atomically updated";
  return nameThread(Plan, R) + (R.Is == Record::Read ? " read" : " wrote");
}

static std::string describePlace(const Replay &Plan, const ProbeLog &Log,
                                 const Record::PlaceData &Place) {
  for (size_t I = 0; I < Log.Addresses.size(); ++I) {
    const Buffer &B = Plan.Buffers[I];
    if (const auto Offset =
            static_cast<int64_t>(Place.Address - Log.Addresses[I]);
        Offset >= 0 && Offset < B.Bytes)
      return "index " + std::to_string(elementAt(B, Offset)) + " of '" +
             B.Name + "' in global memory";
  }
  return "one place in " + nameSpace(Place.In);
}

static std::string describeInterval(const Level &L, const Event &E) {
  return countOf(E.Barriers,
                 L.Team == WholeGrid ? "grid barrier" : "block barrier") +
         (L.Team > WholeBlock
              ? " and " + countOf(E.TileBarriers, "tile barrier")
              : "");
}

Verdict judgeRace(const Replay &Plan, const ProbeLog &Log,
                  const Records &Seen) {
  std::vector<Level> Levels = {{WholeBlock, 1}};
  for (const int64_t Size : tileSizes(Seen)) {
    if (Levels.back().Team % Size != 0)
      return {Verdict::CannotReplay,
              "tiles of " + std::to_string(Levels.back().Team) + " and of " +
                  std::to_string(Size) + " threads do not nest"};
    Levels.back().Part = Size;
    Levels.push_back({Size, 1});
  }
  if (Seen.front()->Block != Seen.back()->Block)
    Levels.push_back({WholeGrid, 1});

  for (const Level &L : Levels)
    if (const std::optional<Race> Found = findRace(Plan.Question, Seen, L))
      return {Verdict::Confirmed,
              describeAccess(Plan, *Found->First) + " and " +
                  describeAccess(Plan, *Found->Second) + " " +
                  describePlace(Plan, Log, Found->Second->Place) +
                  ", both after " + describeInterval(L, Found->When)};
  const Records Accesses =
      filter(Seen, [](const Record &R) { return R.Is != Record::Barrier; });
  return {Verdict::NotReproduced,
          "no accesses raced among " + countThreads(Accesses)};
}

namespace {
/// How often a thread came to a barrier.
struct Attendance {
  uint64_t Arrived = 0;
  /// The arrivals after which it is known to have gone on.
  uint64_t Passed = 0;
};
} // namespace

/// Compares the threads of \p Block in each team of \p Threads.
static std::optional<std::string>
findDivergence(const Replay &Plan, bool Complete, uint64_t Block,
               int64_t Threads, const std::vector<Attendance> &Counts) {
  const bool InTile = Threads > WholeBlock;
  const size_t Size = InTile ? Threads : Counts.size();
  // In a partial log a thread may just be late, unless another got through.
  const auto Sure = [&](size_t T) {
    return Complete ? Counts[T].Arrived : Counts[T].Passed;
  };
  for (size_t Begin = 0; Begin < Counts.size(); Begin += Size) {
    std::optional<size_t> Most, Least;
    for (size_t T = Begin; T < std::min(Begin + Size, Counts.size()); ++T) {
      if (InTile && !(Plan.Question.Mask >> (T % WarpSize) & 1))
        continue;
      if (!Most || Sure(T) > Sure(*Most))
        Most = T;
      if (!Least || Counts[T].Arrived < Counts[*Least].Arrived)
        Least = T;
    }
    if (Most && Sure(*Most) > Counts[*Least].Arrived)
      return nameThread(Plan, Block, *Most) + " arrived at the barrier " +
             countOf(Counts[*Most].Arrived, "time") + ", but " +
             nameThread(Plan, Block, *Least) + " arrived " +
             countOf(Counts[*Least].Arrived, "time");
  }
  return std::nullopt;
}

Verdict judgeDiverges(const Replay &Plan, const ProbeLog &Log,
                      const Records &Arrivals) {
  const auto IsAtSite = [&](const Record &R) {
    return R.Arrival.Site == Plan.Question.Site;
  };
  const Records AtSite = filter(Arrivals, IsAtSite);
  if (AtSite.empty())
    return {Verdict::NotReproduced, "no thread arrived at the barrier"};
  const int64_t Threads = AtSite.front()->Arrival.Threads;
  for (const Record *R : AtSite)
    if (R->Arrival.Threads != Threads)
      return {Verdict::CannotReplay,
              "the barrier joins groups of several sizes"};

  std::vector<Attendance> Counts;
  for (size_t I = 0; I < Arrivals.size();) {
    const uint64_t Block = Arrivals[I]->Block;
    Counts.assign(Plan.Block[0] * Plan.Block[1] * Plan.Block[2], {});
    for (; I < Arrivals.size() && Arrivals[I]->Block == Block; ++I) {
      Attendance &Count = Counts.at(Arrivals[I]->Thread);
      Count.Passed = Count.Arrived;
      Count.Arrived += IsAtSite(*Arrivals[I]);
    }
    if (const auto Text = findDivergence(Plan, Log.Interruption.empty(), Block,
                                         Threads, Counts))
      return {Verdict::Confirmed, *Text};
  }
  return {Verdict::NotReproduced,
          countThreads(AtSite) +
              " arrived at the barrier, each as often as those it waits for"};
}

Verdict judgeUnmasked(const Replay &Plan, const Records &Masks) {
  for (const Record *R : Masks)
    if (const unsigned Lane = Plan.Question.Lane.value_or(R->Thread % WarpSize);
        !(R->Value.Low >> Lane & 1))
      return {Verdict::Confirmed,
              nameThread(Plan, *R) +
                  format(" gave the mask %#x, which does not name lane %u",
                         static_cast<uint32_t>(R->Value.Low), Lane)};
  return {Verdict::NotReproduced,
          "the masks of " + countThreads(Masks) + " named the lanes involved"};
}

} // namespace cudatidy::runtime
