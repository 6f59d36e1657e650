// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Hands a program's log to its oracle, and decides what a partial one is good
/// for.

#include "Bundle/Judges.h"
#include "Program/Judges.h"
#include "Support/Text.h"

namespace cudatidy::runtime {

/// Judges one launch as its replay would be, with each buffer in turn.
static Verdict judgeLaunch(const Program &Whole, const Step::ShapeData &Shape,
                           const ProbeLog &Seen, const AddressSpace &Buffers) {
  Replay Plan;
  std::copy_n(Shape.Grid, Plan.Grid.size(), Plan.Grid.begin());
  std::copy_n(Shape.Block, Plan.Block.size(), Plan.Block.begin());
  Plan.Question = *Whole.InKernel;
  if (!watchesBuffer(Plan.Question))
    return judge(Plan, Seen);
  std::map<uint64_t, ProbeLog> ByBuffer;
  for (Record R : Seen.Records) {
    ProbeLog &Own = ByBuffer[R.Access.Buffer];
    R.Access.Buffer = 0;
    Own.Records.push_back(R);
    Own.Interruption = Seen.Interruption;
  }
  Verdict Result = {Verdict::NotReproduced, "the probe logged nothing"};
  for (const auto &[Address, Own] : ByBuffer)
    if (const AddressSpace::Allocation *In = Buffers.at(Address);
        In && Result.Is != Verdict::Confirmed) {
      Plan.Buffers = {Whole.Named};
      Plan.Buffers[0].Bytes = static_cast<int64_t>(In->End - In->Begin);
      Result = judge(Plan, Own);
    }
  return Result;
}

static Verdict judgeLaunches(const Program &Whole, const ProgramLog &Log) {
  AddressSpace Buffers;
  Verdict Result = {Verdict::NotReproduced, "the probe saw nothing wrong"};
  for (auto S = Log.Steps.begin(); S != Log.Steps.end(); ++S) {
    Buffers.follow(*S);
    if (S->Is != Step::Launches)
      continue;
    ProbeLog Seen;
    auto Next = S + 1;
    for (; Next != Log.Steps.end() && Next->Is != Step::Enqueues; ++Next)
      if (Next->Is == Step::KernelSaw)
        Seen.Records.push_back(Next->Seen);
      else if (Next->Is == Step::Overflows)
        Seen.Interruption = "the probe ran out of room";
    if (Next == Log.Steps.end() && !Log.Interruption.empty())
      Seen.Interruption = Log.Interruption;
    if (Seen.Records.empty())
      continue;
    Verdict Own = judgeLaunch(Whole, S->Shape, Seen, Buffers);
    if (Own.Is == Verdict::Confirmed)
      return Own;
    if (Result.Is != Verdict::CannotReplay)
      Result = std::move(Own);
  }
  return Result;
}

static Verdict judgeHostOverflow(const HostOracle &O, const ProgramLog &Log) {
  Records Seen;
  for (const Step &S : Log.Steps)
    if (S.Is == Step::HostSaw)
      Seen.push_back(&S.Seen);
  const auto [Wrong, First] = findOverflows(O.Operation, Seen);
  if (Wrong.empty())
    return {Verdict::NotReproduced, "no result overflowed"};
  return {Verdict::Confirmed, First};
}

static Verdict askOracle(const Program &Whole, const ProgramLog &Log) {
  if (Whole.InKernel)
    return judgeLaunches(Whole, Log);
  const HostOracle &O = Whole.OnHost;
  switch (O.Looks) {
  case HostOracle::Unordered:
    return judgeUnordered(Log);
  case HostOracle::LostOutput:
    return judgeLostOutput(Log);
  case HostOracle::Freed:
    return judgeFreed(Log);
  case HostOracle::Fails:
    return judgeFails(Log);
  case HostOracle::WrongSize:
    return judgeWrongSize(O, Log);
  case HostOracle::Fresh:
    return judgeFresh(Log);
  case HostOracle::Skips:
    return judgeSkips(O, Log);
  case HostOracle::Layout:
    return judgeLayout(O, Log);
  case HostOracle::Overflow:
    return judgeHostOverflow(O, Log);
  }
  __builtin_unreachable();
}

Verdict judgeProgram(const Program &Whole, const ProgramLog &Log) {
  const auto Has = [&](Step::Kind Is) {
    return std::any_of(Log.Steps.begin(), Log.Steps.end(),
                       [&](const Step &S) { return S.Is == Is; });
  };
  Verdict Result = askOracle(Whole, Log);
  if (Result.Is != Verdict::NotReproduced)
    return Result;
  // Part of a run shows what happened, but not what never did.
  if (!Log.Interruption.empty())
    return {Verdict::CannotReplay, Log.Interruption};
  if (!Whole.InKernel && Whole.OnHost.Looks != HostOracle::Fails &&
      Whole.OnHost.Looks != HostOracle::LostOutput && Has(Step::Overflows))
    return {Verdict::CannotReplay,
            "a kernel logged more than there was room for"};
  if (Whole.InKernel ? Has(Step::Launches)
                     : Has(Step::Enters) || Has(Step::HostSaw))
    return Result;
  if (Log.Failure.empty())
    return {Verdict::NotReproduced, "the run never got there"};
  return {Verdict::CannotReplay,
          "the program " + Log.Failure + " before it got there" +
              (Log.LastLine.empty() ? "" : ": " + Log.LastLine)};
}

} // namespace cudatidy::runtime
