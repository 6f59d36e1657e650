// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a run says on standard error when it is over.

#ifndef CUDA_TIDY_TOOLS_CUDA_TIDY_SUMMARY_H
#define CUDA_TIDY_TOOLS_CUDA_TIDY_SUMMARY_H

#include "cuda-tidy/Frontend/Linter.h"

namespace cudatidy {

/// Counts findings, files and kernels. With \p Details, also says where and why
/// a kernel was not analysed in full.
void printSummary(llvm::ArrayRef<FileReport> Reports, size_t Findings,
                  bool Details, llvm::raw_ostream &OS);

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CUDA_TIDY_SUMMARY_H
