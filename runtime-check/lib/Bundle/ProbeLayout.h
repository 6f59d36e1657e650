// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The data that the probe and the runner share. This is compiled into users'
/// code too, so it is C++11 and includes nothing.

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBELAYOUT_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBELAYOUT_H

namespace cuda_tidy {

/// One thing that a thread showed to the probe.
struct Record {
  enum Kind : unsigned char {
    Empty,
    Read,
    Write,
    Signed,
    Unsigned,
    Sine,
    Cosine,
    Atomic,
    Array,
    Barrier,
    SignedOperand,
    UnsignedOperand,
    /// The start of an asynchronous copy to a place.
    Copy,
    Commit,
    /// Its value is the number of groups that it leaves in flight.
    WaitForGroups,
    WaitForOldest,
    WaitForAll
  };
  enum Space : unsigned char { Global, Shared, Local, Constant, Other };

  struct AccessData {
    unsigned long long Buffer;
    /// In bytes, from the beginning of the buffer.
    long long Offset;
  };
  /// Stands in for AccessData when all memory is watched, and describes arrays.
  struct PlaceData {
    unsigned long long Address;
    /// The size of an array.
    unsigned long long Bytes;
    Space In;
  };
  struct BarrierData {
    long long Site;
    /// 0 for the block, -1 for the grid, or the size of a tile.
    long long Threads;
  };
  /// The value, extended to 128 bits.
  struct ValueData {
    unsigned long long Low, High;
  };
  struct AngleData {
    /// The angle divided by pi.
    double X;
    /// sin or cos of the angle, and sinpi or cospi of X.
    double Plain, ByHalfTurns;
  };

  /// The block and the thread, flattened with x counting fastest.
  unsigned long long Block;
  unsigned short Thread;
  Kind Is;
  /// The size of what was accessed or logged.
  unsigned Size;
  union {
    AccessData Access;
    PlaceData Place;
    BarrierData Arrival;
    ValueData Value;
    AngleData Angle;
  };
};

/// The addresses from Begin up to End.
struct Span {
  unsigned long long Begin, End;
};

/// Where a buffer lies. Each span holds the one before it.
struct Placement {
  Span Data;
  /// With the guard zones.
  Span Mapped;
  /// With the addresses that are nearer to this buffer than to anything else.
  Span Reserved;
};

/// The last two operands or arrays that a thread showed. They go into the log
/// only with a result or an access that is wrong.
struct Context {
  Record Older, Newer;
};

/// What a program's fresh device memory is filled with, to tell it later.
constexpr unsigned PoisonByte = 0xcb;

struct Control {
  /// What the oracle needs. The rest is left out of the log or just counted, in
  /// Inside, so that it cannot crowd the evidence out.
  enum Interest : unsigned char {
    Buffers,
    /// Accesses outside buffers.
    Strays,
    /// Accesses to any memory, and barriers.
    Races,
    /// Accesses outside announced arrays.
    Arrays,
    Overflows,
    Barriers,
    /// Accesses at an address that is no multiple of Alignment.
    Boundaries,
    /// Accesses to global memory that still holds PoisonByte.
    Poison
  };

  Interest Watched;
  Record *Records;
  unsigned long long Capacity;
  /// How many records were offered, which can be more than Capacity.
  unsigned long long Offered;
  const Placement *Placements;
  unsigned long long BufferCount;
  unsigned long long Inside;
  /// The flattened blocks that run. With none, all do.
  const unsigned long long *Blocks;
  unsigned long long BlockCount;
  /// One for each of the first threads that run. The others log everything.
  Context *Contexts;
  unsigned long long ContextCount;
  /// Takes the accesses that miss their array.
  Span Scratch;
  unsigned long long SharedBytes;
  unsigned long long Alignment;
  double Pi;
  /// The first character of the operation that may overflow.
  char Operation;
};

} // namespace cuda_tidy

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBELAYOUT_H
