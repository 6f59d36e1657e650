// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a run says about itself.

#ifndef CUDA_TIDY_TOOLS_CUDA_TIDY_SUMMARY_H
#define CUDA_TIDY_TOOLS_CUDA_TIDY_SUMMARY_H

#include "cuda-tidy/Frontend/Linter.h"
#include "cuda-tidy/Report/Sources.h"

namespace cudatidy {

/// A line on a terminal that counts the files, once a run has taken a while.
class Progress {
public:
  explicit Progress(size_t Total) : Total(Total) {}
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;
  ~Progress();
  void advance();

private:
  size_t Total, Done = 0;
  bool IsShown = false;
  std::chrono::steady_clock::time_point Start =
      std::chrono::steady_clock::now();
};

/// Prints what is no finding, and returns whether a file failed.
bool printErrors(llvm::ArrayRef<FileReport> Reports, Sources &Files);

/// The files as \p Tool reads them.
Sources sourcesOf(const Linter &Tool);

/// A line for each check that has findings, the most frequent first.
void printCounts(llvm::ArrayRef<Diagnostic> Diagnostics, llvm::raw_ostream &OS);

/// Counts findings, files and kernels. With \p Details, also says where and why
/// a kernel was not analysed in full.
void printSummary(llvm::ArrayRef<FileReport> Reports, size_t Findings,
                  bool Details, llvm::raw_ostream &OS);

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CUDA_TIDY_SUMMARY_H
