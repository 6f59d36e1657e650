// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The probes that `cuda-tidy confirm` wraps round expressions in the user's
/// source. Each returns its argument, and logs it when it runs on the device.

#include "ProbeLayout.h"

extern "C" {
/// The runner finds this by name and fills it in.
__device__ cuda_tidy::Control CudaTidyControl;
}

namespace cuda_tidy {
namespace detail {

typedef unsigned long long Word;

__device__ inline void append(Record::Kind Is, unsigned Size, Record Entry) {
  const Word Slot = atomicAdd(&CudaTidyControl.Offered, Word(1));
  if (Slot >= CudaTidyControl.Capacity)
    return;
  Entry.Block =
      blockIdx.x + gridDim.x * (blockIdx.y + Word(gridDim.y) * blockIdx.z);
  Entry.Thread =
      threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  Entry.Size = Size;
  // The kernel may fault at any moment. The kind goes last, so that a record
  // that has one is whole, and it reaches the host before this thread goes on.
  Record &Stored = CudaTidyControl.Records[Slot];
  Stored = Entry;
  __threadfence_system();
  Stored.Is = Is;
  __threadfence_system();
}

__device__ inline bool holds(Span S, Word Address, Word Size) {
  return S.Begin <= Address && Address <= S.End && Size <= S.End - Address;
}

/// Logs an access to a buffer, and returns an address that is safe to use for
/// it. Shared memory, locals and variables belong to no buffer, and are left
/// alone.
__device__ inline Word logAccess(Record::Kind Is, Word Address, unsigned Size) {
  for (Word I = 0; I < CudaTidyControl.BufferCount; ++I) {
    const Placement &Buffer = CudaTidyControl.Buffers[I];
    if (!holds(Buffer.Reserved, Address, Size))
      continue;
    if (CudaTidyControl.OnlyStrays && holds(Buffer.Data, Address, Size)) {
      atomicAdd(&CudaTidyControl.Inside, Word(1));
      return Address;
    }
    Record Entry = {};
    Entry.Access.Buffer = I;
    Entry.Access.Offset = Address - Buffer.Data.Begin;
    append(Is, Size, Entry);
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

template <typename T> __host__ __device__ T logValue(T Value) {
#ifdef __CUDA_ARCH__
  const unsigned __int128 Bits = static_cast<unsigned __int128>(Value);
  Record Entry = {};
  Entry.Value.Low = Word(Bits);
  Entry.Value.High = Word(Bits >> 64);
  append(T(-1) < T(0) ? Record::Signed : Record::Unsigned, sizeof(T), Entry);
#endif
  return Value;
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

template <typename T> __host__ __device__ constexpr T value(T Value) {
  return __builtin_is_constant_evaluated() ? Value : detail::logValue(Value);
}

template <typename T> __host__ __device__ constexpr T angle(T Angle) {
  return __builtin_is_constant_evaluated() ? Angle : detail::logAngle(Angle);
}

} // namespace cuda_tidy
