// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-misaligned: an access at an address that is no multiple of what its
/// type demands.

#include "../Check.h"
#include "cuda-tidy/Evidence/Loads.h"

using namespace clang;

namespace cudatidy {

/// No instruction demands more, whatever a type asks for.
constexpr Int WidestAccess = 16;

static Int alignmentOf(const Access &A) {
  return std::min<Int>(A.Alignment, WidestAccess);
}

/// The compiler takes a member of a packed structure apart.
static bool isPacked(const Access &A) {
  const Expr *E = A.At->IgnoreParenImpCasts();
  while (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
    E = Element->getBase()->IgnoreParenImpCasts();
  for (const auto *Member = dyn_cast<MemberExpr>(E); Member;
       Member = dyn_cast<MemberExpr>(Member->getBase()->IgnoreParenImpCasts()))
    if (const auto *Field = dyn_cast<FieldDecl>(Member->getMemberDecl());
        Field && (Field->hasAttr<PackedAttr>() ||
                  Field->getParent()->hasAttr<PackedAttr>() ||
                  Field->getParent()->hasAttr<MaxFieldAlignmentAttr>()))
      return true;
  return false;
}

/// What the start of \p Buffer is known to be a multiple of.
static Int alignmentOf(const DeviceRun &Run, const Region &Buffer) {
  if (&Buffer == Run.DynamicShared ||
      (Buffer.Allocation && Buffer.Space != Region::Unknown &&
       Buffer.Space != Region::Host))
    return WidestAccess;
  const ValueDecl *Variable = Buffer.Declaration;
  return Variable
             ? Variable->getASTContext().getDeclAlign(Variable).getQuantity()
             : 1;
}

/// The part of \p Offset that need not be a multiple of \p Alignment.
static Term raggedPartOf(Term Offset, Int Alignment) {
  sym::Polynomial Ragged;
  for (const sym::Polynomial Whole = sym::Polynomial::of(Offset);
       const auto &[Atoms, Coefficient] : Whole.monomials())
    Ragged = Ragged +
             sym::Polynomial(Atoms,
                             (Coefficient % Alignment + Alignment) % Alignment);
  return Ragged.toTerm(Offset.context());
}

static Term isOffBoundary(Term Offset, Int Alignment) {
  return ~sym::equal(
      raggedPartOf(Offset, Alignment) % Offset.context().integer(Alignment), 0);
}

/// Whether no start of the buffer would suit both \p A in \p W and another
/// access, which is aligned if the start is.
static bool suitsNoStart(const DeviceRun &Run, Prover &P, const Access &A,
                         const Witness &W) {
  const auto Bind = [&](Term T) {
    return sym::withValues(T, W.Values, trait::Free);
  };
  return llvm::any_of(Run.Accesses, [&](const Access &Other) {
    return Other.Buffer == A.Buffer && alignmentOf(Other) >= alignmentOf(A) &&
           !Other.Offset.dependsOn(trait::Unknown) &&
           P.admits(Bind(Other.When &&
                         ~isOffBoundary(Other.Offset, alignmentOf(A))));
  });
}

/// Whether narrower accesses take over what is left where the \p Sizes are no
/// multiples of the width of \p A.
static bool hasScalarTail(const DeviceRun &Run, Prover &P, const Access &A,
                          const Witness &W, const sym::TermSet &Sizes) {
  constexpr Int RoundSize = 64;
  Term Round = Run.terms().boolean(true), Given = Round;
  for (const Term Size : Sizes) {
    Round = Round && sym::equal(Size, RoundSize);
    Given = Given && sym::equal(Size, W.valueOf(Size));
  }
  return P.admits(Round && A.When) &&
         llvm::any_of(Run.Accesses, [&](const Access &Tail) {
           return Tail.Buffer == A.Buffer && Tail.Size < A.Size &&
                  inputsWithin(Tail.When, Round) &&
                  P.isImpossible(Round && Tail.When) &&
                  P.admits(Given && Tail.When);
         });
}

static SmallVector<const PointerCast *> castsBefore(const DeviceRun &Run) {
  SmallVector<const PointerCast *> All(
      llvm::make_pointer_range(Run.PointerCasts));
  if (Run.Host)
    for (const PointerCast &Cast : Run.Host->PointerCasts)
      if (Cast.Time < Run.LaunchedBy->Time)
        All.push_back(&Cast);
  return All;
}

static Finding &report(CheckContext &C, EvidenceRule Rule, const Access &A,
                       Witness W, Int Past) {
  const BufferView Buffer(W, A);
  W.Reached = Buffer.index();
  Finding &F = C.report(
      Rule, A.At->getBeginLoc(),
      formatv("{0} needs an address that is a multiple of {1}, and {2} one "
              "that is {3} past it",
              C.describe(A), alignmentOf(A),
              Rule == EvidenceRule::OneAddressTested ? "can get" : "gets",
              countOf(Past, "byte")),
      W);
  F.Subject = A.Offset;
  F.Claims = {Claim::Misaligned, &A, {}, alignmentOf(A)};
  F.note(F.Where,
         formatv("{0} {1} {2} bytes at byte {3} of '{4}'", describeThread(W),
                 verbOf(A), A.Size, W.valueOf(A.Offset), Buffer.name()));
  CheckContext::noteCall(F, A);
  return F;
}

/// The offset itself breaks the alignment.
static Finding *checkOffset(CheckContext &C, const DeviceRun &Run, Prover &P,
                            const Access &A) {
  const Int Needed = alignmentOf(A),
            Known = std::min(Needed, alignmentOf(Run, *A.Buffer));
  const Term Fault = isOffBoundary(A.Offset, Needed);
  if (Fault.isFalse() ||
      C.excuses("a loaded or opaque offset is presumed aligned",
                Fault.dependsOn(trait::Unknown | trait::UnknownExtent)))
    return nullptr;
  P.nextCandidate();
  const std::optional<Witness> W = P.find(A.When, Fault);
  if (!W || C.excuses("the alignment of the buffer is unknown",
                      W->valueOf(A.Offset) % Known == 0 &&
                          !suitsNoStart(Run, P, A, *W)))
    return nullptr;

  const sym::TermSet Sizes = sym::symbolsOf(Fault, trait::Input);
  const bool IsCarved = A.Buffer == Run.DynamicShared;
  EvidenceRule Rule = EvidenceRule::EveryInput;
  Witness Shown = C.natural(*W);
  if (Sizes.empty()) {
    // A test of a size can keep the thread away from every round one.
    if (C.excuses("only some sizes get there",
                  P.sparesRoundSizes(A.When, Fault)))
      return nullptr;
  } else if (hasScalarTail(Run, P, A, Shown, Sizes)) {
    Rule = EvidenceRule::ScalarTail;
  } else if (!P.holdsForEveryInput(*W, A.When, Fault)) {
    if (C.excuses("nothing shows that the code expects such sizes",
                  !IsCarved || !C.isStrict()))
      return nullptr;
    Rule = EvidenceRule::SomeInput;
  }
  Finding &F = report(C, Rule, A, Shown,
                      (Shown.valueOf(A.Offset) % Needed + Needed) % Needed);
  F.advise(F.Where,
           IsCarved ? "put the arrays with the widest elements first, or round "
                      "their offsets up"
                    : formatv("make the offset, or the length of a row, a "
                              "multiple of {0} bytes, or use narrower accesses",
                              Needed)
                          .str());
  return &F;
}

/// Whether the host made \p Cast for the sake of earlier work on that buffer.
static bool servesOtherWork(const DeviceRun &Run, Prover &P,
                            const PointerCast &Cast) {
  if (!Run.Host ||
      llvm::is_contained(llvm::make_pointer_range(Run.PointerCasts), &Cast))
    return false;
  const auto IsOnTheWay = [&](const Event &E) {
    return Cast.Time < E.Time && E.Time < Run.LaunchedBy->Time &&
           !P.rulesOut(E.When && Run.LaunchedBy->When);
  };
  return llvm::any_of(Run.Host->Launches, IsOnTheWay) ||
         llvm::any_of(Run.Host->Handovers, [&](const Handover &H) {
           return H.MayUseDevice && H.Buffer == Cast.Pointer.Base &&
                  IsOnTheWay(H);
         });
}

/// The way to \p A tests the alignment of another pointer, and not of its own.
static Finding *checkUntested(CheckContext &C, const DeviceRun &Run, Prover &P,
                              const Access &A,
                              ArrayRef<const PointerCast *> Casts) {
  const Argument *Passed = argumentFor(Run, A.Buffer);
  const Int Element =
      Passed ? elementSizeOf(C.ast(), *Passed).value_or(A.Size) : A.Size;
  const Term Way = Run.LaunchedBy ? Run.LaunchedBy->When && A.When : A.When;
  const auto *Tested = llvm::find_if(Casts, [&](const PointerCast *Cast) {
    const Term Address = sym::core(Cast->Number.plain());
    return llvm::any_of(Run.Accesses,
                        [&](const Access &Partner) {
                          return Partner.Buffer == Cast->Pointer.Base &&
                                 Partner.Alignment == A.Alignment &&
                                 Partner.Within == A.Within;
                        }) &&
           sym::findIn(Way.plain(), [&](Term T) {
             return (T.is(Op::Rem) || T.is(Op::BitAnd)) &&
                    sym::contains(T, Address);
           });
  });
  if (Element >= alignmentOf(A) || Tested == Casts.end() ||
      C.excuses("the test is for other work",
                servesOtherWork(Run, P, **Tested)))
    return nullptr;

  // What the caller gives may start at any element. Elsewhere the offset tells.
  const bool IsGiven = A.Buffer->Space == Region::External;
  const Term Fault = IsGiven ? Run.terms().boolean(true)
                             : isOffBoundary(A.Offset, alignmentOf(A));
  const PointerCast &Cast = **Tested;
  const Term Aligned = sym::equal((Cast.Number - Cast.Pointer.Number) %
                                      Run.terms().integer(WidestAccess),
                                  0);
  P.nextCandidate();
  const std::optional<Witness> W =
      IsGiven || alignmentOf(Run, *A.Buffer) >= alignmentOf(A)
          ? P.find(A.When && Aligned, Fault, {unknownsOf(Fault)})
          : std::nullopt;
  if (!W)
    return nullptr;
  const Int Past = W->valueOf(A.Offset) % alignmentOf(A);
  Finding &F =
      report(C, EvidenceRule::OneAddressTested, A, *W, Past ? Past : Element);
  if (!Past)
    F.Proof.Arguments[Passed - Run.Arguments.data()].Integer =
        W->valueOf(Passed->Given.Number) + Element;
  F.advise(Cast.At->getBeginLoc(),
           formatv("only this address is tested; test that of '{0}' too",
                   BufferView(*W, A).name()));
  return &F;
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
  const SmallVector<const PointerCast *> Casts = castsBefore(Run);
  llvm::DenseSet<std::pair<const Region *, Term>> Asked;
  llvm::DenseSet<const Region *> Reported;
  // One offset that is wrong for several buffers is one mistake.
  llvm::DenseMap<Term, SourceLocation> Causes;
  for (const Access &A : Run.Accesses) {
    // A local array may be in registers, which have no addresses.
    if (A.Alignment <= 1 || A.Buffer->Space == Region::Local ||
        Reported.contains(A.Buffer) ||
        !Asked.insert({A.Buffer, (A.Offset + A.When).plain()}).second ||
        isPacked(A))
      continue;
    const bool IsTested = llvm::any_of(Casts, [&](const PointerCast *Cast) {
      return Cast->Pointer.Base == A.Buffer;
    });
    if (IsTested &&
        C.excuses("the code looks at the address",
                  !isOffBoundary(A.Offset, alignmentOf(A)).isFalse()))
      continue;
    Finding *F = checkOffset(C, Run, P, A);
    if (!F && !IsTested && !Casts.empty())
      F = checkUntested(C, Run, P, A, Casts);
    if (!F)
      continue;
    Reported.insert(A.Buffer);
    F->Key = Causes.try_emplace(A.Offset.plain(), F->Where).first->second;
  }
}

void checkMisaligned(CheckContext &C) { C.forEachDeviceRun(checkRun); }

} // namespace cudatidy
