// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The findings that a git revision already had.

#ifndef CUDA_TIDY_FRONTEND_REVISION_H
#define CUDA_TIDY_FRONTEND_REVISION_H

#include "cuda-tidy/Frontend/Linter.h"
#include "cuda-tidy/Report/Baseline.h"

namespace cudatidy {

/// Both revisions are read at the same paths with the same flags, so the build
/// need not be set up twice, and the checkout is not touched.
class Revision {
public:
  /// Fails if git does not know \p Name.
  static llvm::Expected<Revision> find(llvm::StringRef Name);

  /// \p Now has today's report for each of \p Jobs.
  llvm::Expected<Baseline> findings(Linter Tool, llvm::ArrayRef<Job> Jobs,
                                    llvm::ArrayRef<FileReport> Now,
                                    unsigned Parallelism) const;

private:
  /// Empty before the first commit.
  std::string Commit;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_REVISION_H
