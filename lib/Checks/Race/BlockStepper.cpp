// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "BlockStepper.h"
#include "../BlockThreads.h"
#include "SharedHistory.h"
#include <variant>

namespace cudatidy {

/// The bytes that are touched, and the conditions that are worked out for one
/// thread, after which the rest of the kernel is left out.
constexpr Int MaxWork = 20'000'000;
/// The iterations of a summarised loop that are stepped through: the first
/// ones, or of a loop that waits, the last ones.
constexpr Int MaxIterations = 64, LastPhases = 4;
constexpr sym::Traits Open = trait::Unknown | trait::Free;

namespace {
class BlockStepper {
public:
  explicit BlockStepper(const DeviceRun &Run);

  SteppedBlock run() {
    runBody(nullptr);
    Out.IsPartial = Work >= MaxWork || Run.IsCutShort;
    return std::move(Out);
  }

private:
  using Step = std::variant<const Access *, const Barrier *, const CopyStep *,
                            const LoopSummary *, const Event *>;
  struct Body {
    std::vector<std::pair<unsigned, Step>> Steps;
    bool Waits = false;
  };

  void add(const Event &At, Step What, bool Waits);
  bool isUsed(const Access &Read) const;
  unsigned forEachThread(Term When, Term Offset,
                         llvm::function_ref<void(unsigned, Int)> Visit);
  void record(const Access &A, unsigned Thread,
              const SharedHistory::Conflict &Found);
  void take(const Access &A);
  void take(const Barrier &B);
  void take(const CopyStep &S);
  void take(const LoopSummary &Loop);
  /// Threads that hand over by a lock or a flag do not follow the program's
  /// order.
  void take(const Event &) { Work = MaxWork; }
  void runBody(const LoopSummary *Loop);

  const DeviceRun &Run;
  BlockThreads Threads;
  SharedHistory History;
  llvm::DenseMap<const LoopSummary *, Body> Bodies;
  /// The loads that reach a result, by their serials and offsets.
  llvm::DenseSet<std::pair<unsigned, Term>> Used;
  Int Work = 0;
  SteppedBlock Out;
};
} // namespace

BlockStepper::BlockStepper(const DeviceRun &Run)
    : Run(Run), Threads(Run, {}), History(Threads.size()) {
  llvm::DenseSet<Term> Seen;
  for (const Use &U : Run.Uses)
    if (!U.StaysLocal)
      sym::walk(U.Datum.plain(), [&](Term T) {
        if (Run.loadedFrom(T) && !T.operands().empty())
          Used.insert({T.serial(), T[0].plain()});
        return T.mentions(trait::Loaded) && Seen.insert(T).second;
      });

  for (const Access &A : Run.Accesses) {
    if (A.Buffer->Space != Region::Shared || A.Size == 0)
      continue;
    if (!A.IsVolatile && A.Action != Access::Atomic) {
      if (A.writes() || isUsed(A))
        add(A, &A, /*Waits=*/false);
    } else if (A.isOrdered() || (A.Within && !A.Within->Trips)) {
      add(A, static_cast<const Event *>(&A), /*Waits=*/true);
    }
  }
  for (const Barrier &B : Run.Barriers)
    if (B.OrdersMemory)
      add(B, &B, /*Waits=*/B.Joins != Barrier::Tile);
  for (const CopyStep &S : Run.CopySteps)
    add(S, &S, /*Waits=*/S.Action > CopyStep::Starts);
  for (const Event &E : Run.Acquires)
    add(E, &E, /*Waits=*/true);
  for (Body &B : llvm::make_second_range(Bodies))
    llvm::sort(B.Steps, llvm::less_first());
}

void BlockStepper::add(const Event &At, Step What, bool Waits) {
  bool IsNew = !Bodies.contains(At.Within);
  Bodies[At.Within].Steps.emplace_back(At.Time, What);
  for (const LoopSummary *L = At.Within; L; L = L->Parent) {
    Bodies[L].Waits |= Waits;
    if (std::exchange(IsNew, !Bodies.contains(L->Parent)))
      Bodies[L->Parent].Steps.emplace_back(L->Time, L);
  }
}

/// A pipeline may prefetch one stage too many, and drop what it gets.
bool BlockStepper::isUsed(const Access &Read) const {
  if (Read.Maker != Access::Own)
    return true;
  for (Int Byte = 0; Byte < Read.Size; ++Byte)
    if (Used.contains(
            {Read.Epoch, (Byte ? Read.Offset + Byte : Read.Offset).plain()}))
      return true;
  return false;
}

/// Visits the threads that pass the tests of \p When that are known, and
/// returns their number.
unsigned
BlockStepper::forEachThread(Term When, Term Offset,
                            llvm::function_ref<void(unsigned, Int)> Visit) {
  sym::Context &Terms = Run.terms();
  Term Known = Terms.boolean(true);
  for (const Term Test : sym::conjunctsOf(When.plain()))
    if (!Test.mentions(Open))
      Known = Known && Test;
  unsigned Count = 0;
  Threads.forEach(Known, Offset ? Offset : Terms.integer(0),
                  [&](unsigned Thread, Int At) {
                    ++Count;
                    if (Visit)
                      Visit(Thread, At);
                  });
  Work += Int(Threads.size()) *
          (Known.depth() + (Offset ? Offset.plain().depth() : 0));
  return Count;
}

static Site siteOf(const Event *E) {
  return E ? Site{E->At, E->CalledAt} : Site();
}

void BlockStepper::record(const Access &A, unsigned Thread,
                          const SharedHistory::Conflict &Found) {
  const Access &Earlier = *Found.Earlier.By;
  Out.Hazards.push_back({siteOf(&Earlier),
                         siteOf(&A),
                         Earlier.writes(),
                         A.writes(),
                         Found.IsPending,
                         siteOf(Found.LaxWait),
                         {Found.Earlier.Thread, Thread},
                         A.Buffer->Name,
                         Found.Offset,
                         Earlier.IsAsync,
                         A.IsAsync,
                         A.Via});
  // Goes on as if it had been mended, since later conflicts may share its
  // cause.
  History.settle();
}

void BlockStepper::take(const Access &A) {
  if (A.When.dependsOn(Open) || A.Offset.dependsOn(Open))
    return;
  std::optional<std::pair<unsigned, SharedHistory::Conflict>> Found;
  unsigned LastWarp = ~0U;
  const bool IsMade =
      forEachThread(A.When, A.Offset, [&](unsigned Thread, Int Offset) {
        if (std::exchange(LastWarp, Thread / WarpSize) == Thread / WarpSize &&
            A.Maker == Access::ByWarp)
          return;
        Work += A.Size;
        const auto Conflict = A.writes() ? History.write(A, Thread, Offset)
                                         : History.read(A, Thread, Offset);
        if (Conflict && !Found)
          Found.emplace(Thread, *Conflict);
      });
  if (IsMade && !llvm::is_contained(Out.Reached, siteOf(&A)))
    Out.Reached.push_back(siteOf(&A));
  if (Found && llvm::any_of(Out.Hazards, [&](const Hazard &H) {
        return H.Later == siteOf(&A);
      }))
    History.settle();
  else if (Found)
    record(A, Found->first, Found->second);
}

void BlockStepper::take(const Barrier &B) {
  const unsigned Count = forEachThread(
      B.When, {}, [&](unsigned Thread, Int) { History.syncWarpOf(Thread); });
  if (B.Joins == Barrier::Tile || Count == 0)
    return;
  History.syncBlock();
  if (Count < Threads.size())
    Work = MaxWork;
}

void BlockStepper::take(const CopyStep &S) {
  const bool IsKnown = S.Object.Base &&
                       S.Object.Base->Space != Region::Choice &&
                       S.Object.Base->Space != Region::Unknown &&
                       !S.Object.Number.dependsOn(Open);
  forEachThread(S.When, IsKnown ? S.Object.Number : Term(),
                [&](unsigned Thread, Int Offset) {
                  History.step(S, Thread,
                               IsKnown ? std::optional(Offset) : std::nullopt);
                });
}

void BlockStepper::take(const LoopSummary &Loop) {
  const bool Waits = Bodies[&Loop].Waits;
  const Int Trips = Loop.Trips ? Loop.Trips.constant().value_or(0) : 0;
  const Int First = Waits ? std::max<Int>(Trips - LastPhases, 0) : 0;
  const bool IsKnown = !Loop.Completes.dependsOn(Open);
  if (Waits && (First > 0 || !IsKnown))
    History.settle();
  bool GoesOn = IsKnown;
  for (Int Count = First;
       GoesOn && Count < First + MaxIterations && Work < MaxWork; ++Count) {
    Threads.setIteration(Loop, Count);
    runBody(&Loop);
    GoesOn = forEachThread(Loop.Completes, {}, nullptr) > 0;
  }
  // The iterations that were left out may hold a barrier, if only a warp's.
  if (GoesOn && Waits)
    History.settle();
  else if (!IsKnown)
    forEachThread(Loop.When, {},
                  [&](unsigned Thread, Int) { History.syncWarpOf(Thread); });
}

void BlockStepper::runBody(const LoopSummary *Loop) {
  for (const Step &Next : llvm::make_second_range(Bodies[Loop].Steps)) {
    if (Work >= MaxWork)
      return;
    History.tick();
    std::visit([&](const auto *What) { take(*What); }, Next);
  }
}

SteppedBlock stepBlock(const DeviceRun &Run) {
  return Run.blockSize().constant() ? BlockStepper(Run).run() : SteppedBlock();
}

} // namespace cudatidy
