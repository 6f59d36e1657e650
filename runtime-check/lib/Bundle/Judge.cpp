// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One function for each oracle. Each takes the records that concern it, sorted
/// by thread, so that "the first" thread is the same in every run.

#include "Bundle/Judge.h"
#include "Support/HalfTurns.h"
#include "Support/Text.h"
#include <algorithm>
#include <map>

namespace cudatidy::runtime {

__extension__ using Bits = unsigned __int128;
using Records = std::vector<const Record *>;

static std::string spell(Bits Value) {
  const char Digit = static_cast<char>('0' + Value % 10);
  return (Value < 10 ? "" : spell(Value / 10)) + Digit;
}

static std::string spell(Int Value) {
  return Value < 0 ? "-" + spell(-Bits(Value)) : spell(Bits(Value));
}

static Int valueOf(const Record &R) {
  return static_cast<Int>(Bits(R.Value.High) << 64 | R.Value.Low);
}

static std::string spellValue(const Record &R) {
  return R.Is == Record::Signed ? spell(valueOf(R)) : spell(Bits(valueOf(R)));
}

static bool inSameThread(const Record *A, const Record *B) {
  return A->Block == B->Block && A->Thread == B->Thread;
}

static Records firstOfEachThread(Records All) {
  All.erase(std::unique(All.begin(), All.end(), inSameThread), All.end());
  return All;
}

static std::string countThreads(const Records &All) {
  return countOf(firstOfEachThread(All).size(), "thread");
}

template <typename Predicate>
static Records filter(Records All, Predicate Keep) {
  All.erase(std::remove_if(All.begin(), All.end(),
                           [&](const Record *R) { return !Keep(*R); }),
            All.end());
  return All;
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

static std::string nameThread(const Replay &Plan, const Record &R) {
  return "thread " + spellIndex(R.Thread, Plan.Block) + " of block " +
         spellIndex(R.Block, Plan.Grid);
}

/// The index that the kernel has for the element at byte \p Offset.
static int64_t elementAt(const Buffer &B, int64_t Offset) {
  const int64_t Distance = Offset - B.Start;
  return Distance / B.ElementSize - (Distance % B.ElementSize < 0);
}

static int64_t endOf(const Record &R) { return R.Access.Offset + R.Size; }

static bool isInside(const Buffer &B, const Record &R) {
  return R.Access.Offset >= 0 && endOf(R) <= B.Bytes;
}

static std::string verbOf(const Records &Accesses) {
  const size_t Writes = filter(Accesses, [](const Record &R) {
                          return R.Is == Record::Write;
                        }).size();
  if (Writes == 0)
    return "read";
  return Writes == Accesses.size() ? "wrote" : "read or wrote";
}

/// For each element of \p B that was touched: the first access to it, and the
/// first by another thread, if there is one.
static std::map<int64_t, std::pair<const Record *, const Record *>>
visitorsOf(const Buffer &B, const Records &Accesses) {
  std::map<int64_t, std::pair<const Record *, const Record *>> Visitors;
  for (const Record *R : Accesses) {
    if (!isInside(B, *R))
      continue;
    for (int64_t I = elementAt(B, R->Access.Offset);
         I <= elementAt(B, endOf(*R) - 1); ++I) {
      auto &[First, Second] = Visitors.try_emplace(I, R, nullptr).first->second;
      if (!Second && !inSameThread(First, R))
        Second = R;
    }
  }
  return Visitors;
}

static Verdict judgeOverrun(const Replay &Plan, const Buffer &B,
                            const Records &Accesses) {
  const Records Strays =
      filter(Accesses, [&](const Record &R) { return !isInside(B, R); });
  if (Strays.empty())
    return {Verdict::NotReproduced, "no access fell outside '" + B.Name + "'"};
  const size_t Early = filter(Strays, [](const Record &R) {
                         return R.Access.Offset < 0;
                       }).size();
  const char *Where = Early == Strays.size() ? " before the start of '"
                                             : " beyond both ends of '";
  const Record &First = *Strays.front();
  const int64_t Offset = First.Access.Offset;
  return {Verdict::Confirmed,
          countThreads(Strays) + " " + verbOf(Strays) +
              (Early ? Where : " past the end of '") + B.Name +
              "'; the first was " + nameThread(Plan, First) + ", at index " +
              std::to_string(elementAt(
                  B, Offset < 0 ? Offset : std::max(Offset, B.Bytes)))};
}

/// Sets to zero the coordinates of \p Flat along \p Axes.
static uint64_t without(const std::array<bool, 3> &Axes, uint64_t Flat,
                        const Triple &Extent) {
  const Triple Index = unflatten(Flat, Extent);
  uint64_t Rest = 0;
  for (const size_t Axis : {2, 1, 0})
    Rest = Rest * Extent[Axis] + (Axes[Axis] ? 0 : Index[Axis]);
  return Rest;
}

static Verdict judgeRevisit(const Replay &Plan, const Buffer &B,
                            const Records &Accesses) {
  // Threads that differ along another axis may share elements by design.
  const Oracle &O = Plan.Question;
  std::map<std::pair<uint64_t, uint64_t>, Records> Teams;
  for (const Record *R : Accesses)
    Teams[{without(O.BlockAxes, R->Block, Plan.Grid),
           without(O.ThreadAxes, R->Thread, Plan.Block)}]
        .push_back(R);
  std::map<int64_t, std::pair<const Record *, const Record *>> Shared;
  for (const auto &Team : Teams)
    for (const auto &Visit : visitorsOf(B, Team.second))
      if (Visit.second.second)
        Shared.insert(Visit);
  if (Shared.empty())
    return {Verdict::NotReproduced, "no two threads " + verbOf(Accesses) +
                                        " one element of '" + B.Name + "'"};
  const auto &[Index, By] = *Shared.begin();
  return {Verdict::Confirmed, "two or more threads " + verbOf(Accesses) + " " +
                                  countOf(Shared.size(), "element") + " of '" +
                                  B.Name + "'; the first was index " +
                                  std::to_string(Index) + ", by " +
                                  nameThread(Plan, *By.first) + " and " +
                                  nameThread(Plan, *By.second)};
}

static Verdict judgeUntouched(const Replay &Plan, const Buffer &B,
                              const Records &Accesses) {
  const int64_t Offset = Plan.Question.Offset;
  const std::string Index = "index " + std::to_string(elementAt(B, Offset));
  if (Offset < 0 || Offset >= B.Bytes)
    return {Verdict::NotReproduced, Index + " lies outside '" + B.Name + "'"};
  for (const Record *R : Accesses)
    if (R->Access.Offset <= Offset && Offset < endOf(*R))
      return {Verdict::NotReproduced, nameThread(Plan, *R) + " " + verbOf({R}) +
                                          " " + Index + " of '" + B.Name + "'"};

  // What lies before the kernel's pointer is no business of this launch.
  const int64_t From = elementAt(B, std::clamp<int64_t>(B.Start, 0, Offset));
  const int64_t Elements = elementAt(B, B.Bytes - 1) + 1 - From;
  auto Visitors = visitorsOf(B, Accesses);
  Visitors.erase(Visitors.begin(), Visitors.lower_bound(From));
  Visitors.erase(elementAt(B, Offset));
  return {Verdict::Confirmed, countThreads(Accesses) + " " + verbOf(Accesses) +
                                  " '" + B.Name + "' but left " +
                                  std::to_string(Elements - Visitors.size()) +
                                  " of " + countOf(Elements, "element") +
                                  " out, among them " + Index};
}

static Verdict judgeCollision(const Replay &Plan, const Records &Values) {
  const Oracle &O = Plan.Question;
  const Records Firsts = firstOfEachThread(Values);
  std::map<std::tuple<uint64_t, uint64_t, Int>, const Record *> Owners;
  std::string First;
  for (const Record *R : Firsts) {
    const auto [Owner, IsNew] = Owners.try_emplace(
        {without(O.BlockAxes, R->Block, Plan.Grid),
         without(O.ThreadAxes, R->Thread, Plan.Block), valueOf(*R)},
        R);
    if (!IsNew && First.empty())
      First = nameThread(Plan, *R) + ", which got " + spellValue(*R) +
              " like " + nameThread(Plan, *Owner->second);
  }
  if (First.empty())
    return {Verdict::NotReproduced,
            "no values collided among " + countThreads(Firsts)};
  return {Verdict::Confirmed, std::to_string(Firsts.size() - Owners.size()) +
                                  " of " + countThreads(Firsts) +
                                  " got the value of another; the first was " +
                                  First};
}

static std::string describeRange(const Records &Values) {
  const auto [Least, Most] = std::minmax_element(
      Values.begin(), Values.end(), [](const Record *A, const Record *B) {
        return valueOf(*A) < valueOf(*B);
      });
  return countThreads(Values) + " got values from " + spellValue(**Least) +
         " to " + spellValue(**Most);
}

static Verdict judgeGap(const Replay &Plan, const Records &Values) {
  const Int Wanted = Plan.Question.Value;
  for (const Record *R : Values)
    if (valueOf(*R) == Wanted)
      return {Verdict::NotReproduced,
              nameThread(Plan, *R) + " got " + spell(Wanted)};
  return {Verdict::Confirmed,
          describeRange(Values) + ", but none got " + spell(Wanted)};
}

static Verdict judgeReaches(const Replay &Plan, const Records &Values) {
  const Int Limit = Plan.Question.Value;
  const Records Large = filter(Values, [&](const Record &R) {
    return valueOf(R) >= Limit || (R.Is == Record::Unsigned && valueOf(R) < 0);
  });
  if (Large.empty())
    return {Verdict::NotReproduced,
            describeRange(Values) + ", all below " + spell(Limit)};
  return {Verdict::Confirmed, countThreads(Large) + " reached " + spell(Limit) +
                                  " or more; the first was " +
                                  nameThread(Plan, *Large.front()) + ", with " +
                                  spellValue(*Large.front())};
}

/// The value that the same bits have in a signed type of the same width.
static Int asSigned(const Record &R) {
  const size_t Spare = 8 * (sizeof(Int) - R.Size);
  return static_cast<Int>(Bits(valueOf(R)) << Spare) >> Spare;
}

static Verdict judgeWrap(const Replay &Plan, const Records &Values) {
  // A value further from the top than this is a hash, not a wrap.
  constexpr Int MaxShortfall = 1 << 24;
  const Records Wrapped = filter(Values, [](const Record &R) {
    return R.Is == Record::Unsigned && asSigned(R) < 0 &&
           asSigned(R) > -MaxShortfall;
  });
  if (Wrapped.empty())
    return {Verdict::NotReproduced,
            describeRange(Values) + ", and none wrapped"};
  const Record &First = *Wrapped.front();
  return {Verdict::Confirmed, "the value wrapped in " + countThreads(Wrapped) +
                                  "; the first was " + nameThread(Plan, First) +
                                  ", where it is " + spellValue(First) +
                                  " instead of " + spell(asSigned(First))};
}

static long double errorOf(const Record &R, double Result) {
  return std::abs(Result - (R.Is == Record::Sine ? sinOfHalfTurns
                                                 : cosOfHalfTurns)(R.Angle.X));
}

static Verdict judgeAngle(const Replay &Plan, const Records &Angles) {
  const Records Worse = filter(Angles, [](const Record &R) {
    return errorOf(R, R.Angle.Plain) > errorOf(R, R.Angle.ByHalfTurns);
  });
  if (Worse.empty())
    return {Verdict::NotReproduced,
            "multiplying by pi cost no accuracy in " + countThreads(Angles)};
  const Record &Worst = **std::max_element(
      Worse.begin(), Worse.end(), [](const Record *A, const Record *B) {
        return errorOf(*A, A->Angle.Plain) < errorOf(*B, B->Angle.Plain);
      });
  const char *Name = Worst.Is == Record::Sine ? "sin" : "cos";
  return {Verdict::Confirmed,
          format("%zu of %s lost accuracy; the worst was %s, where %s(pi * "
                 "%.9g) is off by %.2Le and %spi by %.2Le",
                 firstOfEachThread(Worse).size(), countThreads(Angles).c_str(),
                 nameThread(Plan, Worst).c_str(), Name, Worst.Angle.X,
                 errorOf(Worst, Worst.Angle.Plain), Name,
                 errorOf(Worst, Worst.Angle.ByHalfTurns))};
}

static bool watchesBuffer(const Oracle &O) {
  return O.Looks == Oracle::Overrun || O.Looks == Oracle::Revisit ||
         O.Looks == Oracle::Untouched;
}

static bool concerns(const Oracle &O, const Record &R) {
  if (watchesBuffer(O))
    return (R.Is == Record::Write || (R.Is == Record::Read && !O.WritesOnly)) &&
           R.Access.Buffer == O.BufferIndex;
  if (O.Looks == Oracle::Angle)
    return (R.Is == Record::Sine && O.Sine) ||
           (R.Is == Record::Cosine && O.Cosine);
  return R.Is == Record::Signed || R.Is == Record::Unsigned;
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

static Verdict askOracle(const Replay &Plan, const Records &Seen) {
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
  }
  __builtin_unreachable();
}

Verdict judge(const Replay &Plan, const ProbeLog &Log) {
  const Oracle &O = Plan.Question;
  const Records Seen = recordsFor(O, Log);
  const bool Complete = Log.Interruption.empty();
  if (Seen.empty() && !Complete)
    return {Verdict::CannotReplay, Log.Interruption};
  if (Seen.empty() && (O.Looks != Oracle::Overrun || Log.Inside == 0))
    return {Verdict::NotReproduced,
            "the probe logged nothing" +
                (watchesBuffer(O)
                     ? " for '" + Plan.Buffers[O.BufferIndex].Name + "'"
                     : "")};

  Verdict Result = askOracle(Plan, Seen);
  if (!Complete) {
    // Part of a log shows what happened, but not what never did.
    const bool ConfirmsByAbsence =
        O.Looks == Oracle::Gap || O.Looks == Oracle::Untouched;
    if (ConfirmsByAbsence == (Result.Is == Verdict::Confirmed))
      return {Verdict::CannotReplay, Log.Interruption};
    Result.Text += "; the log is partial, because " + Log.Interruption;
  }
  if (watchesBuffer(O))
    if (const Buffer &B = Plan.Buffers[O.BufferIndex]; B.Inferred)
      Result.Text += "; the size of '" + B.Name + "', " +
                     countOf(B.Bytes, "byte") + ", was inferred";
  return Result;
}

} // namespace cudatidy::runtime
