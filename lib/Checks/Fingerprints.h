// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Recognises a device run after an edit to another kernel.

#ifndef CUDA_TIDY_LIB_CHECKS_FINGERPRINTS_H
#define CUDA_TIDY_LIB_CHECKS_FINGERPRINTS_H

#include "cuda-tidy/Executor/Model.h"

namespace cudatidy {

/// For each run, a hash of all that a check of it can depend on:
/// - \p Setting, and all text that was parsed, less the bodies of kernels;
/// - the bodies that the run enters;
/// - its terms. Other kernels bear on those through what is known of the whole
///   program, as that a variable never changes;
/// - the same for every launch of its host run, since a check may ask what an
///   earlier kernel has written.
llvm::DenseMap<const DeviceRun *, std::string>
fingerprintsOf(const Model &M, llvm::StringRef Setting);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_FINGERPRINTS_H
