// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The header cache.

#ifndef CUDA_TIDY_LIB_FRONTEND_PRECOMPILED_H
#define CUDA_TIDY_LIB_FRONTEND_PRECOMPILED_H

#include "SystemIncludes.h"
#include "cuda-tidy/Frontend/Cache.h"
#include "clang/Frontend/CompilerInstance.h"

namespace cudatidy {

/// A stack of precompiled headers for one parse. The lowest layer has what
/// comes before every file. Each of the others has one system header that the
/// file includes, or adjacent standard ones, so files share the layers that
/// their lists start with. They hold none of the project's own code.
class Precompiled {
public:
  /// None at all.
  Precompiled() = default;
  /// Takes them from the cache of \p P, or builds them.
  Precompiled(const Pass &P, llvm::StringRef Target,
              llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);

  bool empty() const { return Layers.empty(); }

  /// Adds words that differ if the contents do.
  void identify(Cache::Key &Name) const;
  void addNeedsTo(Footprint &All) const;

  /// \p Disk, with the bundled headers and these.
  llvm::IntrusiveRefCntPtr<clang::FileManager>
  files(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk) const;
  /// Has \p Compiler read these first.
  void applyTo(clang::CompilerInstance &Compiler) const;
  /// Fails the parse if reading a layer first changes the file's meaning.
  std::unique_ptr<clang::ASTConsumer> verify(clang::Preprocessor &PP) const;
  bool isSpoiled() const { return State.Spoiled.has_value(); }
  /// Whether the parse is in code that some layer belongs after.
  bool isAhead() const { return State.IsAhead; }
  /// Those to try after a parse with errors, which may come of precompiling.
  Precompiled fewer() const;

private:
  class BuildAction;
  struct Layer {
    std::string Text;
    std::vector<std::string> Paths, Passed;
    /// The project's macros at that point: those that Text defines, and all.
    Macros Assumed, Before;
    std::shared_ptr<const Cache::Entry> Stored;

    llvm::StringRef header() const;
    llvm::StringRef vocabulary() const;
    /// The macros that \p Words mention, and that Text lacks.
    Macros lacks(llvm::StringRef Words) const;
  };

  /// The lowest that has read the file.
  std::optional<size_t> layerOf(llvm::StringRef Path) const;
  void build(const Pass &P, const Cache::Key &Name, llvm::StringRef Target,
             const Layer &Next) const;
  /// Sets what is stored for \p Next, which is to go on top, if it can.
  bool fetch(const Pass &P, llvm::StringRef Target, Layer &Next,
             bool MayBuild) const;
  bool addLayer(const Pass &P, llvm::StringRef Target,
                std::vector<SystemInclude> Includes, bool MayBuild);

  std::vector<Layer> Layers;
  /// A third party's templates may pick up an overload that the project
  /// declares later, so from there on instantiations are left pending.
  bool HasThirdParty = false;
  mutable HoistingState State;
};

/// The end of the forced includes that are Clang's and ours.
inline auto endOfOurs(std::vector<std::string> &Includes) {
  return llvm::find(Includes, Toolkit::Prelude) + 1;
}

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_PRECOMPILED_H
