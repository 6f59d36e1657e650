// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds out how each file is built.

#ifndef CUDA_TIDY_FRONTEND_PROJECT_H
#define CUDA_TIDY_FRONTEND_PROJECT_H

#include "cuda-tidy/Frontend/Workspace.h"
#include <memory>

namespace cudatidy {

struct Job {
  std::string File;
  /// Each way in which it is built. There is at least one.
  std::vector<ParseFlags> Builds = {{}};
  /// For a file that is not built on its own: some that include it. They lend
  /// their flags, their launches and their instantiations.
  std::vector<Job> Includers;
  /// The rest of its project, or null.
  std::shared_ptr<const Workspace> Context;
  /// Unless this is empty, it only counts if it rests on one of these files.
  std::vector<std::string> IfItReads;
};

class Project {
public:
  struct Setting {
    /// With no database given, each file's own is looked for if it Searches.
    const Database *Given = nullptr;
    bool Searches = false, GivesContext = false;
    /// Those that every file gets on top.
    llvm::ArrayRef<std::string> CommonFlags;
    llvm::ArrayRef<std::string> Inputs;
    /// With no database, the sources under these are each other's context.
    std::vector<std::string> Folders;
    std::function<bool(llvm::StringRef)> IsExcluded;
  };
  explicit Project(Setting Chosen) : Chosen(std::move(Chosen)) {}

  /// Takes \p Text for the contents of \p File, which need not exist.
  void substitute(llvm::StringRef File, llvm::StringRef Text) {
    Scanner.substitute(File, Text);
  }
  llvm::Expected<Job> jobFor(llvm::StringRef File);
  /// The CUDA sources whose findings may rest on any of \p Files.
  llvm::Expected<std::vector<std::string>>
  affectedBy(llvm::ArrayRef<std::string> Files);

private:
  llvm::Expected<const Database *> databaseFor(llvm::StringRef File);
  std::vector<std::string> neighboursOf(llvm::StringRef File,
                                        const Database *Commands) const;

  std::shared_ptr<const Workspace> workspaceFor(const Database *Commands);
  llvm::Expected<Job> planAlone(llvm::StringRef File, const Database *Commands);

  Setting Chosen;
  std::map<const Database *, std::shared_ptr<const Workspace>> Workspaces;
  std::map<std::string, Database> Found;
  IncludeScanner Scanner;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_PROJECT_H
