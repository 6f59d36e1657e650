// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The probes that `cuda-tidy confirm` wraps round expressions in the user's
/// source. Each returns its argument, and logs it when it runs on the device.

#include "ProbeLayout.h"

extern "C" {
/// The runner finds this by name and fills it in. The kernel's unit holds it.
#ifdef CUDA_TIDY_LINKED_UNIT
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

__host__ __device__ inline bool isIdle() {
#ifdef __CUDA_ARCH__
  return CudaTidyControl.BlockCount &&
         placeInList() == CudaTidyControl.BlockCount;
#else
  return false;
#endif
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

/// Logs an access, and returns an address that is safe to use for it. Shared
/// memory, locals and variables belong to no buffer, and only races and arrays
/// concern them.
__device__ inline Word logAccess(Record::Kind Is, Word Address, unsigned Size) {
  const Span Scratch = CudaTidyControl.Scratch;
  if (watches(Control::Races))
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

template <typename T>
__host__ __device__ T *access(Record::Kind Is, T *Pointer) {
#ifdef __CUDA_ARCH__
  return reinterpret_cast<T *>(
      logAccess(Is, reinterpret_cast<Word>(Pointer), sizeof(T)));
#else
  return Pointer;
#endif
}

template <typename T>
__host__ __device__ T *logArray(T *Pointer, long long Bytes) {
#ifdef __CUDA_ARCH__
  if (watches(Control::Arrays)) {
    const Word Address = reinterpret_cast<Word>(Pointer);
    Record Entry = {};
    Entry.Place = {Address,
                   Bytes < 0 ? CudaTidyControl.SharedBytes : Word(Bytes),
                   spaceOf(Address)};
    hold(Record::Array, 0, Entry);
  }
#endif
  return Pointer;
}

__host__ __device__ inline int logBarrier(int Site, int Threads) {
#ifdef __CUDA_ARCH__
  if (watches(Control::Races) || watches(Control::Barriers)) {
    Record Entry = {};
    Entry.Arrival = {Site, Threads};
    append(Record::Barrier, 0, Entry);
  }
#endif
  return Site;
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

__host__ __device__ inline int logStep(Record::Kind Is, int Left) {
#ifdef __CUDA_ARCH__
  Record Entry = {};
  Entry.Value.Low = Left;
  append(Is, 0, Entry);
#endif
  return Left;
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

template <typename T> __host__ __device__ T logValue(T Value) {
#ifdef __CUDA_ARCH__
  logResult(T(-1) < T(0) ? Record::Signed : Record::Unsigned, sizeof(T),
            recordOf(Value));
#endif
  return Value;
}

template <typename T> __host__ __device__ T logOperand(T Value) {
#ifdef __CUDA_ARCH__
  if (watches(Control::Overflows))
    hold(T(-1) < T(0) ? Record::SignedOperand : Record::UnsignedOperand,
         sizeof(T), recordOf(Value));
#endif
  return Value;
}

template <typename T> __host__ __device__ T &logVariable(T &Variable) {
  logOperand(Variable);
  return Variable;
}

/// Has a Type only if T can be assigned to.
template <typename T> struct Assignable {
  typedef T &Type;
};
template <typename T> struct Assignable<const T> {};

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

template <typename T> __host__ __device__ T logAngle(T Angle) {
#ifdef __CUDA_ARCH__
  const T X = halfTurnsIn(Angle);
  Record Entry = {};
  Entry.Angle = {X, ::sin(Angle), ::sinpi(X)};
  append(Record::Sine, sizeof(T), Entry);
  Entry.Angle = {X, ::cos(Angle), ::cospi(X)};
  append(Record::Cosine, sizeof(T), Entry);
#endif
  return Angle;
}

} // namespace detail

/// \p Start is a pointer or an address for PTX. A tile of several \p Lines is a
/// whole warp's, and its first lane logs it.
template <typename T>
__host__ __device__ T span(Record::Kind Is, bool IsShared, T Start,
                           unsigned Bytes, int Lines = 1, long long Pitch = 0) {
#ifdef __CUDA_ARCH__
  if (Lines == 1 || detail::flatThread() % warpSize == 0)
    for (int Line = 0; Line < Lines; ++Line)
      detail::logAccess(Is, detail::addressOf(Start, IsShared) + Line * Pitch,
                        Bytes);
#endif
  return Start;
}

__host__ __device__ inline int commits() {
  return detail::logStep(Record::Commit, 0);
}
__host__ __device__ inline int awaits(int Left) {
  return detail::logStep(Record::WaitForGroups, Left);
}
__host__ __device__ inline int awaitsOldest() {
  return detail::logStep(Record::WaitForOldest, 0);
}
__host__ __device__ inline int awaitsAll() {
  return detail::logStep(Record::WaitForAll, 0);
}

// These are constexpr so that they can stand in functions that are.

template <typename T> __host__ __device__ constexpr T *reads(T *Pointer) {
  return __builtin_is_constant_evaluated()
             ? Pointer
             : detail::access(Record::Read, Pointer);
}

template <typename T> __host__ __device__ constexpr T *writes(T *Pointer) {
  return __builtin_is_constant_evaluated()
             ? Pointer
             : detail::access(Record::Write, Pointer);
}

template <typename T> __host__ __device__ constexpr T *atomic(T *Pointer) {
  return __builtin_is_constant_evaluated()
             ? Pointer
             : detail::access(Record::Atomic, Pointer);
}

template <typename T>
__host__ __device__ constexpr T *array(T *Pointer, long long Bytes) {
  return __builtin_is_constant_evaluated() ? Pointer
                                           : detail::logArray(Pointer, Bytes);
}

__host__ __device__ constexpr int barrier(int Site, int Threads) {
  return __builtin_is_constant_evaluated() ? Site
                                           : detail::logBarrier(Site, Threads);
}

__host__ __device__ constexpr bool idle() {
  return __builtin_is_constant_evaluated() ? false : detail::isIdle();
}

template <typename T>
__host__ __device__ constexpr typename detail::Assignable<T>::Type
operand(T &Variable) {
  return __builtin_is_constant_evaluated() ? Variable
                                           : detail::logVariable(Variable);
}

/// Constants go by value, since device code cannot refer to one of the host's.
/// The empty pack makes this the second choice for a variable.
template <typename T, typename... None>
__host__ __device__ constexpr T operand(T Value, None...) {
  return __builtin_is_constant_evaluated() ? Value : detail::logOperand(Value);
}

template <typename T> __host__ __device__ constexpr T value(T Value) {
  return __builtin_is_constant_evaluated() ? Value : detail::logValue(Value);
}

template <typename T> __host__ __device__ constexpr T angle(T Angle) {
  return __builtin_is_constant_evaluated() ? Angle : detail::logAngle(Angle);
}

} // namespace cuda_tidy
