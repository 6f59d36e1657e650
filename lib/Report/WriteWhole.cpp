// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Report/WriteWhole.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace cudatidy {

Error writeWhole(StringRef File, StringRef Text) {
  return writeToOutput(File, [&](raw_ostream &OS) -> Error {
    OS << Text;
    OS.flush();
    // writeToOutput would put a short file in place without looking.
    auto *Stream = dynamic_cast<raw_fd_ostream *>(&OS);
    if (!Stream || !Stream->has_error())
      return Error::success();
    const std::error_code Failure = Stream->error();
    Stream->clear_error();
    return createFileError(File, Failure);
  });
}

} // namespace cudatidy
