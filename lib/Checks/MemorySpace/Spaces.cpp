// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Spaces.h"

using namespace clang;

namespace cudatidy {

static bool isDeviceVariable(const Region &Buffer) {
  return Buffer.Declaration &&
         (Buffer.Declaration->hasAttr<CUDADeviceAttr>() ||
          Buffer.Declaration->hasAttr<CUDAConstantAttr>());
}

/// Whether something that the model did not follow may have set a pointer.
static bool mayHaveBeenSet(const HostRun &Host, const Region &Target,
                           const Event &Now) {
  const Region *Holder = Target.HeldAt.Base;
  const auto MayReach = [&](const Handover &H) {
    if (!H.Buffer)
      return !Holder;
    return H.IsWritable && (Holder ? H.Buffer == Holder : H.MayUseDevice) &&
           H.Buffer->Space != Region::Device;
  };
  return llvm::any_of(Host.Handovers,
                      [&](const Handover &H) {
                        return H.Time < Now.Time && MayReach(H);
                      }) ||
         llvm::any_of(Host.Accesses, [&](const Access &A) {
           return A.Time < Now.Time && A.writes() && !A.Datum &&
                  A.Buffer->Space == Region::Unknown && !A.Buffer->IsUnset;
         });
}

/// Whether a call out of sight, as `cudaHostRegister` is, may have pinned it.
static bool mayHaveBeenPinned(const HostRun &Host, const Region &Buffer,
                              const Event &Now) {
  const bool IsGlobal = Buffer.Space == Region::Static;
  return (IsGlobal && !Host.Function->isMain()) ||
         llvm::any_of(Host.Handovers,
                      [&](const Handover &H) {
                        return H.Time < Now.Time && H.MayUseDevice &&
                               (H.Buffer ? H.Buffer == &Buffer : IsGlobal);
                      }) ||
         llvm::any_of(Host.PointerCasts, [&](const PointerCast &Cast) {
           return Cast.Pointer.Base == &Buffer;
         });
}

Space spaceOf(const HostRun &Host, const Region &Buffer, const Event &Now) {
  if (Buffer.Space == Region::Null || Buffer.IsUnset)
    return Host.Setup || mayHaveBeenSet(Host, Buffer, Now) ? Space::Unknown
                                                           : Space::None;
  if (!Buffer.Declaration && Buffer.MadeBy == Region::Unstated)
    return Space::Unknown;
  if (Buffer.Space == Region::Managed)
    return Space::Managed;
  if (isDeviceVariable(Buffer))
    return Space::Symbol;
  switch (Buffer.Space) {
  case Region::Local:
  case Region::Static:
  case Region::Host:
    return mayHaveBeenPinned(Host, Buffer, Now) ? Space::Unknown
                                                : Space::Pageable;
  case Region::Pinned:
    return Space::Pinned;
  case Region::Device:
    return Space::Device;
  default:
    return Space::Unknown;
  }
}

std::string describe(Space Where, const Region &Buffer) {
  switch (Where) {
  case Space::Pageable:
    return "host memory";
  case Space::Pinned:
    return "pinned host memory";
  case Space::Managed:
    return "managed memory";
  case Space::Symbol:
    return "the host's stand-in for the device variable '" + Buffer.Name + "'";
  default:
    return "device memory";
  }
}

void noteOrigin(Finding &F, const Region &Buffer) {
  const Region &Named = Buffer.IsUnset ? *Buffer.HeldAt.Base : Buffer;
  if (Named.Allocation)
    F.note(Named.Allocation->getBeginLoc(), "allocated here");
  else if (Named.Declaration)
    F.note(Named.Declaration->getLocation(),
           formatv("'{0}' declared here", Named.Name));
}

} // namespace cudatidy
