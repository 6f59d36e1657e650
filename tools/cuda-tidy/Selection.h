// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which of the findings a run reports: those of its shard that are new.

#ifndef CUDA_TIDY_TOOLS_SELECTION_H
#define CUDA_TIDY_TOOLS_SELECTION_H

#include "LintOptions.h"
#include "cuda-tidy/Frontend/Revision.h"

namespace cudatidy {

class Selection {
public:
  /// Finds out about bad options before any file is checked.
  static llvm::Expected<Selection> from(const LintOptions &Given);

  void keepShard(std::vector<Job> &Jobs) const;

  /// The diagnostics of \p Reports in order, without the findings that the
  /// baseline or the revision has. Says which baseline entries are stale.
  llvm::Expected<std::vector<Diagnostic>>
  select(const Linter &Tool, llvm::ArrayRef<Job> Jobs,
         llvm::ArrayRef<FileReport> Reports) const;

  /// Entries about what this run did not check stay in the file.
  llvm::Error writeBaseline(const Linter &Tool, llvm::ArrayRef<Job> Jobs,
                            llvm::ArrayRef<FileReport> Reports) const;

private:
  explicit Selection(const LintOptions &Given) : Given(Given) {}
  Baseline checkedPartOf(const Baseline &All, const Linter &Tool,
                         llvm::ArrayRef<Job> Jobs,
                         llvm::ArrayRef<FileReport> Reports) const;

  const LintOptions &Given;
  unsigned Shard = 1, Shards = 1;
  Baseline Accepted;
  std::optional<Revision> Before;
};

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_SELECTION_H
