// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Hands each oracle its records, and decides what a partial log is good for.

#include "Bundle/Judges.h"
#include "Support/Text.h"
#include <tuple>

namespace cudatidy::runtime {

Records firstOfEachThread(Records All) {
  All.erase(std::unique(All.begin(), All.end(), inSameThread), All.end());
  return All;
}

std::string countThreads(const Records &All) {
  return countOf(firstOfEachThread(All).size(), "thread");
}

static Triple unflatten(uint64_t Flat, const Triple &Extent) {
  return {Flat % Extent[0], Flat / Extent[0] % Extent[1],
          Flat / Extent[0] / Extent[1]};
}

/// "232", or "(3,2)": as many coordinates as \p Extent has dimensions.
static std::string spellIndex(uint64_t Flat, const Triple &Extent) {
  if (Extent[1] == 1 && Extent[2] == 1)
    return std::to_string(Flat);
  const Triple Index = unflatten(Flat, Extent);
  return "(" + std::to_string(Index[0]) + "," + std::to_string(Index[1]) +
         (Extent[2] > 1 ? "," + std::to_string(Index[2]) : "") + ")";
}

std::string nameThread(const Replay &Plan, uint64_t Block, uint64_t Thread) {
  return "thread " + spellIndex(Thread, Plan.Block) + " of block " +
         spellIndex(Block, Plan.Grid);
}

std::string nameThread(const Replay &Plan, const Record &R) {
  return nameThread(Plan, R.Block, R.Thread);
}

std::string nameSpace(Record::Space In) {
  constexpr const char *Names[] = {"global", "shared", "local", "constant",
                                   "other"};
  return std::string(Names[In]) + " memory";
}

uint64_t without(const std::array<bool, 3> &Axes, uint64_t Flat,
                 const Triple &Extent) {
  const Triple Index = unflatten(Flat, Extent);
  uint64_t Rest = 0;
  for (const size_t Axis : {2, 1, 0})
    Rest = Rest * Extent[Axis] + (Axes[Axis] ? 0 : Index[Axis]);
  return Rest;
}

int64_t elementAt(const Buffer &B, int64_t Offset) {
  const int64_t Distance = Offset - B.Start;
  return Distance / B.ElementSize - (Distance % B.ElementSize < 0);
}

cuda_tidy::Control::Interest interestOf(const Oracle &O) {
  using cuda_tidy::Control;
  switch (O.Looks) {
  case Oracle::Overrun:
    return Control::Strays;
  case Oracle::Race:
  case Oracle::Unwritten:
  case Oracle::InFlight:
    return Control::Races;
  case Oracle::Misaligned:
    return Control::Boundaries;
  case Oracle::Outside:
    return Control::Arrays;
  case Oracle::Overflow:
    return Control::Overflows;
  case Oracle::Diverges:
    return Control::Barriers;
  default:
    return Control::Buffers;
  }
}

bool watchesBuffer(const Oracle &O) {
  return O.Looks == Oracle::Overrun || O.Looks == Oracle::Revisit ||
         O.Looks == Oracle::Untouched;
}

static bool concerns(const Oracle &O, const Record &R) {
  const bool Writes = R.Is == Record::Write || R.Is == Record::Atomic;
  const bool IsAccess = Writes || R.Is == Record::Read;
  const bool IsValue = R.Is == Record::Signed || R.Is == Record::Unsigned;
  if (watchesBuffer(O))
    return (O.WritesOnly ? Writes : IsAccess) &&
           R.Access.Buffer == O.BufferIndex;
  switch (O.Looks) {
  case Oracle::Angle:
    return (R.Is == Record::Sine && O.Sine) ||
           (R.Is == Record::Cosine && O.Cosine);
  case Oracle::Race:
    return IsAccess || R.Is == Record::Barrier;
  case Oracle::InFlight:
    return IsAccess || R.Is == Record::Barrier || R.Is >= Record::Copy;
  case Oracle::Misaligned:
  case Oracle::Unwritten:
    return IsAccess;
  case Oracle::Outside:
    return IsAccess || R.Is == Record::Array;
  case Oracle::Overflow:
    return IsValue || R.Is == Record::SignedOperand ||
           R.Is == Record::UnsignedOperand;
  case Oracle::Diverges:
    return R.Is == Record::Barrier;
  default:
    return IsValue;
  }
}

static Records recordsFor(const Oracle &O, const ProbeLog &Log) {
  Records Found;
  for (const Record &R : Log.Records)
    if (concerns(O, R))
      Found.push_back(&R);
  std::sort(Found.begin(), Found.end(), [](const Record *A, const Record *B) {
    return std::tie(A->Block, A->Thread, A) < std::tie(B->Block, B->Thread, B);
  });
  return Found;
}

static Verdict judgeRefused(const ProbeLog &Log) {
  if (Log.Refusal.empty())
    return {Verdict::NotReproduced, "the driver accepted the launch"};
  if (Log.Refusal != "CUDA_ERROR_INVALID_VALUE" &&
      Log.Refusal != "CUDA_ERROR_INVALID_CLUSTER_SIZE" &&
      Log.Refusal != "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES")
    return {Verdict::CannotReplay, "the launch failed with " + Log.Refusal +
                                       ", which is no configuration error"};
  return {Verdict::Confirmed,
          "the driver refused the launch with " + Log.Refusal +
              (Log.OptInFailed
                   ? ", after it refused to raise the limit on shared memory"
                   : "")};
}

static Verdict askOracle(const Replay &Plan, const ProbeLog &Log,
                         const Records &Seen) {
  const Oracle &O = Plan.Question;
  switch (O.Looks) {
  case Oracle::Overrun:
    return judgeOverrun(Plan, Plan.Buffers[O.BufferIndex], Seen);
  case Oracle::Revisit:
    return judgeRevisit(Plan, Plan.Buffers[O.BufferIndex], Seen);
  case Oracle::Untouched:
    return judgeUntouched(Plan, Plan.Buffers[O.BufferIndex], Seen);
  case Oracle::Collision:
    return judgeCollision(Plan, Seen);
  case Oracle::Gap:
    return judgeGap(Plan, Seen);
  case Oracle::Reaches:
    return judgeReaches(Plan, Seen);
  case Oracle::Wrap:
    return judgeWrap(Plan, Seen);
  case Oracle::Angle:
    return judgeAngle(Plan, Seen);
  case Oracle::Race:
    return judgeRace(Plan, Log, Seen);
  case Oracle::Outside:
    return judgeOutside(Plan, Seen);
  case Oracle::Overflow:
    return judgeOverflow(Plan, Seen);
  case Oracle::Diverges:
    return judgeDiverges(Plan, Log, Seen);
  case Oracle::Misaligned:
    return judgeMisaligned(Plan, Seen);
  case Oracle::Unwritten:
    return judgeUnwritten(Plan, Seen);
  case Oracle::InFlight:
    return judgeInFlight(Plan, Seen);
  case Oracle::Unmasked:
    return judgeUnmasked(Plan, Seen);
  case Oracle::Refused:
    break;
  }
  __builtin_unreachable();
}

Verdict judge(const Replay &Plan, const ProbeLog &Log) {
  const Oracle &O = Plan.Question;
  if (O.Looks == Oracle::Refused)
    return judgeRefused(Log);
  const Records Seen = recordsFor(O, Log);
  for (const Record *R : Seen)
    if (R->Is == Record::Barrier &&
        (R->Arrival.Threads < -1 || R->Arrival.Threads > 32))
      return {Verdict::CannotReplay,
              format("barrier %lld is for %lld threads, not for -1 to 32",
                     R->Arrival.Site, R->Arrival.Threads)};
  const bool Complete = Log.Interruption.empty();
  if (Seen.empty() && !Complete)
    return {Verdict::CannotReplay, Log.Interruption};
  const bool CountsHarmless =
      O.Looks == Oracle::Overrun || O.Looks == Oracle::Outside ||
      O.Looks == Oracle::Overflow || O.Looks == Oracle::Misaligned;
  if (Seen.empty() && (!CountsHarmless || Log.Inside == 0))
    return {Verdict::NotReproduced,
            "the probe logged nothing" +
                (watchesBuffer(O)
                     ? " for '" + Plan.Buffers[O.BufferIndex].Name + "'"
                     : "")};

  Verdict Result = askOracle(Plan, Log, Seen);
  if (Result.Is == Verdict::CannotReplay)
    return Result;
  // Part of a run shows what happened, but not what never did.
  const bool ConfirmsByAbsence =
      O.Looks == Oracle::Gap || O.Looks == Oracle::Untouched;
  if (ConfirmsByAbsence && Result.Is == Verdict::Confirmed &&
      !Plan.Blocks.empty())
    return {Verdict::CannotReplay, "only the listed blocks ran"};
  if (!Complete) {
    if (ConfirmsByAbsence == (Result.Is == Verdict::Confirmed))
      return {Verdict::CannotReplay,
              Log.Interruption + (O.Looks == Oracle::Diverges
                                      ? ", and a thread that had not arrived "
                                        "may only have been late"
                                      : "")};
    Result.Text += "; the log is partial, because " + Log.Interruption;
  }
  if (watchesBuffer(O))
    if (const Buffer &B = Plan.Buffers[O.BufferIndex]; B.Inferred)
      Result.Text += "; the size of '" + B.Name + "', " +
                     countOf(B.Bytes, "byte") + ", was inferred";
  return Result;
}

Verdict judgeLargerLaunch(const Verdict &LeftOut, const Verdict &Larger) {
  if (Larger.Is == Verdict::CannotReplay)
    return {Larger.Is, "with a larger launch, " + Larger.Text};
  // The verdict of a launch that gets there names the thread that does.
  if (Larger.Text.rfind("thread ", 0) != 0)
    return {Verdict::NotReproduced,
            LeftOut.Text + ", but so does a larger launch"};
  return {Verdict::Confirmed,
          LeftOut.Text + "; with a larger launch, " + Larger.Text};
}

} // namespace cudatidy::runtime
