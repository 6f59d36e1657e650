// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the host and earlier kernels have written to a device buffer.

#ifndef CUDA_TIDY_LIB_CHECKS_UNINITIALIZED_FRESHBUFFERS_H
#define CUDA_TIDY_LIB_CHECKS_UNINITIALIZED_FRESHBUFFERS_H

#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// That the bytes of \p A have not been written since their allocation, when
/// \p L starts. Null if they may have been.
Term isFreshAt(const HostRun &Host, const Launch &L, const Access &A);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_UNINITIALIZED_FRESHBUFFERS_H
