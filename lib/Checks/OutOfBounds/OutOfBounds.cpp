// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-out-of-bounds: an access outside a global, shared, constant or local
/// buffer, for which no guard is to blame.

#include "../Check.h"
#include "Violations.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;

namespace cudatidy {

static StringRef describeStorage(const DeviceRun &Run, const Region &Buffer) {
  if (&Buffer == Run.DynamicShared)
    return "the dynamic shared array ";
  if (Buffer.Space == Region::Shared)
    return "the shared array ";
  if (Buffer.Space == Region::Local)
    return "the local array ";
  return Buffer.Declaration && Buffer.Declaration->hasAttr<CUDAConstantAttr>()
             ? "the constant array "
             : "";
}

static std::string remedyFor(const CheckContext &C, const DeviceRun &Run,
                             const Access &A, const BoundsViolation &Found,
                             const BufferView &Buffer) {
  if (Found.Column)
    return formatv("keep {0} below {1}, or correct the length of a row",
                   C.quote(Found.Column),
                   Found.Proof.valueOf(Found.Pitch) - Found.Beyond);
  if (Found.Proof.valueOf(A.Offset) < 0)
    return "skip the access, or clamp the subscript, where it is below 0";
  if (A.Buffer == Run.DynamicShared)
    return "give the launch more bytes of shared memory, or guard the access";
  if (!A.Buffer->isGridWide() && !Run.blockSize().dependsOn(trait::Free) &&
      A.Offset.dependsOn(trait::ThreadIdx) &&
      !A.When.dependsOn(trait::ThreadIdx))
    return formatv("keep the subscript below the size, or fit '{0}' and the "
                   "block to each other",
                   Buffer.name());
  return formatv("keep the subscript below the size, or make '{0}' larger",
                 Buffer.name());
}

static Finding &report(CheckContext &C, const DeviceRun &Run, const Access &A,
                       BoundsViolation Found) {
  Witness &W = Found.Proof = C.natural(Found.Proof);
  const BufferView Buffer(W, A);
  W.Reached = Buffer.index();
  const std::string Where =
      formatv("{0}'{1}'", describeStorage(Run, *A.Buffer), Buffer.name());
  const std::string Message =
      Found.Column
          ? formatv("{0}{1} reaches {2}, but a row of {3} holds {4}",
                    C.quote(Found.Column),
                    Found.Beyond ? " plus " + sym::toString(Found.Beyond) : "",
                    W.valueOf(Found.Column) + Found.Beyond, Where,
                    countOf(W.valueOf(Found.Pitch), "element"))
                .str()
          : formatv("{0} {1} {2} {3}", C.describe(A), verbOf(A),
                    W.valueOf(A.Offset) < 0 ? "before the start of"
                                            : "past the end of",
                    Where)
                .str();

  Finding &F = C.report(Found.Rule, A.At->getBeginLoc(), Message, W);
  F.Cause = Found.Column ? Found.Column : subscriptOf(A);
  F.Subject = A.Offset + A.When;
  if (isOnlyPossible(Found.Rule))
    F.Group = Run.Function->getLocation();
  // Each array has a size of its own to get wrong.
  if (!F.Cause.dependsOn(trait::Varying) || A.Buffer->Declaration)
    F.Cause = {};
  if (Found.Column)
    F.Claims = {Claim::Reaches, &A, Found.Column,
                W.valueOf(Found.Pitch) - Found.Beyond};
  else if (argumentFor(Run, A.Buffer))
    F.Claims = {Claim::Overrun, &A};
  else
    F.Claims = {Claim::Outside, &A, {}, W.valueOf(A.Offset)};

  F.note(F.Where, Found.Column ? formatv("{0} {1} an element of the next row",
                                         describeThread(W), verbOf(A))
                                     .str()
                               : describeOverrun(W, A));
  CheckContext::noteCall(F, A);
  for (const Term Loaded : W.Chosen)
    if (Loaded.type().isInteger() && Run.loadedFrom(Loaded))
      F.note(F.Where,
             formatv("this is when it loads the value {0}", W.valueOf(Loaded)));
  F.advise(F.Where, remedyFor(C, Run, A, Found, Buffer));
  if (const Expr *Allocation = A.Buffer->Allocation)
    F.note(Allocation->getBeginLoc(),
           formatv("'{0}' allocated here", Buffer.name()));
  else if (const ValueDecl *Variable = A.Buffer->Declaration)
    F.note(Variable->getLocation(),
           formatv("'{0}' declared here", Buffer.name()));
  return F;
}

/// Where the length of a declared array comes from: its own number, or a macro
/// or a constant that others may share.
static SourceLocation originOfLength(const Region &Buffer) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Buffer.Declaration);
  const TypeSourceInfo *Written =
      Variable ? Variable->getTypeSourceInfo() : nullptr;
  const auto Array =
      Written ? Written->getTypeLoc().getAsAdjusted<ConstantArrayTypeLoc>()
              : ConstantArrayTypeLoc();
  const Expr *Length = Array && Array.getSizeExpr()
                           ? Array.getSizeExpr()->IgnoreParenImpCasts()
                           : nullptr;
  if (const auto *Name = dyn_cast_or_null<DeclRefExpr>(Length))
    return Name->getDecl()->getLocation();
  return isa_and_present<IntegerLiteral>(Length)
             ? Variable->getASTContext().getSourceManager().getSpellingLoc(
                   Length->getBeginLoc())
             : SourceLocation();
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
  const Loads Data(Run);
  llvm::DenseSet<const Region *> TooSmall;
  llvm::DenseSet<const Expr *> Reported;
  llvm::DenseMap<std::pair<SourceLocation, Term>, Finding *> ByLength;
  llvm::DenseSet<std::tuple<const Region *, Term, Term>> Asked;
  for (const Access &A : Run.Accesses) {
    // cuda-launch-config judges a launch with no dynamic shared memory.
    if (A.Buffer == Run.DynamicShared && Run.LaunchedBy &&
        A.Buffer->Bytes.isFalse())
      continue;
    if (A.Size == 0 || TooSmall.contains(A.Buffer) || Reported.contains(A.At) ||
        !Asked.insert({A.Buffer, A.When.plain(), (A.Offset + A.Size).plain()})
             .second)
      continue;
    P.nextCandidate();
    std::optional<BoundsViolation> Found =
        findViolation(Run, Data, P, A, C.isStrict());
    if (!Found)
      Found = findRowViolation(Run, Data, P, A);
    if (!Found)
      continue;
    Reported.insert(A.At);
    // One declaration is likely to be behind all of an array's overruns.
    if (!A.Buffer->isGridWide() && !isOnlyPossible(Found->Rule))
      TooSmall.insert(A.Buffer);
    const SourceLocation Length = originOfLength(*A.Buffer),
                         Place = A.At->getBeginLoc();
    Finding *&Same = ByLength[{Length, subscriptOf(A).plain()}];
    if (Length.isInvalid() || !Same || Same->Rule != Found->Rule) {
      Same = &report(C, Run, A, std::move(*Found));
      continue;
    }
    if (Same->StandsFor.empty())
      Same->StandsFor.push_back(Same->Where);
    Same->StandsFor.push_back(Place);
    Same->note(Place, formatv("'{0}' has the same length, and is overrun here",
                              A.Buffer->Name));
  }
}

void checkOutOfBounds(CheckContext &C) { C.forEachDeviceRun(checkRun); }

} // namespace cudatidy
