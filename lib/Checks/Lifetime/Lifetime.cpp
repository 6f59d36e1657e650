// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-lifetime: a buffer is used after it was freed, is freed twice, or is
/// freed or refilled under pending work.

#include "../Work.h"

using namespace clang;

namespace cudatidy {

namespace {
/// Judges what comes before and after one free.
class Release {
public:
  Release(CheckContext &C, const HostRun &Host, const Free &Freed,
          const Region &Buffer)
      : C(C), Host(Host), Freed(Freed), Buffer(Buffer) {}

  bool checkUse(const Work &Later);
  bool checkUse(const Access &Later);
  bool checkSecondFree(const Free &Later);
  bool checkPending(const Work &Earlier);

private:
  std::optional<Span> spanTo(const Event &Later) const;
  Finding *report(const Span &Way, const DeviceRun *Run, Term When,
                  std::string Message);

  CheckContext &C;
  const HostRun &Host;
  const Free &Freed;
  const Region &Buffer;
};
} // namespace

std::optional<Span> Release::spanTo(const Event &Later) const {
  const std::optional<Span> Way =
      Later.Time > Freed.Time
          ? Span{Host, Freed, Later}
          : Span::toNextIteration(Host, Freed, Later, Buffer);
  // Code out of sight may have moved the buffer to another owner, or put
  // another in its place.
  const auto MayRepoint = [&](const Handover &H) {
    return H.Buffer ? H.Buffer == &Buffer && H.IsIndirect &&
                          (H.Time < Later.Time || Way->holds(H))
                    : Way->holds(H);
  };
  return Way && !C.excuses("code out of sight may have changed the pointer",
                           llvm::any_of(Host.Handovers, MayRepoint))
             ? Way
             : std::nullopt;
}

Finding *Release::report(const Span &Way, const DeviceRun *Run, Term When,
                         std::string Message) {
  const std::optional<EvidenceRule> Rule = Way.evidence();
  const std::optional<Witness> W =
      Rule
          ? C.prover(Run).find(Way.when() && When, When.context().boolean(true))
          : std::nullopt;
  if (!Rule || !W)
    return nullptr;
  Finding &F =
      C.report(*Rule, Way.To.At->getBeginLoc(), std::move(Message), *W);
  F.Host = &Host;
  F.Key = Freed.At->getBeginLoc();
  if (!Run)
    CheckContext::noteCall(F, Way.To);
  F.note(Freed.At->getBeginLoc(),
         formatv("{0}{1}",
                 Freed.Action == Free::Owner
                     ? "this owner frees it when it ends or grows"
                     : "freed here",
                 Way.Around ? ", in the previous iteration" : ""));
  CheckContext::noteCall(F, Freed);
  if (Buffer.Allocation)
    F.note(Buffer.Allocation->getBeginLoc(), "allocated here");
  return &F;
}

constexpr StringRef UseRemedy =
    "free the buffer after its last use, or take the pointer anew";

bool Release::checkUse(const Work &Later) {
  const auto *Used = llvm::find_if(
      Later.Touches, [&](const Touch &T) { return T.Buffer == &Buffer; });
  const std::optional<Span> Way =
      Used == Later.Touches.end() ? std::nullopt : spanTo(*Later.Issued);
  // `if (grows) { free(p); p = bigger; }` leaves two targets.
  Finding *F =
      Way && !Used->When.dependsOn(trait::Opaque)
          ? report(*Way, Later.Launched ? Later.Launched->Run : nullptr,
                   Used->When,
                   formatv("{0} {1} {2} after it was freed", Later.describe(),
                           Used->Writes ? "writes" : "reads",
                           Later.nameOf(C, *Used)))
          : nullptr;
  if (F && Used->By)
    F->note(Used->By->At->getBeginLoc(),
            formatv("{0} {1} it here", describeThread(F->Proof),
                    verbOf(*Used->By)));
  if (!F)
    return false;
  F->OnHost.of(HostClaim::Freed).call(*Later.Issued).access(Used->By);
  F->advise(F->Where, UseRemedy.str());
  return true;
}

bool Release::checkUse(const Access &Later) {
  const std::optional<Span> Way =
      Later.Buffer == &Buffer ? spanTo(Later) : std::nullopt;
  Finding *F = Way ? report(*Way, nullptr, Later.When,
                            formatv("the host {0} {1} after it was freed",
                                    verbOf(Later), C.quote(Later.At)))
                   : nullptr;
  if (!F)
    return false;
  F->OnHost.of(HostClaim::Freed).access(&Later);
  F->advise(F->Where, UseRemedy.str());
  return true;
}

bool Release::checkSecondFree(const Free &Later) {
  const std::optional<Span> Way =
      Later.Start.Base == &Buffer &&
              sym::sameValue(Later.Start.Number, Freed.Start.Number)
          ? spanTo(Later)
          : std::nullopt;
  Finding *F = Way ? report(*Way, nullptr, Later.When,
                            "this frees a buffer that is already freed")
                   : nullptr;
  if (!F)
    return false;
  F->OnHost.of(HostClaim::Freed).call(Later);
  F->advise(F->Where,
            Later.At == Freed.At && !Way->Around
                ? "if this is a destructor, its object was copied; delete "
                  "the copy constructor, and add one that moves"
                : "free it once, or set the pointer to null after the first "
                  "free");
  return true;
}

bool Release::checkPending(const Work &Earlier) {
  const Span Way{Host, *Earlier.Issued, Freed};
  const std::optional<EvidenceRule> Rule = Way.evidence();
  if (Earlier.Issued->Time > Freed.Time || !Rule ||
      llvm::none_of(Earlier.Touches,
                    [&](const Touch &T) { return T.Buffer == &Buffer; }))
    return false;
  const Order Pending(C, Way, Earlier.On, Order::MayBlock);
  if (Freed.On ? Pending.precedes(*Freed.On) : Pending.hostHasWaited())
    return false;
  sym::Context &Terms = Freed.When.context();
  Work Freeing{&Freed};
  Freeing.Touches.push_back({&Buffer, Terms.integer(0),
                             Terms.integer(sym::I64.max()), Freed.When,
                             /*Writes=*/true});
  const std::optional<Conflict> Found = findConflict(C, Way, Earlier, Freeing);
  if (!Found)
    return false;
  Finding &F = C.report(
      Freed.On ? *Rule : EvidenceRule::Tolerated, Freed.At->getBeginLoc(),
      formatv("this frees {0} while {1} may still be using it",
              Earlier.nameOf(C, *Found->First), Earlier.describe()),
      Found->Proof);
  F.Host = &Host;
  F.OnHost.of(HostClaim::Unordered)
      .call(*Earlier.Issued)
      .access(Found->First->By)
      .call(Freed);
  if (!Earlier.Launched)
    F.note(Earlier.Issued->At->getBeginLoc(),
           Earlier.describe() + " is started here");
  F.advise(F.Where, Freed.On ? "free it in the stream that uses it, or make "
                               "this stream wait for that one first"
                             : "wait for the stream first");
  return true;
}

static void checkFree(CheckContext &C, const HostRun &Host,
                      ArrayRef<Work> AllWork, const Free &Freed) {
  const Region *Buffer = certainTarget(C, Freed.Start, Freed.When).Base;
  if (!Buffer ||
      (Buffer->MadeBy == Region::Unstated && Buffer->Space != Region::External))
    return;
  Release R(C, Host, Freed, *Buffer);
  if (llvm::any_of(AllWork, [&](const Work &W) { return R.checkUse(W); }))
    return;
  // What happens to the host's own memory on the host is for other tools.
  const bool IsRuntimes =
      Freed.Action == Free::DeviceFree || Freed.Action == Free::PinnedFree;
  if (!IsRuntimes ||
      llvm::any_of(Host.Accesses,
                   [&](const Access &A) { return R.checkUse(A); }) ||
      llvm::any_of(Host.Frees,
                   [&](const Free &F) { return R.checkSecondFree(F); }))
    return;
  if (Freed.On || (Freed.Action == Free::PinnedFree && C.isStrict()))
    for (const Work &W : llvm::reverse(AllWork))
      if (R.checkPending(W))
        return;
}

/// cuda-missing-sync reports a write in the same iteration.
static void checkRefill(CheckContext &C, const HostRun &Host,
                        const Copy &Upload) {
  for (const Access &A : Host.Accesses) {
    const std::optional<Span> Way =
        A.Buffer == Upload.From.Base && A.writes() && !A.IsVolatile &&
                A.Time < Upload.Time
            ? Span::toNextIteration(Host, Upload, A, *A.Buffer)
            : std::nullopt;
    const std::optional<EvidenceRule> Rule =
        Way ? Way->evidence() : std::nullopt;
    if (!Way || !Rule ||
        Order(C, *Way, Upload.On, Order::MayBlock).hostHasWaited())
      continue;
    const Term Start = Way->earlier(Upload.From.Number);
    const Term Overlaps = A.Offset < Start + Way->earlier(Upload.Bytes) &&
                          Start < A.Offset + A.Size;
    Prover P = C.prover(nullptr);
    const std::optional<Witness> W = P.find(Way->when(), Overlaps);
    if (!W || !P.holdsForEveryInput(*W, Way->when(), Overlaps))
      continue;
    Finding &F = C.report(*Rule, A.At->getBeginLoc(),
                          formatv("the host refills {0} while the copy of the "
                                  "previous iteration may still be reading it",
                                  C.quote(A.At)),
                          *W);
    F.Host = &Host;
    F.Key = Upload.At->getBeginLoc();
    F.OnHost.of(HostClaim::Unordered).call(Upload).access(&A);
    F.note(F.Key, "the copy is started here");
    F.advise(F.Where, "wait for the copy first, or fill another buffer");
    return;
  }
}

void checkLifetime(CheckContext &C) {
  for (const HostRun &Host : C.model().hostRuns()) {
    // Other methods may run between the setup and the entry point.
    if (Host.Setup)
      continue;
    const std::vector<Work> AllWork =
        Host.Frees.empty() ? std::vector<Work>() : workOf(Host);
    for (const Free &Freed : Host.Frees)
      checkFree(C, Host, AllWork, Freed);
    for (const Copy &Upload : Host.Copies)
      if (Upload.Asynchronous && Upload.Within)
        checkRefill(C, Host, Upload);
  }
}

} // namespace cudatidy
