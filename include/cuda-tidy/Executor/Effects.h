// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// All that a library row can see of a run, and all that it can do to it.

#ifndef CUDA_TIDY_EXECUTOR_EFFECTS_H
#define CUDA_TIDY_EXECUTOR_EFFECTS_H

#include "cuda-tidy/Executor/LibraryModel.h"
#include "cuda-tidy/Trace/Trace.h"
#include "llvm/ADT/SetVector.h"

namespace cudatidy {

class Executor;
/// What rows remember from call to call. lib/Library defines it.
struct LibraryState;

/// An object that a library passes on by reference.
struct Operand {
  Value Address;
  clang::QualType Type;
  bool IsLValue = true;
};

/// The arguments between `<<<` and `>>>`.
struct LaunchShape {
  /// The addresses of `dim3`s.
  Value Grid, Block;
  Term SharedBytes;
  Stream On;
  /// Another such address, or null.
  Value Cluster;
};

/// Bytes that a library call or an instruction touches in one go.
struct ByteRange {
  Value Start;
  Int Size, Alignment = 1;
  Access::Sharing Maker = Access::Own;
  bool IsAsync = false, IsVolatile = false;
  Access::Locator Via = Access::Library;
};

/// Each effect happens now, under the condition for reaching the call. One that
/// means nothing on this side, such as a barrier on the host, is ignored.
class Effects {
public:
  explicit Effects(Executor &Run) : Run(Run) {}

  clang::ASTContext &ast() const;
  sym::Context &terms() const;
  bool onDevice() const;
  /// Whether the run wants exact values, even if they hide an index's shape.
  bool isExact() const;

  /// \name Values
  /// @{
  Value zero(clang::QualType Type);
  Value convert(Value From, clang::QualType To, const clang::Expr *At);
  /// The address of a new object.
  Value temporary(clang::QualType Type,
                  Region::Fill Contents = Region::Uninitialized);
  /// A value from outside the program, which a witness may choose.
  Value input(const llvm::Twine &Name, clang::QualType Type);
  /// One that is read from a stream.
  Value scannedInput(const llvm::Twine &Name, clang::QualType Type);
  /// A string called \p Name from outside, or null as another input decides.
  Value optionalText(const llvm::Twine &Name);
  /// An integer that the card decides, in this range.
  Term cardProperty(const llvm::Twine &Name, Int Least, Int Most);
  /// What the tests on the way here leave for \p T, if that is one value.
  std::optional<Int> knownValue(Term T) const;
  /// A value that a witness may not choose.
  Value opaque(clang::QualType Type);
  /// The same, worked out from \p Operand.
  Value opaqueFunctionOf(clang::QualType Type, Term Operand);
  /// The same, and another in each thread.
  Value opaquePerThread(clang::QualType Type);
  /// What a group computes together: new in each iteration and each block.
  Value collectiveResult(clang::QualType Type, Barrier::Scope Group);
  /// The code reads the variable, so that a launch is meant to have the axis.
  Term builtin(BuiltinVariable Variable, unsigned Axis);
  /// Its value, with no such meaning.
  Term peekBuiltin(BuiltinVariable Variable, unsigned Axis);
  /// On the device: the thread's number in its block.
  Term rank() const;
  /// On the device: the number that `cvta` makes of \p Pointer.
  Term addressOf(Value Pointer, const clang::Expr *At);
  /// The pointer that \p Address was worked out from, or nothing.
  Value pointerAt(Term Address);
  /// The model loses sight of something here, so the kernel is analysed in
  /// part.
  void noteLimitation(const clang::Stmt *At, llvm::StringRef Reason);
  std::shared_ptr<LibraryState> &state();
  /// @}

  /// \name Memory
  /// @{
  Value read(Value Address, clang::QualType Type, const clang::Expr *At);
  void write(Value Address, clang::QualType Type, Value Stored,
             const clang::Expr *At);
  void copy(Value To, Value From, clang::QualType Type, const clang::Expr *At);
  void atomic(Value Address, clang::QualType Type, const clang::Expr *At,
              const AtomicDetails &Update);
  /// Returns a number that stands for what a read loads.
  Term touch(Access::Kind Action, const ByteRange &Bytes,
             const clang::Expr *At);
  /// Forgets the contents of all that \p Address may point into.
  void wipe(Value Address);
  /// The runtime fills device memory. \p Zeros is the number of bytes that it
  /// sets to 0, or null.
  void fill(Value Start, Term Zeros);
  /// Records the bytes that the call allocates, reads or writes.
  void touchRange(MemoryRange Range, const clang::Expr *At);
  /// A copy by the runtime. A pending one ends only at the next wait.
  void transfer(Value To, Value From, Term Bytes, bool IsPending, Stream On,
                const clang::Expr *At);
  Value allocate(Region::Kind Space, Term Bytes, const clang::Expr *At,
                 Region::Allocator MadeBy = Region::Unstated);
  /// Makes what \p Fresh points into read as 0 until it is written.
  void fillWithZeros(Value Fresh);
  void release(Free::Kind Action, Value Start, const clang::Expr *At,
               std::optional<Stream> On = std::nullopt);
  /// Whether only this thread can see \p Base.
  bool isPrivate(const Region *Base) const;
  /// @}

  /// \name Order
  /// @{
  void barrier(const clang::Expr *At, Barrier Details);
  void stepCopies(const clang::Expr *At, CopyStep Details);
  /// The thread may take a lock here, or wait for some of the others.
  void acquire(const clang::Expr *At);
  /// Whether only some threads of a block may get here.
  bool isDivergent() const;
  void usePrimitive(const clang::Expr *At, BlockPrimitive Details);
  void waitForDevice(const clang::Expr *At);
  /// \p Marker is the handle of an event.
  void useStream(StreamOperation::Kind Action, Stream On, const clang::Expr *At,
                 Value Marker = {});
  /// The stream that \p Handle names at \p At. No handle means the default.
  Stream stream(Value Handle, const clang::Expr *At);
  /// The handle of a new stream.
  Value makeStream(Stream::Kind Sort, const clang::Expr *At);
  /// @}

  /// \name Launches
  /// @{
  /// Gives a parameter's value, or for a record, its address.
  using ArgumentSource =
      llvm::function_ref<Value(unsigned Index, clang::QualType Type)>;
  void launch(const clang::Expr *At, Value Kernel, const LaunchShape &Shape,
              ArgumentSource Arguments);
  /// Calls \p Functor on the device for \p Count elements of \p Sequences,
  /// which are as in a Launch. False if it is not known what that runs.
  bool launchEach(const clang::Expr *At, const Operand &Functor, Term Count,
                  llvm::ArrayRef<Argument> Sequences);
  /// Raises the kernel's limit on dynamic shared memory.
  void optIn(Value Kernel, Term Bytes, const clang::Expr *At);
  /// @}

  /// \name Control and output
  /// @{
  /// The effects of \p Then happen where \p Condition holds.
  void when(Term Condition, llvm::function_ref<void()> Then);
  /// The accesses of \p Body happen for each number below \p Count.
  void repeat(Term Count, const clang::Expr *At,
              llvm::function_ref<void(Term)> Body);
  /// The paths on which \p Condition fails end here.
  void assume(Term Condition);
  /// \p Fact, about inputs, holds on every path of the host.
  void know(Term Fact);
  /// The program ends normally here.
  void exitNormally(const clang::Expr *At);
  void registerExitHandler();
  /// \p Datum matters to the program's result.
  void use(Term Datum, const clang::Expr *At);
  void useAsAngle(Term Angle, const clang::Expr *At);
  void print(const clang::Expr *At, llvm::ArrayRef<Value> Arguments);
  /// Calls the function or the object \p Callable. Nothing if it is not known
  /// what that runs.
  std::optional<Value> invoke(const clang::Expr *At, const Operand &Callable,
                              llvm::ArrayRef<Operand> Arguments);
  /// Runs the constructor of the user's class that \p Arguments pick, if any.
  bool construct(const clang::Expr *At, Value Object, clang::QualType Type,
                 llvm::ArrayRef<Operand> Arguments);
  /// Runs the destructor of \p Object.
  void destroy(const clang::Expr *At, Value Object, clang::QualType Type);
  /// All that a call with no row may do.
  Value callUnseen(const Call &C);
  /// @}

private:
  /// The host's trace, if an effect on it is to be recorded now.
  HostRun *host() const;

  Executor &Run;
};

} // namespace cudatidy

#endif // CUDA_TIDY_EXECUTOR_EFFECTS_H
