// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-grid-stride: a loop that shares work among threads, and whose step
/// disagrees with its start, or whose body breaks it.

#include "LoopBodies.h"
#include "cuda-tidy/Evidence/Samples.h"

using namespace clang;

namespace cudatidy {

using sym::Polynomial;

namespace {
/// The numbers that the threads start at: 0, Unit, ... up to Span.
struct Starts {
  /// The index that counts slowest.
  Term Outermost;
  SmallVector<Term> Indices;
  Term Span;
};
} // namespace

/// How far \p Start moves as the outermost index goes from 0 to \p Extent.
static Polynomial spanOf(const Starts &S, Term Start, Term Extent) {
  const Term Zero = Start.context().integer(0);
  const auto At = [&](Term Outermost) {
    sym::Substitution Values;
    for (const Term Index : S.Indices)
      Values[Index] = Index == S.Outermost ? Outermost : Zero;
    return launchForm(sym::substitute(Start, Values));
  };
  return At(Extent) - At(Zero);
}

/// An index that also moves the bound picks the thread's own range instead.
static std::optional<Starts> startsOf(const DeviceRun &Run, Term Start,
                                      Term Bound) {
  Starts S;
  for (const Term Index : llvm::concat<const Term>(Run.ThreadIdx, Run.BlockIdx))
    if (Start.dependsOn(Index.traits()) && !Bound.dependsOn(Index.traits()))
      S.Indices.push_back(Index);
  if (S.Indices.empty() || Start.dependsOn(trait::Unknown))
    return std::nullopt;
  S.Outermost = S.Indices.back();
  // Lanes that start over in each warp have no last thread to look beyond.
  if (sym::findIn(Start.plain(), [&](Term T) {
        return (T.is(Op::Rem) || T.is(Op::BitAnd)) &&
               T.mentions(S.Outermost.traits());
      }))
    return std::nullopt;

  S.Span = spanOf(S, Start, Run.extentOf(S.Outermost)).toTerm(Run.terms());
  return S;
}

/// The accesses that are the loop's work: its stores, or else its loads.
static SmallVector<const Access *>
workOf(const DeviceRun &Run, const LoopSummary &L, const Induction &I) {
  SmallVector<const Access *> Work;
  for (const Access &A : Run.Accesses)
    if (A.isInside(L) && A.Buffer->Space != Region::Local &&
        !A.Offset.dependsOn(trait::Unknown) &&
        sym::contains(A.Offset, I.Current))
      Work.push_back(&A);
  const auto IsGlobalStore = [](const Access *A) {
    return A->writes() && A->Buffer->isGridWide();
  };
  if (llvm::any_of(Work, IsGlobalStore))
    llvm::erase_if(Work, std::not_fn(IsGlobalStore));
  return Work;
}

/// Loads overlap on purpose when tiles are staged, or when each thread pairs an
/// element of its own with the later ones.
static bool mayShareLoads(const DeviceRun &Run, const LoopSummary &L,
                          const Induction &I) {
  return L.HasBarrier || !I.Step.mentions(trait::Extent) ||
         llvm::any_of(Run.Accesses, [&](const Access &A) {
           return !A.isInside(L) && !A.writes() && A.Buffer->isGridWide() &&
                  sym::sameValue(A.Offset, I.Start * A.Size);
         });
}

/// Another launch may take the gaps, and a constant step may be a row's pitch.
static bool mayLeaveGaps(const Induction &I, const Starts &S) {
  const Int Span = S.Span.constant().value_or(0);
  return isChunk(I.Start) || (!I.Step.mentions(trait::Extent) &&
                              (Span == 0 || Span % WarpSize != 0 ||
                               I.Step.constant().value_or(1) % Span != 0));
}

/// If no block has data of its own, it is the start that is wrong.
static bool lacksBlockInStart(const Induction &I, const Access &A) {
  return I.Step.mentions(trait::GridDim) &&
         !A.Offset.dependsOn(trait::BlockIdx);
}

static Fix fixFor(const CheckContext &C, const DeviceRun &Run,
                  const LoopSummary &L, const Induction &I, const Starts &S,
                  const Access &A) {
  NamesInScope Names(Run, L.Statement);
  // This fixes the order in which a product names them.
  const Term Threads = Names.restate(Run.BlockDim[0] * Run.GridDim[0]);
  const Term Start = Names.restate(I.Start);
  if (!Start || hasUnseenBranches(Run))
    return {};
  Edits Change = C.edits();
  if (lacksBlockInStart(I, A)) {
    const Term Step = Names.restate(I.Step);
    return Change
        .require(sym::sameValue(Start, Run.ThreadIdx[0]) && Step &&
                 sym::sameValue(Step, Threads))
        .replace(writtenAs(C.units(), I.Start),
                 "blockIdx.x * blockDim.x + threadIdx.x")
        .take();
  }
  const std::string Span = NamesInScope::spell(
      spanOf(S, Start, Names.restate(Run.extentOf(S.Outermost))));
  return Change.require(!Span.empty())
      .replace(writtenAs(C.units(), I.Step), Span)
      .take();
}

static void checkInduction(CheckContext &C, const DeviceRun &Run, Prover &P,
                           const LoopSummary &L, const Induction &I,
                           const Guard &Test) {
  const std::optional<Starts> S = startsOf(Run, I.Start, Test.Bound);
  if (!S || I.Step.dependsOn(trait::Varying | trait::Unknown) ||
      sym::sameValue(S->Span, I.Step))
    return;
  // Only a step that stands for a number of threads claims to share the work.
  const bool CountsThreads =
      I.Step.mentions(trait::Extent) ||
      (I.Step.constant().value_or(0) > 1 &&
       (llvm::any_of(Run.BlockDim,
                     [&](Term T) { return sym::sameValue(T, I.Step); }) ||
        Run.BlockDim[0].constant().value_or(1) %
                I.Step.constant().value_or(1) ==
            0 ||
        I.Step.constant().value_or(1) % WarpSize == 0) &&
       !S->Span.dependsOn(trait::UnknownExtent) &&
       // A block that the caller picks may always be the constant.
       !sym::core(Run.BlockDim[0].plain()).is(Op::Symbol));
  if (P.excuses("the step is no count of threads", !CountsThreads))
    return;

  // A step that counts warps is meant for blocks of whole warps.
  const auto Divides = [](Term T) {
    return (T.is(Op::Div) || T.is(Op::Shr)) && T.mentions(trait::BlockDim);
  };
  if (P.excuses("the step suits blocks of whole warps",
                sym::findIn(I.Step, Divides) &&
                    P.isImpossible(
                        withUsualBlock(Run, P, Run.terms().boolean(true)) &&
                        ~sym::equal(S->Span, I.Step))))
    return;

  const auto In = [&](Term T, Int Iteration) {
    return sym::substitute(T.plain(),
                           {{L.Counter, Run.terms().integer(Iteration)}});
  };
  for (const Access *A : workOf(Run, L, I)) {
    if (P.excuses("each block has a row of its own",
                  hasOwnRow(*A, S->Outermost, I.Start)))
      continue;
    std::optional<Witness> W;
    P.nextCandidate();
    std::string Result;
    const bool Global = A->Buffer->isGridWide();

    const Term Always = Run.terms().boolean(true);
    if (Global && (A->writes() || !mayShareLoads(Run, L, I)))
      W = P.findPair(S->Indices, In(A->When, 0), In(A->Offset, 0),
                     In(A->Offset, 1), In(A->When, 1));
    // A loop over a short tail goes round again only in a tiny block.
    if (P.excuses(
            "it needs a tiny block",
            W && Run.blockSize().dependsOn(trait::Free) &&
                P.rulesOut(withUsualBlock(Run, P, Always) && In(A->When, 1))))
      continue;
    if (W) {
      W = C.natural(*W);
      Result = formatv("{0} and {1} both {2} {3}", describeThread(*W, 1),
                       describeThread(*W, 0), verbOf(*A).drop_back(),
                       BufferView(*W, *A).element());
    } else {
      // One more thread would start on an element that nobody else gets to.
      if (!P.excuses("the gaps may be meant", mayLeaveGaps(I, *S)))
        W = P.findBeyond(S->Outermost, In(A->When, 0), S->Span < I.Step);
      const auto IsMissed = [&](const Witness &Gap) {
        return !P.mayTouch(Gap, A->Buffer, Gap.valueOf(A->Offset),
                           /*WritesOnly=*/false);
      };
      if (!W || P.excuses("another access fills the gap", !IsMissed(*W)))
        continue;
      // `a[i] + a[i + blockDim.x]` with a step of two blocks leaves no gap.
      // What it seems to miss lies past the data, and the next round would read
      // it.
      const std::optional<Witness> Longer = P.findBeyond(
          S->Outermost, In(A->When, 0) && In(A->When, 1), S->Span < I.Step);
      if (P.excuses("another access fills the gap",
                    Longer && !IsMissed(*Longer)))
        continue;
      W = C.natural(*W, IsMissed);
      Result = formatv("no thread {0} {1}", verbOf(*A),
                       BufferView(*W, *A).element());
    }

    W->Reached = BufferView(*W, *A).index();
    const Expr *Step = writtenAs(C.units(), I.Step);
    const Expr *Update = writtenAs(C.units(), I.Update);
    Finding &F = C.report(
        EvidenceRule::SharedLoop,
        Update ? Update->getBeginLoc() : L.Statement->getBeginLoc(),
        formatv("the threads start over a range of {0} but '{1}' steps by "
                "{2}{3}, so {4}",
                W->valueOf(S->Span), I.Variable->Name,
                Step && !isa<IntegerLiteral>(Step) ? C.quote(Step) + " = " : "",
                W->valueOf(I.Step), Result),
        *W);
    F.Cause = L.Counter;
    F.Claims = {W->Threads.size() > 1 ? Claim::Revisit : Claim::Untouched,
                A,
                {},
                W->valueOf(A->Offset)};
    for (const Term Index : S->Indices)
      F.Claims.Indices |= Index.traits();
    F.Subject = I.Start;
    if (const Expr *Start = writtenAs(C.units(), I.Start))
      F.note(Start->getBeginLoc(),
             formatv("'{0}' starts here", I.Variable->Name));
    F.advise(F.Where, lacksBlockInStart(I, *A)
                          ? "start at 'blockIdx.x * blockDim.x + threadIdx.x', "
                            "so that each block has its own share"
                      : S->Outermost.mentions(trait::BlockIdx)
                          ? "step by the number of threads in the grid, "
                            "usually 'blockDim.x * gridDim.x'"
                          : "step by the number of threads that share the "
                            "loop, usually 'blockDim.x'");
    F.Edits = fixFor(C, Run, L, I, *S, *A);
    return;
  }
}

static void checkLoop(CheckContext &C, const DeviceRun &Run, Prover &P,
                      const LoopSummary &L) {
  checkCounter(C, P, L);
  // `while (true)` has its test in a `break`.
  for (const Guard &Test : guardsOf(L.Test.isTrue() ? L.Completes : L.Test))
    for (const Induction &I : L.Inductions) {
      if (!sym::contains(Test.Index, I.Current))
        continue;
      checkInduction(C, Run, P, L, I, Test);
      if (I.Start.dependsOn(trait::Thread) && I.Step.mentions(trait::Extent) &&
          !L.Test.isTrue())
        checkBody(C, Run, P, L, I);
    }
}

void checkGridStride(CheckContext &C) {
  C.forEachDeviceRun([](CheckContext &C, const DeviceRun &Run, Prover &P) {
    for (const LoopSummary &L : Run.Loops)
      checkLoop(C, Run, P, L);
  });
}

} // namespace cudatidy
