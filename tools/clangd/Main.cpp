// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// clangd, with the checks linked in.

#include "ContextRun.h"
#include "Hooks.h"
#include <memory>

namespace clang::clangd {
int clangdMain(int Argc, char **Argv);

struct Index {};

namespace remote {
/// A remote index would need gRPC.
std::unique_ptr<Index> getClient(llvm::StringRef, llvm::StringRef) {
  return nullptr;
}
} // namespace remote
} // namespace clang::clangd

int main(int Argc, char **Argv) {
  if (Argc == 4 && Argv[1] == cudatidy::ContextRunFlag)
    return cudatidy::answerContextRequest(Argv[2], Argv[3]);
  std::vector<char *> Words(Argv, Argv + Argc);
  if (std::erase(Words, llvm::StringRef("--no-context")) > 0)
    cudatidy::disableContext();
  Words.push_back(nullptr);
  return clang::clangd::clangdMain(static_cast<int>(Words.size() - 1),
                                   Words.data());
}
