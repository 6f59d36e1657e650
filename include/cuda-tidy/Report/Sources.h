// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Places in source files, as reports name them.

#ifndef CUDA_TIDY_REPORT_SOURCES_H
#define CUDA_TIDY_REPORT_SOURCES_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/SourceMgr.h"

namespace cudatidy {

/// The top of the git checkout around the working directory, or else that
/// directory.
std::string repositoryRoot();

/// \p Path, taken from \p Folder if it is relative.
std::string under(llvm::StringRef Folder, llvm::StringRef Path);

struct Position {
  /// From 1, or 0 for no place at all.
  unsigned Line = 0;
  /// From 1, in bytes and in Unicode characters.
  unsigned Column = 0, Character = 0;
};

/// Reads each file once, so the files must be as they were checked.
class Sources {
public:
  /// Takes \p Text, which must outlive this, for the contents of \p File.
  void substitute(llvm::StringRef File, llvm::StringRef Text);
  llvm::SMLoc locate(llvm::StringRef File, unsigned Offset);
  Position positionOf(llvm::StringRef File, unsigned Offset);
  /// Relative to the repository's root if \p File is under it, and else
  /// absolute.
  std::string inRepository(llvm::StringRef File) const;

  llvm::SourceMgr Manager;
  const std::string Root = repositoryRoot();

private:
  llvm::StringMap<llvm::StringRef> Contents;
};

/// \p Path with percent escapes for what a URI may not hold.
std::string asUriPath(llvm::StringRef Path);

/// \p Text with what is not UTF-8 replaced, as JSON requires.
std::string asUnicode(llvm::StringRef Text);

} // namespace cudatidy

#endif // CUDA_TIDY_REPORT_SOURCES_H
