// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tells the functions that parsed cleanly from the rest.

#ifndef CUDA_TIDY_LIB_FRONTEND_RECOVERY_H
#define CUDA_TIDY_LIB_FRONTEND_RECOVERY_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {
class ASTContext;
class FunctionDecl;
} // namespace clang

namespace cudatidy {

/// Whether \p Function uses something that did not parse.
bool usesInvalidCode(clang::FunctionDecl *Function);

/// Marks as invalid each function that does, or that holds one of \p Errors,
/// so that the model leaves it alone. Clang drops what it cannot parse, and a
/// dropped guard would be a false alarm.
void invalidateDamagedFunctions(clang::ASTContext &AST,
                                llvm::ArrayRef<clang::SourceLocation> Errors);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_RECOVERY_H
