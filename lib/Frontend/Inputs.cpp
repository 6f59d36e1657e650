// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Inputs.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace cudatidy {

/// Those hold probed copies of the sources.
static bool isBundle(StringRef Folder) {
  const auto Manifest = MemoryBuffer::getFile(Folder + "/manifest.json");
  return Manifest && (*Manifest)->getBuffer().contains("\"cuda-tidy-bundle\"");
}

static Error scan(StringRef Directory, std::vector<std::string> &Files) {
  std::vector<std::string> Headers;
  std::error_code Failure;
  for (fs::recursive_directory_iterator
           Entry(Directory, Failure, /*follow_symlinks=*/false),
       End;
       Entry != End && !Failure; Entry.increment(Failure)) {
    const StringRef Path = Entry->path();
    if (sys::path::filename(Path).starts_with(".") ||
        (Entry->type() == fs::file_type::directory_file && isBundle(Path)))
      Entry.no_push();
    else if (Path.ends_with(".cu") && !fs::is_directory(Path))
      Files.push_back(Path.str());
    else if (Path.ends_with(".cuh"))
      Headers.push_back(Path.str());
  }
  if (Failure)
    return createFileError(Directory, Failure);
  // Headers are checked through the files that include them, if there are any.
  if (Files.empty())
    Files = std::move(Headers);
  if (Files.empty())
    return createFileError(Directory,
                           createStringError("no .cu or .cuh files in it"));
  llvm::sort(Files);
  return Error::success();
}

Error collectInputs(ArrayRef<std::string> Paths,
                    std::vector<std::string> &Files) {
  Error Failures = Error::success();
  const auto Fail = [&](Error E) {
    Failures = joinErrors(std::move(Failures), std::move(E));
  };
  std::set<fs::UniqueID> Seen;
  for (const std::string &Path : Paths) {
    std::vector<std::string> Found;
    if (fs::is_directory(Path))
      Fail(scan(Path, Found));
    else
      Found.push_back(Path);
    for (std::string &File : Found) {
      fs::UniqueID Identity;
      if (const std::error_code Missing = fs::getUniqueID(File, Identity))
        Fail(createFileError(File, Missing));
      else if (Seen.insert(Identity).second)
        Files.push_back(std::move(File));
    }
  }
  return Failures;
}

} // namespace cudatidy
