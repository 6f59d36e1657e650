// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The oracles that ask which elements a loop of the host went through.

#include "Program/Judges.h"
#include "Support/Text.h"
#include <algorithm>

namespace cudatidy::runtime {

namespace {
/// One run of an accused loop, or one accused launch.
struct Visit {
  bool IsByHost = false;
  size_t Accesses = 0;
  /// Sorted and distinct, and counted from the lowest.
  std::vector<uint64_t> Elements;
  /// The elements from the lowest to the end of its buffer, or 0.
  uint64_t Available = 0;
};
} // namespace

static std::vector<Visit> visitsIn(const ProgramLog &Log) {
  std::vector<Visit> All;
  AddressSpace Buffers;
  Visit Next;
  uint64_t Size = 0;
  for (const Step &S : Log.Steps) {
    Buffers.follow(S);
    std::vector<uint64_t> &Seen = Next.Elements;
    if (S.IsAccused && (S.Is == Step::HostSaw || S.Is == Step::KernelSaw) &&
        touchOf(S) && S.Seen.Size > 0) {
      Next.IsByHost = S.Is == Step::HostSaw;
      Size = S.Seen.Size;
      Seen.push_back(S.Seen.Place.Address);
    }
    if (S.Is != Step::Leaves || Seen.empty())
      continue;
    Next.Accesses = Seen.size();
    std::sort(Seen.begin(), Seen.end());
    Seen.erase(std::unique(Seen.begin(), Seen.end()), Seen.end());
    const uint64_t Lowest = Seen.front();
    if (const AddressSpace::Allocation *In = Buffers.at(Lowest))
      Next.Available = (In->End - Lowest) / Size;
    for (uint64_t &Each : Seen)
      Each = (Each - Lowest) / Size;
    All.push_back(std::move(Next));
    Next = {};
  }
  return All;
}

static std::string describeReach(const Visit &V) {
  return countOf(V.Elements.size(), "element") + ", from index 0 to " +
         std::to_string(V.Elements.back());
}

Verdict judgeSkips(const HostOracle &O, const ProgramLog &Log) {
  Verdict Result = {Verdict::NotReproduced, "the loop read nothing"};
  for (const Visit &V : visitsIn(Log)) {
    const uint64_t Last = V.Elements.back();
    const uint64_t Length = O.Elements    ? O.Elements
                            : V.Available ? V.Available
                                          : Last + 1;
    const std::string Text = "of " + countOf(Length, "element") +
                             ", the loop read " + describeReach(V);
    // A tail that is shorter than a group may be left out on purpose. The
    // loop's other runs may be meant for other lengths.
    if (Last < Length && V.Elements.size() + O.Width > Length)
      return {Verdict::NotReproduced, Text};
    if (Result.Is != Verdict::Confirmed)
      Result = {Verdict::Confirmed, Text};
  }
  return Result;
}

Verdict judgeLayout(const HostOracle &O, const ProgramLog &Log) {
  const std::vector<Visit> All = visitsIn(Log);
  const auto IsKernels = [](const Visit &V) { return !V.IsByHost; };
  const auto Kernel = std::find_if(All.begin(), All.end(), IsKernels);
  const bool IsWhole =
      std::none_of(Log.Steps.begin(), Log.Steps.end(),
                   [](const Step &S) { return S.Is == Step::Overflows; });
  for (const Visit &V : All) {
    if (!V.IsByHost)
      continue;
    if (O.Overlaps && V.Accesses > V.Elements.size())
      return {Verdict::Confirmed, "the loop's " + std::to_string(V.Accesses) +
                                      " accesses fell on only " +
                                      describeReach(V)};
    if (!O.Overlaps && Kernel != All.end() && IsWhole &&
        Log.Interruption.empty() &&
        std::none_of(All.begin(), All.end(), [&](const Visit &Other) {
          return !Other.IsByHost && Other.Elements == V.Elements;
        }))
      return {Verdict::Confirmed, "the host went through " + describeReach(V) +
                                      ", and the kernel through " +
                                      describeReach(*Kernel)};
  }
  return {Verdict::NotReproduced,
          O.Overlaps
              ? "the loop came to no element twice"
              : "the host and the kernel went through the same elements"};
}

} // namespace cudatidy::runtime
