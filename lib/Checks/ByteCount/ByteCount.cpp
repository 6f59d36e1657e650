// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-byte-count: an allocation, copy, memset or dynamic shared size that is
/// given in elements, or by the wrong type.

#include "ByteCountFixes.h"
#include "Sizes.h"
#include "cuda-tidy/Evidence/Loads.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;

namespace cudatidy {

namespace {
/// A size whose count is right, and whose unit is not that of its elements.
struct Mismatch {
  Term Bytes;
  SizeForm Form;
  Int ElementSize;
  /// How a fix spells the right unit. Empty if it cannot.
  std::string Unit;
  /// The `sizeof` that is wrong, or the count that lacks one.
  const Expr *Written;
};

/// The buffers whose allocation has drawn a finding, and those with a fix.
struct Allocations {
  llvm::DenseSet<const Region *> Undersized, Mended;
};
} // namespace

static Finding *reportMismatch(CheckContext &C, const HostRun *Host,
                               const Mismatch &M, const std::string &What,
                               Witness W, const Allocations &Earlier) {
  const bool HasUnit = !M.Form.SizeOfs.empty();
  const Expr *Written = M.Written;
  if (!Written)
    return nullptr;
  Finding &F = C.report(
      EvidenceRule::EveryInput, Written->getBeginLoc(),
      HasUnit ? formatv("{0} is {1}, but each element of {2} takes {3}",
                        C.quote(Written), M.Form.Unit, What,
                        countOf(M.ElementSize, "byte"))
                    .str()
              : formatv("{0} counts the elements of {1}, but the size is in "
                        "bytes, and each takes {2}",
                        C.quote(Written), What, M.ElementSize)
                    .str(),
      std::move(W));
  Edits Change = C.edits();
  Change.require(!M.Unit.empty() &&
                 isSafeToRescale(C, Host, Written, M.Form.Unit, M.ElementSize,
                                 Earlier.Mended));
  F.Edits = Change
                .replace(Written,
                         HasUnit ? M.Unit
                                 : Change.operand(Written->IgnoreImpCasts()) +
                                       " * " + M.Unit)
                .take();
  const std::string Unit =
      M.Unit.empty() ? "the size of an element" : "'" + M.Unit + "'";
  F.advise(F.Where, HasUnit ? "use " + Unit : "multiply it by " + Unit);
  return &F;
}

static HostClaim &claimWrongSize(Finding &F, const MemoryRange &S, Int Unit = 0,
                                 Int ElementSize = 0) {
  F.OnHost = {.Unit = Unit, .ElementSize = ElementSize, .Buffer = S.Start.Base};
  return F.OnHost.of(HostClaim::WrongSize).call(S);
}

static std::string nameOf(const CheckContext &C, const MemoryRange &S) {
  return S.Pointer && !isa<BinaryOperator, UnaryOperator>(S.Pointer) &&
                 S.Pointer->getType()->isPointerType() && !S.Element.isNull()
             ? C.quote(S.Pointer)
         : S.Start.Base->Declaration ? "'" + S.Start.Base->Name + "'"
                                     : "the buffer";
}

static std::string describeAction(const MemoryRange &S, const Witness &W) {
  constexpr const char *Verbs[] = {"allocates", "copies", "copies", "sets"};
  if (W.bind(S.Bytes).dependsOn(trait::Unknown))
    return formatv("this call {0} that many bytes", Verbs[S.Action]);
  return formatv("this call {0} {1}{2}", Verbs[S.Action],
                 countOf(W.valueOf(S.Bytes), "byte"), S.Rows ? " a row" : "");
}

/// Whether the size suits the other end of the copy, which holds something
/// else.
static bool suitsOtherEnd(const CheckContext &C, const HostRun &Host,
                          const MemoryRange &S, Int Unit, Int ElementSize) {
  const Region *Other = S.Opposite.Base;
  if (!Other)
    return false;
  const Int OtherSize = bytesOf(C, elementOf(Host, {{}, S.Action, S.Opposite}));
  if (Unit > 1 && Unit == OtherSize)
    return true;
  return Other->Bytes && sym::sameValue(Other->Bytes, S.Bytes) &&
         (Other->Declaration || OtherSize != ElementSize);
}

/// Whether \p Bytes is a small literal that spells out whole elements.
static bool isSpelledOut(const CheckContext &C, Term Bytes, Int ElementSize) {
  constexpr Int MaxBytes = 64;
  const Int Count = Bytes.constant().value_or(MaxBytes + 1);
  const Expr *Written = writtenAs(C.units(), Bytes);
  return Count == ElementSize ||
         (Count <= MaxBytes && Count % ElementSize == 0 && Written &&
          isa<IntegerLiteral>(Written->IgnoreParenCasts()));
}

/// Whether a grid is worked out from the size of \p S over a `sizeof`, which
/// shows that the size is in bytes.
static bool isUsedAsBytes(const CheckContext &C, const HostRun &Host,
                          const MemoryRange &S) {
  const auto IsDivided = [&](Term T) {
    return T.is(Op::Div) && T[0].plain() == S.Bytes.plain() &&
           isa_and_present<UnaryExprOrTypeTraitExpr>(
               writtenAs(C.units(), T[1]));
  };
  return llvm::any_of(Host.Launches, [&](const Launch &L) {
    return static_cast<bool>(sym::findIn(L.Grid[0], IsDivided));
  });
}

/// The count is the buffer's length, by the word of another call or of a
/// kernel.
static bool checkUnit(CheckContext &C, const HostRun &Host,
                      const MemoryRange &S, Prover &P, Allocations &Known) {
  const QualType Element = elementOf(Host, S);
  const Int ElementSize = bytesOf(C, Element);
  const std::optional<SizeForm> Form = sizeFormOf(S.Bytes);
  if (!Form || ElementSize <= 1 || Form->Unit == ElementSize ||
      Form->SizeOfs.size() > 1 || !S.Start.Number.isFalse())
    return false;
  // Room to spare does no harm, and one object may be what a call is meant for.

  if (C.excuses("there is room to spare",
                Form->Unit > ElementSize &&
                    S.Action == MemoryRange::Allocates) ||
      C.excuses("it is one object, or a few bytes",
                isSpelledOut(C, S.Bytes, ElementSize) ||
                    Form->Count.constant() == 1) ||
      C.excuses("the size suits the other end of the copy",
                suitsOtherEnd(C, Host, S, Form->Unit, ElementSize)))
    return false;

  const Term Meant = Form->Count * ElementSize;
  std::optional<SourceLocation> Where = findSameSize(Host, S, Meant);
  if (Form->Unit > ElementSize &&
      !(S.Start.Base->Bytes && sym::sameValue(S.Start.Base->Bytes, Meant)))
    return false;
  std::optional<std::pair<const Access *, Witness>> Use;
  for (const Launch &L : Host.Launches)
    if (!Where && !Use && L.Run && !S.Pitch) {
      Prover InKernel = C.prover(L.Run);
      Use = findLastUse(*L.Run, InKernel, S.Start.Base, Meant);
    }
  if (!Where && !Use && S.Action == MemoryRange::Allocates && !S.Pitch)
    Use = findLastUse(Host, P, S.Start.Base, Meant);
  const Term Always = Meant.context().boolean(true);
  std::optional<Witness> W =
      Use     ? Use->second
      : Where ? P.find(Always, Form->Count > 0, {unknownsOf(Meant)})
              : std::nullopt;
  if (!W || C.excuses("a grid shows that the size is in bytes",
                      Form->SizeOfs.empty() && isUsedAsBytes(C, Host, S)))
    return false;
  W = C.natural(*W);

  // The size that a wrapper of `void *` passes on is its caller's to give.
  const Expr *AtCall =
      Form->SizeOfs.empty()
          ? (S.Element.isNull() ? argumentOf : writtenAs)(C.units(), S.Bytes)
          : Form->SizeOfs.front();
  const Expr *Definition =
      Form->SizeOfs.empty() ? definitionOfSize(C, Host, S) : nullptr;
  const Expr *Written = Definition ? Definition : AtCall;
  const bool InCall = Written && S.At->getSourceRange().fullyContains(
                                     Written->getSourceRange());
  Finding *F = reportMismatch(
      C, &Host,
      {S.Bytes, *Form, ElementSize, spellUnit(C, Element, &S, InCall), Written},
      nameOf(C, S), *W, Known);
  if (!F)
    return false;
  F->Host = &Host;
  F->Launched = nullptr;
  if (Definition)
    F->StandsFor = {AtCall->getBeginLoc()};
  F->note(S.At->getBeginLoc(), describeAction(S, *W));
  F->note(Use ? Use->first->At->getBeginLoc() : *Where,
          formatv("but {0} in use here",
                  countOf(W->valueOf(Meant), "byte") + " are"));
  for (const MemoryRange &Other : Host.MemoryRanges)
    if (Other.Action == MemoryRange::Allocates &&
        (&Other == &S || isComputedBy(Other.Bytes, Written))) {
      F->Undersized.push_back(Other.Start.Base);
      Known.Undersized.insert(Other.Start.Base);
      if (!F->Edits.empty())
        Known.Mended.insert(Other.Start.Base);
    }
  if (S.Action == MemoryRange::Allocates && Use && W->Run)
    F->Claims = {Claim::Overrun, Use->first};
  else if (claimWrongSize(*F, S, Form->Unit, ElementSize); Use && W->Run)
    F->OnHost.call(*W->Run->LaunchedBy).access(Use->first);
  else if (Use)
    F->OnHost.access(Use->first);
  return true;
}

/// The whole size is that of a pointer, where its array's was meant.
static bool checkPointerSize(CheckContext &C, const HostRun &Host,
                             const MemoryRange &S, Prover &P) {
  const std::optional<SizeForm> Form = sizeFormOf(S.Bytes);
  const QualType Element = elementOf(Host, S);
  if (!Form || Form->SizeOfs.size() != 1 || Form->Count.constant() != 1 ||
      Form->SizeOfs[0]->isArgumentType() || Element.isNull())
    return false;
  const QualType Measured = Form->SizeOfs[0]->getTypeOfArgument();
  const CXXRecordDecl *Class = Measured->getAsCXXRecordDecl();
  const bool IsVector = Class && Class->isInStdNamespace() &&
                        Class->getName() == "vector" &&
                        !Element->isRecordType();
  if (!IsVector &&
      !(Measured->isPointerType() &&
        C.ast().hasSameUnqualifiedType(Measured->getPointeeType(), Element)))
    return false;
  // Room for a pointer is enough for one number.
  const Term Held = S.Start.Base->Bytes;
  const bool IsLarger =
      Held ? Held.constant().value_or(Form->Unit + 1) > Form->Unit
           : bytesOf(C, Element) != Form->Unit;
  const Term Always = S.Bytes.context().boolean(true);
  const std::optional<Witness> W = P.find(Always, Always);
  if (!W || !IsLarger)
    return false;
  Finding &F =
      C.report(EvidenceRule::EveryInput, Form->SizeOfs[0]->getBeginLoc(),
               formatv("{0} is the size of {1}", C.quote(Form->SizeOfs[0]),
                       IsVector ? "the vector object, not of its elements"
                                : "a pointer, not of what it points to"),
               *W);
  claimWrongSize(F, S, Form->Unit);
  F.note(S.At->getBeginLoc(), describeAction(S, *W));
  F.advise(F.Where, "give the number of elements times the size of one");
  return true;
}

/// The call runs off the end of a buffer, or off the end of each row.
static bool checkLength(CheckContext &C, const HostRun &Host,
                        const MemoryRange &S, Prover &P) {
  const Term Available = S.Start.Base->Bytes;
  const Expr *Written = writtenAs(C.units(), S.Bytes);
  if (S.Action == MemoryRange::Allocates || !Written)
    return false;
  if (const std::optional<Witness> W =
          S.Pitch ? findExcess(P, S.Bytes, S.Pitch) : std::nullopt) {
    Finding &F = C.report(
        EvidenceRule::EveryInput, S.At->getBeginLoc(),
        formatv("a row of {0} bytes does not fit the pitch {1}, which is {2}",
                W->valueOf(S.Bytes), C.quote(S.Pitch), W->valueOf(S.Pitch)),
        *W);
    claimWrongSize(F, S);
    F.advise(S.At->getBeginLoc(),
             "give the pitch in bytes, as the allocation returned it");
    return true;
  }
  const Term End =
      S.Start.Number + (S.Pitch ? (S.Rows - 1) * S.Pitch + S.Bytes : S.Bytes);
  // `&pointer` for `pointer` is wrong for all but tiny sizes.
  const Region &Buffer = *S.Start.Base;
  const std::optional<SizeForm> Form = sizeFormOf(S.Bytes);
  const bool IsPointer =
      Buffer.Declaration && Buffer.Type->isPointerType() && Form &&
      !Form->SizeOfs.empty() &&
      !Form->SizeOfs[0]->getTypeOfArgument()->isPointerType();
  std::optional<Witness> W = IsPointer   ? P.find(End > 0, End > Available)
                             : Available ? findExcess(P, End, Available)
                                         : std::nullopt;
  if (!W)
    return false;
  W = C.natural(*W);
  const bool IsScaledTwice = Form && Form->SizeOfs.size() > 1;
  Finding &F = C.report(
      EvidenceRule::EveryInput, S.At->getBeginLoc(),
      formatv("{0}this call {1} {2} past the end of {3}",
              IsScaledTwice ? "'sizeof' is applied twice, so " : "",
              S.Action == MemoryRange::CopiesFrom ? "reads" : "writes",
              countOf(W->valueOf(End - Available), "byte"), nameOf(C, S)),
      *W);
  F.Host = &Host;
  F.Subject = End + Available;
  claimWrongSize(F, S);
  if (const Expr *Source = sourceOf(C.units(), S.Bytes))
    F.note(Source->getBeginLoc(),
           formatv("{0} is {1}", C.quote(Source), W->valueOf(S.Bytes)));
  F.note(Buffer.Allocation ? Buffer.Allocation->getBeginLoc()
                           : Buffer.Declaration->getLocation(),
         "the buffer holds " + countOf(W->valueOf(Available), "byte"));
  F.advise(F.Where,
           IsScaledTwice ? "multiply by the size of an element only once"
           : IsPointer
               ? "pass the pointer itself, not its address"
               : "give no more bytes than the buffer holds, or allocate more");
  return true;
}

static void checkSharedBytes(CheckContext &C, const DeviceRun &Run, Prover &P) {
  const Region *Shared = Run.DynamicShared;
  const std::optional<SizeForm> Form =
      Shared && Shared->Bytes ? sizeFormOf(Shared->Bytes) : std::nullopt;
  const auto First = llvm::find_if(
      Run.Accesses, [&](const Access &A) { return A.Buffer == Shared; });
  if (!Form || First == Run.Accesses.end() || Form->Unit >= First->Size ||
      Form->SizeOfs.size() > 1 || Shared->Bytes.isFalse())
    return;
  auto Use = findLastUse(Run, P, Shared, Form->Count * First->Size);
  if (!Use)
    return;
  Use->second = C.natural(Use->second);
  const Expr *Written = Form->SizeOfs.empty()
                            ? writtenAs(C.units(), Shared->Bytes)
                            : Form->SizeOfs.front();
  if (Finding *F = reportMismatch(
          C, Run.Host,
          {Shared->Bytes, *Form, First->Size,
           spellUnit(C, First->At->getType(), nullptr, /*InCall=*/false),
           Written},
          "'" + Shared->Name + "'", Use->second, {})) {
    F->Undersized = {Shared};
    F->Claims = {Claim::Outside, Use->first};
    F->note(Use->first->At->getBeginLoc(),
            describeOverrun(Use->second, *Use->first));
  }
}

void checkByteCount(CheckContext &C) {
  for (const HostRun &Host : C.model().hostRuns()) {
    Allocations Known;
    const MemoryRange *Reported = nullptr;
    for (const MemoryRange &S : Host.MemoryRanges) {
      // The two ends of one copy are one mistake.
      if (Reported && Reported->At == S.At)
        continue;
      Prover P = C.prover(S);
      if (checkUnit(C, Host, S, P, Known) || checkPointerSize(C, Host, S, P) ||
          (!Known.Undersized.contains(S.Start.Base) &&
           checkLength(C, Host, S, P))) {
        Reported = &S;
        if (S.Action == MemoryRange::Allocates)
          Known.Undersized.insert(S.Start.Base);
      }
    }
  }
  C.forEachDeviceRun(checkSharedBytes);
}

} // namespace cudatidy
