// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Order.h"

using namespace clang;

namespace cudatidy {

std::optional<Span> Span::toNextIteration(const HostRun &Host,
                                          const Event &From, const Event &To,
                                          const Region &Buffer) {
  for (const LoopSummary *Loop = From.Within; Loop; Loop = Loop->Parent)
    if (To.isInside(*Loop))
      return Buffer.Declaration || Buffer.Serial < Loop->Counter.serial()
                 ? std::optional(Span{Host, From, To, Loop})
                 : std::nullopt;
  return std::nullopt;
}

bool Span::holds(const Event &E) const {
  return Around
             ? E.isInside(*Around) && (E.Time > From.Time || E.Time < To.Time)
             : E.Time > From.Time && E.Time < To.Time;
}

static Term shifted(Term T, const LoopSummary *Loop, Op Step) {
  if (!Loop)
    return T;
  const Term Counter = Loop->Counter;
  sym::Context &Terms = Counter.context();
  return sym::substitute(
      T.plain(),
      {{Counter, Terms.make(Step, Counter.type(),
                            {Counter, Terms.integer(1, Counter.type())})}});
}

Term Span::earlier(Term T) const { return shifted(T, Around, Op::Sub); }
Term Span::later(Term T) const { return shifted(T, Around, Op::Add); }

Term Span::when() const {
  Term Both = earlier(From.When) && To.When;
  if (Around)
    Both = Both && Around->Counter >= 1;
  // Later iterations have more before them.
  for (const LoopSummary *Loop = To.Within;
       Loop && Loop != Around && !From.isInside(*Loop); Loop = Loop->Parent)
    Both = Both && sym::equal(Loop->Counter, 0);
  return Both;
}

/// What the tests that \p E is under, and \p Other is not, depend on. A loop is
/// written to be entered.
static sym::Traits ownTestsOf(const Event &E, const Event &Other) {
  const SmallVector<Term> Shared = sym::conjunctsOf(Other.When.plain());
  sym::Traits All = 0;
  for (const Term Test : sym::conjunctsOf(E.When.plain()))
    if (!llvm::is_contained(Shared, Test) && !Test.mentions(trait::Counter))
      All |= Test.traits();
  return All;
}

std::optional<EvidenceRule> Span::evidence() const {
  const sym::Traits First = ownTestsOf(From, To);
  if (!First)
    return EvidenceRule::EveryInput;
  if (!(First & trait::Unknown) && !ownTestsOf(To, From))
    return EvidenceRule::AssumedTest;
  return std::nullopt;
}

/// The outermost loop around \p E that has ended by the end of \p Way.
static const LoopSummary *finishedLoopOf(const Event &E, const Span &Way) {
  const LoopSummary *Outermost = nullptr;
  for (const LoopSummary *Loop = E.Within; Loop && !Way.To.isInside(*Loop);
       Loop = Loop->Parent)
    Outermost = Loop;
  return Outermost;
}

/// The operations in \p Way, in order. A loop that ends in it runs twice.
static SmallVector<const StreamOperation *> operationsIn(const Span &Way) {
  SmallVector<const StreamOperation *> All;
  const auto Add = [&](llvm::function_ref<bool(const Event &)> IsWanted) {
    const LoopSummary *Open = finishedLoopOf(Way.From, Way);
    const auto Repeat = [&] {
      for (const StreamOperation &Operation : Way.Host.StreamOperations)
        if (Open && Operation.isInside(*Open))
          All.push_back(&Operation);
    };
    for (const StreamOperation &Operation : Way.Host.StreamOperations) {
      if (!Way.holds(Operation) || !IsWanted(Operation))
        continue;
      if (const LoopSummary *Its = finishedLoopOf(Operation, Way);
          Its != Open) {
        Repeat();
        Open = Its;
      }
      All.push_back(&Operation);
    }
    Repeat();
  };
  Add([&](const Event &E) { return E.Time > Way.From.Time; });
  if (Way.Around)
    Add([&](const Event &E) { return E.Time < Way.To.Time; });
  return All;
}

Order::Order(const CheckContext &C, const Span &Way, Stream On,
             GivenStreams Given)
    : Given(Given), Streams{On}, AllStreamsWait(isUnknown(On)) {
  Prover P = C.prover(nullptr);
  for (const StreamOperation *Operation : operationsIn(Way))
    if (!HostHasWaited && isAffectedBy(*Operation) &&
        (Operation->Within ||
         !P.isImpossible(Way.From.When && Way.To.When && Operation->When)))
      apply(*Operation);
}

bool Order::isUnknown(Stream S) const {
  return S.Sort == Stream::Unknown || (S.isFromCaller() && Given == MayBlock);
}

static bool takesTurns(Stream A, Stream B) {
  return A.Sort == Stream::Legacy &&
         (B.Sort == Stream::Blocking || B.Sort == Stream::PerThread);
}

bool Order::precedes(Stream Next) const {
  return HostHasWaited || AllStreamsWait || isUnknown(Next) ||
         llvm::any_of(Streams, [&](Stream S) {
           return S == Next || takesTurns(S, Next) || takesTurns(Next, S) ||
                  (S.isFromCaller() && Next.isFromCaller());
         });
}

bool Order::hasPassed(const Region *Marker) const {
  return llvm::any_of(Markers, [&](const Region *Recorded) {
    return !Marker || !Recorded || Recorded == Marker;
  });
}

bool Order::isAffectedBy(const StreamOperation &Operation) const {
  switch (Operation.Action) {
  case StreamOperation::Enqueues:
    return !AllStreamsWait && !llvm::is_contained(Streams, Operation.On) &&
           precedes(Operation.On);
  case StreamOperation::RecordsEvent:
  case StreamOperation::SyncsStream:
    return precedes(Operation.On);
  case StreamOperation::AwaitsEvent:
    return hasPassed(Operation.Marker) || precedes(Operation.On);
  case StreamOperation::SyncsEvent:
    return hasPassed(Operation.Marker);
  case StreamOperation::SyncsDevice:
    return true;
  }
  llvm_unreachable("the switch is covered");
}

void Order::apply(const StreamOperation &Operation) {
  HostHasWaited = Operation.blocksHost();
  AllStreamsWait |= isUnknown(Operation.On);
  Streams.push_back(Operation.On);
  if (Operation.Action == StreamOperation::RecordsEvent)
    Markers.push_back(Operation.Marker);
}

} // namespace cudatidy
