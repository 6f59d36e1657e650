// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// clangd, with the checks linked in.

#include "llvm/ADT/StringRef.h"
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
  return clang::clangd::clangdMain(Argc, Argv);
}
