// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How PyTorch's `cpp_extension` would build a source of an extension.

#ifndef CUDA_TIDY_LIB_FRONTEND_EXTENSION_H
#define CUDA_TIDY_LIB_FRONTEND_EXTENSION_H

#include "cuda-tidy/Frontend/Flags.h"
#include "cuda-tidy/Frontend/Includes.h"

namespace cudatidy {

/// Whether \p Header, as it is included, is PyTorch's, pybind11's or Python's.
bool isFromEnvironment(llvm::StringRef Header);

/// Stands in for the build of \p File, which has none. It is empty unless the
/// file includes such headers that the user's flags
/// \p Given do not provide.
ParseFlags extensionBuild(llvm::StringRef File, Language Written,
                          llvm::ArrayRef<std::string> Given,
                          IncludeScanner &Scanner);

/// What to do about the missing \p Header, if it is one of those. Otherwise
/// empty.
std::string adviceOnExtensionHeader(llvm::StringRef Header);

/// Whether \p Header, as an `#include` names it, is one of PyTorch's.
bool isTorchs(llvm::StringRef Header);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_EXTENSION_H
