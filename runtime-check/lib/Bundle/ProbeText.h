// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The text of the probe and of the watcher, which the build embeds.

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBETEXT_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBETEXT_H

#include <vector>

namespace cudatidy::runtime {

struct EmbeddedFile {
  /// Relative to `lib`.
  const char *Path;
  const char *Text;
};

std::vector<EmbeddedFile> probeFiles();

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBETEXT_H
