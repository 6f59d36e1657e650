// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-grid-coverage: a grid that stops short of the data. The test is whether
/// one more block would still have found work that nothing else does.

#include "../Check.h"
#include "../Guards.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;

namespace cudatidy {

namespace {
struct Shortfall {
  Witness Proof;
  EvidenceRule Rule;
  unsigned Axis;
  const Access *Missed;
  /// The first position without a thread, and where the positions should end.
  Term Position, Limit;
  std::optional<Guard> Test;
  std::optional<Quotient> Blocks;
  /// The axis whose grid extent was worked out from Limit instead.
  std::optional<unsigned> SwappedWith;
};
} // namespace

/// Whether another launch, or the host, deals with what this launch leaves.
static bool isFinishedElsewhere(CheckContext &C, const DeviceRun &Run,
                                const Shortfall &S) {
  const Witness &W = S.Proof;
  const Access &A = *S.Missed;
  if (S.Blocks && S.Blocks->Rounds == Quotient::Down &&
      llvm::any_of(Run.Host->Remainders, [&](const auto &Taken) {
        return sym::sameValue(Taken.first, S.Blocks->Elements) &&
               sym::sameValue(Taken.second, S.Blocks->PerBlock);
      }))
    return true;
  sym::Assignment First = W.Values;
  First[Run.BlockIdx[S.Axis]] = First[Run.ThreadIdx[S.Axis]] = 0;
  return llvm::any_of(Run.Host->Launches, [&](const Launch &L) {
    const bool GetsBuffer = llvm::any_of(L.Arguments, [&](const Argument &X) {
      return X.Given.Base == A.Buffer;
    });
    if (L.Run == &Run)
      return false;
    // A small fixed launch beside a proper one is a warm-up.
    if (!S.Blocks && L.Kernel == Run.Function &&
        S.Proof.Grid == Triple{1, 1, 1})
      return true;
    if (!GetsBuffer)
      return false;
    if (!L.Run)
      return true;
    // Another kernel that does the whole buffer is another stage, not the rest.
    Prover Other = C.prover(L.Run);
    return Other.mayTouch(W, A.Buffer, W.valueOf(A.Offset), A.writes()) &&
           (L.Kernel == Run.Function ||
            !Other.mayTouch(W, A.Buffer, sym::evaluate(A.Offset, First),
                            A.writes()));
  });
}

static bool sameInputs(Term A, Term B) {
  return inputsWithin(A, B) && inputsWithin(B, A);
}

static EvidenceRule ruleFor(const DeviceRun &Run, Shortfall &S) {
  for (const unsigned Axis : EveryAxis)
    if (const auto Q = quotientOf(Run.GridDim[Axis]);
        Axis != S.Axis && Q && S.Blocks &&
        sym::sameValue(Q->Elements, S.Limit) &&
        !sym::sameValue(S.Blocks->Elements, S.Limit))
      S.SwappedWith = Axis;
  if (!(Run.GridDim[S.Axis] + S.Limit).dependsOn(trait::Free))
    return EvidenceRule::EveryInput;
  if (!S.Blocks)
    return EvidenceRule::SomeInput;
  if (S.SwappedWith)
    return EvidenceRule::SwappedAxes;
  if (S.Blocks->Rounds == Quotient::CeilingOfInteger)
    return EvidenceRule::RoundedUpGrid;
  // A grid for n / 4 vectors may count on n being a multiple of 4.
  const sym::Polynomial Gap = sym::Polynomial::of(S.Limit - S.Blocks->Elements);
  // Whoever takes a whole block off the size means to leave the ends out.
  if (S.Blocks->Rounds == Quotient::Up &&
      (S.Blocks->PerBlock <= Gap.constant().value_or(0)).isTrue())
    return EvidenceRule::SomeInput;
  const bool SizedFromLimit =
      sameInputs(S.Limit, S.Blocks->Elements) &&
      (Gap.constant() || !sym::findIn(S.Blocks->Elements.plain(), [](Term T) {
         return T.is(Op::Div) || T.is(Op::Shr) || T.is(Op::Select) ||
                T.is(Op::Min);
       }));
  return S.Test && SizedFromLimit ? EvidenceRule::GuardExpectsMore
                                  : EvidenceRule::SomeInput;
}

/// Whether \p Position starts over as \p Index grows, so that it has no end.
static bool wrapsAround(Term Position, Term Index) {
  return llvm::all_of(sym::Polynomial::of(Position).atoms(Index.traits()),
                      [](Term Atom) { return Atom.is(Op::Rem); });
}

static std::optional<Shortfall> findShortfall(CheckContext &C,
                                              const DeviceRun &Run, Prover &P,
                                              const Access &A, unsigned Axis,
                                              Term Index) {
  Shortfall S{.Axis = Axis, .Missed = &A};
  const bool ByBlock = Index == Run.BlockIdx[Axis];
  S.Blocks = quotientOf(Run.GridDim[Axis]);
  for (const Guard &G : guardsOf(A.When))
    if (!S.Test && G.Index.dependsOn(Index.traits()) &&
        !wrapsAround(G.Index, Index))
      S.Test = G;
  if (S.Test) {
    S.Position = S.Test->Index;
    S.Limit = S.Test->limit();
  } else if (ByBlock && S.Blocks && S.Blocks->Rounds != Quotient::Up) {
    S.Position = positionIn(Run, A.Offset, Axis, S.Blocks->PerBlock);
    S.Limit = S.Blocks->Elements;
  }
  const Term Outside = outOfBounds(A);
  if (!S.Position || S.Position.dependsOn(trait::Counter) ||
      isChunk(S.Position))
    return std::nullopt;
  // A test on threadIdx alone often just fits a block to a short row.
  const bool SpansData = S.Blocks ? sym::sameValue(S.Blocks->Elements, S.Limit)
                                  : Outside && !S.Limit.dependsOn(trait::Free);
  if (!ByBlock && !(SpansData && A.writes()))
    return std::nullopt;
  S.Rule = ruleFor(Run, S);
  if (isOnlyPossible(S.Rule) && !C.isStrict())
    return std::nullopt;

  P.nextCandidate();
  // Blocks can count down from the end, so that one more has no position.
  const Term Wanted = S.Position < S.Limit && S.Position >= 0;
  const std::optional<Witness> W =
      P.findBeyond(Index, A.When, Outside ? Wanted && ~Outside : Wanted);
  const auto IsMissed = [&](const Witness &Gap) {
    return !P.mayTouch(Gap, A.Buffer, Gap.valueOf(A.Offset), A.writes());
  };
  if (!W || P.excuses("another access fills the gap", !IsMissed(*W)))
    return std::nullopt;
  // `i <= n` on a grid for n is one too many, unless the buffer ends just
  // there.
  const Term Bytes = A.Buffer->Bytes ? A.Buffer->Bytes : A.Buffer->Requested;
  if (S.Test && !S.Test->Strict && S.Blocks &&
      S.Blocks->Rounds == Quotient::Up &&
      sym::sameValue(S.Blocks->Elements, S.Test->Bound) &&
      (!Bytes || Bytes.dependsOn(trait::Unknown) ||
       W->valueOf(Bytes) != W->valueOf(A.Offset) + A.Size))
    return std::nullopt;
  S.Proof = *W;
  if (P.excuses("another launch or the host does the rest",
                isFinishedElsewhere(C, Run, S)))
    return std::nullopt;
  S.Proof = C.natural(*W, IsMissed);
  return S;
}

/// Whether \p Run stays in bounds and in step if \p Division gives more blocks.
static bool toleratesMoreBlocks(const DeviceRun &Run, const Expr *Division) {
  return llvm::all_of(Run.Accesses, [&](const Access &A) {
    if (!A.Buffer->isGridWide() || !A.Offset.dependsOn(trait::BlockIdx) ||
        isComputedBy(A.Buffer->Bytes, Division))
      return true;
    // `sums[blockIdx.x]` needs one more element, whatever the guard.
    return A.Offset.dependsOn(trait::ThreadIdx) ==
               A.When.dependsOn(trait::ThreadIdx) &&
           llvm::any_of(guardsOf(A.When), [&](const Guard &G) {
             return G.Index.dependsOn(trait::BlockIdx) &&
                    !keepsFromBarrier(Run, G.Comparison);
           });
  });
}

/// Whether each variable that \p S names went into \p T.
static bool readsVariablesOf(Term T, const Stmt *S) {
  const auto *Name = dyn_cast_or_null<DeclRefExpr>(S);
  if (!Name)
    return S && llvm::all_of(S->children(), [&](const Stmt *Child) {
             return readsVariablesOf(T, Child);
           });
  return isa<FunctionDecl>(Name->getDecl()) || sym::findIn(T, [&](Term Part) {
           const auto *Read =
               exprOf(Part)
                   ? dyn_cast<DeclRefExpr>(exprOf(Part)->IgnoreParenImpCasts())
                   : nullptr;
           return Read && Read->getDecl() == Name->getDecl();
         });
}

static void addFix(const DeviceRun &Run, const Shortfall &S, Edits &Change) {
  // A larger grid needs a guard, and a helper may serve other callers.
  const auto *Division = dyn_cast_or_null<BinaryOperator>(
      S.Blocks ? exprOf(S.Blocks->Division) : nullptr);
  const auto Own = [&](Term T) {
    const Expr *Found = nullptr;
    for (; !Found && T; T = T.is(Op::Label) || T.is(Op::Cast) ? T[0] : Term())
      if (isWrittenIn(Run.LaunchedBy->Caller, exprOf(T)))
        Found = exprOf(T);
    return Found;
  };
  Change.require(S.Test && Run.Reads & trait::BlockIdx);
  for (const Launch &L : Run.Host->Launches)
    if (!S.SwappedWith &&
        isComputedBy(L.Grid[0] + L.Grid[1] + L.Grid[2], Division))
      Change.require(L.Run && toleratesMoreBlocks(*L.Run, Division));
  if (const auto Other =
          quotientOf(Run.GridDim[S.SwappedWith.value_or(S.Axis)]);
      S.SwappedWith && S.Blocks && Other) {
    const Expr *Mine = Own(S.Blocks->Elements), *Theirs = Own(Other->Elements);
    // Otherwise it may be one caller that has its sizes the wrong way round.
    Change.require(!dependsOnCaller(Other->Elements, Theirs) ||
                   readsVariablesOf(S.Limit, Theirs));
    Change.replace(Mine, Change.operand(Theirs))
        .replace(Theirs, Change.operand(Mine));
  } else if (!S.Blocks || S.Blocks->Rounds == Quotient::Up || !Division ||
             Division->getOpcode() != BO_Div ||
             !isWrittenIn(Run.LaunchedBy->Caller, Division)) {
    Change.require(false);
  } else if (S.Blocks->Rounds == Quotient::CeilingOfInteger) {
    Change.insertBefore(Division->getRHS(), "(double)");
  } else {
    Change.require(Division->getType()->isIntegerType())
        .insertBefore(Division->getLHS(), "(")
        .insertAfter(Division->getLHS(),
                     " + " + Change.text(Division->getRHS()) + " - 1)");
  }
}

static std::string describeCause(const CheckContext &C, const Shortfall &S) {
  if (!(S.Proof.Run->Reads & trait::BlockIdx) && S.Proof.Grid[S.Axis] > 1)
    return "the kernel never reads blockIdx";
  if (S.SwappedWith)
    return formatv("grid.{0} and grid.{1} are swapped", "xyz"[S.Axis],
                   "xyz"[*S.SwappedWith]);
  if (S.Blocks && S.Blocks->Rounds == Quotient::Down)
    return C.quote(S.Blocks->Division) + " rounds down";
  if (S.Blocks && S.Blocks->Rounds == Quotient::CeilingOfInteger)
    return C.quote(S.Blocks->Division) + " rounds down before ceil sees it";
  return "the launch is too small";
}

static std::string remedyFor(const Shortfall &S) {
  if (!(S.Proof.Run->Reads & trait::BlockIdx) && S.Proof.Grid[S.Axis] > 1)
    return "index with 'blockIdx.x * blockDim.x + threadIdx.x'";
  if (S.SwappedWith)
    return "size each axis of the grid from the extent that the kernel walks "
           "along it";
  if (S.Blocks && S.Blocks->Rounds == Quotient::CeilingOfInteger)
    return "divide in floating point, or round up as in '(n + block - 1) / "
           "block'";
  return formatv(
      "launch enough blocks for all, as in '(n + block - 1) / block'{0}",
      S.Test ? "" : ", and guard the spare threads");
}

static void reportShortfalls(CheckContext &C, const DeviceRun &Run,
                             ArrayRef<Shortfall> Found) {
  const Shortfall &S =
      *llvm::min_element(Found, [](const Shortfall &A, const Shortfall &B) {
        return levelOf(A.Rule) < levelOf(B.Rule);
      });
  Witness W = S.Proof;
  const BufferView Buffer(W, *S.Missed);
  W.Reached = Buffer.index();
  const Expr *Site = Run.LaunchedBy->At;
  const Expr *Division = S.Blocks ? exprOf(S.Blocks->Division) : nullptr;
  Finding &F = C.report(
      S.Rule,
      (isWrittenIn(Run.LaunchedBy->Caller, Division) ? Division : Site)
          ->getBeginLoc(),
      formatv("{0}, so the threads cover {1} of {2} along {3} and none {4} {5}",
              describeCause(C, S), W.valueOf(S.Position),
              countOf(W.valueOf(S.Limit), "position"), "xyz"[S.Axis],
              verbOf(*S.Missed), Buffer.element()),
      W);
  F.Key = Site->getBeginLoc();
  F.Claims = {Claim::Untouched, S.Missed, {}, W.valueOf(S.Missed->Offset)};
  F.Subject = S.Missed->Offset + S.Missed->When;
  if (S.Test)
    F.note(exprOf(S.Test->Comparison)->getBeginLoc(),
           formatv("the kernel expects positions up to {0}",
                   W.valueOf(S.Limit) - 1));
  F.advise(F.Where, remedyFor(S));
  Edits Change = C.edits();
  for (const Shortfall &Each : S.SwappedWith ? ArrayRef(S) : Found)
    addFix(Run, Each, Change);
  F.Edits = Change.take();
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
  constexpr unsigned MaxAccesses = 4;
  // A kernel that only prints is a peek at the data.
  if (Run.isElementWise() || llvm::none_of(Run.Accesses, [](const Access &A) {
        return A.writes() && A.Buffer->isGridWide();
      }))
    return;
  SmallVector<Shortfall, Axes> Found;
  for (const unsigned Axis : EveryAxis) {
    const Term Index =
        (Run.Reads & trait::BlockIdx ? Run.BlockIdx : Run.ThreadIdx)[Axis];
    if (Run.extentOf(Index).dependsOn(trait::UnknownExtent))
      continue;
    // Loads may stop short of their guard, as long as the results do not.
    SmallVector<const Access *> Work;
    for (const Access &A : Run.Accesses)
      if (A.Buffer->isGridWide() && A.Offset.dependsOn(Index.traits()) &&
          !A.Offset.dependsOn(trait::Unknown))
        Work.push_back(&A);
    const auto IsResult = [&](const Access *A) {
      return A->writes() && A->Offset.dependsOn(trait::ThreadIdx);
    };
    if (llvm::any_of(Work, IsResult))
      llvm::erase_if(Work, std::not_fn(IsResult));
    for (const Access *A : ArrayRef(Work).take_front(MaxAccesses))
      if (const auto S = findShortfall(C, Run, P, *A, Axis, Index)) {
        Found.push_back(*S);
        break;
      }
  }
  if (!Found.empty())
    reportShortfalls(C, Run, Found);
}

void checkGridCoverage(CheckContext &C) { C.forEachDeviceRun(checkRun); }

} // namespace cudatidy
