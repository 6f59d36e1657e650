// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which function bodies are worth parsing.

#ifndef CUDA_TIDY_FRONTEND_BODIES_H
#define CUDA_TIDY_FRONTEND_BODIES_H

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

namespace cudatidy {

/// Of the library's functions, the model inlines only global ones, and
/// constexpr ones, which Clang never skips. Leaving out the rest spares most of
/// the instantiations in a file that uses Thrust.
inline bool isBodyNeeded(const clang::Decl *Function) {
  return !Function->getASTContext().getSourceManager().isInSystemHeader(
             Function->getLocation()) ||
         Function->getDeclContext()
             ->getEnclosingNamespaceContext()
             ->isTranslationUnit();
}

struct BodySkipper : clang::ASTConsumer {
  bool shouldSkipFunctionBody(clang::Decl *D) override {
    return !isBodyNeeded(D);
  }
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_BODIES_H
