// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The oracles that ask where threads read and wrote.

#include "Bundle/Judges.h"
#include "Support/Text.h"
#include <map>
#include <set>
#include <tuple>

namespace cudatidy::runtime {

static int64_t endOf(const Record &R) { return R.Access.Offset + R.Size; }

static bool isInside(const Buffer &B, const Record &R) {
  return R.Access.Offset >= 0 && endOf(R) <= B.Bytes;
}

static std::string verbOf(const Records &Accesses) {
  const size_t Writes = filter(Accesses, [](const Record &R) {
                          return R.Is != Record::Read;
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

Verdict judgeOverrun(const Replay &Plan, const Buffer &B,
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

Verdict judgeRevisit(const Replay &Plan, const Buffer &B,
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

Verdict judgeUntouched(const Replay &Plan, const Buffer &B,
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

/// Addresses outside global memory have 32 bits, and the compiler may or may
/// not wrap an offset to them.
static int64_t wrapped(const Record::PlaceData &Array, int64_t Offset) {
  return Array.In == Record::Global ? Offset : static_cast<int32_t>(Offset);
}

Verdict judgeOutside(const Replay &Plan, const Records &Seen) {
  const std::optional<int64_t> Wanted = Plan.Question.StrayOffset;
  const Record *Array = nullptr;
  Records Strays;
  std::string Where, First;
  for (const Record *R : Seen) {
    if (R->Is == Record::Array)
      Array = R;
    if (!Array || Array == R || !inSameThread(Array, R))
      continue;
    const Record::PlaceData &Place = Array->Place;
    const uint64_t Distance = R->Place.Address - Place.Address;
    if (Distance <= Place.Bytes && R->Size <= Place.Bytes - Distance)
      continue;
    Strays.push_back(R);
    const int64_t Offset = wrapped(Place, static_cast<int64_t>(Distance));
    if (First.empty() && (!Wanted || Offset == wrapped(Place, *Wanted))) {
      Where = countOf(Place.Bytes, "byte") + " in " + nameSpace(Place.In);
      First =
          nameThread(Plan, *R) + ", at byte offset " + std::to_string(Offset);
    }
  }
  if (Strays.empty())
    return {Verdict::NotReproduced, "no access fell outside the array"};
  const std::string Who = countThreads(Strays) + " " + verbOf(Strays);
  if (First.empty())
    return {Verdict::NotReproduced,
            Who + " outside the array, but none at byte offset " +
                std::to_string(*Wanted)};
  return {Verdict::Confirmed, Who + " outside an array of " + Where +
                                  (Wanted ? "; one was " : "; the first was ") +
                                  First};
}

Verdict judgeMisaligned(const Replay &Plan, const Records &Strays) {
  const uint64_t Alignment = Plan.Question.Alignment;
  const std::string Boundary = "multiple of " + std::to_string(Alignment);
  if (Strays.empty())
    return {Verdict::NotReproduced, "every address was a " + Boundary};
  const Record &First = *Strays.front();
  return {Verdict::Confirmed,
          countThreads(Strays) + " " + verbOf(Strays) + " " +
              nameSpace(First.Place.In) + " at no " + Boundary +
              "; the first was " + nameThread(Plan, First) + ", " +
              countOf(First.Place.Address % Alignment, "byte") + " past one"};
}

Verdict judgeUnwritten(const Replay &Plan, Records Accesses) {
  // A write before a barrier is in the log ahead of every read after it.
  std::sort(Accesses.begin(), Accesses.end());
  std::set<std::tuple<uint64_t, unsigned, uint64_t>> Written;
  for (const Record *R : Accesses) {
    const Record::Space In = R->Place.In;
    if (In != Record::Shared && In != Record::Local)
      continue;
    for (unsigned Byte = 0; Byte < R->Size; ++Byte) {
      const std::tuple Place(R->Block, In == Record::Local ? R->Thread + 1 : 0,
                             R->Place.Address + Byte);
      if (R->Is == Record::Write)
        Written.insert(Place);
      else if (!Written.count(Place))
        return {Verdict::Confirmed, nameThread(Plan, *R) + " read " +
                                        nameSpace(In) +
                                        " that no thread had written"};
    }
  }
  return {Verdict::NotReproduced, "every byte was written before it was read"};
}

} // namespace cudatidy::runtime
