// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Trace/Contents.h"
#include "clang/AST/Attr.h"
#include "llvm/ADT/SetVector.h"

namespace cudatidy {

static bool isConstant(const Region *Buffer) {
  return Buffer->Declaration &&
         Buffer->Declaration->hasAttr<clang::CUDAConstantAttr>();
}

bool mayWriteUnseen(const DeviceRun &Run, const Region *Buffer) {
  return llvm::any_of(Run.Limitations,
                      [](const Limitation &L) { return L.Serial == 0; }) ||
         llvm::any_of(Run.Accesses,
                      [](const Access &A) {
                        return A.writes() && A.Buffer->Space == Region::Unknown;
                      }) ||
         llvm::any_of(Run.Handovers,
                      [&](const Handover &H) {
                        return H.IsWritable && H.Buffer->isSameStorage(Buffer);
                      }) ||
         llvm::any_of(Run.PointerCasts, [&](const PointerCast &Cast) {
           return Cast.Pointer.Base->isSameStorage(Buffer);
         });
}

bool mayWrite(const DeviceRun *Run, const Region *Buffer) {
  if (isConstant(Buffer))
    return false;
  return !Run || mayWriteUnseen(*Run, Buffer) ||
         llvm::any_of(Run->Accesses, [&](const Access &A) {
           return A.writes() && A.Buffer->isSameStorage(Buffer);
         });
}

/// Whether \p Earlier has happened whenever \p L does.
static bool alwaysPrecedes(const Event &Earlier, const Launch &L) {
  const llvm::SmallVector<Term> Holds = sym::conjunctsOf(L.When.plain());
  return Earlier.Time < L.Time &&
         (!Earlier.Within || L.isInside(*Earlier.Within)) &&
         llvm::all_of(
             sym::conjunctsOf(Earlier.When.plain()),
             [&](Term T) { return llvm::is_contained(Holds, T); });
}

const KnownBytes *contentsAt(const HostRun &Host, const Launch &L,
                             const Region *Buffer) {
  const LoopSummary *Outermost = L.Within;
  while (Outermost && Outermost->Parent)
    Outermost = Outermost->Parent;
  const auto MayPrecede = [&](const Event &E) {
    return E.Time < L.Time || (Outermost && E.isInside(*Outermost));
  };
  const DeviceWrite *Latest = nullptr;
  for (const DeviceWrite &W : Host.DeviceWrites)
    if (MayPrecede(W) && (!W.Buffer || W.Buffer->isSameStorage(Buffer)))
      Latest = &W;
  if (!Latest || !Latest->Written || !alwaysPrecedes(*Latest, L))
    return nullptr;
  for (const Launch &Other : Host.Launches)
    if (&Other != &L && Other.Time > Latest->Time && MayPrecede(Other) &&
        mayWrite(Other.Run, Buffer))
      return nullptr;
  return &*Latest->Written;
}

void findContents(DeviceRun &Run) {
  llvm::SmallSetVector<const Region *, 8> Buffers;
  for (const Access &A : Run.Accesses)
    if (A.Buffer->Space == Region::Device && Buffers.insert(A.Buffer))
      if (const KnownBytes *Known =
              contentsAt(*Run.Host, *Run.LaunchedBy, A.Buffer);
          Known && !mayWrite(&Run, A.Buffer))
        Run.Contents.emplace_back(A.Buffer, Known);
}

Term DeviceRun::withContents(const Region *Buffer, Term Load) const {
  const auto *Entry = llvm::find_if(
      Contents, [&](const auto &E) { return E.first->isSameStorage(Buffer); });
  if (Entry == Contents.end())
    return Load;
  const KnownBytes &Known = *Entry->second;
  const sym::Type Type = Load.type();
  const Int Size = (Type.Bits + 7) / 8;
  const Term Offset = Load.operands().empty() ? terms().integer(0) : Load[0];
  Term Result = Load;
  if (Known.IsZeroFilled)
    Result = sym::select(Offset >= Known.Begin && Offset <= Known.End - Size,
                         Type.isFloat() ? terms().real(0, Type)
                                        : terms().integer(0, Type),
                         Load);
  for (const auto &[Place, Held] : Known.Cells) {
    if (Held.type().Bits != Type.Bits ||
        Held.type().isFloat() != Type.isFloat())
      return Load;
    Result = sym::select(sym::equal(Offset, Place), terms().cast(Held, Type),
                         Result);
  }
  return Result;
}

} // namespace cudatidy
