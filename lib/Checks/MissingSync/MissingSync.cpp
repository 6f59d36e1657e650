// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-missing-sync: the host goes on as if the device had finished.

#include "../Order.h"

using namespace clang;

namespace cudatidy {

/// Whether \p Later can follow \p Earlier, and never with a wait in between.
static bool followsUnwaited(CheckContext &C, const HostRun &Host,
                            const Event &Earlier, const Event &Later) {
  if (Later.Time < Earlier.Time)
    return false;
  Prover P = C.prover(nullptr);
  const Term Both = Earlier.When && Later.When;
  return !P.isImpossible(Both) &&
         llvm::none_of(Host.StreamOperations, [&](const StreamOperation &Wait) {
           return Wait.blocksHost() && Earlier.Time < Wait.Time &&
                  Wait.Time < Later.Time && !P.isImpossible(Both && Wait.When);
         });
}

/// The same, but a wait for other streams than \p On does not count.
static bool followsPending(CheckContext &C, const HostRun &Host,
                           const Event &Earlier, Stream On,
                           const Event &Later) {
  const Span Way{Host, Earlier, Later};
  return followsUnwaited(C, Host, Earlier, Later) ||
         (Later.Time > Earlier.Time && On.Sort != Stream::Unknown &&
          Way.evidence() &&
          !Order(C, Way, On, Order::MayBlock).hostHasWaited());
}

static void offerWait(const CheckContext &C, Finding &F,
                      const FunctionDecl *Caller, const Expr *After) {
  F.advise(After->getBeginLoc(), "wait for the device after this",
           C.edits()
               .addStatementAfter(statementOf(Caller, After),
                                  "cudaDeviceSynchronize();")
               .take());
}

static bool checkOutput(CheckContext &C, const HostRun &Host, const Launch &L) {
  for (const Event &Exit : Host.Exits) {
    if (L.Run->Prints.empty() || Host.HasExitHandlers ||
        !followsUnwaited(C, Host, L, Exit))
      continue;
    Prover P = C.prover(L.Run);
    for (const Print &Output : L.Run->Prints) {
      const auto W =
          P.find(Exit.When && Output.When, L.Run->terms().boolean(true));
      if (!W)
        continue;
      Finding &F =
          C.report(EvidenceRule::EveryInput, L.At->getBeginLoc(),
                   formatv("the program ends without waiting for '{0}', so "
                           "what {1} prints can be lost",
                           L.Kernel->getDeclName(), describeThread(*W)),
                   *W);
      F.OnHost.of(HostClaim::LostOutput)
          .call(L)
          .add({HostClaim::Site::Print, Output.At});
      F.note(Output.At->getBeginLoc(), "the kernel prints here");
      offerWait(C, F, L.Caller, L.At);
      return true;
    }
  }
  return false;
}

static Term overlaps(const Access &A, Term Offset, Term Bytes) {
  return A.Offset < Offset + Bytes && Offset < A.Offset + A.Size;
}

/// A volatile access polls on purpose.
static bool isPlainAccessTo(const Access &A, const Region *Buffer) {
  return A.Buffer == Buffer && !A.At->getType().isVolatileQualified();
}

static void checkSharedMemory(CheckContext &C, const HostRun &Host,
                              const Launch &L) {
  // A host that uses atomics on a buffer means to run beside the kernel.
  llvm::DenseSet<const Region *> Concurrent;
  for (const Access &A : Host.Accesses)
    if (A.Action == Access::Atomic)
      Concurrent.insert(A.Buffer);

  for (const Access &OnHost : Host.Accesses) {
    const Region::Kind Space = OnHost.Buffer->Space;
    if ((Space != Region::Managed && Space != Region::Pinned) ||
        C.excuses("the host uses atomics on the buffer",
                  Concurrent.contains(OnHost.Buffer)) ||
        !followsPending(C, Host, L, L.On, OnHost))
      continue;
    for (const Access &OnDevice : L.Run->Accesses) {
      const bool SameVariable =
          OnHost.Buffer->Declaration &&
          OnHost.Buffer->Declaration == OnDevice.Buffer->Declaration;
      if (!isPlainAccessTo(OnHost,
                           SameVariable ? OnHost.Buffer : OnDevice.Buffer) ||
          !(OnHost.writes() || OnDevice.writes()))
        continue;
      std::optional<Witness> W =
          C.prover(L.Run).find(OnHost.When && OnDevice.When,
                               overlaps(OnDevice, OnHost.Offset,
                                        L.Run->terms().integer(OnHost.Size)));
      if (!W)
        continue;
      W->Reached = BufferView(*W, OnDevice).index();
      Finding &F = C.report(EvidenceRule::EveryInput, OnHost.At->getBeginLoc(),
                            formatv("the host {0} {1} without waiting for "
                                    "'{2}', in which {3} {4} the same element",
                                    verbOf(OnHost), C.quote(OnHost.At),
                                    L.Kernel->getDeclName(), describeThread(*W),
                                    verbOf(OnDevice)),
                            *W);
      F.Key = L.At->getBeginLoc();
      F.OnHost.of(HostClaim::Unordered)
          .call(L)
          .access(&OnDevice)
          .access(&OnHost);
      F.note(OnDevice.At->getBeginLoc(),
             formatv("the kernel {0} {1} here", verbOf(OnDevice),
                     BufferView(*W, OnDevice).element()));
      offerWait(C, F, L.Caller, L.At);
      return;
    }
  }
}

static void checkCopy(CheckContext &C, const HostRun &Host,
                      const Copy &Transfer) {
  for (const Access &A : Host.Accesses) {
    const bool IntoIt = isPlainAccessTo(A, Transfer.To.Base);
    if (!(IntoIt || (A.writes() && isPlainAccessTo(A, Transfer.From.Base))) ||
        !followsPending(C, Host, Transfer, Transfer.On, A))
      continue;
    const Term Start = (IntoIt ? Transfer.To : Transfer.From).Number;
    std::optional<Witness> W = C.prover(nullptr).find(
        Transfer.When && A.When, overlaps(A, Start, Transfer.Bytes));
    if (!W)
      continue;
    W->Reached = W->valueOf(A.Offset) / std::max<Int>(A.Size, 1);
    Finding &F =
        C.report(EvidenceRule::EveryInput, A.At->getBeginLoc(),
                 formatv("the host {0} {1} without waiting for the "
                         "asynchronous copy that {2} element {3}",
                         verbOf(A), C.quote(A.At), IntoIt ? "fills" : "sends",
                         W->Reached.value_or(0)),
                 *W);
    F.Key = Transfer.At->getBeginLoc();
    F.OnHost.of(HostClaim::Unordered).call(Transfer).access(&A);
    offerWait(C, F, Transfer.Caller, Transfer.At);
    return;
  }
}

void checkMissingSync(CheckContext &C) {
  for (const HostRun &Host : C.model().hostRuns()) {
    // One wait after the last launch would serve all those before it.
    bool LosesOutput = false;
    for (const Launch &L : llvm::reverse(Host.Launches)) {
      if (!L.Run)
        continue;
      LosesOutput = LosesOutput || checkOutput(C, Host, L);
      checkSharedMemory(C, Host, L);
    }
    for (const Copy &Transfer : Host.Copies)
      if (Transfer.Asynchronous)
        checkCopy(C, Host, Transfer);
  }
}

} // namespace cudatidy
