// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Report/WriteWhole.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace cudatidy {

Error writeWhole(StringRef File, StringRef Text) {
  const auto Write = [&](raw_ostream &OS) -> Error {
    OS << Text;
    OS.flush();
    // writeToOutput would put a short file in place without looking.
    auto *Stream = dynamic_cast<raw_fd_ostream *>(&OS);
    if (!Stream || !Stream->has_error())
      return Error::success();
    const std::error_code Failure = Stream->error();
    Stream->clear_error();
    return createFileError(File, Failure);
  };
  // A pipe or a device is written to, and so is what a link points to.
  if (sys::fs::file_status Status;
      !sys::fs::status(File, Status) && sys::fs::is_other(Status)) {
    std::error_code Failure;
    raw_fd_ostream OS(File, Failure);
    return Failure ? createFileError(File, Failure) : Write(OS);
  }
  SmallString<256> Target;
  return writeToOutput(sys::fs::is_symlink_file(File) &&
                               !sys::fs::real_path(File, Target)
                           ? Target.str()
                           : File,
                       Write);
}

} // namespace cudatidy
