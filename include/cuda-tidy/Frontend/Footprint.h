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
  /// The real file system, with each use of it added to this. With \p Stamps, a
  /// file whose inode has not changed since is not read again. That is for the
  /// thousands of system headers, whose real paths do not matter.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> recorder(bool Stamps = false);

  bool stillHolds() const;
  bool hasRead(llvm::StringRef Path) const;
  void add(const Footprint &Other);

  void write(llvm::raw_ostream &OS) const;
  static Footprint read(llvm::StringRef Bytes);

private:
  class Recorder;
  struct Record {
    /// A letter for its kind, and a path.
    std::string Question;
    uint64_t Answer;
    /// Or 0.
    uint64_t Stamp;
  };

  std::vector<Record> Records;
  /// What the recorder has asked, and what has come from other footprints.
  llvm::StringSet<> Asked, Added;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_FOOTPRINT_H
