// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Violations.h"
#include "cuda-tidy/Evidence/Samples.h"

using namespace clang;

namespace cudatidy {

/// Whether the inputs of \p W are sizes that the grid is rounded up from, and
/// fill no more than its first blocks. The code then expects them.
static bool fillsFirstBlocks(const DeviceRun &Run, const Witness &W,
                             Term Fault) {
  Term Sizes = Run.terms().integer(0);
  for (const unsigned Axis : EveryAxis) {
    const std::optional<Quotient> Q = quotientOf(Run.GridDim[Axis]);
    if (Q && Q->Rounds == Quotient::Up && W.Grid[Axis] <= 2)
      Sizes = Sizes + Q->Elements;
  }
  return inputsWithin(Fault, Sizes);
}

/// The extents, and the tests on the way to \p A, that hold back what \p Fault
/// varies with.
static Term limitsOn(const DeviceRun &Run, const Access &A, Term Fault) {
  const sym::TermSet Varying = sym::symbolsOf(Fault, trait::Varying);
  Term Limits = Fault.context().boolean(true);
  for (const Term Condition :
       sym::conjunctsOf((A.When && Run.threadExists()).plain()))
    if (llvm::any_of(sym::symbolsOf(Condition, trait::Varying),
                     [&](Term S) { return Varying.contains(S); }))
      Limits = Limits && Condition;
  return Limits;
}

/// Whether the buffer grows with each size that decides the fault, and is
/// overrun at every sample of them.
static bool failsAtAllSizes(const DeviceRun &Run, Prover &P, const Access &A,
                            Term Outside, Samples &Sizes) {
  const Term Deciding = Outside && limitsOn(Run, A, Outside);
  const Term Bytes = A.Buffer->Bytes;
  const Term Extents =
      Run.threadExists() && limitsOn(Run, A, Outside) && A.Offset > 0;
  if (!Bytes || !Bytes.dependsOn(trait::Free) ||
      !inputsWithin(Deciding, Bytes) || !inputsWithin(Bytes, Extents))
    return false;
  // An index that an input only shifts is as valid as the caller makes it.
  const Term Reaching = Run.threadExists() && A.When;
  return inputsWithin(A.Offset, Reaching) &&
         Sizes.allUneven(
             [&](Term Pins) { return P.admits(Pins && A.When); },
             [&](Term Pins) { return P.admits(Pins && A.When && Outside); });
}

/// A witness of a fault that turns on the thread alone, under a guard that only
/// trims the last chunk of the data: wherever there is a second chunk, the
/// thread is let through in the first. The length of the data may be loaded.
static std::optional<Witness> findInFullChunk(const DeviceRun &Run,
                                              const Loads &Data, Prover &P,
                                              const Access &A, Term Outside) {
  if (Outside.dependsOn(trait::Free | trait::Unknown | trait::Counter |
                        trait::BlockIdx) ||
      !Run.blockSize().constant() || !Data.isData(A.When))
    return std::nullopt;
  const Term Zero = Run.terms().integer(0);
  for (const Term Passes : sym::conjunctsOf(A.When.plain())) {
    if (!Passes.mentions(trait::ThreadIdx) || !sym::asInequality(Passes))
      continue;
    for (const Term Chunk : sym::variablesOf(Passes)) {
      if (!Chunk.is(Op::Symbol) ||
          !Chunk.mentions(trait::Counter | trait::BlockIdx))
        continue;
      sym::Substitution Next{{Chunk, Zero + 1}};
      for (const Term Index : Run.ThreadIdx)
        Next[Index] = Zero;
      for (const Term Unknown : unknownsOf(Passes))
        Next[Unknown] = Unknown;
      const Term Reach =
          A.When && sym::equal(Chunk, 0) && sym::substitute(Passes, Next);
      const WitnessChoices Allowed{unknownsOf(A.When)};
      std::optional<Witness> W = P.find(Reach, Outside, Allowed);
      if (!W)
        continue;
      Term Same = sym::equal(Chunk, 0);
      for (const Term Index : Run.ThreadIdx)
        Same = Same && sym::equal(Index, W->valueOf(Index));
      for (const Term Length : Allowed.Chosen)
        Same = Same && Length >= 0 && Length <= sym::I32.max() / 2;
      if (P.isImpossible(Same && sym::substitute(Passes, Next) && ~Passes))
        return W;
    }
  }
  return std::nullopt;
}

/// Applies the evidence rule to \p Outside, which says that \p A goes wrong.
static std::optional<BoundsViolation> judge(const DeviceRun &Run,
                                            const Loads &Data, Prover &P,
                                            const Access &A, Term Outside,
                                            bool Strict) {
  if (P.rangeOf(Outside, A.When).High == 0)
    return std::nullopt;
  WitnessChoices Allowed;
  if (Outside.dependsOn(trait::Unknown)) {
    const auto Stated = Data.statedIn(A, Loads::ByAnyTest);
    if (P.excuses("a loaded or opaque subscript is presumed valid", !Stated))
      return std::nullopt;
    Allowed.Chosen = *Stated;
  }
  // A branch for large blocks is dead in a kernel that is sized for small ones.
  const auto TestsBlock = [](Term T) {
    return T.dependsOn(trait::UnknownExtent) && !T.dependsOn(trait::Varying);
  };
  if (P.excuses("it needs a larger block than the code suits",
                llvm::any_of(sym::conjunctsOf(A.When.plain()), TestsBlock) &&
                    P.rulesOut(A.When && Run.BlockSuitsCode)))
    return std::nullopt;
  const Term Limits = limitsOn(Run, A, Outside);
  Samples Sizes(Run, P,
                sym::symbolsOf(Outside && Limits, trait::Input).getArrayRef(),
                A.Offset + Outside);
  const bool FailsAtRoundSizes = P.admits(Sizes.equal() && A.When && Outside);
  const bool MayBePossible =
      Strict && Run.LaunchedBy && !A.Buffer->isGridWide();
  const std::optional<Witness> W = FailsAtRoundSizes || MayBePossible
                                       ? P.find(A.When, Outside, Allowed)
                                       : std::nullopt;
  const auto InFullChunk = [&]() -> std::optional<BoundsViolation> {
    const std::optional<Witness> Full =
        FailsAtRoundSizes ? findInFullChunk(Run, Data, P, A, Outside)
                          : std::nullopt;
    return Full ? std::optional(
                      BoundsViolation{*Full, EvidenceRule::SecondChunk})
                : std::nullopt;
  };
  if (!W)
    return InFullChunk();

  sym::Substitution Loaded;
  for (const Term Unknown : W->Chosen)
    Loaded[Unknown] = Run.terms().integer(W->valueOf(Unknown), Unknown.type());
  const auto WithLoads = [&](Term T) {
    return sym::substitute(T.plain(), Loaded);
  };
  const bool IsFixed =
      !Outside.dependsOn(trait::Free) && Run.blockSize().constant();
  if (P.holdsForEveryInput(*W, WithLoads(A.When), WithLoads(Outside)) ||
      (!Loaded.empty() && !WithLoads(Outside).dependsOn(trait::Free) &&
       Data.statedIn(A, Loads::ByConstantTest) &&
       (IsFixed || !WithLoads(Outside).dependsOn(trait::Varying))))
    return BoundsViolation{*W, EvidenceRule::EveryInput};

  const bool IsSeen =
      Run.LaunchedBy &&
      !(Outside && (A.Offset.dependsOn(trait::BlockIdx) ? Run.threadExists()
                                                        : Run.blockSize() > 0))
           .dependsOn(trait::UnknownExtent);
  if (IsSeen && FailsAtRoundSizes) {
    if (IsFixed && fillsFirstBlocks(Run, *W, Limits))
      return BoundsViolation{*W, EvidenceRule::RoundedUpGrid};
    if (failsAtAllSizes(Run, P, A, Outside, Sizes))
      return BoundsViolation{*W, EvidenceRule::EverySample};
    if (Loaded.empty() && failsAtGuardEdge(Run, P, A, Outside))
      return BoundsViolation{*W, EvidenceRule::GuardEdge};
  }
  if (std::optional<BoundsViolation> Found = InFullChunk())
    return Found;
  if (IsSeen && MayBePossible)
    return BoundsViolation{*W, EvidenceRule::SomeInput};
  P.excuses("nothing shows that the code expects such sizes");
  return std::nullopt;
}

std::optional<BoundsViolation> findViolation(const DeviceRun &Run,
                                             const Loads &Data, Prover &P,
                                             const Access &A, bool Strict) {
  const Term Outside = outOfBounds(A);
  return Outside ? judge(Run, Data, P, A, Outside, Strict) : std::nullopt;
}

/// Whether an array's subscripts before \p E are all 0, which is how people
/// treat it as flat.
static bool isFlatView(const ArraySubscriptExpr *E, const ASTContext &AST) {
  const auto *Outer =
      dyn_cast<ArraySubscriptExpr>(E->getBase()->IgnoreParenImpCasts());
  return Outer && Outer->getIdx()->getIntegerConstantExpr(AST) ==
                      llvm::APSInt::get(0).extOrTrunc(32);
}

static std::optional<BoundsViolation>
findArrayRowViolation(const DeviceRun &Run, const Loads &Data, Prover &P,
                      const Access &A) {
  const ASTContext &AST = Run.Function->getASTContext();
  for (const auto *E = dyn_cast<ArraySubscriptExpr>(A.At); E;
       E = dyn_cast<ArraySubscriptExpr>(E->getBase()->IgnoreParenImpCasts())) {
    const Expr *Base = E->getBase()->IgnoreParenImpCasts();
    const ConstantArrayType *Row = AST.getAsConstantArrayType(Base->getType());
    // A member of one element stands for an array of any length.
    if (!Row || isa<DeclRefExpr>(Base) || Row->getZExtSize() <= 1 ||
        P.excuses("the array is used as flat", isFlatView(E, AST)))
      continue;
    const Term Column = subscriptIn(A, E);
    if (!Column)
      continue;
    const Term Pitch = Run.terms().integer(Row->getZExtSize());
    if (std::optional<BoundsViolation> Found =
            judge(Run, Data, P, A, Column >= Pitch, /*Strict=*/false)) {
      Found->Column = Column;
      Found->Pitch = Pitch;
      return Found;
    }
  }
  return std::nullopt;
}

/// The columns from one thread to the next.
static Int scaleOf(const DeviceRun &Run, const RowMajor &Form) {
  return sym::Polynomial::of(Form.Column)
      .coefficientOf(Run.ThreadIdx[0])
      .constant()
      .value_or(0);
}

/// Whether the guards show that the column of \p Form is meant to stay in its
/// row. Code that looks one step past a row often means to, and throws the
/// value away, so only these slips count.
static bool isMisguarded(const DeviceRun &Run, Prover &P, const Access &A,
                         const RowMajor &Form) {
  const SmallVector<Guard> Guards = guardsOf(A.When);
  const auto HoldsRowToPitch = [&](const Guard &G) {
    return sym::sameValue(G.Index, Form.Row) &&
           sym::sameValue(G.limit(), Form.Pitch);
  };
  const Int Scale = scaleOf(Run, Form);
  return llvm::any_of(Guards, [&](const Guard &G) {
    // `x <= width`, or `y < width && x < height`.
    if (sym::sameValue(G.Index, Form.Column))
      return sym::sameValue(G.Bound, Form.Pitch)
                 ? !G.Strict
                 : llvm::any_of(Guards, HoldsRowToPitch) &&
                       G.Bound.mentions(trait::KernelArgument);
    // `2 * x + 1`, under a guard that rounds half the width up.
    return Scale >= 2 &&
           sym::Polynomial::of(Form.Column - G.Index * Scale).constant() &&
           inputsWithin(G.Bound, Form.Pitch) &&
           !Form.Row.dependsOn(Run.ThreadIdx[0].traits()) &&
           P.isImpossible(A.When && Form.Column >= Form.Pitch + Scale);
  });
}

std::optional<BoundsViolation> findRowViolation(const DeviceRun &Run,
                                                const Loads &Data, Prover &P,
                                                const Access &A) {
  if (std::optional<BoundsViolation> Found =
          findArrayRowViolation(Run, Data, P, A))
    return Found;
  if (!Run.LaunchedBy || !A.Buffer->isGridWide() ||
      A.Offset.dependsOn(trait::Unknown))
    return std::nullopt;
  for (const RowMajor &Form : rowMajorFormsIn(A.Offset)) {
    if (!Form.Pitch.mentions(trait::KernelArgument) ||
        Form.Pitch.mentions(trait::Extent) || !isMisguarded(Run, P, A, Form))
      continue;
    // `y * w + 2 * x + 1` adds the last of its column after the row.
    const Int Rest = sym::Polynomial::of(A.Offset - Form.Sum * A.Size)
                         .constant()
                         .value_or(0) /
                     A.Size;
    const Int Beyond = Rest > 0 && Rest < scaleOf(Run, Form) ? Rest : 0;
    if (const std::optional<Witness> W =
            P.find(A.When, Form.Column + Beyond >= Form.Pitch))
      return BoundsViolation{*W, EvidenceRule::GuardEdge, Form.Column,
                             Form.Pitch, Beyond};
  }
  return std::nullopt;
}

} // namespace cudatidy
