// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Overflows.h"
#include "LargeInputs.h"
#include "cuda-tidy/Checks/Geometry.h"
#include "cuda-tidy/Evidence/Loads.h"
#include "cuda-tidy/Evidence/Realism.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;

namespace cudatidy {

/// The operations of one run that are tried at large sizes, and that are found
/// so.
constexpr unsigned MaxLargeSearches = 32, MaxLargeFindings = 8;

namespace {
class OverflowFinder {
public:
  OverflowFinder(const DeviceRun *Run, Prover &P, const OverflowScope &Scope)
      : Run(Run), P(P), Scope(Scope) {}

  /// \p Subscripted is the access whose subscript holds \p N, if one does.
  void examine(const NarrowOperation &N, Term When,
               const Access *Subscripted = nullptr);

  std::vector<Overflow> Found;

private:
  EvidenceRule ruleForLarge(const NarrowOperation &N,
                            const Access *Subscripted);
  std::optional<Witness> findRealistic(const NarrowOperation &N, Term When,
                                       const Access *Subscripted);

  const DeviceRun *Run;
  Prover &P;
  const OverflowScope Scope;
  llvm::DenseSet<std::pair<Term, Term>> Asked;
  llvm::DenseSet<const Expr *> Searched;
  std::optional<sym::TermSet> WideProducts;
  unsigned LargeFindings = 0;
};
} // namespace

/// That \p A lies inside a buffer which 32 bits cannot span, when its whole
/// subscript has only 32. Null otherwise.
static Term insideLargeBuffer(const Access &A) {
  const Int Bytes =
      A.Buffer->Bytes ? A.Buffer->Bytes.constant().value_or(0) : 0;
  if (Bytes / std::max<Int>(A.Size, 1) <= sym::I32.max())
    return {};
  const Term Index =
      sym::findIn(A.Offset, [](Term T) { return T.type().Bits == 32; });
  if (!Index || !sym::sameValue(Index * A.Size, A.Offset))
    return {};
  return (exactValue(sym::peel(Index)) + 1) * A.Size <= Bytes;
}

/// The factor of the product \p T that varies, if the other is a size. Else
/// null.
static Term scaledIndexOf(Term T) {
  if (T.is(Op::Mul) && exprOf(T))
    for (const unsigned Side : {0, 1})
      if (T[Side].dependsOn(trait::BlockIdx) &&
          !T[1 - Side].dependsOn(trait::Varying) &&
          T[1 - Side].dependsOn(trait::Input) &&
          !T[1 - Side].mentions(trait::Extent))
        return T[Side];
  return {};
}

/// The 64-bit products in the subscripts of \p Run that scale an index.
static sym::TermSet wideProductsOf(const DeviceRun &Run) {
  sym::TermSet Products;
  llvm::DenseSet<Term> Seen;
  for (const Access &A : Run.Accesses)
    if (A.Buffer->isGridWide())
      sym::walk(A.Offset, [&](Term T) {
        if (T.type().Bits == 64 && scaledIndexOf(T))
          Products.insert(T.plain());
        return Seen.insert(T).second;
      });
  return Products;
}

/// Whether \p N multiplies 64-bit sizes in 32 bits, only to widen the result.
static bool multipliesNarrowedSizes(const NarrowOperation &N) {
  const sym::TermSet Sizes = sym::symbolsOf(N.Exact, trait::Input);
  return N.Operation.is(Op::Mul) && N.IsDirect &&
         isa_and_present<CastExpr>(N.Widening) && Sizes.size() > 1 &&
         llvm::all_of(Sizes, [](Term T) { return T.type().Bits == 64; });
}

/// Whether \p N is a loaded row times a width.
static bool scalesLoadedRow(const DeviceRun &Run, const NarrowOperation &N) {
  constexpr Int LeastWidth = 256;
  const auto Is = [&](unsigned Side) {
    const Term Row = sym::core(N.Operation[Side].plain()),
               Width = N.Operation[1 - Side];
    return Run.loadedFrom(Row) && Row.type().Bits >= 32 &&
           Row.mentions(trait::Varying) && Run.loadedFrom(Row)->isGridWide() &&
           !Width.dependsOn(trait::Unknown | trait::Varying) &&
           Width.constant().value_or(LeastWidth) >= LeastWidth;
  };
  return N.Operation.is(Op::Mul) && (Is(0) || Is(1));
}

/// That the iteration before did not have \p Fault. A test that has wrapped
/// could let a loop seem to go on where it has long ended.
static Term isFirstTime(Term Fault) {
  Term First = Fault.context().boolean(true);
  for (const Term Counter : sym::symbolsOf(Fault, trait::Counter))
    First =
        First &&
        (sym::equal(Counter, 0) ||
         ~sym::substitute(
             Fault.plain(),
             {{Counter, Fault.context().cast(Counter - 1, Counter.type())}}));
  return First;
}

EvidenceRule OverflowFinder::ruleForLarge(const NarrowOperation &N,
                                          const Access *Subscripted) {
  if (Subscripted && scaledIndexOf(N.Operation)) {
    if (!WideProducts)
      WideProducts = wideProductsOf(*Run);
    // Another access widens the index, and then scales it by the same size.
    if (llvm::any_of(*WideProducts,
                     [&](Term T) { return sym::sameValue(T, N.Operation); }))
      return EvidenceRule::WideNeighbour;
  }
  return Scope.IsAllocation && multipliesNarrowedSizes(N)
             ? EvidenceRule::NarrowedSizes
             : EvidenceRule::SomeInput;
}

std::optional<Witness>
OverflowFinder::findRealistic(const NarrowOperation &N, Term When,
                              const Access *Subscripted) {
  if (!Searched.insert(exprOf(N.Operation)).second ||
      P.excuses("the kernel has too many products to try them all",
                Searched.size() > MaxLargeSearches ||
                    LargeFindings == MaxLargeFindings))
    return std::nullopt;
  // A loaded row is one that the buffer has.
  if (const Term Bytes = Subscripted ? Subscripted->Buffer->Bytes : Term();
      Bytes && N.Exact.dependsOn(trait::Unknown))
    When = When && N.Exact * Subscripted->Size < Bytes;
  std::optional<Witness> W =
      findLargeInput(Run, P, N, P.withoutOpaqueTrips(When));
  const Launch *L = Run ? Run->LaunchedBy : Scope.Launched;
  if (!W ||
      P.excuses(
          "the input would not fit on a card",
          (L && !fitsOnCard(*W, *L)) ||
              ((L || Run) &&
               stretchesOneSide(*W, Run ? Run->Arguments : L->Arguments)) ||
              (Subscripted && idealValue(*W, Subscripted->Offset) > CardBytes)))
    return std::nullopt;
  ++LargeFindings;
  return W;
}

void OverflowFinder::examine(const NarrowOperation &N, Term When,
                             const Access *Subscripted) {
  const auto IsCause = [&](const Overflow &O) {
    return exprOf(O.Operation) == exprOf(N.Operation) ||
           sym::findIn(N.Operation, [&](Term T) { return T == O.Operation; });
  };
  const Term Inside = Subscripted ? insideLargeBuffer(*Subscripted) : Term();
  const bool IsLoadedRow = Subscripted && scalesLoadedRow(*Run, N);
  if (!Asked.insert({overflows(N).plain(), When.plain()}).second ||
      llvm::any_of(Found, IsCause) ||
      P.excuses("an operand is loaded or opaque",
                !Inside && !IsLoadedRow && N.Exact.dependsOn(trait::Unknown)))
    return;
  const Term Fault = overflows(N);
  if (Fault.isFalse())
    return;
  P.nextCandidate();
  When = When && P.limitsOfCounters(Fault && When);
  const sym::TermSet Open = sym::symbolsOf(
      (Fault && When && (Run ? Run->threadExists() : Fault)).plain(),
      trait::Free);
  const bool IsKnown = !Fault.dependsOn(trait::Unknown);
  std::optional<Witness> W;
  EvidenceRule Rule =
      Open.empty() ? EvidenceRule::AsWritten : EvidenceRule::RealCard;
  if (IsKnown &&
      llvm::all_of(Open, [](Term T) { return T.mentions(trait::Card); })) {
    W = P.find(P.withoutOpaqueTrips(When) && isFirstTime(Fault), Fault,
               {.AnySize = !Open.empty()});
  } else if (Inside &&
             !Inside.dependsOn(trait::Opaque | trait::GaveUp | trait::Free)) {
    Rule = EvidenceRule::LargeBuffer;
    W = P.find(When, Fault && Inside, {unknownsOf(Inside), /*AnySize=*/true});
  } else if ((IsKnown || IsLoadedRow) &&
             (N.Action != NarrowOperation::Conversion ||
              Scope.CountsConversions)) {
    Rule = ruleForLarge(N, Subscripted);
    if (Scope.Strict || !isOnlyPossible(Rule))
      W = findRealistic(N, When, Subscripted);
  }
  if (W)
    Found.push_back({N, Rule, std::move(*W)});
}

std::vector<Overflow> findOverflows(const DeviceRun &Run, Prover &P,
                                    bool Strict) {
  constexpr sym::Traits FromHost = trait::KernelArgument | trait::Extent;
  OverflowFinder Finder(&Run, P, {Strict});
  llvm::DenseSet<Term> Guards;
  for (const Access &A : Run.Accesses) {
    if (!A.Buffer->isGridWide())
      continue;
    Term Before = Run.terms().boolean(true);
    for (const Term Condition : sym::conjunctsOf(A.When)) {
      if (const std::optional<Guard> G = asGuard(Condition);
          G && Guards.insert(G->Comparison).second) {
        for (const NarrowOperation &N : narrowsIn(G->Bound, FromHost))
          Finder.examine(N, Before);
        // The guard may turn away a thread that has an element.
        const SmallVector<NarrowOperation> Parts =
            narrowsIn(G->Index, FromHost);
        if (!Parts.empty() &&
            sym::core(Parts.back().Operation) == sym::core(G->Index))
          for (const NarrowOperation &N : Parts)
            Finder.examine(N, Before && Parts.back().Exact < G->limit());
      }
      Before = Before && Condition;
    }
    const Argument *Passed = argumentFor(Run, A.Buffer);
    for (const NarrowOperation &N : narrowsIn(A.Offset, FromHost))
      if (!Passed || !sym::findIn(Passed->Given.Number,
                                  [&](Term T) { return T == N.Operation; }))
        Finder.examine(N, A.When, &A);
  }
  for (const LoopSummary &L : Run.Loops)
    if (llvm::none_of(Finder.Found, [&](const Overflow &O) {
          return !isOnlyPossible(O.Rule) && sym::contains(L.Test, O.Operation);
        }))
      llvm::append_range(Finder.Found, findOverflows(L, &Run, P, Strict));
  return std::move(Finder.Found);
}

bool feedsIndex(const DeviceRun &Run, const NarrowOperation &N) {
  const auto Holds = [&](Term T) {
    return llvm::any_of(narrowsIn(T), [&](const NarrowOperation &Part) {
      return exprOf(Part.Operation) == exprOf(N.Operation);
    });
  };
  return llvm::any_of(Run.Accesses, [&](const Access &A) {
    return Holds(A.Offset) ||
           llvm::any_of(guardsOf(A.When),
                        [&](const Guard &G) { return Holds(G.Bound); });
  });
}

std::vector<Overflow> findOverflows(Term Number, Prover &P,
                                    const OverflowScope &Scope) {
  OverflowFinder Finder(nullptr, P, Scope);
  for (const NarrowOperation &N : narrowsIn(Number))
    Finder.examine(N, Number.context().boolean(true));
  return std::move(Finder.Found);
}

std::vector<Overflow> findOverflows(const LoopSummary &L, const DeviceRun *Run,
                                    Prover &P, bool Strict) {
  OverflowFinder Finder(Run, P, {Strict});
  for (const Induction &I : L.Inductions) {
    const sym::Type Type = I.Current.type();
    if (Type.Bits != 32 || !exprOf(I.Update) ||
        !sym::contains(L.Test, I.Current) || isa<DoStmt>(L.Statement))
      continue;
    const Term GoesOn = sym::substitute(
        L.Test.plain(), {{I.Current.plain(), I.Current + I.Step}});
    Finder.examine({NarrowOperation::Step, I.Update,
                    (I.Current + exactValue(I.Step)).plain()},
                   L.Completes && GoesOn);
  }
  return std::move(Finder.Found);
}

} // namespace cudatidy
