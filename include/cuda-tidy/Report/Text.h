// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Diagnostics in Clang's form.

#ifndef CUDA_TIDY_REPORT_TEXT_H
#define CUDA_TIDY_REPORT_TEXT_H

#include "cuda-tidy/Report/Diagnostic.h"
#include "cuda-tidy/Report/Sources.h"
#include "llvm/Support/raw_ostream.h"

namespace cudatidy {

/// Prints each message with its source line, so the files must be unchanged.
void printText(llvm::ArrayRef<Diagnostic> Diagnostics, Sources &Files,
               llvm::raw_ostream &OS);

} // namespace cudatidy

#endif // CUDA_TIDY_REPORT_TEXT_H
