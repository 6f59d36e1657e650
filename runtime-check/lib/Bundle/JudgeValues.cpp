// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The oracles that ask what threads computed.

#include "Bundle/Judges.h"
#include "Support/HalfTurns.h"
#include "Support/Text.h"
#include <map>

namespace cudatidy::runtime {

__extension__ using Bits = unsigned __int128;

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

Verdict judgeCollision(const Replay &Plan, const Records &Values) {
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

Verdict judgeGap(const Replay &Plan, const Records &Values) {
  const Int Wanted = Plan.Question.Value;
  for (const Record *R : Values)
    if (valueOf(*R) == Wanted)
      return {Verdict::NotReproduced,
              nameThread(Plan, *R) + " got " + spell(Wanted)};
  return {Verdict::Confirmed,
          describeRange(Values) + ", but none got " + spell(Wanted)};
}

Verdict judgeReaches(const Replay &Plan, const Records &Values) {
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

Verdict judgeWrap(const Replay &Plan, const Records &Values) {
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

namespace {
/// A mathematical integer.
struct Exact {
  bool Negative;
  Bits Size;
  /// Its size is 2^128 or more, and Size means nothing.
  bool Huge;
};
} // namespace

static Exact exactly(const Record &R) {
  const bool Negative =
      (R.Is == Record::Signed || R.Is == Record::SignedOperand) &&
      valueOf(R) < 0;
  return {Negative, Negative ? -Bits(valueOf(R)) : Bits(valueOf(R)), false};
}

static std::string spell(const Exact &N) {
  if (N.Huge)
    return N.Negative ? "-2^128 or less" : "2^128 or more";
  return (N.Negative ? "-" : "") + spell(N.Size);
}

static bool areEqual(const Exact &A, const Exact &B) {
  return !A.Huge && !B.Huge && A.Size == B.Size &&
         (A.Negative == B.Negative || A.Size == 0);
}

/// The result, unless there is none. A cast has only \p B.
static std::optional<Exact> compute(const std::string &Operation, Exact A,
                                    Exact B) {
  if (Operation == "cast")
    return B;
  if (Operation == "*") {
    A.Negative ^= B.Negative;
    A.Huge = __builtin_mul_overflow(A.Size, B.Size, &A.Size);
  } else if (Operation == "<<") {
    if (B.Negative)
      return std::nullopt;
    for (; B.Size > 0 && A.Size > 0 && !A.Huge; --B.Size)
      A.Huge = __builtin_add_overflow(A.Size, A.Size, &A.Size);
  } else if (A.Negative == B.Negative) {
    A.Huge = __builtin_add_overflow(A.Size, B.Size, &A.Size);
  } else {
    if (A.Size < B.Size)
      std::swap(A, B);
    A.Size -= B.Size;
  }
  return A;
}

std::pair<Records, std::string> findOverflows(const std::string &Operation,
                                              const Records &Seen) {
  const bool IsCast = Operation == "cast";
  const Record *Older = nullptr, *Newer = nullptr;
  Records Wrong;
  std::string First;
  for (const Record *R : Seen) {
    if (R->Is == Record::SignedOperand || R->Is == Record::UnsignedOperand) {
      Older = IsCast ? R : Newer;
      Newer = R;
      continue;
    }
    if (!Older || !inSameThread(Older, R))
      continue;
    const Exact A = exactly(*Older), B = exactly(*Newer);
    const std::optional<Exact> Meant = compute(Operation, A, B);
    if (!Meant || areEqual(*Meant, exactly(*R)))
      continue;
    if (Wrong.empty())
      First = IsCast
                  ? spell(B) + " became " + spellValue(*R)
                  : format("%s %s %s gave %s instead of %s", spell(A).c_str(),
                           Operation.c_str(), spell(B).c_str(),
                           spellValue(*R).c_str(), spell(*Meant).c_str());
    Wrong.push_back(R);
  }
  return {Wrong, First};
}

Verdict judgeOverflow(const Replay &Plan, const Records &Seen) {
  const auto [Wrong, First] = findOverflows(Plan.Question.Operation, Seen);
  if (Wrong.empty())
    return {Verdict::NotReproduced, "no result overflowed"};
  return {Verdict::Confirmed, "the result overflowed in " +
                                  countThreads(Wrong) + "; the first was " +
                                  nameThread(Plan, *Wrong.front()) +
                                  ", where " + First};
}

static long double errorOf(const Record &R, double Result) {
  return std::abs(Result - (R.Is == Record::Sine ? sinOfHalfTurns
                                                 : cosOfHalfTurns)(R.Angle.X));
}

Verdict judgeAngle(const Replay &Plan, const Records &Angles) {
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

} // namespace cudatidy::runtime
