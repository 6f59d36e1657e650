// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns the paths on the command line into files.

#ifndef CUDA_TIDY_FRONTEND_INPUTS_H
#define CUDA_TIDY_FRONTEND_INPUTS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace cudatidy {

/// Appends each file among \p Paths, and the `.cu` files under each directory,
/// to \p Files. Returns an error for each path that gives none.
llvm::Error collectInputs(llvm::ArrayRef<std::string> Paths,
                          std::vector<std::string> &Files);

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_INPUTS_H
