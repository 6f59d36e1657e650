// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns the paths on the command line into files.

#ifndef CUDA_TIDY_FRONTEND_INPUTS_H
#define CUDA_TIDY_FRONTEND_INPUTS_H

#include "cuda-tidy/Frontend/Flags.h"
#include "llvm/Support/Error.h"
#include <map>
#include <string>
#include <vector>

namespace cudatidy {

constexpr llvm::StringLiteral NotForHip =
    "this is HIP, and cuda-tidy reads only CUDA";

/// Appends each file among \p Paths, and the CUDA sources under each folder, to
/// \p Files. Returns an error for each path that gives none, and for whatever
/// cannot be read. \p WithPython adds a folder's Python files that hold CUDA.
llvm::Error collectInputs(llvm::ArrayRef<std::string> Paths,
                          llvm::function_ref<bool(llvm::StringRef)> IsExcluded,
                          bool WithPython, std::vector<std::string> &Files);

/// Whether the name is that of a Python file or a notebook.
bool isPython(llvm::StringRef File);

/// Whether \p File is such a one, and has a word that CUDA in it would bring.
bool isPythonWithCuda(llvm::StringRef File);

/// Whether \p File is named as C++, but declares or launches a kernel.
bool isCxxWithKernels(llvm::StringRef File);

/// What the name of \p File says, if it is that of a source.
std::optional<Language> languageOf(llvm::StringRef File);

/// The real paths of the CUDA, C++ and C sources under \p Folder.
std::map<std::string, Language>
sourcesUnder(llvm::StringRef Folder,
             llvm::function_ref<bool(llvm::StringRef)> IsExcluded);

/// \p File with no symbolic links, if it exists.
std::string realPath(llvm::StringRef File);

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_INPUTS_H
