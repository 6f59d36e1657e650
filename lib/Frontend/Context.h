// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Parses the other files that a file's launches depend on.

#ifndef CUDA_TIDY_LIB_FRONTEND_CONTEXT_H
#define CUDA_TIDY_LIB_FRONTEND_CONTEXT_H

#include "Pass.h"
#include "cuda-tidy/Trace/Units.h"
#include "llvm/ADT/SetVector.h"

namespace cudatidy {

/// Follows what the units lack, one file at a time. Each parse goes on inside
/// the one before, which keeps all of their ASTs alive.
class ContextLoader {
public:
  /// What it reads and asks, and what it cannot load, go into \p Result.
  ContextLoader(const Pass &Primary,
                llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk,
                Footprint &Needs, PassResult &Result)
      : Primary(Primary), Disk(std::move(Disk)), Needs(Needs), Result(Result) {}

  /// Calls \p Then once, with the AST of \p Compiler and its context.
  void load(clang::CompilerInstance &Compiler, const LibraryModel &Library,
            llvm::function_ref<void(const Units &)> Then);
  /// One for each unit, in their order. They last for that call.
  llvm::ArrayRef<clang::CompilerInstance *> compilers() const {
    return Compilers;
  }
  /// How the other units were parsed.
  const Cache::Key &settings() const { return Settings; }

private:
  class Action;

  const std::vector<std::string> &ask(ContextQuery::Kind Wanted,
                                      const clang::NamedDecl *D);
  void findMore(const Units &Code, const LibraryModel &Library);
  /// Returns the first error, or having called \p Then, nothing.
  std::string parse(const std::string &File, Units &Code,
                    llvm::function_ref<void()> Then);
  void loadRest(Units &Code, const LibraryModel &Library,
                llvm::function_ref<void()> Then);

  const Pass &Primary;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk;
  Footprint &Needs;
  PassResult &Result;
  std::map<ContextQuery, std::vector<std::string>> Answers;
  /// The files that are wanted, the primary first, and how many have been
  /// tried.
  std::vector<std::string> Queue;
  size_t Tried = 1;

  std::map<const clang::ASTContext *, std::string> Loaded;
  std::vector<clang::CompilerInstance *> Compilers;
  Cache::Key Settings;
};

/// Whether \p Around, which may be null, still says what \p Stored was told.
bool hasSameAnswers(const Workspace *Around, const PassResult &Stored);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_CONTEXT_H
