// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "BlockRun.h"
#include "../BlockThreads.h"
#include "../Flow.h"
#include "cuda-tidy/Trace/Contents.h"

using namespace clang;

namespace cudatidy {

/// The accesses, of any one thread, that a search may step through.
constexpr unsigned MaxSteps = 100'000;
/// The iterations of a loop that are stepped through. A reduction over the
/// largest block takes ten, with a barrier each.
constexpr Int MaxPhases = 12, MaxIterations = 64;
constexpr Int MaxSharedBytes = 256 << 10;

namespace {
/// A path's condition, without the tests that data decides.
struct Guard {
  explicit Guard(Term When);
  Term Known, Open;
};

class BlockRun {
public:
  BlockRun(const DeviceRun &Run, const sym::Assignment &Given);

  std::optional<StrayRead> run() {
    runBody(nullptr);
    return Found;
  }

private:
  /// What a byte or a value owes to: Clean, Unwritten or one of Reads.
  using Taint = int;
  static constexpr Taint Clean = -1, Unwritten = -2;
  using Visitor = llvm::function_ref<void(unsigned Thread, Int Offset)>;

  bool isOver() const { return Found || Steps > MaxSteps; }
  void select(unsigned Thread);
  void forEachThread(Term When, Term Offset, Visitor Visit);
  Taint taintOf(Term T, unsigned Thread);
  void setTaint(Term T, unsigned Thread, Taint Its);
  MutableArrayRef<Taint> bytesOf(const Access &A, Int Offset);
  void read(const Access &A);
  void write(const Access &A);
  void runBody(const LoopSummary *Loop);
  void runLoop(const LoopSummary &Loop);

  const DeviceRun &Run;
  sym::Assignment Values;
  BlockThreads Threads;
  /// The shared buffers that are still watched.
  llvm::DenseMap<const Region *, std::vector<Taint>> Buffers;
  std::vector<llvm::DenseMap<Term, Taint>> Registers;
  std::vector<StrayRead> Reads;
  std::optional<StrayRead> Found;
  unsigned Steps = 0;
};
} // namespace

Guard::Guard(Term When) : Known(When.context().boolean(true)), Open(Known) {
  for (const Term Test : sym::conjunctsOf(When.plain())) {
    Term &Part = Test.mentions(trait::Unknown) ? Open : Known;
    Part = Part && Test;
  }
}

BlockRun::BlockRun(const DeviceRun &Run, const sym::Assignment &Given)
    : Run(Run), Values(Given), Threads(Run, Given), Registers(Threads.size()) {
  llvm::DenseSet<const Region *> Seen;
  for (const Access &A : Run.Accesses)
    if (const Term Bytes = A.Buffer->Bytes;
        A.Buffer->Space == Region::Shared && Seen.insert(A.Buffer).second &&
        Bytes && !Bytes.dependsOn(trait::Unknown) &&
        !mayWriteUnseen(Run, A.Buffer))
      Buffers[A.Buffer].assign(
          std::clamp<Int>(sym::evaluate(Bytes, Values), 0, MaxSharedBytes),
          Unwritten);
}

void BlockRun::select(unsigned Thread) {
  for (const auto [Index, Value] :
       llvm::zip(Run.ThreadIdx, Threads.indexOf(Thread)))
    Values[Index] = Value;
}

void BlockRun::forEachThread(Term When, Term Offset, Visitor Visit) {
  Steps += Threads.size();
  Threads.forEach(When, Offset, [&](unsigned Thread, Int At) {
    if (!Found)
      Visit(Thread, At);
  });
}

BlockRun::Taint BlockRun::taintOf(Term T, unsigned Thread) {
  const auto &Own = Registers[Thread];
  if (Own.empty())
    return Clean;
  select(Thread);
  ++Steps;
  const Term Source = sourceIn(
      T, [&](Term Part) { return Own.contains(Part); },
      [&](Term Test) -> std::optional<bool> {
        if (Test.mentions(trait::Unknown))
          return std::nullopt;
        return sym::evaluate(Test, Values) != 0;
      });
  return Source ? Own.lookup(Source) : Clean;
}

void BlockRun::setTaint(Term T, unsigned Thread, Taint Its) {
  if (T && Its == Clean)
    Registers[Thread].erase(T.plain());
  else if (T)
    Registers[Thread][T.plain()] = Its;
}

MutableArrayRef<BlockRun::Taint> BlockRun::bytesOf(const Access &A,
                                                   Int Offset) {
  const MutableArrayRef<Taint> All = Buffers[A.Buffer];
  return Offset + A.Size <= Int(All.size()) ? All.slice(Offset, A.Size)
                                            : MutableArrayRef<Taint>();
}

void BlockRun::read(const Access &A) {
  const Guard When(A.When);
  if (!A.Datum || !When.Open.isTrue() || A.Offset.dependsOn(trait::Unknown))
    return;
  forEachThread(When.Known, A.Offset, [&](unsigned Thread, Int Offset) {
    const ArrayRef<Taint> Bytes = bytesOf(A, Offset);
    Taint Its = Bytes.empty() ? Clean : Bytes.front();
    if (Its == Unwritten) {
      select(Thread);
      Its = static_cast<Taint>(Reads.size());
      Reads.push_back({&A, Values, nullptr});
    }
    setTaint(A.Datum, Thread, Its);
  });
}

void BlockRun::write(const Access &A) {
  const bool IsResult = A.Buffer->isGridWide();
  if (!IsResult && A.Offset.dependsOn(trait::Unknown)) {
    Buffers.erase(A.Buffer);
    return;
  }
  const Guard When(A.When);
  const Term Stored = A.Action == Access::Atomic ? A.Update.Operand : A.Datum;
  forEachThread(When.Known, IsResult ? Run.terms().integer(0) : A.Offset,
                [&](unsigned Thread, Int Offset) {
                  // Under a test of data, it is the test that carries a stray
                  // value on.
                  const Taint Its =
                      taintOf(When.Open.isTrue() ? Stored : When.Open, Thread);
                  if (!IsResult)
                    std::ranges::fill(bytesOf(A, Offset), Its);
                  else if (Its != Clean)
                    Found = {Reads[Its].Read, Reads[Its].Values, &A};
                });
}

void BlockRun::runLoop(const LoopSummary &Loop) {
  const auto IsWatched = [&](const Access &A) {
    return A.isInside(Loop) && Buffers.contains(A.Buffer);
  };
  if (Reads.empty() && llvm::none_of(Run.Accesses, IsWatched))
    return;
  const Term Zero = Run.terms().integer(0);
  const auto Carry = [&](Term When, Term (*From)(const CarriedVariable &)) {
    bool IsEntered = false;
    forEachThread(Guard(When).Known, Zero, [&](unsigned Thread, Int) {
      IsEntered = true;
      for (const CarriedVariable &V : Loop.Carried) {
        const Taint Its = taintOf(From(V), Thread);
        setTaint(V.Current.Number, Thread, Its);
        setTaint(V.Final, Thread, Its);
      }
    });
    return IsEntered;
  };
  bool GoesOn =
      Carry(Loop.When, [](const CarriedVariable &V) { return V.Start.Number; });
  for (Int Count = 0; GoesOn && !isOver() &&
                      Count < (Loop.HasBarrier ? MaxPhases : MaxIterations);
       ++Count) {
    Values[Loop.Counter] = Count;
    Threads.setIteration(Loop, Count);
    runBody(&Loop);
    GoesOn =
        Carry(Loop.Completes, [](const CarriedVariable &V) { return V.Next; });
  }
  for (const Access &A : Run.Accesses)
    if (GoesOn && IsWatched(A) && A.writes())
      Buffers.erase(A.Buffer);
}

void BlockRun::runBody(const LoopSummary *Loop) {
  auto Inner = Run.Loops.begin();
  const auto RunLoopsBefore = [&](unsigned Time) {
    for (; Inner != Run.Loops.end() && Inner->Time < Time; ++Inner)
      if (Inner->Parent == Loop && !isOver())
        runLoop(*Inner);
  };
  for (const Access &A : Run.Accesses) {
    if (A.Within != Loop)
      continue;
    RunLoopsBefore(A.Time);
    if (isOver())
      return;
    if (Buffers.contains(A.Buffer))
      A.writes() ? write(A) : read(A);
    else if (A.writes() && A.Buffer->isGridWide() && !Reads.empty())
      write(A);
  }
  RunLoopsBefore(-1U);
}

std::optional<StrayRead> findStrayRead(const DeviceRun &Run,
                                       const sym::Assignment &Values) {
  return BlockRun(Run, Values).run();
}

} // namespace cudatidy
