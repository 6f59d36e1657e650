// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Reductions.h"
#include "cuda-tidy/Symbolic/Polynomial.h"

namespace cudatidy {

/// Whether what \p Store writes may come from \p Load. The copy of a record has
/// no datum, but its source is read just before.
static bool mayPassOn(const DeviceRun &Run, const Access &Store,
                      const Access &Load) {
  if (!Store.Datum) {
    const Region *Source = std::prev(&Store)->Buffer;
    return Source == Store.Buffer || !Source->isGridWide();
  }
  if (Load.Datum)
    return sym::contains(Store.Datum, Load.Datum);
  return static_cast<bool>(sym::findIn(Store.Datum.plain(), [&](Term T) {
    return Run.loadedFrom(T) == Load.Buffer;
  }));
}

/// The load of another thread's element of the buffer that \p Store combines
/// into its own, as in `s[t] += s[t + 16]`. Null if there is none.
static const Access *partnerOf(const DeviceRun &Run, const Access &Store) {
  if (Store.Action != Access::Write || Store.IsAsync ||
      Store.Maker != Access::Own || !Store.Offset.dependsOn(trait::ThreadIdx))
    return nullptr;
  for (const Access &Load :
       llvm::reverse(llvm::ArrayRef(Run.Accesses.data(), &Store))) {
    if (Load.Buffer != Store.Buffer)
      continue;
    if (Load.writes() && Load.At != Store.At && samePlace(Load, Store))
      break;
    if (!Load.writes() && !samePlace(Load, Store) &&
        Load.Offset.dependsOn(trait::ThreadIdx) && mayPassOn(Run, Store, Load))
      return &Load;
  }
  return nullptr;
}

/// Counts the block's barriers before \p E.
static size_t intervalOf(const DeviceRun &Run, const Event &E) {
  return llvm::count_if(Run.Barriers, [&](const Barrier &B) {
    return B.IsCertain && B.Joins != Barrier::Tile && B.Time < E.Time;
  });
}

/// Whether a store to \p Buffer combines elements at a distance that changes
/// from step to step, which a shift, a stencil or a swap does not.
static bool isReducedIn(const DeviceRun &Run, const Region *Buffer,
                        size_t Interval) {
  std::optional<sym::Polynomial> First;
  for (const Access &Store : Run.Accesses) {
    const Access *Load =
        Store.Buffer == Buffer && intervalOf(Run, Store) == Interval
            ? partnerOf(Run, Store)
            : nullptr;
    if (!Load)
      continue;
    const sym::Polynomial Distance =
        sym::Polynomial::of(Load->Offset - Store.Offset);
    if (Distance.mentions(trait::Counter) ||
        (First && *First != Distance && !(*First + Distance).isZero()))
      return true;
    First = Distance;
  }
  return false;
}

static Int warpOf(const Witness &W, unsigned Which) {
  const Triple &At = W.Threads[Which].Thread;
  return ((At[2] * W.Block[1] + At[1]) * W.Block[0] + At[0]) / WarpSize;
}

bool RaceGroup::countsOnLockstep() const {
  // Where the block is not seen, `volatile` shows what was meant.
  return IsReduction && llvm::all_of(Races, [](const Race *Step) {
           return Step->StaysInWarp ||
                  (Step->Later->IsVolatile &&
                   warpOf(Step->Proof, 0) == warpOf(Step->Proof, 1));
         });
}

std::vector<RaceGroup> groupRaces(const DeviceRun &Run,
                                  llvm::ArrayRef<Race> Found) {
  std::vector<RaceGroup> Groups;
  llvm::DenseMap<size_t, size_t> ByInterval;
  for (const Race &R : Found) {
    const Access &Store = R.Earlier->writes() ? *R.Earlier : *R.Later;
    const size_t Interval = intervalOf(Run, Store);
    const bool IsStep = R.Hazard != Race::LostUpdate &&
                        R.Proof.Threads[0].Block == R.Proof.Threads[1].Block &&
                        (partnerOf(Run, Store) || R.StaysInWarp) &&
                        isReducedIn(Run, Store.Buffer, Interval);
    const size_t Index =
        IsStep ? ByInterval.try_emplace(Interval, Groups.size()).first->second
               : Groups.size();
    if (Index == Groups.size())
      Groups.push_back({{}, IsStep});
    Groups[Index].Races.push_back(&R);
  }
  return Groups;
}

} // namespace cudatidy
