// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the CUDA toolkit, and gives the command that parses a file against it.

#ifndef CUDA_TIDY_FRONTEND_TOOLKIT_H
#define CUDA_TIDY_FRONTEND_TOOLKIT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <string>
#include <vector>

namespace cudatidy {

class Toolkit {
public:
  /// Takes \p Requested if it is given. Otherwise tries $CUDA_PATH, $CUDA_HOME,
  /// the nvcc on $PATH, the usual places, and the toolkit that the build named.
  static llvm::Expected<Toolkit> find(llvm::StringRef Requested);

  /// Parses \p File for the device, which keeps the host code too.
  std::vector<std::string> command(llvm::StringRef File,
                                   llvm::ArrayRef<std::string> Flags) const;

  /// The real file system, with the headers that command() refers to.
  static llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> fileSystem();

private:
  explicit Toolkit(std::string Root) : Root(std::move(Root)) {}

  std::string Root;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_TOOLKIT_H
