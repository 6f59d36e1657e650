// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// One check of an open file together with its project. It runs in a new
/// process of this program: the server has threads, so it cannot just fork.

#ifndef CUDA_TIDY_TOOLS_CLANGD_CONTEXTRUN_H
#define CUDA_TIDY_TOOLS_CLANGD_CONTEXTRUN_H

#include "Protocol.h"

namespace cudatidy {

/// The first argument of such a process. The request's file and the result's
/// follow.
constexpr llvm::StringLiteral ContextRunFlag = "--cuda-tidy-context-run";

/// How clangd parses and checks a file.
struct FileSetting {
  std::string Directory;
  /// Those of its build, and those that .clangd adds.
  std::vector<std::string> Flags, AddedFlags;
  std::string Checks;
  std::map<std::string, std::string> CheckOptions;

  bool operator==(const FileSetting &) const = default;
};

struct ContextRequest {
  std::string File, Uri;
  FileSetting Setting;
  Editor Client;
  /// The text of each open file.
  std::map<std::string, std::string> Texts;
};

struct ContextResult {
  /// Nothing if the file's own findings stand: it has no context, or the run
  /// failed.
  std::optional<llvm::json::Array> Findings;
  /// The real paths of the project's files that it read.
  std::vector<std::string> Files;
};

/// Waits for a process to answer \p Request, and kills it if \p IsWanted, which
/// is asked at short intervals, says no.
ContextResult runInContext(const ContextRequest &Request,
                           llvm::function_ref<bool()> IsWanted);

/// What that process does. Returns its exit status.
int answerContextRequest(llvm::StringRef RequestFile,
                         llvm::StringRef ResultFile);

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_CLANGD_CONTEXTRUN_H
