// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "FreshBuffers.h"
#include "cuda-tidy/Trace/Contents.h"

using namespace clang;

namespace cudatidy {

Term isFreshAt(const HostRun &Host, const Launch &L, const Access &A) {
  const Region *Buffer = A.Buffer;
  const auto Allocated =
      llvm::find_if(Host.MemoryRanges, [&](const MemoryRange &R) {
        return R.Action == MemoryRange::Allocates && R.Start.Base == Buffer;
      });
  // Other methods may run between the setup and the entry point.
  if (Buffer->Space != Region::Device || Buffer->MadeBy != Region::Runtime ||
      Host.Setup || Allocated == Host.MemoryRanges.end())
    return {};
  const auto IsBetween = [&](const Event &E) {
    return Allocated->Time < E.Time && E.Time < L.Time;
  };
  if (llvm::any_of(Host.DeviceWrites,
                   [&](const DeviceWrite &W) {
                     return IsBetween(W) && !W.HasRange &&
                            (!W.Buffer || W.Buffer == Buffer);
                   }) ||
      llvm::any_of(Host.Accesses,
                   [&](const Access &Offloaded) {
                     return IsBetween(Offloaded) && Offloaded.Buffer == Buffer;
                   }) ||
      llvm::any_of(Host.Launches, [&](const Launch &Other) {
        return IsBetween(Other) && mayWrite(Other.Run, Buffer);
      }))
    return {};

  Term Fresh = A.Offset >= 0 && A.Offset + A.Size <= Buffer->Bytes;
  if (Buffer->Bytes.dependsOn(trait::Unknown))
    Fresh = A.Offset >= 0;
  for (const MemoryRange &R : Host.MemoryRanges) {
    if (!IsBetween(R) || !R.On || R.Action == MemoryRange::CopiesFrom)
      continue;
    const Region::Kind Space = R.Start.Base->Space;
    if (Space == Region::Unknown || Space == Region::Choice)
      return {};
    if (R.Start.Base != Buffer)
      continue;
    const Term Begin = R.Start.Number, End = Begin + R.Bytes;
    if (R.Rows || End.dependsOn(trait::Counter | trait::Unknown))
      return {};
    Fresh = Fresh && (A.Offset >= End || A.Offset + A.Size <= Begin);
  }
  for (const LoopSummary *Loop = L.Within; Loop && !Allocated->isInside(*Loop);
       Loop = Loop->Parent)
    Fresh = Fresh && sym::equal(Loop->Counter, 0);
  return Fresh;
}

} // namespace cudatidy
