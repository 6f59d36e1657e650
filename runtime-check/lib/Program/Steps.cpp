// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a step of a program's log means.

#include "Program/Judges.h"
#include "Support/Text.h"
#include <cstring>

namespace cudatidy::runtime {

void AddressSpace::follow(const Step &Next) {
  const auto Add = [&](uint64_t Begin, uint64_t Bytes, uint64_t Width,
                       Memory In) {
    if (const Allocation *Older = at(Begin))
      Known.erase(Older->Begin);
    Known.erase(Known.lower_bound(Begin), Known.lower_bound(Begin + Bytes));
    Known[Begin] = {Begin,          Begin + Bytes, Width,  In,
                    Next.IsAccused, false,         Count++};
  };
  const Step::RangeData &R = Next.Range;
  if (Next.Is == Step::Allocates)
    Add(R.Address, R.Pitch ? R.Rows * R.Pitch : R.Bytes, R.Bytes, R.In);
  else if (Next.Is == Step::HostSaw && Next.Seen.Is == Record::Array)
    Add(Next.Seen.Place.Address, Next.Seen.Place.Bytes, Next.Seen.Place.Bytes,
        Memory::Heap);
  else if (Next.Is == Step::Releases)
    Known.erase(R.Address);
  else if (Next.Is == Step::Frees && Known.count(R.Address))
    Known[R.Address].IsFreed = true;
}

const AddressSpace::Allocation *AddressSpace::at(uint64_t Address,
                                                 uint64_t Slack) const {
  const auto After = Known.upper_bound(Address);
  if (After == Known.begin())
    return nullptr;
  const Allocation &Nearest = std::prev(After)->second;
  return Address < Nearest.End + Slack ? &Nearest : nullptr;
}

std::optional<Touch> touchOf(const Step &S) {
  const Step::RangeData &R = S.Range;
  if (S.Is == Step::Reads || S.Is == Step::Writes) {
    if (R.Bytes == 0 || R.Rows == 0)
      return std::nullopt;
    uint64_t End = 0;
    if (__builtin_add_overflow(R.Address + (R.Rows - 1) * R.Pitch, R.Bytes,
                               &End))
      End = UINT64_MAX;
    return Touch{R.Address, End, S.Is == Step::Writes, false};
  }
  if (S.Is != Step::HostSaw && S.Is != Step::KernelSaw)
    return std::nullopt;
  const Record &Seen = S.Seen;
  const bool Writes = Seen.Is == Record::Write || Seen.Is == Record::Atomic;
  if ((!Writes && Seen.Is != Record::Read) || Seen.Place.In == Record::Shared ||
      Seen.Place.In == Record::Local)
    return std::nullopt;
  return Touch{Seen.Place.Address, Seen.Place.Address + Seen.Size, Writes,
               Seen.Is == Record::Atomic};
}

std::string describeAction(const Step &S) {
  if (S.Is == Step::Frees)
    return "a call freed";
  const std::string Who = S.Is == Step::HostSaw     ? "the host"
                          : S.Is == Step::KernelSaw ? "a kernel"
                                                    : "a call";
  return Who + (touchOf(S).value_or(Touch()).Writes ? " wrote" : " read");
}

std::string describe(const AddressSpace::Allocation &A) {
  constexpr const char *Names[] = {"a device buffer", "a managed buffer",
                                   "a pinned buffer", "a host buffer",
                                   "the host's stand-in for a device variable"};
  return Names[static_cast<size_t>(A.In)] +
         (" of " + countOf(A.End - A.Begin, "byte"));
}

std::string refusalIn(const Step &S) {
  if (S.Is == Step::Fails && S.IsAccused)
    for (const char *Name :
         {"cudaErrorInvalidValue", "cudaErrorInvalidPitchValue",
          "cudaErrorInvalidDevicePointer", "cudaErrorInvalidMemcpyDirection",
          "cudaErrorInvalidConfiguration", "cudaErrorInvalidClusterSize",
          "cudaErrorLaunchOutOfResources"})
      if (std::strncmp(S.Name, Name, sizeof S.Name) == 0)
        return Name;
  return "";
}

} // namespace cudatidy::runtime
