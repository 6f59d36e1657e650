// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "RuntimeCalls.h"

using namespace clang;

namespace cudatidy {

/// Starts a finding on what the host does at \p E, if it can get there.
static Finding *report(CheckContext &C, const HostRun &Host, const Event &E,
                       Term When, std::string Message) {
  const std::optional<Witness> W =
      C.prover(nullptr).find(E.When && When, When.context().boolean(true));
  if (!W)
    return nullptr;
  Finding &F = C.report(EvidenceRule::EveryInput, E.At->getBeginLoc(),
                        std::move(Message), *W);
  F.Host = &Host;
  F.OnHost.of(HostClaim::Fails).call(E);
  CheckContext::noteCall(F, E);
  return &F;
}

/// Whether the address of what \p R allocates goes into a copy of the caller's
/// pointer, and the buffer is never heard of again.
static bool isLostInParameter(const HostRun &Host, const MemoryRange &R) {
  const Region *Holder = R.StoredAt.Base;
  const auto IsIt = [&](Value Pointer) { return Pointer.Base == R.Start.Base; };
  return Holder && isa_and_present<ParmVarDecl>(Holder->Declaration) &&
         llvm::none_of(Host.Frees,
                       [&](const Free &F) { return IsIt(F.Start); }) &&
         llvm::none_of(Host.Launches, [&](const Launch &L) {
           return llvm::any_of(
               L.Arguments, [&](const Argument &A) { return IsIt(A.Given); });
         });
}

static bool lacksAddressOf(const HostRun &Host, const MemoryRange &R) {
  return R.StoredAt.Base && spaceOf(Host, *R.StoredAt.Base, R) == Space::None;
}

bool isAllocatedThrough(const HostRun &Host, const Region &Target) {
  return llvm::any_of(Host.MemoryRanges, [&](const MemoryRange &R) {
    return R.StoredAt.Base == &Target;
  });
}

void explainUnallocated(const CheckContext &C, Finding &F, const HostRun &Host,
                        const Region &Target, const Event &Use) {
  noteOrigin(F, Target);
  for (const MemoryRange &R : Host.MemoryRanges) {
    if (R.Time > Use.Time)
      break;
    if (isLostInParameter(Host, R)) {
      F.Key = R.At->getBeginLoc();
      return F.advise(F.Key,
                      formatv("this sets only the function's own copy of {0}; "
                              "take the pointer by reference",
                              C.quote(R.Pointer)));
    }
  }
  F.advise(F.Where, "allocate it first, as with cudaMalloc");
}

static void checkAllocation(CheckContext &C, const HostRun &Host,
                            const MemoryRange &R) {
  Finding *F =
      lacksAddressOf(Host, R)
          ? report(C, Host, R, R.When,
                   formatv("the allocation is stored through {0}, which points "
                           "nowhere",
                           C.quote(R.Pointer)))
          : nullptr;
  if (!F)
    return;
  F->advise(F->Where, "pass the address of the pointer, with '&'");
  // Without a cast, the pointer has the right type and lacks only a target.
  if (R.Pointer->isLValue() && R.Pointer->getType()->isPointerType() &&
      !R.Pointer->getType()->getPointeeType()->isPointerType())
    F->Edits = C.edits().insertBefore(R.Pointer, "&").take();
}

/// The values of `cudaMemcpyKind` that name the two ends.
constexpr StringRef Kinds[] = {"cudaMemcpyHostToHost", "cudaMemcpyHostToDevice",
                               "cudaMemcpyDeviceToHost",
                               "cudaMemcpyDeviceToDevice"};
constexpr Int ToDevice = 1, FromDevice = 2;

static void checkDirection(CheckContext &C, const HostRun &Host,
                           const MemoryRange &R, const Region &Buffer,
                           Space Where) {
  const Int Kind = R.Direction ? R.Direction.constant().value_or(-1) : -1;
  const bool IsTarget = R.Action == MemoryRange::CopiesTo;
  const Int Bit = IsTarget ? ToDevice : FromDevice;
  if (Kind < 0 || Kind >= Int(std::size(Kinds)) ||
      Where != (Kind & Bit ? Space::Pageable : Space::Device))
    return;
  // cuda-byte-count reports a copy that runs past such a variable.
  const bool IsPointerItself =
      Buffer.Declaration && Buffer.Type->isPointerType();
  if (IsPointerItself && !(R.Bytes <= Buffer.Bytes).isTrue())
    return;
  Finding *F =
      report(C, Host, R, R.Bytes > 0,
             formatv("the {0} {1} is {2}, but the kind is {3}",
                     IsTarget ? "destination" : "source", C.quote(R.Pointer),
                     describe(Where, Buffer), Kinds[Kind]));
  if (!F)
    return;
  // The runtime finds out by itself that a pointer is the device's.
  if (Where == Space::Device)
    F->Rule = EvidenceRule::Tolerated;
  noteOrigin(*F, Buffer);
  if (IsPointerItself)
    return F->advise(F->Where, "pass the pointer itself, without '&'");
  const Region *Other = certainTarget(C, R.Opposite, R.When).Base;
  const Int OtherBit = Bit ^ (ToDevice | FromDevice);
  const Space Opposite = Other ? spaceOf(Host, *Other, R) : Space::Unknown;
  if ((Kind == ToDevice || Kind == FromDevice) &&
      Opposite != (Kind & OtherBit ? Space::Device : Space::Pageable))
    return F->advise(F->Where,
                     formatv("the destination comes first: swap the pointers, "
                             "or use {0}",
                             Kinds[Kind ^ (ToDevice | FromDevice)]));
  const Expr *Written = exprOf(R.Direction);
  const auto *Name = dyn_cast_or_null<DeclRefExpr>(Written);
  F->advise(F->Where,
            formatv("correct the pointer, or use {0}", Kinds[Kind ^ Bit]),
            C.edits()
                .require(Name && isa<EnumConstantDecl>(Name->getDecl()) &&
                         !R.CalledAt)
                .replace(Name, Kinds[Kind ^ Bit])
                .take());
}

/// Whether \p R is the variable that a call such as `cudaMemcpyToSymbol` names.
static bool namesSymbol(const MemoryRange &R) {
  const auto *Call = dyn_cast<CallExpr>(R.At);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  return !Callee || Callee->getName().contains(R.Action == MemoryRange::CopiesTo
                                                   ? "ToSymbol"
                                                   : "FromSymbol");
}

static void checkRange(CheckContext &C, const HostRun &Host,
                       const MemoryRange &R) {
  const Region *Buffer = certainTarget(C, R.Start, R.When).Base;
  if (!Buffer || namesSymbol(R))
    return;
  const Space Where = spaceOf(Host, *Buffer, R);
  const bool IsMisplaced =
      !R.On ? Where == Space::Device
            : Where == Space::Symbol ||
                  (Where == Space::Pageable && R.Action == MemoryRange::Fills &&
                   !C.kernelsReachPageableMemory());
  if (IsMisplaced) {
    if (Finding *F =
            report(C, Host, R, R.Bytes > 0,
                   formatv("{0} is {1}, which this call cannot reach",
                           C.quote(R.Pointer), describe(Where, *Buffer)))) {
      noteOrigin(*F, *Buffer);
      F->advise(F->Where, Where == Space::Symbol
                              ? "use cudaMemcpyToSymbol, cudaMemcpyFromSymbol "
                                "or cudaGetSymbolAddress"
                          : R.On ? "use memset, or pass the device's buffer"
                                 : "use cudaMemcpy or cudaMemset");
    }
  } else if (R.On && Where == Space::None &&
             !isAllocatedThrough(Host, *Buffer)) {
    if (Finding *F =
            report(C, Host, R, R.Bytes > 0,
                   formatv("{0} was never allocated", C.quote(R.Pointer))))
      explainUnallocated(C, *F, Host, *Buffer, R);
  } else {
    checkDirection(C, Host, R, *Buffer, Where);
  }
}

/// The function that frees \p Buffer, or nothing.
static StringRef deallocatorOf(const Region &Buffer, Space Where) {
  if (Buffer.MadeBy == Region::Runtime)
    return Where == Space::Pinned ? "cudaFreeHost" : "cudaFree";
  return Buffer.MadeBy == Region::Malloc ? "free" : "";
}

static void checkFree(CheckContext &C, const HostRun &Host, const Free &Freed) {
  const Region *Buffer = certainTarget(C, Freed.Start, Freed.When).Base;
  if (!Buffer || Freed.Action == Free::Owner)
    return;
  const Space Where = spaceOf(Host, *Buffer, Freed);
  const bool IsOnDevice = Where == Space::Device || Where == Space::Managed;
  const bool IsWrong = Freed.Action == Free::DeviceFree
                           ? Where == Space::Pageable || Where == Space::Pinned
                       : Freed.Action == Free::PinnedFree
                           ? Where == Space::Pageable || IsOnDevice
                           : Where == Space::Pinned || IsOnDevice;
  const auto *Call = dyn_cast<CallExpr>(Freed.At);
  Finding *F =
      IsWrong ? report(C, Host, Freed, Freed.When,
                       formatv("{0} cannot free {1}",
                               Call ? C.quote(Call->getCallee()) : "'delete'",
                               describe(Where, *Buffer)))
              : nullptr;
  if (!F)
    return;
  noteOrigin(*F, *Buffer);
  const StringRef Right = deallocatorOf(*Buffer, Where);
  if (Right.empty())
    return F->advise(F->Where, "free it in the way that it was allocated");
  F->advise(F->Where, formatv("use {0}", Right));
  // `free` gives no result to check, and a helper may have other callers.
  if (Call && Call->getNumArgs() == 1 && Right != "free" && !Freed.CalledAt &&
      Host.Function->isMain())
    F->Edits = C.edits().replace(Call->getCallee(), Right).take();
}

void checkRuntimeCalls(CheckContext &C, const HostRun &Host) {
  for (const MemoryRange &R : Host.MemoryRanges)
    if (R.Action == MemoryRange::Allocates)
      checkAllocation(C, Host, R);
    else
      checkRange(C, Host, R);
  for (const Free &Freed : Host.Frees)
    checkFree(C, Host, Freed);
}

} // namespace cudatidy
