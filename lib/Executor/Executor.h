// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The symbolic executor for host and device code.

#ifndef CUDA_TIDY_LIB_EXECUTOR_EXECUTOR_H
#define CUDA_TIDY_LIB_EXECUTOR_EXECUTOR_H

#include "Memory.h"
#include "Program.h"
#include "StudyRecorder.h"
#include "cuda-tidy/Executor/Effects.h"
#include "cuda-tidy/Executor/ExecutionOptions.h"
#include "clang/AST/Attr.h"
#include "clang/AST/StmtCXX.h"
#include <span>

namespace cudatidy {

/// Runs one function once, along all of its paths together, and fills a trace.
///
/// Calls to anything with a body are inlined. Branches run one after the other
/// under their conditions, over one Memory. Loops are summarised by a counter,
/// or unrolled when that is short and loses less. All work is bounded by
/// counts, and where the executor gives up it yields an unknown and says so.
///
/// An expression evaluates to a number or a pointer. A glvalue, and a value of
/// record type, evaluates to its address.
class Executor {
public:
  Executor(Model &M, Program &Code, HostRun &Run,
           const ExecutionOptions &Options = {});
  Executor(Model &M, Program &Code, DeviceRun &Run,
           const ExecutionOptions &Options);

  // Executor.cpp
  void runHost();
  void runDevice();

private:
  /// A path that waits for execution to reach its target.
  struct Jump {
    const void *Target;
    Path From;
  };

  struct Frame {
    const clang::FunctionDecl *Function = nullptr;
    const Frame *Caller = nullptr;
    unsigned Depth = 0;
    unsigned Serial = 0;
    /// In a library function: the user's call that led here.
    const clang::Expr *UserCall = nullptr;
    /// The call of the innermost function of the user's.
    const clang::Expr *CalledAt = nullptr;
    Value This, Result;
    llvm::DenseMap<const clang::ValueDecl *, Value> Variables;
    llvm::DenseMap<const clang::OpaqueValueExpr *, Value> Bound;
    llvm::SmallVector<Jump> Jumps;
    const void *BreakTarget = nullptr, *ContinueTarget = nullptr;
  };

  struct Temporary {
    Value Object;
    const clang::Expr *Written;
    Path Made;
  };

  /// The start of a construct. If nothing leaves it for good, the path after it
  /// is the path before it.
  struct Fork {
    Path Entry;
    unsigned Stops;
    size_t Jumps;
  };

  class LoopRunner;
  friend Effects;
  friend StudyRecorder;

  // Executor.cpp
  Executor(Model &M, Program &Code, Trace &Run, HostRun *Host,
           DeviceRun *Device, const ExecutionOptions &Options);
  Call entryCall(const clang::FunctionDecl *Function);
  /// Now, at \p At or at the user's call that led to it.
  Event event(const clang::Expr *At);
  /// False during the trial runs of a loop, and where no path leads.
  bool isRecording() const { return !InTrialRun && !Here.isDead(); }
  void noteUse(Term Datum, const clang::Expr *At);
  void notePrint(const clang::Expr *At, llvm::ArrayRef<Value> Arguments);
  /// Records \p Details as happening now.
  void noteBarrier(const clang::Expr *At, Barrier Details);
  void noteAcquire(const clang::Expr *At);
  void noteCopyStep(const clang::Expr *At, CopyStep Details);
  void assume(Term Condition);
  Term builtin(BuiltinVariable Variable, unsigned Axis);
  /// A new value that a witness may not choose. It depends on \p Sources.
  Value opaque(clang::QualType Type, llvm::ArrayRef<Term> Sources = {},
               sym::Traits Traits = trait::Opaque);
  void noteLimitation(const clang::Stmt *At, llvm::StringRef Reason,
                      unsigned Serial = 0);
  void noteTest(Term Test);
  /// Says that whatever \p Body launches is launched out of sight.
  void noteUnfollowed(const clang::Stmt *Body, const clang::Stmt *At,
                      llvm::StringRef Reason);
  void noteUnfollowed(const clang::FunctionDecl *Kernel, const clang::Stmt *At,
                      llvm::StringRef Reason);
  Value giveUp(const clang::Stmt *At, clang::QualType Type,
               llvm::StringRef Reason, llvm::ArrayRef<Term> Sources = {});
  bool isOverBudget(unsigned Share = 1) const;
  Fork fork() const { return {Here, Stops, Top->Jumps.size()}; }
  void rejoin(const Fork &Start);
  void branch(Term Condition, llvm::function_ref<void()> Then,
              llvm::function_ref<void()> Else);
  Value choose(Term Condition, llvm::function_ref<Value()> Then,
               llvm::function_ref<Value()> Else);
  /// Sends the paths on which \p Condition holds to \p Target.
  void jump(const void *Target, Term Condition = {});
  void land(const void *Target);

  // Accesses.cpp
  Value read(Value Address, clang::QualType Type, const clang::Expr *At);
  void write(Value Address, clang::QualType Type, Value Stored,
             const clang::Expr *At);
  void copy(Value To, Value From, clang::QualType Type, const clang::Expr *At,
            const clang::Expr *FromAt = nullptr);
  void atomic(Value Address, clang::QualType Type, const clang::Expr *At,
              const AtomicDetails &Update);
  Term touch(Access::Kind Action, const ByteRange &Bytes,
             const clang::Expr *At);
  /// Forgets the contents of all that \p Address may point into.
  void wipe(Value Address);
  Value allocate(Region::Kind Space, Term Bytes, const clang::Expr *At,
                 Region::Allocator MadeBy = Region::Unstated);
  Value temporary(clang::QualType Type,
                  Region::Fill Contents = Region::Uninitialized);
  /// Runs \p Visit for each region that \p Address may point into.
  void forEachTarget(Value Address, llvm::function_ref<void(Value)> Visit);
  Value load(Value Address, clang::QualType Type);
  void store(Value Address, clang::QualType Type, Value Stored);
  /// The host changes \p Buffer, or if that is null, any device memory.
  void noteDeviceWrite(const Region *Buffer);
  /// The same, for the bytes of a MemoryRange.
  void overwriteRange(Value Start, std::optional<KnownBytes> Written);
  void noteHandover(const Region *Buffer, Handover How, const clang::Expr *At);
  /// What \p Bytes that start at \p To hold after a copy from \p From.
  std::optional<KnownBytes> copiedBytes(Value To, Value From, Term Bytes);
  /// Code out of sight may touch any part of what \p Pointer points into.
  void noteUnseenAccess(Value Pointer, bool Writes, const clang::Expr *At);
  /// Returns the accesses that it has recorded, one for each target.
  std::span<Access> noteAccess(Access::Kind Action, Value Address,
                               clang::QualType Type, Value Datum,
                               const clang::Expr *At);

  // Expressions.cpp
  Value convert(Value From, clang::QualType To, const clang::Expr *At);
  Value numberOf(Value Pointer, clang::QualType To, const clang::Expr *At);
  Value evaluate(const clang::Expr *E);
  Value dispatch(const clang::Expr *E);
  Value evaluateOther(const clang::Expr *E);
  Term evaluateCondition(const clang::Expr *E);
  Value evaluateCast(const clang::CastExpr *E);
  Value evaluateMember(const clang::MemberExpr *E);
  Value evaluateConditional(const clang::AbstractConditionalOperator *E);
  Value evaluateBuiltin(const clang::PseudoObjectExpr *E);
  Term isNonNull(Value Pointer);

  // Operators.cpp
  Value evaluateUnary(const clang::UnaryOperator *E);
  Value evaluateBinary(const clang::BinaryOperator *E);
  Value evaluateAssignment(const clang::BinaryOperator *E);
  Value arithmetic(clang::BinaryOperatorKind Kind, Value Left, Value Right,
                   clang::QualType LeftType, clang::QualType ResultType,
                   const clang::Expr *At);
  Term comparison(clang::BinaryOperatorKind Kind, Value Left, Value Right,
                  const clang::Expr *At);
  Value element(Value Pointer, Term Index, clang::QualType Type,
                const clang::Expr *At, bool Backwards = false);

  // Objects.cpp
  Value addressOf(const clang::ValueDecl *D, const clang::Expr *At);
  Value addressOfGlobal(const clang::VarDecl *Variable);
  Value addressOfField(Value Object, const clang::FieldDecl *Field);
  Value define(const clang::VarDecl *Variable, Region::Fill Contents);
  void declare(const clang::VarDecl *Variable);
  void initialize(Value Object, clang::QualType Type, const clang::Expr *Init);
  void initializeList(Value Object, clang::QualType Type,
                      llvm::ArrayRef<clang::Expr *> Inits);
  void construct(Value Object, const clang::CXXConstructExpr *E);

  // Classes.cpp
  void setDynamicType(Value Object, clang::QualType Type);
  Value callVirtual(Call C);
  /// Forgets what a method's caller may have changed since \p Object was set
  /// up.
  void forgetOpenFields(Value Object, const clang::CXXMethodDecl *Entry);

  // Lifetimes.cpp
  Value evaluateNew(const clang::CXXNewExpr *E);
  void evaluateDelete(const clang::CXXDeleteExpr *E);
  void destroy(Value Object, clang::QualType Type, const clang::Expr *At);
  void leaveScope(const clang::VarDecl *Variable, const Fork &Declared);
  /// \p Object, the value of \p E, ends with the full expression.
  void noteTemporary(Value Object, const clang::Expr *E);
  void runFullExpression(llvm::function_ref<void()> Evaluate);

  // Forwarding.cpp
  std::optional<Value> invoke(const clang::Expr *At, Value Callable,
                              clang::QualType Type,
                              llvm::ArrayRef<Operand> Operands);
  bool constructFrom(const clang::Expr *At, Value Object, clang::QualType Type,
                     llvm::ArrayRef<Operand> Operands);
  Value callWith(const clang::Expr *At, const clang::FunctionDecl *Callee,
                 Value This, llvm::ArrayRef<Operand> Operands);

  // Statements.cpp
  void execute(const clang::Stmt *S);
  void executeBlock(const clang::CompoundStmt *Block);
  void executeIf(const clang::IfStmt *S);
  void executeSwitch(const clang::SwitchStmt *S);
  void executeReturn(const clang::ReturnStmt *S);

  // Assembly.cpp
  void executeAssembly(const clang::AsmStmt *S);
  void runUnseen(Assembly &Code, unsigned Outputs);

  // Launches.cpp
  void launch(const clang::Expr *At, Value Kernel, const LaunchShape &Shape,
              Effects::ArgumentSource Arguments);
  /// The kernel may change what it is given of memory that the host reads too.
  void forgetSharedArguments(const Launch &L);
  void evaluateLaunch(const clang::CUDAKernelCallExpr *E);

  // Functors.cpp
  bool launchEach(const clang::Expr *At, const Operand &Functor, Term Count,
                  llvm::ArrayRef<Argument> Sequences);
  void runFunctor();

  // Streams.cpp
  Stream streamAt(Value Handle, const clang::Expr *At);
  void noteStreamUse(StreamOperation::Kind Action, Stream On,
                     const clang::Expr *At, Value Marker = {});
  void noteWait(const clang::Expr *At);

  // Loops.cpp
  void executeLoop(const clang::Stmt *S);
  void repeat(Term Count, const clang::Expr *At,
              llvm::function_ref<void(Term)> Body);

  // Calls.cpp
  Value evaluateCall(const clang::CallExpr *E);
  void addArguments(Call &C, llvm::ArrayRef<const clang::Expr *> Arguments);
  Value call(const Call &C);
  bool shouldInline(const clang::FunctionDecl *Definition) const;
  Value inlineCall(const Call &C, const clang::FunctionDecl *Definition);

  void bindCaptures(const clang::CXXMethodDecl *Operator);
  void runInitializers(const clang::CXXConstructorDecl *Constructor);
  // UnseenCalls.cpp
  /// The effect of a call that is neither inlined nor a row.
  Value callUnseen(const Call &C);
  void noteCallbacks(const Call &C);
  void forgetOtherUnitsState();
  void escape(Value Address, clang::QualType Pointee, bool HasBody,
              Handover How);

  clang::ASTContext &AST;
  sym::Context &Terms;
  const ExecutionOptions Options;
  Memory Mem;
  /// Exactly one of these is set.
  HostRun *const Host;
  DeviceRun *const Device;
  Model &M;
  Program &Code;
  Trace &Out;
  StudyRecorder Watcher;
  Path Here;
  Term InputFacts = Terms.boolean(true);
  Frame Outermost;
  Frame *Top = &Outermost;
  LoopSummary *CurrentLoop = nullptr;
  bool InTrialRun = false;
  bool InLoopTest = false;
  /// Whether the host has called a function of the project's that is out of
  /// sight.
  bool HasLeftSight = false;
  unsigned LoopDepth = 0;
  /// Counts the places where paths have ended or begun for good.
  unsigned Stops = 0;
  unsigned Steps = 0;
  /// The work of the model when the run began.
  const size_t StartWork;
  unsigned Clock = 0;
  /// `dim3 t = threadIdx` reads all axes. Only those that are used count.
  sym::Traits CopiedBuiltins = 0;
  /// Counts the indexed accesses to tracked memory that lost a known value.
  unsigned LossyAccesses = 0;
  std::shared_ptr<LibraryState> Remembered;
  llvm::StringMap<Term> CardProperties;
  /// The opaque tests that decide whether a loop runs at all.
  sym::TermSet LoopEntries;
  /// Those of the full expressions that are being evaluated.
  llvm::SmallVector<Temporary, 0> Temporaries;
  /// The streams that the host has made, by their handles.
  llvm::DenseMap<const Region *, Stream::Kind> Streams;
  /// The function that turns a constant into a pointer.
  const unsigned FixedAddresses = Terms.nextSerial();
  llvm::MapVector<const clang::ValueDecl *, Value> Globals;
  /// What stands for the table of each class with virtual methods.
  llvm::DenseMap<const clang::CXXRecordDecl *, const Region *> Tables;
  llvm::DenseMap<const clang::FunctionDecl *, unsigned> FunctionSerials;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_EXECUTOR_EXECUTOR_H
