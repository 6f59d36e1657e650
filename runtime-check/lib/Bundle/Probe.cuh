// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The probes that `cuda-tidy confirm` wraps round expressions in the user's
/// source. Each returns its argument, and logs it. A program's C++ files
/// include this too.

#include "ProbeLayout.h"

#ifdef __CUDACC__
#include "ProbeDevice.cuh"
#define CUDA_TIDY_PROBE __host__ __device__
#else
#define CUDA_TIDY_PROBE
#endif

namespace cuda_tidy {

/// These are defined by the watcher, which is linked into a program. A replay
/// of one kernel runs no host code.
namespace watch {
void logRecord(const Record &Seen);
void enter();
void leave();
bool enlist(const void *Control);
} // namespace watch

namespace detail {

#if defined(CUDA_TIDY_PROGRAM) && defined(__CUDACC__)
static const bool IsEnlisted = watch::enlist(&CudaTidyControl);
#endif

/// An address and a size have the layout of the two halves of a value.
inline void logOnHost(Record::Kind Is, unsigned Size, unsigned long long Low,
                      unsigned long long High) {
  Record Entry = {};
  Entry.Is = Is;
  Entry.Size = Size;
  Entry.Value = {Low, High};
  watch::logRecord(Entry);
}

template <typename T> void logOnHost(Record::Kind Is, T Value) {
  logOnHost(Is, sizeof(T), static_cast<unsigned long long>(Value),
            Value < T(0) ? ~0ULL : 0);
}

CUDA_TIDY_PROBE inline bool isIdle() {
#ifdef __CUDA_ARCH__
  return CudaTidyControl.BlockCount &&
         placeInList() == CudaTidyControl.BlockCount;
#else
  return false;
#endif
}

template <typename T> CUDA_TIDY_PROBE T *access(Record::Kind Is, T *Pointer) {
#ifdef __CUDA_ARCH__
  return reinterpret_cast<T *>(
      logAccess(Is, reinterpret_cast<Word>(Pointer), sizeof(T)));
#else
  logOnHost(Is, sizeof(T), reinterpret_cast<unsigned long long>(Pointer), 0);
  return Pointer;
#endif
}

template <typename T> CUDA_TIDY_PROBE T *logArray(T *Pointer, long long Bytes) {
#ifdef __CUDA_ARCH__
  if (watches(Control::Arrays)) {
    const Word Address = reinterpret_cast<Word>(Pointer);
    Record Entry = {};
    Entry.Place = {Address,
                   Bytes < 0 ? CudaTidyControl.SharedBytes : Word(Bytes),
                   spaceOf(Address)};
    hold(Record::Array, 0, Entry);
  }
#else
  logOnHost(Record::Array, 0, reinterpret_cast<unsigned long long>(Pointer),
            Bytes);
#endif
  return Pointer;
}

CUDA_TIDY_PROBE inline int logBarrier(int Site, int Threads) {
#ifdef __CUDA_ARCH__
  if (watches(Control::Races) || watches(Control::Barriers)) {
    Record Entry = {};
    Entry.Arrival = {Site, Threads};
    append(Record::Barrier, 0, Entry);
  }
#endif
  return Site;
}

CUDA_TIDY_PROBE inline int logStep(Record::Kind Is, int Left) {
#ifdef __CUDA_ARCH__
  Record Entry = {};
  Entry.Value.Low = Left;
  append(Is, 0, Entry);
#endif
  return Left;
}

template <typename T> CUDA_TIDY_PROBE T logValue(T Value) {
#ifdef __CUDA_ARCH__
  logResult(T(-1) < T(0) ? Record::Signed : Record::Unsigned, sizeof(T),
            recordOf(Value));
#else
  logOnHost(T(-1) < T(0) ? Record::Signed : Record::Unsigned, Value);
#endif
  return Value;
}

template <typename T> CUDA_TIDY_PROBE T logOperand(T Value) {
#ifdef __CUDA_ARCH__
  if (watches(Control::Overflows))
    hold(T(-1) < T(0) ? Record::SignedOperand : Record::UnsignedOperand,
         sizeof(T), recordOf(Value));
#else
  logOnHost(T(-1) < T(0) ? Record::SignedOperand : Record::UnsignedOperand,
            Value);
#endif
  return Value;
}

template <typename T> CUDA_TIDY_PROBE T &logVariable(T &Variable) {
  logOperand(Variable);
  return Variable;
}

/// Has a Type only if T can be assigned to.
template <typename T> struct Assignable {
  typedef T &Type;
};
template <typename T> struct Assignable<const T> {};

template <typename T> CUDA_TIDY_PROBE T logAngle(T Angle) {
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

/// What the host does while one of these lives is accused.
struct Accused {
  CUDA_TIDY_PROBE Accused() {
#ifndef __CUDA_ARCH__
    watch::enter();
#endif
  }
  CUDA_TIDY_PROBE ~Accused() {
#ifndef __CUDA_ARCH__
    watch::leave();
#endif
  }
  /// As the condition of a `switch`, it can stand before any statement.
  CUDA_TIDY_PROBE operator int() const { return 0; }
};

/// \p Start is a pointer or an address for PTX. A tile of several \p Lines is a
/// whole warp's, and its first lane logs it.
template <typename T>
CUDA_TIDY_PROBE T span(Record::Kind Is, bool IsShared, T Start, unsigned Bytes,
                       int Lines = 1, long long Pitch = 0) {
#ifdef __CUDA_ARCH__
  if (Lines == 1 || detail::flatThread() % warpSize == 0)
    for (int Line = 0; Line < Lines; ++Line)
      detail::logAccess(Is, detail::addressOf(Start, IsShared) + Line * Pitch,
                        Bytes);
#endif
  return Start;
}

CUDA_TIDY_PROBE inline int commits() {
  return detail::logStep(Record::Commit, 0);
}
CUDA_TIDY_PROBE inline int awaits(int Left) {
  return detail::logStep(Record::WaitForGroups, Left);
}
CUDA_TIDY_PROBE inline int awaitsOldest() {
  return detail::logStep(Record::WaitForOldest, 0);
}
CUDA_TIDY_PROBE inline int awaitsAll() {
  return detail::logStep(Record::WaitForAll, 0);
}

// These are constexpr so that they can stand in functions that are.

template <typename T> CUDA_TIDY_PROBE constexpr T *reads(T *Pointer) {
  return __builtin_is_constant_evaluated()
             ? Pointer
             : detail::access(Record::Read, Pointer);
}

template <typename T> CUDA_TIDY_PROBE constexpr T *writes(T *Pointer) {
  return __builtin_is_constant_evaluated()
             ? Pointer
             : detail::access(Record::Write, Pointer);
}

template <typename T> CUDA_TIDY_PROBE constexpr T *atomic(T *Pointer) {
  return __builtin_is_constant_evaluated()
             ? Pointer
             : detail::access(Record::Atomic, Pointer);
}

template <typename T>
CUDA_TIDY_PROBE constexpr T *array(T *Pointer, long long Bytes) {
  return __builtin_is_constant_evaluated() ? Pointer
                                           : detail::logArray(Pointer, Bytes);
}

CUDA_TIDY_PROBE constexpr int barrier(int Site, int Threads) {
  return __builtin_is_constant_evaluated() ? Site
                                           : detail::logBarrier(Site, Threads);
}

CUDA_TIDY_PROBE constexpr bool idle() {
  return __builtin_is_constant_evaluated() ? false : detail::isIdle();
}

template <typename T>
CUDA_TIDY_PROBE constexpr typename detail::Assignable<T>::Type
operand(T &Variable) {
  return __builtin_is_constant_evaluated() ? Variable
                                           : detail::logVariable(Variable);
}

/// Constants go by value, since device code cannot refer to one of the host's.
/// The empty pack makes this the second choice for a variable.
template <typename T, typename... None>
CUDA_TIDY_PROBE constexpr T operand(T Value, None...) {
  return __builtin_is_constant_evaluated() ? Value : detail::logOperand(Value);
}

template <typename T> CUDA_TIDY_PROBE constexpr T value(T Value) {
  return __builtin_is_constant_evaluated() ? Value : detail::logValue(Value);
}

template <typename T> CUDA_TIDY_PROBE constexpr T angle(T Angle) {
  return __builtin_is_constant_evaluated() ? Angle : detail::logAngle(Angle);
}

} // namespace cuda_tidy
