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
    Cosine
  };

  struct AccessData {
    unsigned long long Buffer;
    /// In bytes, from the beginning of the buffer.
    long long Offset;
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

struct Control {
  Record *Records;
  unsigned long long Capacity;
  /// How many records were offered, which can be more than Capacity.
  unsigned long long Offered;
  const Placement *Buffers;
  unsigned long long BufferCount;
  /// Whether accesses inside a buffer are just counted, in Inside. That keeps
  /// the strays of a large launch from being crowded out of the log.
  bool OnlyStrays;
  unsigned long long Inside;
  double Pi;
};

} // namespace cuda_tidy

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBELAYOUT_H
