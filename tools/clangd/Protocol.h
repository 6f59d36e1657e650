// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Findings in the terms of the Language Server Protocol.

#ifndef CUDA_TIDY_TOOLS_CLANGD_PROTOCOL_H
#define CUDA_TIDY_TOOLS_CLANGD_PROTOCOL_H

#include "cuda-tidy/Report/Diagnostic.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace cudatidy {

/// What the editor said about itself.
struct Editor {
  /// The folder that it has open, or empty.
  std::string Root;
  /// What its columns count.
  std::string Encoding = "utf-16";
  bool ShowsRelated = false, TakesActions = false, TakesInlineActions = false;
};

/// Empty if \p Uri is not that of a file.
std::string pathOf(llvm::StringRef Uri);

/// The findings as diagnostics of the open \p File, each with its fixes under
/// "codeActions". One in another file is shown at its first note in this one,
/// or else left out. \p Texts has the files that differ from the disk. All
/// paths are real ones, but \p Uri is the editor's name for the file.
llvm::json::Array toProtocol(llvm::ArrayRef<Diagnostic> Findings,
                             llvm::StringRef File, llvm::StringRef Uri,
                             std::map<std::string, std::string> Texts,
                             const Editor &Client);

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CLANGD_PROTOCOL_H
