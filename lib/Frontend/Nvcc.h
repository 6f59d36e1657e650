// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How nvcc reads its command line.

#ifndef CUDA_TIDY_LIB_FRONTEND_NVCC_H
#define CUDA_TIDY_LIB_FRONTEND_NVCC_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace cudatidy::nvcc {

enum class Kind : uint8_t {
  Ignored,      ///< Has no value, and no bearing on parsing.
  IgnoredValue, ///< Has a value, and no bearing on parsing.
  ToolFlags,    ///< Flags for a tool that runs after parsing.
  HostFlags,    ///< Flags for the host compiler, which also preprocesses.
  Switch,       ///< Has no value, and stands for a flag of Clang's.
  Choice,       ///< Stands for a flag of Clang's when it has a certain value.
  Joined,       ///< Its value goes on the end of a flag of Clang's.
  Macros,
  Paths,
  OptionsFiles,
  Architecture,
  GenerateCode,
};

struct Option {
  llvm::StringRef Names; ///< With a space between them.
  Kind Is;
  llvm::StringRef ClangFlag;
  llvm::StringRef When; ///< The value that turns a Choice on.
};

struct Argument {
  const Option &Of;
  llvm::StringRef Value;
  unsigned Words;
};

/// The option that \p Words starts with, if nvcc knows it and it is complete.
std::optional<Argument> parseArgument(llvm::ArrayRef<std::string> Words);

/// Splits \p Text at the \p Separators that are neither escaped nor between
/// double quotes. The escapes are removed, and the quotes stay.
std::vector<std::string> split(llvm::StringRef Text,
                               llvm::StringRef Separators = ",");

/// As split(), and removes the quotes too.
std::vector<std::string> splitUnquoted(llvm::StringRef Text,
                                       llvm::StringRef Separators = ",");

/// Whether \p Program is nvcc, or a wrapper that is named after it.
bool isNvcc(llvm::StringRef Program);

/// The word of \p Command that names nvcc, Clang or GCC, after any launcher.
std::optional<size_t> findCompiler(llvm::ArrayRef<std::string> Command);

} // namespace cudatidy::nvcc

#endif // CUDA_TIDY_LIB_FRONTEND_NVCC_H
