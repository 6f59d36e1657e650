// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The text of the probe's headers, which the build embeds.

#ifndef CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBETEXT_H
#define CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBETEXT_H

namespace cudatidy::runtime {

extern const char *const ProbeText;
extern const char *const ProbeLayoutText;

} // namespace cudatidy::runtime

#endif // CUDA_RUNTIME_CHECK_LIB_BUNDLE_PROBETEXT_H
