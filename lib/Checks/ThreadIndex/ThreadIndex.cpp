// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-thread-index: a map from threads to elements that collides or leaves
/// gaps by mistake.

#include "BlockStart.h"
#include "ThreadIndexFixes.h"
#include <set>

using namespace clang;

namespace cudatidy {

using enum BuiltinVariable;

static EvidenceRule ruleFor(const DeviceRun &Run, const SuspectIndex &Suspect) {
  if (!Run.BlockDim[Suspect.ThreadAxis].dependsOn(trait::UnknownExtent))
    return EvidenceRule::IndexSlip;
  // With no launch in sight, square blocks may be what the code counts on.
  const bool SuitsSquares =
      Suspect.Shape == SuspectIndex::Swapped ||
      (Suspect.Shape == SuspectIndex::WrongAxis &&
       llvm::any_of(EveryAxis,
                    [&](unsigned Axis) {
                      return Suspect.Scale == Run.BlockDim[Axis] &&
                             Run.Reads & trait::of(ThreadIdx, Axis);
                    }) &&
       Run.Reads & trait::of(ThreadIdx, Suspect.BlockAxis));
  return SuitsSquares ? EvidenceRule::UnseenBlock : EvidenceRule::IndexSlip;
}

static std::string describeSlip(const CheckContext &C, const DeviceRun &Run,
                                const SuspectIndex &Suspect) {
  const StringRef Block = Run.BlockIdx[Suspect.BlockAxis].name();
  const StringRef Thread = Run.ThreadIdx[Suspect.ThreadAxis].name();
  const std::string Extent = nameOf(BlockDim, Suspect.ThreadAxis);
  switch (Suspect.Shape) {
  case SuspectIndex::PlusForTimes:
    return formatv("{0} is added to {1} instead of multiplying it",
                   spell(C.units(), writtenAs(C.units(), Suspect.Scale)),
                   Block);
  case SuspectIndex::TimesForPlus:
    return formatv("{0} is multiplied into the index instead of added", Thread);
  case SuspectIndex::UnreadAxis:
    return formatv("{0} stands in for {1}, which the kernel never reads",
                   Suspect.Scale.name(), Suspect.Unread.name());
  case SuspectIndex::Swapped:
    return formatv("{0} scales {1} instead of {2}", Suspect.Scale.name(),
                   Thread, Block);
  case SuspectIndex::Unscaled:
    return formatv("{0} is added to {1} without being scaled by {2}", Block,
                   Thread, Extent);
  default:
    return formatv("{0} is scaled by {1} but {2} runs up to {3}", Block,
                   Suspect.Scale.constant() && !Suspect.Scale.mark()
                       ? sym::toString(Suspect.Scale.constant().value_or(0))
                       : Suspect.Scale.name().str(),
                   Thread, Extent);
  }
}

static void reportSuspectIndex(CheckContext &C, const DeviceRun &Run, Prover &P,
                               const SuspectIndex &Suspect, IndexHarm Found) {
  Witness &W = Found.Proof;
  if (Found.Collides)
    W.Reached = W.valueOf(Suspect.Actual);
  const std::string Result =
      Found.Collides
          ? formatv("{0} and {1} both get index {2}", describeThread(W, 0),
                    describeThread(W, 1), W.Reached.value_or(0))
                .str()
          : formatv("no thread gets index {0}", W.Reached.value_or(0)).str();
  Finding &F =
      C.report(ruleFor(Run, Suspect), exprOf(Suspect.Sum)->getBeginLoc(),
               describeSlip(C, Run, Suspect) + ", so " + Result, W);
  F.Cause = F.Subject = Suspect.Sum;
  F.Claims = {.Harm = Found.Collides ? Claim::Collision : Claim::Gap,
              .Subject = Suspect.Sum,
              .Number = valueAtIndex(Run, Suspect, W, Suspect.Sum,
                                     W.Reached.value_or(0)),
              .Indices = Run.BlockIdx[Suspect.BlockAxis].traits() |
                         Run.ThreadIdx[Suspect.ThreadAxis].traits()};
  F.Edits = repairIndex(C, Run, Suspect);

  std::set<Int> Distinct;
  if (P.forEachThread(W, Suspect.Actual,
                      [&](Int Index) { Distinct.insert(Index); }))
    F.note(F.Where, formatv("{0} reach {1} distinct {2}, from {3} to {4}",
                            countOf(W.threadCount(), "thread"), Distinct.size(),
                            Distinct.size() == 1 ? "index" : "indices",
                            *Distinct.begin(), *Distinct.rbegin()));
  const unsigned Axis = Suspect.ThreadAxis;
  F.advise(F.Where,
           formatv("a thread's own index is '{0} * {1} + {2}'",
                   nameOf(BlockIdx, Suspect.Unread ? Axis : Suspect.BlockAxis),
                   nameOf(BlockDim, Axis), nameOf(ThreadIdx, Axis)));
}

/// Whether the column is laid out for this pitch, which puts the blame on its
/// guard.
static bool suitsPitch(const DeviceRun &Run, const Access &A,
                       const RowMajor &Form) {
  // What moves by whole rows is no column.
  const sym::Polynomial Pitch = sym::Polynomial::of(Form.Pitch);
  return sym::Polynomial::of(Form.Column).dividedBy(Pitch) ||
         sym::findIn(Form.Column,
                     [&](Term T) {
                       return T.is(Op::Rem) && sym::sameValue(T[1], Form.Pitch);
                     }) ||
         llvm::any_of(coordinatesOf(Run, A), [&](const Coordinate &C) {
           return C.FromGrid && sym::sameValue(C.Position, Form.Column) &&
                  sym::sameValue(C.Extent, Form.Pitch);
         });
}

/// `row * height + column`: the pitch is the limit of the row, and the column
/// has another.
static void checkPitch(CheckContext &C, const DeviceRun &Run, Prover &P,
                       const Access &A, const RowMajor &Form) {
  const SmallVector<Guard> Guards = guardsOf(A.When);
  const auto GuardOn = [&](Term Index) {
    return llvm::find_if(
        Guards, [&](const Guard &G) { return sym::sameValue(G.Index, Index); });
  };
  const Guard *Rows = GuardOn(Form.Row), *Columns = GuardOn(Form.Column);
  if (Rows == Guards.end() || Columns == Guards.end() ||
      !sym::sameValue(Rows->limit(), Form.Pitch) || !Columns->Strict ||
      sym::sameValue(Columns->limit(), Form.Pitch) ||
      P.excuses("the column is laid out for this pitch",
                suitsPitch(Run, A, Form)))
    return;
  // A narrow matrix inside a square one is fine, unless the buffer says not.
  const Term Bytes = A.Buffer->Bytes;
  const bool SizeAgrees =
      Bytes && sym::sameValue(Bytes, Rows->limit() * Columns->limit() * A.Size);
  P.nextCandidate();
  const Term Spills = Form.Column >= Form.Pitch;
  std::optional<Witness> W = P.find(A.When, Spills);
  const bool Overlaps = W.has_value();
  if (!W && SizeAgrees && outOfBounds(A))
    W = P.find(A.When, outOfBounds(A));
  if (!W)
    return;

  W = C.natural(*W);
  const BufferView Buffer(*W, A);
  W->Reached = Buffer.index();
  const bool Constant = !(Form.Pitch - Columns->limit()).dependsOn(trait::Free);
  Finding &F = C.report(
      Constant     ? EvidenceRule::EveryInput
      : SizeAgrees ? EvidenceRule::BufferShape
                   : EvidenceRule::SomeInput,
      exprOf(Form.Sum)->getBeginLoc(),
      formatv("rows of {0} are placed {1} = {2} apart, which is the number of "
              "rows, so {3} {4} {5}, which is {6}",
              countOf(W->valueOf(Columns->limit()), "element"),
              C.quote(Form.Pitch), W->valueOf(Form.Pitch), describeThread(*W),
              verbOf(A), Buffer.element(),
              Overlaps ? "in the next row" : "past the end"),
      *W);
  F.Cause = Form.Sum;
  F.Subject = A.Offset;
  F.Claims =
      Overlaps ? Claim{Claim::Reaches, &A, Form.Column, W->valueOf(Form.Pitch)}
               : Claim{Claim::Overrun, &A};
  F.note(exprOf(Columns->Comparison)->getBeginLoc(),
         "the column runs up to " + C.quote(Columns->Bound));
  F.advise(F.Where, "multiply the row by " + C.quote(Columns->Bound));
  Edits Change = C.edits();
  const Expr *Pitch = writtenAs(C.units(), Form.Pitch);
  const Expr *Width = writtenAs(C.units(), Columns->Bound);
  Change.require(isWrittenIn(W->Run->Function, Pitch) &&
                 isWrittenIn(W->Run->Function, Width));
  F.Edits = Change.replace(Pitch, Change.operand(Width)).take();
}

void checkThreadIndex(CheckContext &C) {
  C.forEachDeviceRun([](CheckContext &C, const DeviceRun &Run, Prover &P) {
    if (Run.isElementWise())
      return;
    sym::TermSet Reported;
    for (const SuspectIndex &Suspect : suspectIndicesOf(Run))
      if (!Reported.contains(Suspect.Sum))
        if (const std::optional<IndexHarm> Found = findHarm(Run, P, Suspect)) {
          Reported.insert(Suspect.Sum);
          reportSuspectIndex(C, Run, P, Suspect, *Found);
        }
    checkBlockStarts(C, Run, P, Reported);
    for (const Access &A : Run.Accesses)
      if (A.Buffer->isGridWide())
        for (const RowMajor &Form : rowMajorFormsIn(A.Offset))
          checkPitch(C, Run, P, A, Form);
  });
}

} // namespace cudatidy
