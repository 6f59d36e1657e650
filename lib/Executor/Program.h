// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What one pass over the user's code says about it, before anything is run.

#ifndef CUDA_TIDY_LIB_EXECUTOR_PROGRAM_H
#define CUDA_TIDY_LIB_EXECUTOR_PROGRAM_H

#include "Linkage.h"
#include "cuda-tidy/Executor/LibraryModel.h"
#include "cuda-tidy/Trace/Functions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

namespace cudatidy {

/// Functions are identified by their definitions. A lambda counts as part of
/// the function that holds it.
class Program {
public:
  using Function = const clang::FunctionDecl *;

  using Method = const clang::CXXMethodDecl *;

  Program(const Units &Code, const LibraryModel &Library);

  Function definitionOf(Function F) const { return Links.definitionOf(F); }
  const clang::VarDecl *variableOf(const clang::VarDecl *Global) const {
    return Links.variableOf(Global);
  }
  bool isUsedElsewhere(const clang::NamedDecl *D) const {
    return D->isExternallyVisible() && Code.IsUsedElsewhere(D);
  }

  /// Those of the primary unit.
  const std::vector<Function> &kernels() const { return Kernels; }
  /// The host functions that hold a launch which is the primary unit's to
  /// judge, then their callers.
  llvm::SetVector<Function> launchersAndCallers(unsigned Depth = -1U) const;
  /// Every function, callers ahead of what they call.
  std::vector<Function> callersFirst() const;
  llvm::ArrayRef<Function> callersOf(Function F) const;
  bool hasOnlyVisibleCallers(Function F) const;
  /// Whether no other program could call \p F.
  bool isClosed(Function F) const {
    return HasMain || !F->isExternallyVisible();
  }
  bool leadsToLaunch(Function F) const { return Launching.contains(F); }
  /// The kernels that running \p Body may launch, as far as it names them.
  const llvm::SetVector<Function> &
  kernelsLaunchedBy(const clang::Stmt *Body) const;
  /// The definitions that a virtual call of \p Base may get to.
  std::vector<Function> overridersOf(Method Base) const;
  /// Whether no code out of sight could add to those.
  bool seesAllOverridersOf(Method Base) const {
    return HasMain || !Base->isExternallyVisible();
  }
  /// What may have set up the object of \p Entry: the constructors, and the
  /// methods that allocate.
  std::vector<Function> setupsOf(Method Entry) const;
  /// Whether a function that is neither \p Entry nor \p Done may assign to \p
  /// Field.
  bool hasOtherWriters(const clang::FieldDecl *Field, Method Entry,
                       const llvm::DenseSet<Function> &Done) const;
  /// The lambdas that no run has entered.
  std::vector<const clang::LambdaExpr *> uncalledLambdas() const;
  /// Whether a static initializer or `call_once` may set an attribute of \p
  /// Kernel.
  bool optsInOnce(Function Kernel) const;
  /// Whether \p Global can differ from its initializer.
  bool mayChange(const clang::VarDecl *Global) const;

  void noteExecuted(Function F);
  bool wasExecuted(Function F) const { return Executed.contains(F); }

private:
  class Scanner;
  struct Summary {
    llvm::SmallSetVector<Function, 4> Callers;
    bool Launches = false, NamesOwnKernel = false;
    bool Allocates = false, AddressTaken = false;
  };

  void scan();
  llvm::SetVector<Function>
  withCallers(llvm::function_ref<bool(Function, const Summary &)> Starts,
              unsigned Depth = -1U) const;

  const Units &Code;
  const Linkage Links;
  const LibraryModel &Library;
  llvm::MapVector<Function, Summary> Functions;
  std::vector<Function> Kernels;
  /// For the bodies that have been asked about.
  mutable std::map<const clang::Stmt *, llvm::SetVector<Function>> LaunchedBy;
  llvm::SetVector<Function> Launching, Allocating;
  std::vector<Method> Virtuals;
  /// By the qualified name of the field, which all units agree on.
  llvm::StringMap<llvm::SmallSetVector<Function, 2>> Writers;
  llvm::DenseSet<const clang::VarDecl *> Changed;
  llvm::DenseSet<Function> Executed;

  std::vector<const clang::LambdaExpr *> Lambdas;
  llvm::DenseSet<const clang::CXXRecordDecl *> CalledLambdas;
  /// The kernel arguments of the calls that optsInOnce() is about.
  std::vector<const clang::Expr *> OptedInOnce;
  bool HasMain = false;
  /// Whether a function did not parse, so that its writes are unknown.
  bool HasGaps = false;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_EXECUTOR_PROGRAM_H
