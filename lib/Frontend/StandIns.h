// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Checks the templates that a file never instantiates.

#ifndef CUDA_TIDY_LIB_FRONTEND_STANDINS_H
#define CUDA_TIDY_LIB_FRONTEND_STANDINS_H

#include "cuda-tidy/Checks/Analysis.h"
#include "clang/AST/ASTConsumer.h"

namespace cudatidy {

/// Instantiates each such kernel or launcher with several sets of arguments
/// that have little in common. A finding that all of them draw does not depend
/// on the arguments. The others are dropped.
class StandIns {
public:
  /// Does the instantiating when the parse is over.
  std::unique_ptr<clang::ASTConsumer> makeConsumer();

  void sift(std::vector<Finding> &Findings) const;
  /// Says so if \p K was only seen with stand-ins.
  void qualify(KernelCoverage &K) const;

private:
  class Instantiator;

  /// For each template, its instantiations with stand-ins.
  llvm::DenseMap<const clang::FunctionDecl *,
                 llvm::SmallSetVector<const clang::FunctionDecl *, 4>>
      Variants;
  /// Those, and all that was instantiated for their sake.
  llvm::SetVector<clang::FunctionDecl *> Made;
  /// The templates that were never instantiated.
  llvm::SetVector<clang::FunctionDecl *> Unused;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_STANDINS_H
