// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a piece of work saw of the file system.

#ifndef CUDA_TIDY_FRONTEND_FOOTPRINT_H
#define CUDA_TIDY_FRONTEND_FOOTPRINT_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <optional>
#include <vector>

namespace cudatidy {

/// The files that were read, the folders that were listed, and the paths that
/// were tried in vain. While all of that stands, the work would come out the
/// same. Contents are compared, since times can be kept through an edit.
class Footprint {
public:
  /// The real file system, with each use of it added to this.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> recorder();

  bool stillHolds() const;
  bool hasRead(llvm::StringRef Path) const;
  void add(const Footprint &Other);

  void write(llvm::raw_ostream &OS) const;
  static Footprint read(llvm::StringRef Bytes);

private:
  class Recorder;
  void add(llvm::StringRef Question, uint64_t Answer);

  /// A question is a letter for its kind, and a path.
  std::vector<std::pair<std::string, uint64_t>> Answers;
  llvm::StringSet<> Asked;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_FOOTPRINT_H
