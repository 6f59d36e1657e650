// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Ties findings to their code, so that they can be known again after an edit.

#ifndef CUDA_TIDY_LIB_FRONTEND_ANCHORS_H
#define CUDA_TIDY_LIB_FRONTEND_ANCHORS_H

#include "cuda-tidy/Checks/Finding.h"
#include "cuda-tidy/Report/Diagnostic.h"
#include "cuda-tidy/Trace/Units.h"
#include <map>

namespace cudatidy {

class Anchors {
public:
  /// While the AST is alive.
  void record(const Units &Code, llvm::ArrayRef<Finding> Findings);
  void attachTo(Diagnostic &D) const;

private:
  /// What clang-tidy's diagnostics have no room for, by file, offset and
  /// message.
  std::map<std::tuple<std::string, unsigned, std::string>, Diagnostic> Known;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_ANCHORS_H
