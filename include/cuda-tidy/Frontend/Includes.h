// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds out which files include a header.

#ifndef CUDA_TIDY_FRONTEND_INCLUDES_H
#define CUDA_TIDY_FRONTEND_INCLUDES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/Twine.h"
#include <string>
#include <vector>

namespace cudatidy {

/// Follows #include lines without preprocessing: every branch of an #if counts,
/// and a name that comes from a macro does not. It reads each file once, and
/// stays out of the toolkit and the compiler's own folders. Not thread-safe.
class IncludeScanner {
public:
  /// Whether \p File includes \p Header, directly or not, given the search
  /// paths and forced includes in \p Flags, which are in Clang's spelling.
  bool includes(llvm::StringRef File, llvm::ArrayRef<std::string> Flags,
                llvm::StringRef Header);

  /// Adds what \p File includes to \p Seen, by real paths. It does not look
  /// into what is there already, nor into folders that are given with
  /// `-isystem`.
  void collect(llvm::StringRef File, llvm::ArrayRef<std::string> Flags,
               llvm::StringSet<> &Seen);
  /// The names that \p File and the project's headers under it include, and
  /// that no folder in \p Flags has. The standard headers are among them.
  std::vector<std::string> missingFrom(llvm::StringRef File,
                                       llvm::ArrayRef<std::string> Flags);
  /// The names that \p File includes, each with its quotes or angle brackets.
  llvm::ArrayRef<std::string> namesIn(llvm::StringRef File);
  /// Takes \p Text for the contents of \p File, which need not exist.
  void substitute(llvm::StringRef File, llvm::StringRef Text);

private:
  struct SearchPath {
    std::vector<std::string> Quoted, Angled, Forced;
    SearchPath(llvm::ArrayRef<std::string> Flags, bool WithSystem);
  };
  /// Returns whether it has come to \p Goal, where it stops.
  bool walk(llvm::StringRef File, const SearchPath &Path,
            llvm::StringSet<> &Seen, llvm::StringRef Goal = {});

  /// The real path of a regular file, or empty.
  llvm::StringRef locate(const llvm::Twine &Path);

  llvm::StringMap<std::vector<std::string>> Names;
  llvm::StringMap<std::string> RealPaths;
  /// For a header and a search path, the files that do not lead to it.
  llvm::StringMap<llvm::StringSet<>> DeadEnds;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_INCLUDES_H
