// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The contents of regions.

#ifndef CUDA_TIDY_LIB_EXECUTOR_MEMORY_H
#define CUDA_TIDY_LIB_EXECUTOR_MEMORY_H

#include "Path.h"
#include "cuda-tidy/Executor/Model.h"
#include "cuda-tidy/Trace/Layout.h"
#include "llvm/ADT/MapVector.h"
#include <map>

namespace cudatidy {

/// A scalar at a known place.
struct Cell {
  const Region *Base;
  int64_t Offset;
  clang::QualType Type;
};

/// One memory serves all paths. Each write is kept with the path that made it,
/// and a load merges those that its own path can see into a conditional term.
/// So a branch copies nothing and a join merges nothing.
class Memory {
public:
  /// \p Device is null on the host.
  Memory(Model &M, DeviceRun *Device, bool IsExact);

  /// \name Addresses whose region is not a choice
  /// @{
  Value load(Value Address, clang::QualType Type, Path Here);
  void store(Value Address, clang::QualType Type, Value Stored, Path Here);
  /// Whether loads from \p Base see what was stored. Memory that other threads
  /// share only yields loaded values.
  bool isTracked(const Region *Base) const;
  /// @}

  /// Forgets what \p Base holds.
  void wipe(const Region *Base, Path Here);
  /// Makes what has not been stored in \p Base read as 0, on every path.
  void fillWithZeros(const Region *Base) { edit(Base).Fill = Region::Zeros; }
  bool isZeroFilled(const Region *Base) {
    return contentsOf(Base).Fill == Region::Zeros;
  }
  /// Other threads' stores become visible.
  void barrier();
  /// The cells of \p Base that were ever written.
  llvm::SmallVector<Cell> cellsOf(const Region *Base) const;
  /// The type of what was last stored at \p Address, or null.
  clang::QualType typeAt(Value Address) const;
  /// The serial of the unknowns that loads from \p Base yield now.
  unsigned epochOf(const Region *Base);

  Value merge(Term Condition, Value Then, Value Else);
  Value unknown(unsigned Serial, clang::QualType Type, sym::Traits Traits,
                llvm::ArrayRef<Term> Operands = {}, Value HeldAt = {});
  Value input(const llvm::Twine &Name, clang::QualType Type);
  /// The unknown number that the start of \p Base converts to.
  Term addressOf(const Region *Base);
  /// The pointer that \p Number was converted from, if it was.
  Value pointerAt(Term Number);
  Value zero(clang::QualType Type);
  Value startOf(const Region *Base) { return {Terms.integer(0), Base}; }

  /// The counters of the loops that are running.
  llvm::SmallVector<Term, 0> Counters;

private:
  struct Write {
    Path When;
    Value Stored;
    const Write *Earlier;
  };
  struct Slot {
    clang::QualType Type;
    const Write *Latest = nullptr;
  };
  struct Contents {
    std::map<int64_t, Slot> Slots;
    Region::Fill Fill;
    unsigned Epoch;
    /// The loops in whose every iteration the epoch begins anew.
    llvm::SmallVector<Term, 0> Counters;
  };

public:
  /// Undoes, when it ends, all that changed while it lived.
  class Trial {
  public:
    explicit Trial(Memory &Mem);
    ~Trial();
    Trial(const Trial &) = delete;
    Trial &operator=(const Trial &) = delete;

    llvm::MapVector<std::pair<const Region *, int64_t>, clang::QualType> Stored;
    llvm::SmallSetVector<const Region *, 4> Wiped;

  private:
    friend Memory;
    Memory &Mem;
    Trial *Outer;
    llvm::DenseMap<const Region *, Contents> Before;
  };

  /// Runs \p Change out of the sight of every trial.
  void permanently(llvm::function_ref<void()> Change);

private:
  Contents &contentsOf(const Region *Base);
  Contents &edit(const Region *Base);
  void push(Slot &S, Value Stored, Path Here);
  static std::optional<Path> longRunOfWrites(const Slot &S, Path Here);
  bool isUnset(Value Address);
  Value unwritten(Value Address, clang::QualType Type);
  Value reinterpret(Value Stored, clang::QualType Type);

  Model &M;
  sym::Context &Terms;
  DeviceRun *Device;
  bool IsExact;
  const Region *Null;
  llvm::BumpPtrAllocator Arena;
  llvm::DenseMap<const Region *, Contents> Regions;
  llvm::DenseMap<std::pair<const Region *, int64_t>, Value> Inputs;
  llvm::DenseMap<Term, const Region *> Pointees;
  llvm::MapVector<const Region *, Term> Addresses;
  llvm::SmallSetVector<const Region *, 8> SharedSeen;
  Trial *Innermost = nullptr;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_EXECUTOR_MEMORY_H
