// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the project's code refers to, up to some place.

#ifndef CUDA_TIDY_LIB_FRONTEND_EARLYUSES_H
#define CUDA_TIDY_LIB_FRONTEND_EARLYUSES_H

#include "clang/AST/ASTContext.h"

namespace cudatidy {

/// Calls \p Visit for each precompiled declaration that the project's code
/// before \p End names or picks as an overload, with the start of that code.
void forEachEarlyUse(
    clang::ASTContext &AST, clang::SourceLocation End,
    llvm::function_ref<void(clang::SourceLocation, const clang::Decl *)> Visit);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_EARLYUSES_H
