// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the CUDA toolkit, and gives the command that parses a file against it.

#ifndef CUDA_TIDY_FRONTEND_TOOLKIT_H
#define CUDA_TIDY_FRONTEND_TOOLKIT_H

#include "cuda-tidy/Frontend/Flags.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <string>
#include <vector>

namespace cudatidy {

/// Where \p Path, as in "libexec/cuda-tidy", lies in the tree of this program.
std::string installedPath(llvm::StringRef Path);

/// An installed toolkit, or the declarations that are built into the program.
class Toolkit {
public:
  /// Takes \p Requested if it is given: a folder, or "none" for the built-in
  /// headers. Otherwise tries $CUDA_PATH, $CUDA_HOME, the nvcc on $PATH, the
  /// usual places and the toolkit that the build named, and then falls back.
  static llvm::Expected<Toolkit> find(llvm::StringRef Requested);

  /// The toolkit at \p Named if there is one, unless this one was requested.
  Toolkit orAt(llvm::StringRef Named) const;

  /// The folders that the environment or, with \p Named, a build points to in
  /// vain.
  std::vector<std::string> passedOver(llvm::StringRef Named) const;

  bool isBuiltIn() const { return Root.empty(); }
  const std::string &root() const { return Root; }

  /// Parses \p File for the device, which keeps the host code too, unless
  /// \p Flags say otherwise.
  std::vector<std::string> command(llvm::StringRef File, llvm::StringRef Target,
                                   llvm::ArrayRef<std::string> Flags,
                                   Language Written = Language::Cuda) const;

  /// \p Disk, with the headers that command() refers to.
  static llvm::IntrusiveRefCntPtr<llvm::vfs::OverlayFileSystem>
  withBundledHeaders(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);

  static bool isBundled(llvm::StringRef Header);

  /// The last header that command() forces in ahead of those in the flags.
  static constexpr llvm::StringLiteral Prelude = "/cuda-tidy/include/prelude.h";

private:
  Toolkit(llvm::StringRef Root, bool WasRequested);
  std::vector<std::string> cudaOptions(llvm::StringRef Target) const;

  std::string Root;
  bool WasRequested;
  std::vector<std::string> PassedOver;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_TOOLKIT_H
