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

/// Cells of a buffer that hold pointers. Each gets an equal slice of another.
struct PointerTable {
  size_t BufferIndex = 0;
  int64_t Offset = 0, Stride = 0, Count = 1;
  size_t PointsInto = 0;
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
  std::vector<PointerTable> Tables;
  /// For `untouched`: the grid and the block of a launch that is large enough.
  std::optional<std::pair<Triple, Triple>> Larger;
};

/// What the log of a whole program has to show. "Accused" are the calls, loops
/// and accesses that have a probe.
struct HostOracle {
  enum Kind : uint8_t {
    Unordered,
    LostOutput,
    Freed,
    Fails,
    WrongSize,
    Fresh,
    Skips,
    Layout,
    Overflow
  };
  Kind Looks = Unordered;
  /// For WrongSize: the bytes that the call counts for an element, and those
  /// that one takes, or 0 if the whole buffer was meant.
  int64_t Unit = 0, ElementSize = 0;
  /// For Skips: the elements of a group, and those of the buffer or else 0.
  int64_t Width = 1, Elements = 0;
  /// For Layout: whether the host's rows run into each other.
  bool Overlaps = false;
  std::string Operation;
};

/// The user's whole program, with probes in it.
struct Program {
  enum Language : uint8_t { Cuda, Cxx, C };
  struct Part : Unit {
    Language Written = Cuda;
  };
  std::vector<Part> Units;
  bool IsRelocatable = false, HasStreamPerThread = false;
  /// As the linker's -l spells them.
  std::vector<std::string> Libraries;
  std::string Target;
  /// The numbers that it is given, spelled out.
  std::vector<std::string> Arguments, Input;
  std::vector<std::pair<std::string, std::string>> Environment;
  /// An oracle that judges each launch by itself, or else one for the host.
  std::optional<Oracle> InKernel;
  HostOracle OnHost;
  /// For InKernel: how to name the buffer and count its elements.
  Buffer Named;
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
  /// From `cuda-tidy confirm --program`: the program, or why there is none.
  std::optional<Program> Whole;
  std::string WholeObstacle;
};

struct Bundle {
  /// An absolute path.
  std::string Directory;
  std::vector<Finding> Findings;
};

/// What to compile \p Plan for on a card of \p Architecture, such as "sm_90".
std::string targetFor(const Replay &Plan, const std::string &Architecture);
std::string targetFor(const std::string &Target,
                      const std::string &Architecture);

/// Parses the text of a manifest. Throws an Error that names the faulty field.
std::vector<Finding> parseManifest(const std::string &Text);

/// Reads a bundle, and checks that its sources exist and lie inside it.
Bundle loadBundle(const std::string &Directory);

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_BUNDLE_H
