// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The oracles that ask what memory the program's calls and accesses met.

#include "Program/Judges.h"
#include "Support/Text.h"
#include <cstring>
#include <set>
#include <tuple>

namespace cudatidy::runtime {

using Allocation = AddressSpace::Allocation;

static bool isOnTrial(const Step &S) {
  return S.IsAccused || S.Is == Step::HostSaw;
}

Verdict judgeFreed(const ProgramLog &Log) {
  AddressSpace Buffers;
  for (const Step &S : Log.Steps) {
    const std::optional<Touch> T = touchOf(S);
    const Allocation *In = T                     ? Buffers.at(T->Begin)
                           : S.Is == Step::Frees ? Buffers.at(S.Range.Address)
                                                 : nullptr;
    if (In && In->IsFreed && isOnTrial(S))
      return {Verdict::Confirmed, describeAction(S) + " " + describe(*In) +
                                      " that was already freed"};
    Buffers.follow(S);
  }
  return {Verdict::NotReproduced, "no buffer was used or freed after its free"};
}

Verdict judgeFails(const ProgramLog &Log) {
  AddressSpace Buffers;
  // What the last kernel did that it cannot do.
  std::string Stray;
  int Depth = 0;
  // A program may abort because a call failed for a reason of its own.
  bool HasFailed = false;
  for (const Step &S : Log.Steps) {
    Buffers.follow(S);
    Depth += (S.Is == Step::Enters) - (S.Is == Step::Leaves);
    if (const std::string Name = refusalIn(S); !Name.empty())
      return {Verdict::Confirmed, "the runtime refused the call with " + Name};
    HasFailed |= S.Is == Step::Fails;
    if (S.Is == Step::Launches)
      Stray.clear();
    if (S.Is == Step::Faults && !Stray.empty() &&
        std::strncmp(S.Name, "cudaErrorIllegalAddress", sizeof S.Name) == 0)
      return {Verdict::Confirmed,
              Stray + ", and faulted with cudaErrorIllegalAddress"};
    const std::optional<Touch> T = touchOf(S);
    if (!T)
      continue;
    const Allocation *In = Buffers.at(T->Begin);
    if (S.Is == Step::HostSaw && In &&
        (In->In == Memory::Device || In->In == Memory::Symbol))
      return {Verdict::Confirmed,
              describeAction(S) + " " + describe(*In) +
                  (Log.HasCrashed ? ", and " + Log.Failure : "")};
    if (S.Is == Step::KernelSaw && Stray.empty() &&
        (!In || In->In == Memory::Symbol))
      Stray = describeAction(S) + " " +
              (In ? describe(*In) : "memory that CUDA had not allocated");
  }
  if (Depth > 0 && Log.HasCrashed && !HasFailed)
    return {Verdict::Confirmed, "the program " + Log.Failure + " in the call"};
  return {Verdict::NotReproduced, "nothing was refused, and nothing faulted"};
}

/// The accused call, or any use of the accused allocation, runs past the end.
static std::string findExcess(const ProgramLog &Log) {
  // malloc keeps at least this much between two blocks.
  constexpr uint64_t HeapSlack = 8;
  AddressSpace Buffers;
  for (const Step &S : Log.Steps) {
    Buffers.follow(S);
    if (const std::string Name = refusalIn(S); !Name.empty())
      return "the runtime refused the call with " + Name;
    const std::optional<Touch> T = touchOf(S);
    const Allocation *In = T ? Buffers.at(T->Begin, HeapSlack) : nullptr;
    if (In && T->End > In->End && (S.IsAccused || In->IsAccused))
      return describeAction(S) + " " + countOf(T->End - In->End, "byte") +
             " past the end of " + describe(*In);
  }
  return "";
}

/// The accused call covers the start of a buffer, and with the right unit it
/// would end where the buffer or another use of it does. A call that takes a
/// buffer piece by piece, or whose other end has no more room, is not short.
static std::string findShortfall(const HostOracle &O, const ProgramLog &Log) {
  const auto MeantBy = [&](const Step &Call, const Allocation &In) -> uint64_t {
    const uint64_t Covered = Call.Range.Bytes;
    return O.ElementSize ? Covered / O.Unit * O.ElementSize
           : Covered == static_cast<uint64_t>(O.Unit) ? In.Width
                                                      : 0;
  };
  AddressSpace Buffers;
  std::vector<std::pair<const Step *, Allocation>> Calls;
  std::set<std::pair<size_t, uint64_t>> Ends;
  std::set<size_t> TakenInPieces;
  bool LacksRoom = false;
  size_t Earlier = 0;
  for (const Step &S : Log.Steps) {
    Buffers.follow(S);
    if (S.Is == Step::Enqueues)
      std::tie(LacksRoom, Earlier) = std::pair(false, Calls.size());
    const std::optional<Touch> T = touchOf(S);
    const Allocation *In = T ? Buffers.at(T->Begin) : nullptr;
    const bool IsCall = S.Is == Step::Reads || S.Is == Step::Writes;
    if (!In)
      continue;
    if (!IsCall || !S.IsAccused) {
      Ends.emplace(In->Serial, IsCall && S.Range.Rows > 1 ? S.Range.Bytes
                                                          : T->End - In->Begin);
      continue;
    }
    if (T->Begin == In->Begin)
      Calls.emplace_back(&S, *In);
    else
      TakenInPieces.insert(In->Serial);
    LacksRoom |= O.ElementSize && MeantBy(S, *In) > In->End - T->Begin;
    if (LacksRoom)
      Calls.resize(Earlier);
  }
  for (const auto &[Call, In] : Calls)
    if (const uint64_t Covered = Call->Range.Bytes, Meant = MeantBy(*Call, In);
        Meant > Covered && !TakenInPieces.count(In.Serial) &&
        (Meant == In.Width || Ends.count({In.Serial, Meant})))
      return describeAction(*Call) + " " + std::to_string(Covered) +
             " of the " + countOf(Meant, "byte") + " in use in " +
             (Call->Range.Rows > 1 ? "each row of " : "") + describe(In);
  return "";
}

Verdict judgeWrongSize(const HostOracle &O, const ProgramLog &Log) {
  std::string Harm = findExcess(Log);
  if (Harm.empty() && O.Unit > 0)
    Harm = findShortfall(O, Log);
  if (Harm.empty())
    return {Verdict::NotReproduced,
            "no call ran past a buffer, or stopped short of what is in use"};
  return {Verdict::Confirmed, Harm};
}

Verdict judgeFresh(const ProgramLog &Log) {
  AddressSpace Buffers;
  for (const Step &S : Log.Steps) {
    Buffers.follow(S);
    const std::optional<Touch> T =
        S.Is == Step::KernelSaw ? touchOf(S) : std::nullopt;
    if (const Allocation *In = T ? Buffers.at(T->Begin) : nullptr)
      return {Verdict::Confirmed,
              "a kernel read byte " + std::to_string(T->Begin - In->Begin) +
                  " of " + describe(*In) + ", which nothing had written"};
  }
  return {Verdict::NotReproduced, "all that the kernel read had been written"};
}

} // namespace cudatidy::runtime
