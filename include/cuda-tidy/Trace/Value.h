// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the executor computes with: numbers, and pointers into regions.

#ifndef CUDA_TIDY_TRACE_VALUE_H
#define CUDA_TIDY_TRACE_VALUE_H

#include "cuda-tidy/Symbolic/Walk.h"
#include "clang/AST/Expr.h"
#include <array>
#include <string>

namespace cudatidy {

using sym::Int;
using sym::Op;
using sym::Term;

constexpr unsigned Axes = 3;
constexpr std::array<unsigned, Axes> EveryAxis = {0, 1, 2};
using Dim3 = std::array<Term, Axes>;
using Triple = std::array<Int, Axes>;

/// The index of the thread or block with this \p Rank, x moving fastest.
inline Triple indexOf(Int Rank, const Triple &Extents) {
  Triple Index;
  for (const unsigned Axis : EveryAxis) {
    Index[Axis] = Rank % Extents[Axis];
    Rank /= Extents[Axis];
  }
  return Index;
}

enum class BuiltinVariable : uint8_t { ThreadIdx, BlockIdx, BlockDim, GridDim };

/// Spells a built-in variable, as in "blockDim.x".
std::string nameOf(BuiltinVariable Variable, unsigned Axis);

/// The traits of the model's terms.
namespace trait {
constexpr sym::Traits of(BuiltinVariable Variable, unsigned Axis) {
  return 2U << (Axes * static_cast<unsigned>(Variable) + Axis);
}
constexpr sym::Traits of(BuiltinVariable Variable) {
  return of(Variable, 0) | of(Variable, 1) | of(Variable, 2);
}

// On symbols.
constexpr sym::Traits ThreadIdx = of(BuiltinVariable::ThreadIdx);
constexpr sym::Traits BlockIdx = of(BuiltinVariable::BlockIdx);
/// The number of iterations that a summarised loop has completed.
constexpr sym::Traits Counter = 1U << 13;
/// A parameter or field at an entry point, or a number that the program reads.
constexpr sym::Traits Input = 1U << 14;
/// An extent of a launch that the model cannot see.
constexpr sym::Traits UnknownExtent = 1U << 15;
/// A variable's value at the top of a loop, while that loop is being probed.
constexpr sym::Traits Placeholder = 1U << 16;

/// Beside Input: the card decides it, as it does its number of multiprocessors.
constexpr sym::Traits Card = 1U << 21;

// On unknowns.
constexpr sym::Traits Opaque = 1U << 17;
constexpr sym::Traits Loaded = 1U << 18;
constexpr sym::Traits GaveUp = 1U << 19;
/// Beside Opaque: that a pointer at an entry point is not null.
constexpr sym::Traits IsPassed = 1U << 22;

// On labels, so only in terms as written.
constexpr sym::Traits BlockDim = of(BuiltinVariable::BlockDim);
constexpr sym::Traits GridDim = of(BuiltinVariable::GridDim);
constexpr sym::Traits KernelArgument = 1U << 20;

constexpr sym::Traits Thread = ThreadIdx | BlockIdx;
constexpr sym::Traits Extent = BlockDim | GridDim;
/// Differs between threads or iterations.
constexpr sym::Traits Varying = Thread | Counter;
/// Differs between runs of the program, and a witness may choose it.
constexpr sym::Traits Free = Input | UnknownExtent;
/// A witness may not choose it.
constexpr sym::Traits Unknown = Opaque | Loaded | GaveUp | sym::Inexact;
} // namespace trait

/// The expression that computed \p T, if one did.
inline const clang::Expr *exprOf(Term T) {
  return static_cast<const clang::Expr *>(T.origin());
}

/// \p T with its unsigned arithmetic done in the mathematical integers.
Term exactValue(Term T);

/// Whether the language, and not the programmer, made a value unsigned.
bool isSilentlyUnsigned(Term T);

struct Region;

/// A number, or an address: an offset in bytes from the start of a region.
struct Value {
  Term Number;
  const Region *Base = nullptr;

  bool isPointer() const { return Base != nullptr; }
  Value advancedBy(Term Bytes) const { return {Number + Bytes, Base}; }
  Value advancedBy(Int Bytes) const {
    return Bytes == 0 ? *this : Value{Number + Bytes, Base};
  }
};

/// A piece of storage. Different regions never overlap.
struct Region {
  enum Kind : uint8_t {
    Local,    ///< A variable or a temporary of one thread.
    Static,   ///< A host global, or a device one that never changes.
    Host,     ///< From malloc, new or a container.
    Pinned,   ///< From cudaMallocHost.
    Managed,  ///< From cudaMallocManaged, or declared `__managed__`.
    Device,   ///< From cudaMalloc, or declared `__device__`.
    Shared,   ///< Declared `__shared__`.
    External, ///< What a pointer at an entry point points to.
    Unknown,  ///< What a loaded or opaque pointer points to.
    Null,
    Function,
    Choice, ///< Stands for `Condition ? Then : Else`.
  };
  /// What a region holds before it is written.
  enum Fill : uint8_t { Uninitialized, Zeros, Inputs, Data };
  /// Only one that is stated vouches for the space. A tensor, or a vector with
  /// an allocator of its own, may lie anywhere.
  enum Allocator : uint8_t { Unstated, Malloc, New, Container, Runtime };

  Kind Space;
  Fill Contents = Data;
  /// The size, or null when no allocation is visible.
  Term Bytes;
  /// The size that was passed to the unseen call which returned it, as to a
  /// pool. It shows what the caller meant, and not how large the region is.
  Term Requested;
  std::string Name;
  clang::QualType Type;
  const clang::ValueDecl *Declaration = nullptr;
  const clang::Expr *Allocation = nullptr;
  Allocator MadeBy = Unstated;
  /// For what a loaded pointer points to: where that pointer was held, and
  /// whether nothing had been stored there.
  Value HeldAt;
  bool IsUnset = false;
  /// Grows with the time of creation.
  unsigned Serial = 0;

  Term Condition;
  Value Then, Else;

  /// Each run has a region of its own for a variable.
  bool isSameStorage(const Region *Other) const {
    return this == Other || (Declaration && Declaration == Other->Declaration);
  }
  /// Whether every thread of a grid sees the same storage.
  bool isGridWide() const {
    return Space != Local && Space != Shared && Space != Static;
  }
};

} // namespace cudatidy

#endif // CUDA_TIDY_TRACE_VALUE_H
