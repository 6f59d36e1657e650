// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which files of a project define and use each name.

#ifndef CUDA_TIDY_PROJECT_INDEX_H
#define CUDA_TIDY_PROJECT_INDEX_H

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <deque>
#include <string>
#include <vector>

namespace cudatidy {

/// It only says which files are worth parsing, and may name too many: whether
/// two declarations match is up to their ASTs.
class Index {
public:
  struct File {
    std::string Path;
    /// Whether it is only compiled as part of others.
    bool IsHeader;
    bool HasMain;
    std::vector<llvm::StringRef> Defined, Declared, Used;
  };
  struct Use {
    const File *In;
    /// In a header: the functions and macros that hold the name.
    std::vector<std::string> Holders;
  };

  /// A file that cannot be read is left out.
  void add(llvm::StringRef Path, bool IsHeader);
  const File *find(llvm::StringRef Path) const { return ByPath.lookup(Path); }

  /// The sources that define \p Name, and of those, the ones whose folders are
  /// nearest to \p From. One tree may hold many programs with the same names.
  std::vector<const File *> definersOf(llvm::StringRef Name,
                                       llvm::StringRef From) const;
  llvm::ArrayRef<const File *> definersOf(llvm::StringRef Name) const;
  llvm::ArrayRef<const File *> declarersOf(llvm::StringRef Name) const;
  llvm::ArrayRef<Use> usesOf(llvm::StringRef Name) const;

private:
  std::deque<File> Files;
  llvm::StringMap<const File *> ByPath;
  llvm::StringMap<std::vector<const File *>> Definers, Declarers;
  llvm::StringMap<std::vector<Use>> Uses;
};

/// The number of leading folders that two paths share.
size_t nearness(llvm::StringRef A, llvm::StringRef B);

} // namespace cudatidy

#endif // CUDA_TIDY_PROJECT_INDEX_H
