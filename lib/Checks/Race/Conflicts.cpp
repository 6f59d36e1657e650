// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Conflicts.h"
#include "BarrierIntervals.h"
#include "Exceptions.h"
#include "OpenSizes.h"
#include "cuda-tidy/Symbolic/Polynomial.h"
#include "cuda-tidy/Trace/Uses.h"
#include "clang/AST/ExprCXX.h"
#include <numeric>

namespace cudatidy {

/// Pairs of accesses that one run may put to the solver, for each relation.
constexpr unsigned MaxPairs = 200;
/// The accesses to one buffer that are paired at all.
constexpr size_t MaxAccesses = 400;

namespace {
/// An offset is Start plus some multiple of Step.
struct Lattice {
  int64_t Start = 0, Step = 0;
};

class RaceFinder {
public:
  RaceFinder(const DeviceRun &Run, Prover &P, ThreadPair::Relation Kind,
             Races &Out)
      : Run(Run), P(P), Threads(Run, P, Kind), Order(Threads), Out(Out) {}

  void search();

private:
  bool isReported(const Access &A) const;
  bool mayOverlap(const Access &A, const Access &B) const;
  bool dropsMember(const Access &Copy, const Access &Store);
  bool isExposed(const Access &A) const;
  bool areAtomic(const Access &A, const Access &B) const;
  void examine(const Access &Earlier, const Access &Later,
               const LoopSummary *Around);
  bool staysInWarp(const AccessPair &C);

  const DeviceRun &Run;
  Prover &P;
  ThreadPair Threads;
  BarrierIntervals Order;
  Races &Out;
  llvm::DenseSet<Term> Asked;
  llvm::DenseMap<const Access *, Lattice> Lattices;
  /// The loaded values that are used, once they have been asked for.
  std::optional<sym::TermSet> UsedLoads;
};
} // namespace

static Lattice latticeOf(const Access &A) {
  Lattice Result;
  const sym::Polynomial Form = sym::Polynomial::of(A.Offset);
  for (const auto &[Atoms, Coefficient] : Form.monomials())
    if (Atoms.empty())
      Result.Start = static_cast<int32_t>(Coefficient);
    else
      Result.Step =
          std::gcd<int64_t>(Result.Step, static_cast<int32_t>(Coefficient));
  return Result;
}

/// A cheap test that tells apart the members of records, and constant indices.
bool RaceFinder::mayOverlap(const Access &A, const Access &B) const {
  const Lattice First = Lattices.lookup(&A), Second = Lattices.lookup(&B);
  const int64_t Step = std::gcd(First.Step, Second.Step),
                Gap = Second.Start - First.Start;
  if (Step == 0)
    return Gap < A.Size && -Gap < B.Size;
  const int64_t Ahead = (Gap % Step + Step) % Step;
  return Ahead < A.Size || Step - Ahead < B.Size;
}

/// Whether \p Copy reads a whole record, and never uses the member that \p
/// Store writes.
bool RaceFinder::dropsMember(const Access &Copy, const Access &Store) {
  if (Copy.writes() || Copy.Datum || Store.Size >= Copy.Size ||
      !Copy.At->getType()->isRecordType())
    return false;
  if (!UsedLoads) {
    UsedLoads.emplace();
    forEachUsedTerm(
        Run, [](Term T) { return T.mentions(trait::Loaded); },
        [&](const UsedTerm &U) {
          if (Run.loadedFrom(U.Part))
            UsedLoads->insert(U.Part.plain());
        });
  }
  const Lattice Stored = Lattices.lookup(&Store),
                Copied = Lattices.lookup(&Copy);
  const int64_t Member =
      ((Stored.Start - Copied.Start) % Copy.Size + Copy.Size) % Copy.Size;
  return Stored.Step % Copy.Size == 0 &&
         llvm::none_of(*UsedLoads, [&](Term Load) {
           // The copy is read at an offset that varies.
           if (Run.loadedFrom(Load)->Space == Region::Local)
             return true;
           const Term Offset =
               Load.operands().empty() ? Run.terms().integer(0) : Load[0];
           const std::optional<Int> Within =
               sym::Polynomial::of(Offset - Copy.Offset).constant();
           return Run.loadedFrom(Load) == Copy.Buffer && Within &&
                  *Within < Member + Store.Size &&
                  Member < *Within + Load.type().Bits / 8;
         });
}

/// Whether \p Write stores something made from what \p Read loaded there.
static bool updates(const Access &Write, const Access &Read) {
  if (Write.Action != Access::Write || Read.writes() ||
      !samePlace(Write, Read) || Read.Time > Write.Time)
    return false;
  if (Write.At == Read.At)
    return true;
  if (!Write.Datum || !Read.Datum)
    return false;
  return sym::contains(Write.Datum, Read.Datum);
}

bool RaceFinder::isReported(const Access &A) const {
  return llvm::any_of(Out.Found, [&](const Race &R) {
    // One call of a helper such as `operator+=` is one statement to its caller.
    const auto *Operator =
        llvm::dyn_cast_or_null<clang::CXXOperatorCallExpr>(A.CalledAt);
    if (Operator && Operator->isAssignmentOp() && R.Later->CalledAt == Operator)
      return true;
    return R.Later->At == A.At ||
           (R.Earlier->At == A.At && R.Hazard <= Race::TwoStores);
  });
}

/// Whether both threads can reach the storage that \p A touches.
bool RaceFinder::isExposed(const Access &A) const {
  const Region &Buffer = *A.Buffer;
  if (Buffer.Space == Region::Shared)
    return Threads.Kind == ThreadPair::InOneBlock;
  // A pointer that the kernel made or loaded may be each thread's own.
  return Buffer.isGridWide() &&
         (Buffer.Space != Region::Unknown || Buffer.Serial < Run.FirstSerial);
}

/// Whether both are atomic, in a scope that holds both threads.
bool RaceFinder::areAtomic(const Access &A, const Access &B) const {
  return A.Action == Access::Atomic && B.Action == Access::Atomic &&
         (Threads.Kind == ThreadPair::InOneBlock ||
          !(A.Update.IsBlockScoped || B.Update.IsBlockScoped));
}

bool RaceFinder::staysInWarp(const AccessPair &C) {
  const Term Warp = Run.rank() / WarpSize;
  const Term Apart = ~sym::equal(Warp, Threads.alongside(Warp));
  return Threads.Kind == ThreadPair::InOneBlock && !C.Proof.valueOf(Apart) &&
         Threads.rulesOut(C.Reach && C.Fault && Apart);
}

void RaceFinder::examine(const Access &Earlier, const Access &Later,
                         const LoopSummary *Around) {
  const Term Unordered = Order.unordered(Earlier, Later, Around);
  if (Unordered.isFalse())
    return;
  if (Asked.size() == MaxPairs) {
    Out.IsPartial = true;
    return;
  }
  P.nextCandidate();
  AccessPair C{{Race::TwoStores, &Earlier, &Later, Around, {}}};
  if (Earlier.Action == Access::Atomic && Later.Action == Access::Atomic)
    C.Hazard = Race::LostUpdate;
  else if (!Later.writes())
    C.Hazard = Race::ReadAfterWrite;
  else if (!Earlier.writes())
    C.Hazard =
        updates(Later, Earlier) && Earlier.When.plain() == Later.When.plain()
            ? Race::LostUpdate
            : Race::WriteAfterRead;

  const Term Theirs = Threads.second(Later.Offset);
  C.Reach = Earlier.When && Threads.second(Later.When) && Unordered;
  const Term Overlap = C.Fault = Earlier.Offset < Theirs + Later.Size &&
                                 Theirs < Earlier.Offset + Earlier.Size;
  const Term Sizes = Earlier.Offset + Later.Offset;
  // This is a far smaller question, and many pairs share it.
  if (!Sizes.dependsOn(trait::Free | trait::Unknown | trait::Counter) &&
      Threads.rulesOut(Overlap))
    return;
  if (!applyExceptions(Threads, P, C))
    return;
  for (const Term Size : unknownsOf(Sizes))
    if (Threads.Data.isFromHost(Size))
      C.Allowed.Chosen.push_back(Size);
  C.Reach = C.Reach && Threads.choose(Earlier.When && Later.When && Unordered,
                                      C.Allowed, false, Earlier.Buffer);

  if (!Asked.insert((C.Reach && C.Fault).plain()).second && Out.Found.empty())
    return;
  if (std::optional<Witness> W = findAtEverySize(Threads, P, C)) {
    C.Proof = std::move(*W);
    C.StaysInWarp = staysInWarp(C);
    Out.Found.push_back(C);
    if (C.Hazard != Race::LostUpdate && &Earlier != &Later)
      Order.addBarrierBefore(Later);
  }
}

void RaceFinder::search() {
  if (!Threads.mayExist())
    return;
  llvm::DenseSet<const Region *> Written;
  for (const Access &A : Run.Accesses)
    if (A.writes())
      Written.insert(A.Buffer);
  llvm::DenseMap<const Region *, llvm::SmallVector<const Access *>> ByBuffer;
  llvm::SmallVector<const Access *> All;
  for (const Access &A : Run.Accesses) {
    if (!Written.contains(A.Buffer) || !isExposed(A) || A.Size == 0)
      continue;
    auto &Same = ByBuffer[A.Buffer];
    Out.IsPartial |= Same.size() == MaxAccesses;
    if (Same.size() < MaxAccesses) {
      Same.push_back(&A);
      All.push_back(&A);
      Lattices[&A] = latticeOf(A);
    }
  }

  const auto Conflict = [&](const Access &A, const Access &B) {
    return (A.writes() || B.writes()) && !areAtomic(A, B) && mayOverlap(A, B) &&
           !isReported(A) && !isReported(B) &&
           !P.excuses("a copied member is never used",
                      dropsMember(A, B) || dropsMember(B, A)) &&
           !P.excuses("a lock or a flag may protect it",
                      Order.mayBeProtected(A) || Order.mayBeProtected(B));
  };
  // A lost update goes first, as it explains the other conflicts of its store.
  for (const Access *Later : All) {
    const auto &Same = ByBuffer[Later->Buffer];
    for (const bool Updates : {true, false})
      for (const Access *Earlier : llvm::reverse(Same))
        if (Earlier->Time <= Later->Time &&
            updates(*Later, *Earlier) == Updates && Conflict(*Earlier, *Later))
          examine(*Earlier, *Later, nullptr);
  }
  for (const Access *Later : All)
    for (const Access *Earlier : llvm::reverse(ByBuffer[Later->Buffer]))
      for (const LoopSummary *Around : Order.loopsAround(*Earlier, *Later))
        if (Conflict(*Earlier, *Later))
          examine(*Earlier, *Later, Around);
}

Races findRaces(const DeviceRun &Run, Prover &P) {
  Races Result;
  for (const auto Kind : {ThreadPair::InOneBlock, ThreadPair::InTwoBlocks})
    RaceFinder(Run, P, Kind, Result).search();
  return Result;
}

} // namespace cudatidy
