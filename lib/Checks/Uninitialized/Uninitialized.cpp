// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-uninitialized: a kernel uses memory that nothing has written.

#include "../Check.h"
#include "../Flow.h"
#include "BlockRun.h"
#include "FreshBuffers.h"
#include "cuda-tidy/Trace/Contents.h"

using namespace clang;

namespace cudatidy {

static Finding &report(CheckContext &C, EvidenceRule Rule, const Access &A,
                       Witness W) {
  const DeviceRun &Run = *W.Run;
  const BufferView Buffer(W, A);
  W.Reached = Buffer.index();
  const bool IsGlobal = A.Buffer->isGridWide();
  Finding &F = C.report(Rule, A.At->getBeginLoc(),
                        formatv("{0} reads {1} memory that nothing has written",
                                C.describe(A),
                                IsGlobal                           ? "device"
                                : A.Buffer->Space == Region::Local ? "local"
                                                                   : "shared"),
                        W);
  // Only the host knows what a device buffer held at the launch.
  F.Claims = {IsGlobal ? Claim::InHostCode : Claim::Unwritten, &A};
  if (IsGlobal)
    F.OnHost.of(HostClaim::Fresh).call(*Run.LaunchedBy).access(&A);
  // A wrong index in a store leaves elements out too.
  F.Subject = A.Offset;
  for (const Access &Other : Run.Accesses)
    if (Other.Buffer == A.Buffer && Other.writes() && Other.Time < A.Time)
      F.Subject = F.Subject + Other.Offset + Other.When;
  F.note(F.Where,
         formatv("{0} reads {1}", describeThread(W), Buffer.element()));
  CheckContext::noteCall(F, A);
  if (IsGlobal)
    F.note(A.Buffer->Allocation->getBeginLoc(),
           formatv("'{0}' allocated here", Buffer.name()));
  else
    F.note(A.Buffer->Declaration->getLocation(),
           formatv("'{0}' declared here", Buffer.name()));
  return F;
}

/// Whether a thread may come to \p A after another has written further down.
static bool mayWaitForWriter(const DeviceRun &Run, const Access &A) {
  if (A.IsVolatile && A.Buffer->isGridWide())
    return true;
  const bool Meets =
      A.When.dependsOn(trait::Unknown) || !Run.Acquires.empty() ||
      llvm::any_of(Run.Barriers, [&](const Barrier &B) {
        return B.Time < A.Time && B.When.dependsOn(trait::Thread);
      });
  return Meets && A.Buffer->Space != Region::Local &&
         llvm::any_of(Run.Accesses, [&](const Access &Other) {
           return Other.Buffer == A.Buffer && Other.Action == Access::Write &&
                  Other.When.plain() != A.When.plain();
         });
}

/// A read that comes before every write to its buffer.
static bool checkFirstRead(CheckContext &C, const DeviceRun &Run, Prover &P,
                           const Access &A) {
  const Region &Buffer = *A.Buffer;
  // The trace leaves out what is stored in the members of a local variable.
  const bool IsTraced = Buffer.Space != Region::Local ||
                        (Buffer.Declaration && Buffer.Type->isArrayType());
  const bool IsOwn = Buffer.Declaration && Buffer.Serial > Run.FirstSerial &&
                     ((Buffer.Contents == Region::Uninitialized && IsTraced) ||
                      (Buffer.Space == Region::Shared && Run.isKernel()));
  Term Fresh = IsOwn            ? Run.terms().boolean(true)
               : Run.LaunchedBy ? isFreshAt(*Run.Host, *Run.LaunchedBy, A)
                                : Term();
  if (!Fresh || Fresh.isFalse() ||
      C.excuses("code out of sight may write it",
                mayWriteUnseen(Run, &Buffer)) ||
      C.excuses("another thread may write it first",
                mayWaitForWriter(Run, A)) ||
      C.excuses("the value may be discarded",
                !isUsed(Run, A) &&
                    !(Buffer.isGridWide() &&
                      A.Offset.dependsOn(trait::Thread) &&
                      llvm::none_of(Run.Host->MemoryRanges,
                                    [&](const MemoryRange &R) {
                                      return R.On && R.Start.Base == &Buffer &&
                                             R.Time < Run.LaunchedBy->Time;
                                    }))))
    return false;
  Term Reach = A.When;
  for (const LoopSummary *Loop = A.Within; Loop; Loop = Loop->Parent)
    Reach = Reach && sym::equal(Loop->Counter, 0);
  // Wherever a loaded index leads, nothing is there.
  if (Fresh.dependsOn(trait::Loaded) &&
      !sym::findIn(Fresh.plain(), [](Term T) { return T.is(Op::Or); }))
    Fresh = Run.terms().boolean(true);
  P.nextCandidate();
  const std::optional<Witness> W = P.find(Reach, Fresh);
  if (!W || C.excuses("only some inputs leave it unwritten",
                      !P.holdsForEveryInput(*W, Reach, Fresh)))
    return false;
  Finding &F = report(C, EvidenceRule::EveryInput, A, C.natural(*W));
  F.advise(F.Where, Buffer.isGridWide()
                        ? "copy the data to the device, or clear the buffer "
                          "with cudaMemset, before the launch"
                    : Buffer.Space == Region::Local
                        ? "give the array a first value, as with '= {}'"
                        : "write it first, and put a barrier in between");
  return true;
}

/// The variable that \p T is the first value of, if it was given none.
static const VarDecl *unsetVariableOf(const DeviceRun &Run, Term T) {
  const Region *Holder = T.is(Op::Unknown) ? Run.loadedFrom(T) : nullptr;
  return Holder && T.serial() == Holder->Serial &&
                 Holder->Serial > Run.FirstSerial &&
                 Holder->Contents == Region::Uninitialized &&
                 Holder->Declaration && Holder->Type->isArithmeticType() &&
                 !mayWriteUnseen(Run, Holder)
             ? dyn_cast<VarDecl>(Holder->Declaration)
             : nullptr;
}

static void checkVariable(CheckContext &C, const DeviceRun &Run, Prover &P,
                          Term Used, Term When) {
  const Term Unset =
      sourceIn(Used, [&](Term T) { return unsetVariableOf(Run, T); });
  const std::optional<Witness> W =
      Unset ? P.find(When, Run.terms().boolean(true)) : std::nullopt;
  if (!W)
    return;
  const VarDecl *Variable = unsetVariableOf(Run, Unset);
  Finding &F = C.report(
      EvidenceRule::EveryInput, Variable->getLocation(),
      formatv("'{0}' is used before it is given a value", Variable->getName()),
      *W);
  F.Claims = {Claim::Unwritten};
  if (const Expr *Use = exprOf(Used))
    F.note(Use->getBeginLoc(), describeThread(*W) + " uses it here");
  F.advise(
      F.Where, "give it a first value",
      C.edits()
          .replaceToken(Variable->getLocation(), Variable->getName() + " = 0")
          .take());
}

static void checkVariables(CheckContext &C, const DeviceRun &Run, Prover &P) {
  if (llvm::none_of(Run.Loads, [](const auto &Load) {
        return Load.second->Contents == Region::Uninitialized;
      }))
    return;
  for (const LoopSummary &Loop : Run.Loops)
    for (const CarriedVariable &Sum : Loop.Carried)
      if (Sum.Next && Sum.Next.plain() != Sum.Current.Number.plain() &&
          needs(Sum.Next, Sum.Current.Number))
        checkVariable(C, Run, P, Sum.Start.Number,
                      Loop.Completes && sym::equal(Loop.Counter, 0));
  for (const Access &A : Run.Accesses)
    if (A.writes() && A.Buffer->isGridWide())
      checkVariable(C, Run, P, A.Datum ? A.Datum : A.Update.Operand, A.When);
}

/// The inputs and the blocks for which shared memory is stepped through: the
/// program's own, or else sizes at which a guard keeps a thread from a store.
static SmallVector<sym::Assignment, 2>
samplesOf(CheckContext &C, const DeviceRun &Run, Prover &P) {
  const Term True = Run.terms().boolean(true);
  Term Places = Run.blockSize(), Guards = True, Skips;
  for (const Access &A : Run.Accesses) {
    if (A.Buffer->Space != Region::Shared || A.Offset.dependsOn(trait::Unknown))
      continue;
    Places = Places + A.Offset;
    Guards = Guards && A.When;
    for (const Term Test : sym::conjunctsOf(A.When.plain()))
      if (!Skips && A.writes() && Test.mentions(trait::ThreadIdx) &&
          Test.mentions(trait::Input) &&
          !Test.mentions(trait::Unknown | trait::Counter))
        Skips = Test;
  }
  if (Places.dependsOn(trait::Free) ||
      (Skips ? !inputsWithin(Guards, Skips) : Guards.dependsOn(trait::Free)))
    return {};
  sym::Substitution First;
  for (const Term Index : Run.ThreadIdx)
    First[Index] = Run.terms().integer(0, Index.type());
  P.nextCandidate();
  const std::optional<Witness> W =
      Skips ? P.find(sym::substitute(Skips, First), ~Skips)
            : P.find(True, True);
  if (!W)
    return {};
  SmallVector<sym::Assignment, 2> Samples{C.natural(*W).Values};
  if (!Skips && (Guards && Places > 0).dependsOn(trait::BlockIdx)) {
    sym::Assignment &Last = Samples.emplace_back(W->Values);
    for (const unsigned Axis : EveryAxis)
      Last[Run.BlockIdx[Axis]] = W->Grid[Axis] - 1;
  }
  return Samples;
}

/// Some elements of a shared array are written, and others are used too.
static void checkPartlyWritten(CheckContext &C, const DeviceRun &Run,
                               Prover &P) {
  const auto IsPartial = [](const Barrier &B) {
    return !B.IsCertain ||
           (B.Joins == Barrier::Block && B.When.dependsOn(trait::ThreadIdx));
  };
  if (!Run.LaunchedBy || !Run.Acquires.empty() ||
      llvm::any_of(Run.Barriers, IsPartial) ||
      llvm::none_of(Run.Accesses, [](const Access &A) {
        return A.Buffer->Space == Region::Shared;
      }))
    return;
  for (const sym::Assignment &Sample : samplesOf(C, Run, P)) {
    const std::optional<StrayRead> Stray = findStrayRead(Run, Sample);
    if (!Stray)
      continue;
    const Access &A = *Stray->Read;
    Term There = A.When;
    for (const auto &[Symbol, Value] : Stray->Values)
      if (Symbol.is(Op::Symbol))
        There = There && sym::equal(Symbol, Value);
    const std::optional<Witness> W = P.find(There, Run.terms().boolean(true));
    if (!W)
      continue;
    Finding &F = report(C, EvidenceRule::GuardedPartner, A, *W);
    F.note(Stray->Result->At->getBeginLoc(), "the value goes into this result");
    F.advise(F.Where, "have every thread store a neutral value, or keep the "
                      "read to the elements that are written");
    return;
  }
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
  checkVariables(C, Run, P);
  llvm::DenseSet<const Region *> Done;
  bool HasShared = false;
  for (const Access &A : Run.Accesses) {
    if (Done.contains(A.Buffer))
      continue;
    const bool IsFound = A.Action != Access::Write && !A.IsPresumed &&
                         checkFirstRead(C, Run, P, A);
    HasShared |= IsFound && A.Buffer->Space == Region::Shared;
    if (IsFound || A.writes())
      Done.insert(A.Buffer);
  }
  if (!HasShared)
    checkPartlyWritten(C, Run, P);
}

void checkUninitialized(CheckContext &C) { C.forEachDeviceRun(checkRun); }

} // namespace cudatidy
