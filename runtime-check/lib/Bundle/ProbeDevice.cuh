// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the probes do on the device.

#include "ProbeLayout.h"

extern "C" {
/// The runner fills this in. Of units that are linked as device code, the first
/// holds it. In a program whose units are not, each has its own.
#if defined(CUDA_TIDY_PROGRAM) && !defined(__CUDACC_RDC__)
static __device__ cuda_tidy::Control CudaTidyControl;
#elif defined(CUDA_TIDY_LINKED_UNIT)
extern __device__ cuda_tidy::Control CudaTidyControl;
#else
__device__ cuda_tidy::Control CudaTidyControl;
#endif
}

namespace cuda_tidy {
namespace detail {

typedef unsigned long long Word;
typedef unsigned __int128 Wide;

__device__ inline bool watches(Control::Interest What) {
  return CudaTidyControl.Watched == What;
}

__device__ inline Word flatBlock() {
  return blockIdx.x + gridDim.x * (blockIdx.y + Word(gridDim.y) * blockIdx.z);
}

__device__ inline unsigned flatThread() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

/// Where this block is in the list of those that run, or the list's length.
__device__ inline Word placeInList() {
  Word I = 0;
  while (I < CudaTidyControl.BlockCount &&
         CudaTidyControl.Blocks[I] != flatBlock())
    ++I;
  return I;
}

/// This thread's context, or null if it has none.
__device__ inline Context *context() {
  const Word Block = CudaTidyControl.BlockCount ? placeInList() : flatBlock();
  const Word Index =
      Block * (blockDim.x * blockDim.y * blockDim.z) + flatThread();
  return Block < CudaTidyControl.ContextCount &&
                 Index < CudaTidyControl.ContextCount
             ? CudaTidyControl.Contexts + Index
             : nullptr;
}

__device__ inline void append(Record::Kind Is, unsigned Size, Record Entry) {
  const Word Slot = atomicAdd(&CudaTidyControl.Offered, Word(1));
  if (Slot >= CudaTidyControl.Capacity)
    return;
  Entry.Block = flatBlock();
  Entry.Thread = flatThread();
  Entry.Is = Record::Empty;
  Entry.Size = Size;
  // The kernel may fault at any moment. The kind goes last, so that a record
  // that has one is whole, and it reaches the host before this thread goes on.
  Record &Stored = CudaTidyControl.Records[Slot];
  Stored = Entry;
  __threadfence_system();
  Stored.Is = Is;
  __threadfence_system();
}

__device__ inline void release(const Record &Held) {
  if (Held.Is != Record::Empty)
    append(Held.Is, Held.Size, Held);
}

/// Keeps \p Entry in this thread's context, or logs it if there is none.
__device__ inline void hold(Record::Kind Is, unsigned Size, Record Entry) {
  Context *Mine = context();
  if (!Mine)
    return append(Is, Size, Entry);
  Entry.Is = Is;
  Entry.Size = Size;
  Mine->Older = Mine->Newer;
  Mine->Newer = Entry;
}

__device__ inline void countHarmless() {
  atomicAdd(&CudaTidyControl.Inside, Word(1));
}

__device__ inline bool holds(Span S, Word Address, Word Size) {
  return S.Begin <= Address && Address <= S.End && Size <= S.End - Address;
}

__device__ inline Record::Space spaceOf(Word Address) {
  const void *Pointer = reinterpret_cast<const void *>(Address);
  if (__isShared(Pointer))
    return Record::Shared;
  if (__isLocal(Pointer))
    return Record::Local;
  if (__isConstant(Pointer))
    return Record::Constant;
  return __isGlobal(Pointer) ? Record::Global : Record::Other;
}

__device__ inline void logPlace(Record::Kind Is, Word Address, unsigned Size) {
  Record Entry = {};
  Entry.Place = {Address, 0, spaceOf(Address)};
  append(Is, Size, Entry);
}

/// Logs an access unless it is known to lie in its array. Returns whether it is
/// known not to.
__device__ inline bool logIfOutside(Record::Kind Is, Word Address,
                                    unsigned Size) {
  const Context *Mine = context();
  if (Mine) {
    if (Mine->Newer.Is != Record::Array)
      return false;
    const Record::PlaceData &Array = Mine->Newer.Place;
    if (holds({Array.Address, Array.Address + Array.Bytes}, Address, Size)) {
      countHarmless();
      return false;
    }
    release(Mine->Newer);
  }
  logPlace(Is, Address, Size);
  return Mine != nullptr;
}

/// Whether each word that the bytes lie in is as it was when it was allocated.
__device__ inline bool isPoisoned(Word Address, unsigned Size) {
  if (spaceOf(Address) != Record::Global)
    return false;
  for (Word At = Address & ~Word(3); At < Address + Size; At += 4)
    if (*reinterpret_cast<const volatile unsigned *>(At) !=
        PoisonByte * 0x01010101U)
      return false;
  return true;
}

/// Logs an access, and returns an address that is safe to use for it. Shared
/// memory, locals and variables belong to no buffer, and only races and arrays
/// concern them.
__device__ inline Word logAccess(Record::Kind Is, Word Address, unsigned Size) {
  const Span Scratch = CudaTidyControl.Scratch;
  if (watches(Control::Races))
    logPlace(Is, Address, Size);
  if (watches(Control::Poison) && isPoisoned(Address, Size))
    logPlace(Is, Address, Size);
  if (watches(Control::Boundaries)) {
    const Word Past = Address % CudaTidyControl.Alignment;
    Past ? logPlace(Is, Address, Size) : countHarmless();
    Address -= Past;
  }
  if (watches(Control::Arrays) && logIfOutside(Is, Address, Size) &&
      holds(Scratch, Scratch.Begin, Size))
    return Scratch.Begin;
  for (Word I = 0; I < CudaTidyControl.BufferCount; ++I) {
    const Placement &Buffer = CudaTidyControl.Placements[I];
    if (!holds(Buffer.Reserved, Address, Size))
      continue;
    if (watches(Control::Strays) && holds(Buffer.Data, Address, Size)) {
      countHarmless();
    } else if (watches(Control::Strays) || watches(Control::Buffers)) {
      Record Entry = {};
      Entry.Access.Buffer = I;
      Entry.Access.Offset = Address - Buffer.Data.Begin;
      append(Is, Size, Entry);
    }
    return holds(Buffer.Mapped, Address, Size) ? Address : Buffer.Mapped.Begin;
  }
  return Address;
}

template <typename T> __device__ Word addressOf(T *Pointer, bool) {
  return reinterpret_cast<Word>(Pointer);
}

/// PTX takes a place in shared memory as an offset.
__device__ inline Word addressOf(Word Number, bool IsShared) {
  return IsShared && Number >> 32 == 0
             ? reinterpret_cast<Word>(__cvta_shared_to_generic(Number))
             : Number;
}

template <typename T> __device__ Record recordOf(T Value) {
  // The compiler takes it that signed arithmetic does not overflow, and so may
  // widen before it multiplies. This hides where the value comes from.
  Word Low = static_cast<Word>(Value);
  asm volatile("" : "+l"(Low));
  const Wide Bits =
      static_cast<Wide>(sizeof(T) <= sizeof Low && watches(Control::Overflows)
                            ? static_cast<T>(Low)
                            : Value);
  Record Entry = {};
  Entry.Value = {Word(Bits), Word(Bits >> 64)};
  return Entry;
}

__device__ inline Wide bitsOf(const Record &R) {
  return Wide(R.Value.High) << 64 | R.Value.Low;
}

__device__ inline bool isNarrow(const Record &R) {
  return R.Is != Record::Empty && R.Size <= sizeof(Word);
}

/// Whether \p Result is surely what the operation gives for \p Operands. With
/// 64 bits going in, 128 are enough to tell.
__device__ inline bool isExact(const Context &Operands, Wide Result) {
  const Wide A = bitsOf(Operands.Older), B = bitsOf(Operands.Newer);
  const bool Narrow = isNarrow(Operands.Older) && isNarrow(Operands.Newer);
  switch (CudaTidyControl.Operation) {
  case '*':
    return Narrow && A * B == Result;
  case '+':
    return Narrow && A + B == Result;
  case '<':
    return Narrow && B < 64 && A << unsigned(B) == Result;
  default:
    return isNarrow(Operands.Newer) && B == Result;
  }
}

__device__ inline void logResult(Record::Kind Is, unsigned Size, Record Entry) {
  if (const Context *Mine = watches(Control::Overflows) ? context() : nullptr) {
    if (Size <= sizeof(Word) && isExact(*Mine, bitsOf(Entry)))
      return countHarmless();
    release(Mine->Older);
    release(Mine->Newer);
  }
  append(Is, Size, Entry);
}

__device__ inline bool endsInOne(float X) { return __float_as_int(X) & 1; }
__device__ inline bool endsInOne(double X) {
  return __double_as_longlong(X) & 1;
}

/// The x for which x * pi is \p Angle. Two neighbours can give one angle, and
/// then this takes the rounder: 1013 and not 1012.99994.
template <typename T> __device__ T halfTurnsIn(T Angle) {
  const double Pi = CudaTidyControl.Pi;
  const T X = T(Angle / Pi);
  const T Neighbour =
      ::nextafter(X, ::fabs(X * Pi) < ::fabs(Angle) ? Angle : T(0));
  return endsInOne(X) && T(Neighbour * Pi) == Angle ? Neighbour : X;
}

} // namespace detail
} // namespace cuda_tidy
