// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Library functions that the model knows, as rows of tables.

#ifndef CUDA_TIDY_LIB_LIBRARY_ROWS_H
#define CUDA_TIDY_LIB_LIBRARY_ROWS_H

#include "Tensor.h"
#include "cuda-tidy/Executor/Effects.h"
#include "cuda-tidy/Library/Declarations.h"
#include "cuda-tidy/Trace/Functions.h"
#include "cuda-tidy/Trace/Layout.h"
#include "clang/AST/DeclCXX.h"
#include <map>

namespace cudatidy {

/// Gives a call its meaning, or returns nothing to leave it to the executor.
using Behaviour = std::optional<Value> (*)(Effects &, const Call &);

struct Row {
  /// Names with spaces between. A member is `Class::name`, a constructor is
  /// `Class::Class`, namespaces are left out, and a `*` at either end matches
  /// anything.
  llvm::StringLiteral Names;
  Behaviour Run;
};

llvm::ArrayRef<Row> runtimeRows();
llvm::ArrayRef<Row> streamRows();
llvm::ArrayRef<Row> memoryRows();
llvm::ArrayRef<Row> deviceRows();
llvm::ArrayRef<Row> mathRows();
llvm::ArrayRef<Row> groupRows();
llvm::ArrayRef<Row> asyncRows();
llvm::ArrayRef<Row> matrixRows();
llvm::ArrayRef<Row> cubRows();
llvm::ArrayRef<Row> thrustRows();
llvm::ArrayRef<Row> containerRows();
llvm::ArrayRef<Row> pointerRows();
llvm::ArrayRef<Row> callableRows();
llvm::ArrayRef<Row> tensorRows();
llvm::ArrayRef<Row> accessorRows();
llvm::ArrayRef<Row> cardRows();
llvm::ArrayRef<Row> standardRows();

struct LibraryState {
  /// The widths of the tiles that warps were cut from, with 0 for the block.
  llvm::SmallSetVector<unsigned, 2> WarpParents;
  /// By what their handles point to.
  std::map<const Region *, Tensor> Tensors;
  /// The handle that stands for each of PyTorch's streams.
  Value TorchStream;
};

LibraryState &stateOf(Effects &Run);

/// The name under which rows list \p Function.
std::string rowName(const clang::FunctionDecl *Function);

/// Whether \p Name is among \p Names, which are written as in a row.
bool isListed(llvm::StringRef Name, llvm::StringRef Names);

/// Gives a call the meaning that the project declares for it, if any.
std::optional<Value> callDeclared(Effects &Run, const Call &C,
                                  const Declarations &Declared);

/// The result of a runtime call, which is taken to succeed.
std::optional<Value> succeed(Effects &Run, const Call &C);

/// Records that the call makes \p Start, and returns it or stores it through
/// argument \p Index.
void noteAllocation(Effects &Run, const Call &C, Value Start,
                    std::optional<unsigned> Index);

/// Whether \p Function is one of the algorithms in thrustRows().
bool callsFunctor(const clang::FunctionDecl *Function);

/// The stream that \p C is given, or else the default one.
Stream streamOf(Effects &Run, const Call &C);

/// The numbers passed, by value or by reference; empty if any is not one.
llvm::SmallVector<Term, 3> numbersOf(Effects &Run, const Call &C);

/// What argument \p Index points or refers to.
clang::QualType pointeeOf(const Call &C, unsigned Index);

/// The arguments from \p First on, as a library would pass them on.
llvm::SmallVector<Operand> operandsOf(Effects &Run, const Call &C,
                                      unsigned First = 0);

/// Whether \p Type is a library's class with one of \p Names.
bool isNamed(clang::QualType Type, llvm::ArrayRef<llvm::StringRef> Names);
clang::QualType templateArgumentOf(const clang::CXXRecordDecl *Class,
                                   unsigned Index = 0);

/// The name of the enumerator that \p Given is, or nothing.
llvm::StringRef enumeratorOf(const clang::TemplateArgument &Given);

/// The barrier that an operation on \p Group amounts to, if that is one of the
/// cooperative groups.
std::optional<Barrier> barrierOf(clang::QualType Group);
/// The rank that a shuffle reads from, in segments of \p Width lanes.
Term shuffleSource(Effects &Run, llvm::StringRef Name, Term Operand,
                   Term Width);
/// The lanes of a warp may wait for each other.
void meetWarp(Effects &Run, const clang::Expr *At);

/// One thread's asynchronous copy.
struct AsyncCopy {
  Value To, From;
  const clang::Expr *ToAt, *FromAt;
  Term Bytes;
  /// The barrier object that is told when it ends, if any.
  Value Signals;
  /// That no part of it is filled with zeros. Null if none can be.
  Term ReadsAll;
  Access::Locator Via = Access::Address;
};
void startCopy(Effects &Run, const AsyncCopy &Copy);
/// The thread waits for the threads and the copies that arrive at \p Object.
void awaitBarrierObject(Effects &Run, const clang::Expr *At, Value Object);

/// The model keeps a class's pointer at its start, whatever its real layout.
Value pointerIn(Effects &Run, const Call &C, Value Object);
/// \p Pointer as the call's result, which may be a class around it.
Value wrap(Effects &Run, const Call &C, Value Pointer);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_LIBRARY_ROWS_H
