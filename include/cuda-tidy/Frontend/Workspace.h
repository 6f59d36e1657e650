// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The sources that give each other context.

#ifndef CUDA_TIDY_FRONTEND_WORKSPACE_H
#define CUDA_TIDY_FRONTEND_WORKSPACE_H

#include "cuda-tidy/Frontend/Database.h"
#include "cuda-tidy/Frontend/Includes.h"
#include "cuda-tidy/Project/Index.h"
#include <set>

namespace cudatidy {

/// A question about the other files of a project. Paths are real ones.
struct ContextQuery {
  enum Kind : uint8_t {
    Definers,
    /// Only those definers that may stop the program.
    StrictDefiners,
    Users
  };
  Kind Wanted;
  std::string Name;
  /// The source that lacks the definition, or that has it.
  std::string From;
  /// For a member: the header of its class, which any such file must include.
  std::string Header;

  auto operator<=>(const ContextQuery &) const = default;
};

/// Not thread-safe.
class Workspace {
public:
  struct Source {
    Language Written;
    /// The first way in which it is built.
    ParseFlags Build;
  };

  /// Scans \p Files, and the project's headers that they include. \p Commands
  /// may be null. Every file gets \p CommonFlags on top.
  Workspace(const std::map<std::string, Language> &Files,
            const Database *Commands, llvm::ArrayRef<std::string> CommonFlags);

  bool contains(const std::string &File) const {
    return Sources.contains(File);
  }
  const Source &source(const std::string &File) const {
    return Sources.at(File);
  }
  /// Nearest first.
  std::vector<std::string> answer(const ContextQuery &Query) const;
  /// The sources that include the source \p File, which is then not built
  /// alone.
  llvm::ArrayRef<std::string> includersOf(const std::string &File) const;
  /// The CUDA sources whose findings may rest on any of \p Files.
  std::vector<std::string> affectedBy(llvm::ArrayRef<std::string> Files) const;
  /// The sources of a program that holds \p File, or none if no `main` leads to
  /// it. Of several programs, this takes that of \p Near or the nearest to it.
  std::vector<std::string> programOf(const std::string &File,
                                     llvm::StringRef Near) const;
  bool hasBuild() const { return HasBuild; }

private:
  class CallGraph;

  bool isRival(const std::string &File,
               llvm::ArrayRef<std::string> Files) const;
  std::vector<std::string> sourcesFor(const std::string &Main,
                                      const std::string &Wanted) const;
  std::vector<std::string> flagsOf(const std::string &File) const;
  bool includes(const std::string &File, llvm::StringRef Header) const;
  void findIncludedSources();
  bool hasMain(const std::string &File) const;
  void addUsers(const ContextQuery &Query, unsigned Depth,
                std::set<std::string> &Found) const;

  std::vector<std::string> CommonFlags;
  /// Whether a build says how the sources are compiled.
  bool HasBuild;
  std::map<std::string, Source> Sources;
  std::map<std::string, std::vector<std::string>> Includers;
  Index Names;
  mutable IncludeScanner Scanner;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_WORKSPACE_H
