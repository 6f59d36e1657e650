// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-stream-order: work on two streams conflicts, and nothing orders it.

#include "../Work.h"

using namespace clang;

namespace cudatidy {

static std::string describe(Stream S) {
  switch (S.Sort) {
  case Stream::Legacy:
    return "the default stream";
  case Stream::PerThread:
    return "the thread's default stream";
  case Stream::Given:
    return "the stream '" + S.Handle->Name + "'";
  case Stream::Current:
    return "PyTorch's stream";
  default:
    return S.Sort == Stream::NonBlocking ? "a non-blocking stream" : "a stream";
  }
}

/// Whether \p W is work that belongs in the caller's stream, and is not there.
/// A plain copy is often meant to stand apart.
static bool straysFromGivenStream(const Work &W) {
  return W.On.isDefault() &&
         (W.Launched || W.Range->Action == MemoryRange::Fills);
}

static std::optional<EvidenceRule> ruleFor(CheckContext &C, const Span &Way,
                                           const Work &First,
                                           const Work &Second) {
  const std::optional<EvidenceRule> Rule = Way.evidence();
  if (!Rule || !(First.On.isFromCaller() || Second.On.isFromCaller()))
    return Rule;
  // The runs of the callers know which stream it is.
  if ((First.On.Sort == Stream::Given || Second.On.Sort == Stream::Given) &&
      C.model().hasOnlyVisibleCallers(Way.Host.Function))
    return std::nullopt;
  if (straysFromGivenStream(First) || straysFromGivenStream(Second))
    return EvidenceRule::GivenStream;
  return C.isStrict() ? std::optional(EvidenceRule::SomeInput) : std::nullopt;
}

/// Whether both store the same, as when a benchmark repeats one launch.
static bool storeSameValues(const Work &First, const Work &Second,
                            const Conflict &Found) {
  if (!Found.First->Writes || !Found.Second->Writes)
    return false;
  if (First.Launched)
    return Found.First->By == Found.Second->By &&
           llvm::none_of(First.Touches, [&](const Touch &T) {
             return !T.Writes && T.Buffer == Found.First->Buffer;
           });
  return Second.Range && First.Range->At == Second.Range->At &&
         First.Range->Opposite.Base == Second.Range->Opposite.Base;
}

static StringRef verbOf(const Touch &T) {
  return T.Writes ? "writes" : "reads";
}

static void report(CheckContext &C, EvidenceRule Rule, const Span &Way,
                   const Work &First, const Work &Second,
                   const Conflict &Found) {
  const bool BlamesFirst = First.On.isDefault() && !Second.On.isDefault();
  const Work &Blamed = BlamesFirst ? First : Second,
             &Other = BlamesFirst ? Second : First;
  const Touch &Own = *(BlamesFirst ? Found.First : Found.Second),
              &Others = *(BlamesFirst ? Found.Second : Found.First);
  Finding &F =
      C.report(Rule, Blamed.Issued->At->getBeginLoc(),
               formatv("{0} {1} {2} while {3} may be {4} it on another stream",
                       Blamed.describe(), verbOf(Own), Blamed.nameOf(C, Own),
                       Other.describe(), Others.Writes ? "writing" : "reading"),
               Found.Proof);
  F.Host = &Way.Host;
  F.OnHost.of(HostClaim::Unordered)
      .call(*First.Issued)
      .call(*Second.Issued)
      .access(Own.By)
      .access(Others.By);
  F.note(F.Where, "this goes to " + describe(Blamed.On));
  CheckContext::noteCall(F, *Blamed.Issued);
  F.note(Other.Issued->At->getBeginLoc(),
         formatv("{0} goes to {1}{2}, and no event or wait lies between them",
                 Other.describe(), describe(Other.On),
                 !Way.Around   ? ""
                 : BlamesFirst ? " in the next iteration"
                               : " in the previous iteration"));
  for (const Touch *T : {&Own, &Others})
    if (T->By)
      F.note(T->By->At->getBeginLoc(),
             formatv("the kernel {0} it here", verbOf(*T)));
  F.advise(F.Where,
           Blamed.On.isDefault()
               ? "put this in the same stream as the other work"
               : "record an event after the other work, and make this stream "
                 "wait for it with cudaStreamWaitEvent");
}

static bool checkPair(CheckContext &C, const Span &Way, const Work &First,
                      const Work &Second) {
  if (Order(C, Way, First.On, Order::DoNotBlock).precedes(Second.On))
    return false;
  const std::optional<EvidenceRule> Rule = ruleFor(C, Way, First, Second);
  const std::optional<Conflict> Found =
      Rule ? findConflict(C, Way, First, Second) : std::nullopt;
  const auto Signals = [](const Work &W) {
    return W.Launched && !W.Launched->Run->Acquires.empty();
  };
  if (!Rule || !Found ||
      C.excuses("a kernel may wait for a flag",
                Signals(First) || Signals(Second)) ||
      C.excuses("both store the same values",
                storeSameValues(First, Second, *Found)))
    return false;
  report(C, *Rule, Way, First, Second, *Found);
  return true;
}

/// A buffer that one of them writes and the other uses, or null.
static const Region *contestedBuffer(const Work &A, const Work &B) {
  if (A.On == B.On || A.On.Sort == Stream::Unknown ||
      B.On.Sort == Stream::Unknown)
    return nullptr;
  for (const Touch &Mine : A.Touches)
    for (const Touch &Theirs : B.Touches)
      if ((Mine.Writes || Theirs.Writes) &&
          Mine.Buffer->isSameStorage(Theirs.Buffer))
        return Mine.Buffer;
  return nullptr;
}

static void checkRun(CheckContext &C, const HostRun &Host) {
  // Unrolled loops repeat a pair of calls, and the first few tell.
  constexpr unsigned MaxTries = 3;
  const std::vector<Work> All = workOf(Host);
  llvm::DenseMap<std::pair<const Expr *, const Expr *>, unsigned> Tries;
  // One missing wait leaves all that follows in the two streams unordered.
  SmallVector<std::pair<Stream, Stream>> Reported;
  for (const bool InNextIteration : {false, true})
    for (const Work &Second : All)
      for (const Work &First : llvm::reverse(All)) {
        const unsigned Begin = First.Issued->Time, End = Second.Issued->Time;
        if (InNextIteration ? Begin <= End : Begin >= End)
          continue;
        const Region *Buffer = contestedBuffer(First, Second);
        if (!Buffer ||
            llvm::is_contained(Reported, std::pair(First.On, Second.On)))
          continue;
        const std::optional<Span> Way =
            InNextIteration ? Span::toNextIteration(Host, *First.Issued,
                                                    *Second.Issued, *Buffer)
                            : Span{Host, *First.Issued, *Second.Issued};
        if (Way && Tries[{First.Issued->At, Second.Issued->At}]++ < MaxTries &&
            checkPair(C, *Way, First, Second))
          Reported.append({{First.On, Second.On}, {Second.On, First.On}});
      }
}

void checkStreamOrder(CheckContext &C) {
  for (const HostRun &Host : C.model().hostRuns())
    if (llvm::any_of(Host.StreamOperations, [](const StreamOperation &Each) {
          return Each.On.Sort > Stream::Legacy;
        }))
      checkRun(C, Host);
}

} // namespace cudatidy
