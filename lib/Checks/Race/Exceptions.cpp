// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Exceptions.h"
#include "cuda-tidy/Symbolic/Polynomial.h"

namespace cudatidy {

/// That no `min` or `max` holds the index back. A thread that a clamp sends to
/// another's element tends to throw away what it reads.
static Term isUnclamped(Term Offset) {
  Term Result = Offset.context().boolean(true);
  sym::walk(Offset.plain(), [&](Term T) {
    if ((T.is(Op::Min) || T.is(Op::Max)) &&
        T[0].mentions(trait::Thread) != T[1].mentions(trait::Thread))
      Result = Result && sym::equal(T, T[T[1].mentions(trait::Thread)]);
    return !T.isVariable();
  });
  return Result;
}

/// That two stored values differ, where that can be told: for integers, and for
/// loads from one buffer.
static Term areUnequal(const DeviceRun &Run, Term A, Term B) {
  if (Run.loadedFrom(A) && Run.loadedFrom(B) && A.serial() == B.serial() &&
      !A.operands().empty() && !B.operands().empty()) {
    A = A[0];
    B = B[0];
  }
  const bool IsKnown = !A.mentions(trait::Unknown) &&
                       !B.mentions(trait::Unknown) && A.type().isInteger() &&
                       B.type().isInteger();
  return IsKnown ? ~sym::equal(A, B) : Run.terms().boolean(true);
}

/// `flags |= 1` comes out the same, however many threads do it at once.
static bool isIdempotent(const Access &Store) {
  const Term T = Store.Datum ? sym::core(Store.Datum.plain()) : Term();
  return T &&
         llvm::is_contained({Op::BitOr, Op::BitAnd, Op::Min, Op::Max},
                            T.op()) &&
         llvm::any_of(T.operands(), [](Term Operand) {
           return Operand.constant().has_value();
         });
}

/// Whether \p Store only ever moves its element one way, as shortest paths do.
/// Those who read it can make do with either value.
static bool relaxes(const DeviceRun &Run, const Access &Store) {
  if (!Store.Datum || !Store.Buffer->isGridWide())
    return false;
  return llvm::any_of(Run.Accesses, [&](const Access &Old) {
    if (Old.writes() || Old.Buffer != Store.Buffer || !Old.Datum ||
        !samePlace(Old, Store))
      return false;
    const auto Weighs = [&](Term T) {
      return T.operands().size() == 2 &&
             (T[0] == Old.Datum.plain() || T[1] == Old.Datum.plain());
    };
    const Term New = Store.Datum.plain();
    if (New.is(Op::Min) || New.is(Op::Max))
      return Weighs(New) && !llvm::all_of(New.operands(), [&](Term T) {
               return Run.loadedFrom(T);
             });
    return static_cast<bool>(sym::findIn(Store.When.plain(), [&](Term T) {
      return T.type().isBool() && !T.is(Op::Equal) && Weighs(T) &&
             llvm::is_contained(T.operands(), New) && !Run.loadedFrom(New);
    }));
  });
}

/// Whether \p When has `edge[t] <= key && key < edge[t + 1]`, which holds in
/// one thread if the edges are sorted.
static bool findsBracket(Term When) {
  llvm::SmallVector<sym::Inequality> Tests;
  for (const Term Condition : sym::conjunctsOf(When.plain()))
    if (const std::optional<sym::Inequality> Test =
            sym::asInequality(Condition))
      Tests.push_back(*Test);
  const auto IsEdge = [](Term T) {
    return T.mentions(trait::Loaded) && T.mentions(trait::ThreadIdx);
  };
  return llvm::any_of(Tests, [&](const sym::Inequality &Below) {
    return llvm::any_of(Tests, [&](const sym::Inequality &Above) {
      return Below.Larger == Above.Smaller &&
             !Below.Larger.mentions(trait::ThreadIdx) &&
             IsEdge(Below.Smaller) && IsEdge(Above.Larger);
    });
  });
}

/// That the threads store the totals of two warps, which have each read data of
/// their own. Such a value lists only the indices that it varies with.
static Term totalsDiffer(const ThreadPair &Threads, const Access &Store) {
  const DeviceRun &Run = Threads.Run;
  const Term Never = Run.terms().boolean(false);
  const auto Shuffle = llvm::find_if(Run.Barriers, [&](const Barrier &B) {
    return B.Joins != Barrier::Tile ||
           (B.Result && sym::contains(Store.Datum, B.Result));
  });
  if (Shuffle == Run.Barriers.end() || Shuffle->Joins != Barrier::Tile ||
      Threads.Kind != ThreadPair::InOneBlock || !Run.blockSize().constant() ||
      !Store.Datum.dependsOn(trait::Loaded))
    return Never;
  Term Differ;
  for (const Access &A : Run.Accesses) {
    if (A.writes() || A.Time > Shuffle->Time ||
        A.Buffer->Space == Region::Local ||
        !A.Offset.dependsOn(trait::ThreadIdx))
      continue;
    if (!A.Buffer->isGridWide() || A.Offset.dependsOn(trait::Unknown))
      return Never;
    const Term Own = ~sym::equal(A.Offset, Threads.alongside(A.Offset));
    Differ = Differ ? Differ && Own : Own;
  }
  const Term Lane = Run.rank() % Run.terms().integer(WarpSize);
  return Differ ? Differ && sym::equal(Lane, Threads.alongside(Lane)) : Never;
}

/// Leaves out the conflicts whose order cannot matter.
static bool requireHarm(const ThreadPair &Threads, const Prover &P,
                        AccessPair &C) {
  const Access &First = *C.Earlier, &Second = *C.Later;
  if (P.excuses("a search of sorted edges picks one thread",
                !C.Around && findsBracket(First.When) &&
                    findsBracket(Second.When)))
    return false;
  // Data that picks the threads which store may well pick just one.
  if (samePlace(First, Second) && C.Hazard != Race::LostUpdate &&
      (C.Hazard == Race::TwoStores
           ? First.Action == Second.Action && First.Datum && Second.Datum
           : First.When.plain() == Second.When.plain()))
    for (const Term Unknown : unknownsOf(First.When && Second.When))
      C.Reach = C.Reach && Threads.alike(Unknown);
  if (C.Hazard == Race::TwoStores) {
    if (First.Action != Second.Action)
      return true;
    if (!First.Datum || !Second.Datum)
      return !P.excuses("one statement stores a value out of sight",
                        First.At == Second.At);
    if (First.Datum.plain() == Second.Datum.plain() || First.At == Second.At)
      C.Fault = C.Fault &&
                (Threads.differs(First.Datum) || totalsDiffer(Threads, First));
    else
      C.Fault = C.Fault && areUnequal(Threads.Run, First.Datum.plain(),
                                      Threads.second(Second.Datum));
    return true;
  }
  const Access &Store = First.writes() ? First : Second;
  if (C.Hazard == Race::LostUpdate
          ? P.excuses("the update comes out the same in any order",
                      isIdempotent(Store))
          : P.excuses("the stores move the element only one way",
                      !samePlace(First, Second) && relaxes(Threads.Run, Store)))
    return false;
  if (C.Hazard == Race::ReadAfterWrite) {
    // A thread that reads its own store leaves two stores to be judged.
    if (First.Action == Access::Write && !C.Around)
      C.Fault = C.Fault && ~(Threads.alongside(First.When) &&
                             sym::equal(Threads.alongside(First.Offset),
                                        Threads.second(Second.Offset)));
    return !P.excuses("the read only spares an atomic or a flag",
                      First.Action == Access::Atomic &&
                          samePlace(First, Second) &&
                          First.Time >= Second.Time);
  }
  if (C.Hazard == Race::LostUpdate || !samePlace(First, Second))
    return true;
  // A peek that only spares an atomic, or a store of the same flag.
  const bool Tests = First.Datum && sym::contains(Second.When, First.Datum);
  return !P.excuses(
      "the read only spares an atomic or a flag",
      Second.Action == Access::Atomic ||
          (Tests && Second.Datum && !Second.Datum.dependsOn(trait::Varying)));
}

/// Loaded indices are distinct, unless they are loaded from one place or the
/// code gives them a small range.
static bool requireOneAddress(ThreadPair &Threads, AccessPair &C) {
  const DeviceRun &Run = Threads.Run;
  const Access &First = *C.Earlier, &Second = *C.Later;
  const auto OnDevice = [&](const Access &A) {
    llvm::SmallVector<Term, 4> Unknowns = unknownsOf(A.Offset);
    llvm::erase_if(Unknowns,
                   [&](Term T) { return Threads.Data.isFromHost(T); });
    return Unknowns;
  };
  const llvm::SmallVector<Term, 4> Mine = OnDevice(First),
                                   Theirs = OnDevice(Second);
  if (Mine.empty() && Theirs.empty())
    return true;

  const Access &Indexed = Mine.empty() ? Second : First;
  bool MayChoose = false;
  if (Mine.empty() || Theirs.empty()) {
    MayChoose = Threads.Data.lookupsIn(Indexed).has_value();
    // Where a table in dynamic shared memory ends is not known, but it has a
    // first entry.
    if (!MayChoose && Threads.Data.looksUpInDynamicTable(Indexed)) {
      MayChoose = true;
      for (const Term Key : OnDevice(Indexed))
        C.Fault =
            C.Fault && sym::equal(Mine.empty() ? Threads.second(Key) : Key, 0);
    }
  } else if (C.Hazard == Race::LostUpdate) {
    // There are only 256 bytes.
    const bool AreBytes =
        Threads.Data.isData(First.Offset) && llvm::all_of(Mine, [](Term T) {
          return T.type().Bits == 8 && T.mentions(trait::ThreadIdx);
        });
    MayChoose =
        Threads.Data.statedIn(First, Loads::ByConstantTest) ||
        (AreBytes && Threads.admits(Run.blockSize() * Run.GridDim[0] > 256));
  }
  if (MayChoose) {
    C.Reach = C.Reach && Threads.choose(Indexed.Offset, C.Allowed, false);
    return true;
  }

  // A loaded length that spaces the threads out is as valid as a loaded index.
  const auto Spaces = [&](const auto &Monomial) {
    return llvm::any_of(Monomial.first,
                        [&](Term T) {
                          return llvm::is_contained(Mine, sym::core(T));
                        }) &&
           llvm::any_of(Monomial.first, [](Term T) {
             return T.mentions(trait::Thread) && !T.mentions(trait::Unknown);
           });
  };
  if (Mine != Theirs ||
      llvm::any_of(sym::Polynomial::of(First.Offset).monomials(), Spaces))
    return false;
  for (const Term Unknown : Mine) {
    if (Unknown.operands().empty() && !Run.loadedFrom(Unknown))
      return false;
    C.Fault = C.Fault && Threads.alike(Unknown) &&
              sym::equal(Unknown, Threads.second(Unknown));
  }
  return true;
}

bool applyExceptions(ThreadPair &Threads, const Prover &P, AccessPair &C) {
  if (!C.Earlier->writes() && C.Hazard != Race::LostUpdate)
    C.Fault = C.Fault && isUnclamped(C.Earlier->Offset);
  if (!C.Later->writes())
    C.Fault = C.Fault && Threads.second(isUnclamped(C.Later->Offset));
  return requireHarm(Threads, P, C) &&
         !P.excuses("loaded subscripts are presumed distinct",
                    !requireOneAddress(Threads, C)) &&
         !P.excuses("the threads store the same value", C.Fault.isFalse());
}

} // namespace cudatidy
