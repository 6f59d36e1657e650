// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// From the model back to the user's own expressions and names.

#ifndef CUDA_TIDY_TRACE_WRITTEN_H
#define CUDA_TIDY_TRACE_WRITTEN_H

#include "cuda-tidy/Trace/Trace.h"
#include "cuda-tidy/Trace/Units.h"

namespace cudatidy {

/// The outermost expression in the user's code whose value is \p T, or null.
const clang::Expr *writtenAs(const Units &Code, Term T);

/// The same, but where that is a parameter, what its caller passed.
const clang::Expr *argumentOf(const Units &Code, Term T);

/// The same, but looking through every variable to what it was given.
const clang::Expr *sourceOf(const Units &Code, Term T);

/// Whether \p E computed a part of \p T. False if either is null.
bool isComputedBy(Term T, const clang::Expr *E);

/// The first argument that points into \p Buffer, or null.
const Argument *argumentFor(const DeviceRun &Run, const Region *Buffer);

/// Null for a functor's members and results.
const clang::ParmVarDecl *parameterOf(const clang::FunctionDecl *Kernel,
                                      const Argument &A);

/// "out", or "view.data".
std::string nameOf(const clang::FunctionDecl *Kernel, const Argument &A);

/// The size of what a pointer argument points to.
std::optional<int64_t> elementSizeOf(const clang::ASTContext &AST,
                                     const Argument &A);

} // namespace cudatidy

#endif // CUDA_TIDY_TRACE_WRITTEN_H
