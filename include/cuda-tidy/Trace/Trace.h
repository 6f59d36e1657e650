// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the executor records. Checks read these and never the executor itself.

#ifndef CUDA_TIDY_TRACE_TRACE_H
#define CUDA_TIDY_TRACE_TRACE_H

#include "cuda-tidy/Trace/Value.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>
#include <vector>

namespace cudatidy {

/// A variable that each iteration moves by the same amount.
struct Induction {
  const Region *Variable;
  Term Start, Step;
  /// Its value in the iteration that the loop's counter stands for.
  Term Current;
  /// Its value after one iteration, as the loop computes it.
  Term Update;
  /// The placeholder in Update for its value before that iteration.
  Term Before;
};

/// A variable that iterations hand on, and that has no closed form.
struct CarriedVariable {
  const Region *Variable;
  Value Address;
  clang::QualType Type;
  Value Start, Current;
  /// As in an Induction.
  Term Update, Before;
  /// Its values after the iteration that the counter stands for, and after the
  /// loop. Null where no path gets there.
  Term Next, Final;
};

/// A loop that was summarised: its body ran once, for any iteration.
struct LoopSummary {
  const clang::Stmt *Statement;
  const LoopSummary *Parent;
  /// The condition for reaching the loop.
  Term When;
  Term Counter;
  /// The loop's own test, in the iteration that Counter stands for.
  Term Test;
  /// The number of iterations, or null.
  Term Trips;
  llvm::SmallVector<Induction, 2> Inductions;
  llvm::SmallVector<CarriedVariable, 0> Carried;
  bool HasBarrier = false;
  /// The condition for completing the iteration that Counter stands for.
  Term Completes;
  /// Its place in program order.
  unsigned Time = 0;
};

/// Where, when and under what condition something happens.
struct Event {
  /// The innermost expression in the user's own code.
  const clang::Expr *At = nullptr;
  Term When;
  const LoopSummary *Within = nullptr;
  /// Its place in program order.
  unsigned Time = 0;
  /// The call of the function that holds At, if there is one.
  const clang::Expr *CalledAt = nullptr;

  bool isInside(const LoopSummary &L) const;
};

struct AtomicDetails {
  /// Whether other blocks can interrupt it.
  bool IsBlockScoped = false;
  /// Whether the new value owes nothing to the old one.
  bool OnlyStores = false;
  /// The number that it is given, or null.
  Term Operand;
};

/// At is the object, or if it is not a glvalue, usually a pointer to it.
struct Access : Event {
  enum Kind : uint8_t { Read, Write, Atomic };
  Kind Action;
  const Region *Buffer;
  /// In bytes.
  Term Offset;
  int64_t Size;
  /// The number read or written, if it is one.
  Term Datum;
  bool IsVolatile = false;
  AtomicDetails Update;
  /// Whether the pointer may have pointed into another buffer instead.
  bool IsAlternative = false;
  /// Whether it only stands for what code out of sight may do.
  bool IsPresumed = false;
  /// What its type demands of the address.
  int64_t Alignment = 1;
  /// Whether it is the write of an asynchronous copy, which ends at a wait.
  bool IsAsync = false;
  /// A library may share an access out among threads in a way of its own.
  enum Sharing : uint8_t {
    Own,
    ByWarp,  ///< Every lane names all of the bytes that the warp touches.
    ByGroup, ///< The bytes are right, but another thread may touch them.
  };
  Sharing Maker = Own;
  /// How to get from At to the bytes.
  enum Locator : uint8_t {
    Object,  ///< As for any access in C++.
    Address, ///< They start at its value, whenever it is evaluated.
    Tile,    ///< So does the first line of a tile. Within counts the lines.
    Library, ///< Only the library, or the assembly, works that out.
  };
  Locator Via = Object;
  /// For a read: the serial of the unknowns that it loads.
  unsigned Epoch = 0;

  bool writes() const { return Action != Read; }
  /// Whether it is PTX with a memory order, as a lock or a flag has.
  bool isOrdered() const { return IsVolatile && Via != Object; }
};

/// A value that matters: it is stored, printed, tested or passed out of sight.
struct Use : Event {
  Term Datum;
  /// Whether it is only stored in an array of the thread's own.
  bool StaysLocal = false;
};

struct Print : Event {
  llvm::SmallVector<Term> Arguments;
};

/// A call of sin, cos or sincos.
struct TrigCall : Event {
  const clang::FunctionDecl *Caller;
  Term Angle;
};

constexpr unsigned WarpSize = 32;

/// A place where the threads of a group wait for each other.
struct Barrier : Event {
  enum Scope : uint8_t { Tile, Block, Grid };
  Scope Joins;
  /// False for code out of sight that only may wait.
  bool IsCertain;
  const clang::FunctionDecl *Callee = nullptr;
  /// A tile is an aligned run of this many ranks, a warp at most.
  unsigned Width = WarpSize;
  /// The lanes that take part, or null for all of the tile.
  Term Mask;
  /// For a shuffle: the rank whose value this thread gets, and that value.
  Term Source, Result;
  /// Whether it is a reduction or a scan, which takes a value from each thread.
  bool CombinesAll = false;
  /// False for shuffles and votes, which only exchange registers.
  bool OrdersMemory = true;
  /// For a shuffle or a vote: the value that this thread gives.
  Term Given;
  /// For inline PTX, which has no Callee.
  llvm::StringRef Instruction;

  std::string name() const {
    return Callee ? Callee->getNameAsString() : Instruction.str();
  }
};

/// A step in the life of a thread's asynchronous copies.
struct CopyStep : Event {
  enum Kind : uint8_t {
    SetsUp,       ///< The barrier Object is initialised.
    Starts,       ///< The copy that follows signals Object, if there is one.
    Commits,      ///< The copies since the last commit become a group.
    AwaitsGroups, ///< All groups end, but for the latest Left.
    AwaitsOldest, ///< The oldest group ends.
    AwaitsObject, ///< The copies that signal the barrier Object end.
    AwaitsAll,    ///< All copies end, committed or not.
  };
  Kind Action;
  Int Left = 0;
  Value Object;
};

/// A call of a primitive that is compiled for one shape of block.
struct BlockPrimitive : Event {
  const clang::CXXRecordDecl *Class;
  Triple Block;
  /// Whether the call says how many threads have a value.
  bool TakesCount;
};

/// A return statement in device code.
struct Return : Event {
  /// When and where its caller goes on.
  unsigned Resumes = 0;
  const LoopSummary *CalledIn = nullptr;
  const clang::Stmt *Statement = nullptr;
};

/// A place where the model lost track of a value or of control flow.
struct Limitation {
  clang::SourceLocation Where;
  std::string Reason;
  /// The serial of the unknown that stands in, or 0 for control flow.
  unsigned Serial;
};

/// Code that the model does not follow can get at a buffer.
struct Handover : Event {
  /// Null if the project's own code may run, which can get at any.
  const Region *Buffer = nullptr;
  bool IsWritable = true;
  /// Whether it is given an object that holds the pointer.
  bool IsIndirect = false;
  /// False for the C and C++ libraries, which know nothing of the device.
  bool MayUseDevice = true;
  const clang::FunctionDecl *Callee = nullptr;
};

/// A pointer is turned into a number.
struct PointerCast : Event {
  Value Pointer;
  Term Number;
};

/// One execution of one function, with everything that it calls.
struct Trace {
  const clang::FunctionDecl *Function = nullptr;
  /// It, and all that was inlined into it.
  llvm::DenseSet<const clang::FunctionDecl *> Entered;
  std::vector<Access> Accesses;
  std::deque<LoopSummary> Loops;
  std::vector<Print> Prints;
  std::vector<Handover> Handovers;
  std::vector<PointerCast> PointerCasts;
  /// The accesses through a pointer that is null on every path.
  std::vector<Access> NullAccesses;
  std::vector<Limitation> Limitations;
  /// The tests of the user's `if`, `?:` and `switch` whose outcome was known.
  std::vector<Term> DecidedTests;
  /// The tests that the programmer makes to rule a case out: one arm aborts or
  /// throws, or on the host, leaves in any way.
  llvm::DenseSet<const clang::Expr *> Assertions;
  /// Whether it grew so long that calls or statements were left out.
  bool IsCutShort = false;
};

/// A scalar parameter of a kernel, or a scalar inside a parameter.
struct Argument {
  /// In an element-wise launch: the functor, and where its results go.
  static constexpr unsigned Functor = ~0U, Results = ~1U;
  unsigned Parameter;
  int64_t Offset;
  clang::QualType Type;
  Value Given;
};

struct Stream {
  enum Kind : uint8_t {
    Unknown,
    Legacy,    ///< The default one, which takes turns with the blocking ones.
    PerThread, ///< The default one under `--default-stream per-thread`.
    Blocking,
    NonBlocking,
    Given,   ///< A parameter of the entry point, so of any kind.
    Current, ///< One of PyTorch's, likewise.
  };
  Kind Sort = Unknown;
  /// Null for a default stream.
  const Region *Handle = nullptr;

  bool isDefault() const { return Sort == Legacy || Sort == PerThread; }
  bool isFromCaller() const { return Sort == Given || Sort == Current; }
  bool operator==(const Stream &) const = default;
};

/// A call that takes a place in a stream, or that waits for the device.
struct StreamOperation : Event {
  enum Kind : uint8_t {
    Enqueues,
    RecordsEvent,
    AwaitsEvent,
    // With these, the host may wait.
    SyncsStream,
    SyncsEvent,
    SyncsDevice,
  };
  Kind Action;
  Stream On;
  /// The event, or null if it is unknown.
  const Region *Marker = nullptr;

  bool blocksHost() const { return Action >= SyncsStream; }
};

struct DeviceRun;

struct Launch : Event {
  const clang::FunctionDecl *Kernel;
  /// The function whose body holds the launch.
  const clang::FunctionDecl *Caller;
  /// Regions with a lower serial were made before Caller was entered.
  unsigned CallerSerial;
  /// As the kernel sees them.
  Dim3 Grid, Block;
  /// The block that the launch asks for, which `__block_size__` overrides.
  Dim3 RequestedBlock;
  /// The blocks in a cluster.
  Dim3 Cluster;
  Term SharedBytes;
  Stream On;
  std::vector<Argument> Arguments;
  /// Whether a library calls Kernel, a functor's `operator()`, for each element
  /// of a sequence. Each call counts as a block of one thread. A parameter's
  /// argument is the start of its sequence: a pointer, or a number to count
  /// from.
  bool IsElementWise = false;
  /// Null if the kernel was not run under this launch.
  const DeviceRun *Run = nullptr;
};

struct Copy : Event {
  const clang::FunctionDecl *Caller;
  Value To, From;
  Term Bytes;
  bool Asynchronous;
  Stream On;
};

/// The bytes of one buffer that a call allocates, copies or fills.
struct MemoryRange : Event {
  enum Kind : uint8_t { Allocates, CopiesTo, CopiesFrom, Fills };
  Kind Action;
  Value Start;
  /// The pointer as written, without its casts, and what it points to.
  const clang::Expr *Pointer;
  clang::QualType Element;
  /// The size, or in a 2-D call the size of a row.
  Term Bytes;
  /// Null unless the call is 2-D.
  Term Rows, Pitch;
  /// The other end of a copy.
  Value Opposite;
  /// For an allocation: where the pointer is stored, if not in the result.
  Value StoredAt;
  /// For the runtime's copies and fills.
  std::optional<Stream> On;
  /// The `cudaMemcpyKind` of a copy that has one.
  Term Direction;
};

/// A call that gives a buffer back, or the end of the container that owns it.
struct Free : Event {
  enum Kind : uint8_t { CFree, Delete, Owner, DeviceFree, PinnedFree };
  Kind Action;
  Value Start;
  /// For one that takes its turn in a stream.
  std::optional<Stream> On;
};

/// A call that raises a kernel's limit on dynamic shared memory.
struct OptIn : Event {
  /// Null when it is unknown.
  const clang::FunctionDecl *Kernel;
  Term Bytes;
};

/// Bytes of a device buffer that the host has set to values in sight.
struct KnownBytes {
  Int Begin, End;
  /// Numbers, by their offsets in the buffer.
  std::vector<std::pair<Int, Term>> Cells;
  /// Whether the rest of those bytes is 0.
  bool IsZeroFilled;
  /// Pointers, likewise.
  std::vector<std::pair<Int, Value>> Pointers;
};

/// The host, or code out of sight, writes to device memory.
struct DeviceWrite : Event {
  /// Null if it may be any.
  const Region *Buffer;
  std::optional<KnownBytes> Written;
  /// Whether it is one of the MemoryRanges too.
  bool HasRange = false;
};

struct HostRun : Trace {
  /// Whether it is `main`, run with no arguments.
  bool UsesDefaults = false;
  /// For a method: a constructor or an allocating method that was run first.
  const clang::FunctionDecl *Setup = nullptr;
  /// The numbers that it reads from a stream, in order.
  std::vector<Term> Scanned;
  std::vector<DeviceWrite> DeviceWrites;
  std::deque<Launch> Launches;
  std::vector<Copy> Copies;
  std::vector<MemoryRange> MemoryRanges;
  std::vector<Free> Frees;
  std::vector<OptIn> OptIns;
  std::vector<StreamOperation> StreamOperations;
  /// The program's normal ends.
  std::vector<Event> Exits;
  /// Whether code that the model does not run may follow them.
  bool HasExitHandlers = false;
  /// The dividend and the divisor of each `n % B`, `n & (B - 1)` or `n / B *
  /// B`.
  std::vector<std::pair<Term, Term>> Remainders;
};

/// A local variable is given a number, or read.
struct VariableEvent : Event {
  enum Kind : uint8_t { Declared, Assigned, Read };
  Kind Action;
  /// Or the function that is studied, for its result.
  const clang::ValueDecl *Variable;
  /// Null for a variable that has no value yet.
  Term Datum;
  /// The loops around it, unrolled ones included.
  unsigned LoopDepth;
};

/// One call of the function that is studied.
struct Visit : Event {
  unsigned Ends = 0;
};

/// A parameter that a study has set, and what it would have held.
struct Setting {
  std::string Name;
  Term Original;
};

/// A kernel under one launch, or a function for which none is visible.
struct DeviceRun : Trace {
  const HostRun *Host = nullptr;
  const Launch *LaunchedBy = nullptr;
  std::vector<Argument> Arguments;
  /// Indices are symbols. Extents are labels on what the launch gave.
  Dim3 ThreadIdx, BlockIdx, BlockDim, GridDim;
  /// What the host and the limits of a launch guarantee.
  Term Facts;
  /// That a block which is not seen is no larger than the kernel is written
  /// for.
  Term BlockSuitsCode;
  /// The built-in variables that the code reads.
  sym::Traits Reads = 0;
  /// Whether threads may need each other, at a barrier or in a shuffle.
  bool Cooperates = false;
  std::vector<Use> Uses;
  std::vector<TrigCall> TrigCalls;
  std::vector<Barrier> Barriers;
  std::vector<CopyStep> CopySteps;
  std::vector<BlockPrimitive> Primitives;
  /// The statements of inline assembly, by the strings at which their events
  /// are.
  llvm::DenseMap<const clang::Expr *, const clang::AsmStmt *> Assemblies;
  std::vector<Return> Returns;
  /// Code out of sight that may take a lock, or wait for a flag.
  std::vector<Event> Acquires;
  /// Every `extern __shared__` array is this one region, if there is any.
  const Region *DynamicShared = nullptr;
  /// Unknowns with a lower serial come from the host.
  unsigned FirstSerial = 0;
  /// For the serial of each load, what it reads. Its first operand, if it has
  /// any, is the offset.
  llvm::DenseMap<unsigned, const Region *> Loads;

  /// What the host put in the buffers that the kernel only reads. It has no
  /// part in the run's terms, so that an index keeps its shape.
  llvm::SmallVector<std::pair<const Region *, const KnownBytes *>, 0> Contents;

  /// Only under a study.
  std::vector<VariableEvent> VariableEvents;
  std::vector<Visit> Visits;
  std::vector<Setting> Settings;

  bool isKernel() const;
  bool isElementWise() const { return LaunchedBy && LaunchedBy->IsElementWise; }
  Term builtin(BuiltinVariable Variable, unsigned Axis) const;
  /// The extent that the symbol \p Index stays below.
  Term extentOf(Term Index) const;
  /// That the indices name a thread of the launch, \p Except aside.
  Term threadExists(Term Except = {}) const;
  /// The thread's number in its block, from which warps are cut.
  Term rank() const;
  Term blockSize() const { return BlockDim[0] * BlockDim[1] * BlockDim[2]; }
  /// What the unknown \p T reads, if it is a load.
  const Region *loadedFrom(Term T) const;
  /// \p Load, an unknown read from \p Buffer, as far as Contents tells it.
  Term withContents(const Region *Buffer, Term Load) const;
  sym::Context &terms() const { return ThreadIdx[0].context(); }
};

} // namespace cudatidy

#endif // CUDA_TIDY_TRACE_TRACE_H
