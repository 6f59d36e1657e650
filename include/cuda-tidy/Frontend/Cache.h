// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Work that is kept on disk from one run to the next.

#ifndef CUDA_TIDY_FRONTEND_CACHE_H
#define CUDA_TIDY_FRONTEND_CACHE_H

#include "cuda-tidy/Frontend/Footprint.h"
#include "llvm/Support/MemoryBuffer.h"

namespace cudatidy {

/// A folder of entries, one to a file. An entry is given out only if it is
/// whole, this very program wrote it, and its footprint still holds. Any number
/// of processes may share the folder. Nothing here fails: what cannot be read
/// or written is done again.
class Cache {
public:
  /// All that the work depends on, apart from the file system.
  using Key = std::vector<std::string>;

  struct Entry {
    std::unique_ptr<llvm::MemoryBuffer> File;
    llvm::StringRef Payload;
    uint64_t Checksum;
    Footprint Needs;
  };

  static constexpr unsigned DefaultMegabytes = 1024;

  Cache(llvm::StringRef Folder, uint64_t MaxBytes);
  static std::string defaultFolder();

  bool isWritable() const { return IsWritable; }
  std::optional<Entry> load(const Key &Name) const;
  void store(const Key &Name, llvm::StringRef Payload,
             const Footprint &Needs) const;

  /// Calls \p Make while no other process does so for \p Name.
  void exclusively(const Key &Name, llvm::function_ref<void()> Make) const;

  /// Removes the entries that were used longest ago, until the rest fit.
  void prune() const;

private:
  std::string pathOf(const Key &Name) const;

  std::string Folder;
  uint64_t MaxBytes;
  /// Stands for the program, its libraries, and what they read from the
  /// environment.
  std::string Setting;
  bool IsWritable;
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_CACHE_H
