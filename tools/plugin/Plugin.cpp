// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The checks as a module for `clang-tidy --load`.

#include "CudaCheck.h"

namespace cudatidy {

static const clang::tidy::ClangTidyModuleRegistry::Add<CudaModule<CudaCheck>>
    Registration("cuda-module", "Finds index and launch bugs in CUDA code.");

} // namespace cudatidy
