// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds out how each file is built.

#ifndef CUDA_TIDY_FRONTEND_PROJECT_H
#define CUDA_TIDY_FRONTEND_PROJECT_H

#include "cuda-tidy/Frontend/Database.h"
#include "cuda-tidy/Frontend/Includes.h"

namespace cudatidy {

struct Job {
  std::string File;
  /// Each way in which it is built. There is at least one.
  std::vector<ParseFlags> Builds = {{}};
  /// For a file that is not built on its own: some that include it. They lend
  /// their flags, their launches and their instantiations.
  std::vector<Job> Includers;
};

class Project {
public:
  /// With no database \p Given, each file's own is looked for if \p Searches.
  /// \p CommonFlags are those that every file gets on top.
  Project(const Database *Given, bool Searches,
          llvm::ArrayRef<std::string> CommonFlags,
          llvm::ArrayRef<std::string> Inputs)
      : Given(Given), Searches(Searches), CommonFlags(CommonFlags),
        Inputs(Inputs) {}

  llvm::Expected<Job> jobFor(llvm::StringRef File);

private:
  llvm::Expected<const Database *> databaseFor(llvm::StringRef File);
  std::vector<std::string> neighboursOf(llvm::StringRef File,
                                        const Database *Commands) const;

  const Database *Given;
  bool Searches;
  llvm::ArrayRef<std::string> CommonFlags, Inputs;
  std::map<std::string, Database> Found;
  IncludeScanner Scanner;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_PROJECT_H
