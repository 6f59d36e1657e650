// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the executor asks about the functions that it does not inline.

#ifndef CUDA_TIDY_EXECUTOR_LIBRARYMODEL_H
#define CUDA_TIDY_EXECUTOR_LIBRARYMODEL_H

#include "cuda-tidy/Trace/Value.h"

namespace cudatidy {

class Effects;

/// A call with its arguments evaluated.
struct Call {
  const clang::Expr *At;
  /// Null when the target is unknown.
  const clang::FunctionDecl *Callee;
  clang::QualType ResultType;
  /// The object of a method or a constructor.
  Value This;
  llvm::SmallVector<const clang::Expr *> Written;
  /// Addresses for references and records.
  llvm::SmallVector<Value> Arguments;
};

/// Inline assembly in device code, with its operands evaluated.
struct Assembly {
  const clang::Stmt *Statement;
  /// The string, and its text, in which `$0` stands for the first operand.
  const clang::Expr *At;
  std::string Text;
  /// The outputs come first.
  llvm::SmallVector<const clang::Expr *> Written;
  /// What each operand holds, before the statement and then after it. An
  /// output may start with nothing.
  llvm::SmallVector<Value> Values;
};

/// The function that \p Address points to, or null.
const clang::FunctionDecl *functionAt(Value Address);

/// What a call that is neither inlined nor modelled may do.
struct CallTraits {
  /// Calls with equal arguments can give different results.
  bool HasState = true;
  bool MayWaitForDevice = true;
  /// It could be a shuffle or a vote, or read a special register.
  bool MayInvolveOtherThreads = true;
  bool MayHoldBarrier = true;
  /// It works on a `cuda::barrier`, a latch or a pipeline.
  bool UsesBarrierObject = false;
  /// It could take a lock, or wait for a flag.
  bool MayAcquire = true;
};

/// lib/Library implements this, so that the executor knows no function by name.
class LibraryModel {
public:
  virtual ~LibraryModel() = default;

  /// States what \p C does and returns its result, or leaves it to the
  /// executor.
  virtual std::optional<Value> call(Effects &Run, const Call &C) = 0;
  /// States what \p Code does and returns "". If it holds an instruction whose
  /// effects are unknown, does nothing and returns the name of that.
  virtual std::string assemble(Effects &Run, Assembly &Code) = 0;
  virtual CallTraits traitsOf(const clang::FunctionDecl *Function) = 0;
  virtual bool launchesKernel(const clang::FunctionDecl *Function) const = 0;
  virtual bool
  allocatesDeviceMemory(const clang::FunctionDecl *Function) const = 0;
  /// Whether it sets an attribute of the kernel that it is given first.
  virtual bool
  setsKernelAttribute(const clang::FunctionDecl *Function) const = 0;
};

} // namespace cudatidy

#endif // CUDA_TIDY_EXECUTOR_LIBRARYMODEL_H
