// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A bundle: findings, and what it takes to replay them. docs/runtime-check.md
/// defines the format.

#ifndef CUDA_RUNTIME_CHECK_BUNDLE_H
#define CUDA_RUNTIME_CHECK_BUNDLE_H

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cudatidy::runtime {

/// Holds any signed or unsigned 64-bit value.
__extension__ using Int = __int128;
using Triple = std::array<uint64_t, 3>;

struct Buffer {
  std::string Name;
  int64_t Bytes = 0;
  bool Inferred = false;
  int64_t ElementSize = 1;
  /// The byte offset of the element that the kernel calls 0.
  int64_t Start = 0;
};

/// A part of a kernel parameter: either literal bytes or a pointer.
struct Argument {
  size_t Parameter = 0;
  size_t Offset = 0;
  std::string Bytes;
  std::optional<size_t> PointsInto;
  int64_t At = 0;
};

/// Bytes that a buffer holds when the kernel starts.
struct Contents {
  size_t BufferIndex = 0;
  int64_t Offset = 0;
  std::string Bytes;
};

/// What the probe has to see for a finding to be confirmed.
struct Oracle {
  enum Kind : uint8_t {
    Overrun,
    Revisit,
    Untouched,
    Collision,
    Gap,
    Reaches,
    Wrap,
    Angle,
    // Since version 2 of the format.
    Race,
    Outside,
    Overflow,
    Refused,
    Diverges,
    // Since version 4.
    Misaligned,
    Unwritten,
    // Since version 5.
    InFlight,
    Unmasked
  };
  Kind Looks = Overrun;
  size_t BufferIndex = 0;
  int64_t Offset = 0;
  bool WritesOnly = false;
  /// The axes of threadIdx and of blockIdx in which colliding threads may
  /// differ.
  std::array<bool, 3> ThreadAxes = {}, BlockAxes = {};
  Int Value = 0;
  bool Sine = false, Cosine = false;
  double Pi = 0;
  /// Whether one of two racing accesses has to be a read.
  bool ReadWrite = false;
  /// Where in relation to its array a stray access has to start.
  std::optional<int64_t> StrayOffset;
  /// "*", "+", "<<" or "cast".
  std::string Operation;
  int64_t Site = 0;
  /// The lanes of a warp that a tile barrier waits for.
  uint32_t Mask = UINT32_MAX;
  /// What the address of an access has to be a multiple of.
  uint64_t Alignment = 1;
  /// The lane that a mask has to leave out, if not the caller's.
  std::optional<unsigned> Lane;
};

/// A translation unit, and how to compile it.
struct Unit {
  /// Paths are relative to the bundle.
  std::string Source;
  std::vector<std::string> Includes;
  std::vector<std::string> Defines;
  std::string Standard;
};

/// It is the unit that defines the kernel.
struct Replay : Unit {
  /// The units from which the kernel's gets device code or data.
  std::vector<Unit> Linked;
  std::string Kernel;
  /// Such as "sm_90a", if the source is for a target with instructions of its
  /// own.
  std::string Target;
  Triple Grid = {1, 1, 1}, Block = {1, 1, 1};
  /// The blocks that run, or empty if all do.
  std::vector<Triple> Blocks;
  uint64_t SharedBytes = 0;
  /// The limit on dynamic shared memory that the program asks for.
  std::optional<int> OptIn;
  std::vector<Buffer> Buffers;
  std::vector<Contents> Memory;
  std::vector<Argument> Arguments;
  Oracle Question;
};

struct Finding {
  std::string Check;
  std::string File;
  uint64_t Line = 0, Column = 0;
  std::string Message;
  /// With neither InHostCode nor a Plan, Obstacle says why.
  bool InHostCode = false;
  std::optional<Replay> Plan;
  std::string Obstacle;
};

struct Bundle {
  /// An absolute path.
  std::string Directory;
  std::vector<Finding> Findings;
};

/// What to compile \p Plan for on a card of \p Architecture, such as "sm_90".
std::string targetFor(const Replay &Plan, const std::string &Architecture);

/// Parses the text of a manifest. Throws an Error that names the faulty field.
std::vector<Finding> parseManifest(const std::string &Text);

/// Reads a bundle, and checks that its sources exist and lie inside it.
Bundle loadBundle(const std::string &Directory);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_BUNDLE_H
