// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the executor records. Checks read these and never the executor itself.

#ifndef CUDA_TIDY_MODEL_TRACE_H
#define CUDA_TIDY_MODEL_TRACE_H

#include "cuda-tidy/Model/Value.h"
#include "clang/AST/ExprCXX.h"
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
};

/// A loop that was summarised: its body ran once, for any iteration.
struct Loop {
  const clang::Stmt *Statement;
  const Loop *Parent;
  /// The condition for reaching the loop.
  Term When;
  Term Counter;
  /// The loop's own test, in the iteration that Counter stands for.
  Term Test;
  /// The number of iterations, or null.
  Term Trips;
  llvm::SmallVector<Induction, 2> Inductions;
  bool HasBarrier = false;
};

/// Where, when and under what condition something happens.
struct Event {
  /// The innermost expression in the user's own code.
  const clang::Expr *At = nullptr;
  Term When;
  const Loop *Within = nullptr;
  /// Its place in program order.
  unsigned Time = 0;

  bool isInside(const Loop &L) const;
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

  bool writes() const { return Action != Read; }
};

/// A value that matters: it is stored, printed, tested or passed out of sight.
struct Use : Event {
  Term Datum;
};

struct Print : Event {
  llvm::SmallVector<Term> Arguments;
};

/// A call of sin, cos or sincos.
struct TrigCall : Event {
  const clang::FunctionDecl *Caller;
  Term Angle;
};

/// A place where the model lost track of a value or of control flow.
struct Limitation {
  clang::SourceLocation Where;
  llvm::StringRef Reason;
  /// The serial of the unknown that stands in, or 0 for control flow.
  unsigned Serial;
};

/// One execution of one function, with everything that it calls.
struct Trace {
  const clang::FunctionDecl *Function = nullptr;
  std::vector<Access> Accesses;
  std::deque<Loop> Loops;
  std::vector<Print> Prints;
  std::vector<Limitation> Limitations;
};

/// A scalar parameter of a kernel, or a scalar inside a parameter.
struct Argument {
  unsigned Parameter;
  int64_t Offset;
  clang::QualType Type;
  Value Given;
};

struct DeviceRun;

struct Launch : Event {
  const clang::FunctionDecl *Kernel;
  /// The function whose body holds the launch.
  const clang::FunctionDecl *Caller;
  /// Regions with a lower serial were made before Caller was entered.
  unsigned CallerSerial;
  Dim3 Grid, Block;
  Term SharedBytes;
  std::vector<Argument> Arguments;
  /// Null once one launch site has used up its budget.
  const DeviceRun *Run = nullptr;
};

struct Copy : Event {
  const clang::FunctionDecl *Caller;
  Value To, From;
  Term Bytes;
  bool Asynchronous;
};

struct HostRun : Trace {
  std::deque<Launch> Launches;
  std::vector<Copy> Copies;
  /// Everything that might wait for the device.
  std::vector<Event> Waits;
  /// The program's normal ends.
  std::vector<Event> Exits;
  /// Whether code that the model does not run may follow them.
  bool HasExitHandlers = false;
  /// The dividend and the divisor of each `n % B`, `n & (B - 1)` or `n / B *
  /// B`.
  std::vector<std::pair<Term, Term>> Remainders;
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
  /// The built-in variables that the code reads.
  sym::Traits Reads = 0;
  /// Whether threads may need each other, at a barrier or in a shuffle.
  bool Cooperates = false;
  std::vector<Use> Uses;
  std::vector<TrigCall> TrigCalls;

  Term builtin(BuiltinVariable Variable, unsigned Axis) const;
  /// The extent that the symbol \p Index stays below.
  Term extentOf(Term Index) const;
  /// That the indices name a thread of the launch, \p Except aside.
  Term threadExists(Term Except = {}) const;
  sym::Context &terms() const { return ThreadIdx[0].context(); }
};

} // namespace cudatidy

#endif // CUDA_TIDY_MODEL_TRACE_H
