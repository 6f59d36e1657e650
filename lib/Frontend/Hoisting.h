// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A precompiled system header is read ahead of the project's code that comes
/// before its `#include`. This finds out whether that made a difference.

#ifndef CUDA_TIDY_LIB_FRONTEND_HOISTING_H
#define CUDA_TIDY_LIB_FRONTEND_HOISTING_H

#include "clang/AST/ASTConsumer.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Endian.h"

namespace cudatidy {

/// The identifiers that some headers mention, and the macros that they
/// change, as sorted hashes.
class Vocabulary {
public:
  /// \p Bytes come from record(), and must outlive this.
  explicit Vocabulary(llvm::StringRef Bytes);
  /// Fills \p Bytes once \p PP has come to its end.
  static void record(clang::Preprocessor &PP, std::string &Bytes);

  bool mentions(llvm::StringRef Name) const;
  bool changes(llvm::StringRef Macro) const;

private:
  llvm::ArrayRef<llvm::support::ulittle64_t> Hashes;
};

/// By their names: what follows `#define`.
using Macros = std::map<std::string, std::string>;

/// Empty if \p Name is not defined.
std::string definitionOf(const clang::Preprocessor &PP,
                         const clang::IdentifierInfo &Name);

/// One precompiled layer.
struct Hoisted {
  /// Its headers, and earlier ones that it is known to be free to go ahead of.
  std::vector<std::string> Paths, Passed;
  Vocabulary Words;
  /// The project's macros that it was built with.
  Macros Assumed;
};

/// How a parse stands with its layers.
struct HoistingState {
  /// The lowest layer that has changed the meaning of the code before it.
  std::optional<size_t> Spoiled;
  /// Whether the parse has yet to come to the `#include` of some layer.
  bool IsAhead = false;
};

/// Ends the parse with an error if one of \p Layers is never included, or if
/// code before that changes a macro which the layer mentions and was not built
/// with, or uses a macro or a declaration that comes from it.
///
/// \p LayerOf gives the first layer that has read a file, counting from 1, or 0
/// for what comes before every file.
std::unique_ptr<clang::ASTConsumer> verifyHoisting(
    clang::Preprocessor &PP, std::vector<Hoisted> Layers,
    std::function<std::optional<size_t>(llvm::StringRef Path)> LayerOf,
    HoistingState &State);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_HOISTING_H
