// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Whether a value that was read goes into a result.

#ifndef CUDA_TIDY_LIB_CHECKS_FLOW_H
#define CUDA_TIDY_LIB_CHECKS_FLOW_H

#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// The first source that the value of \p T certainly depends on, or null.
/// \p Decide says which way a test goes, if that is known.
Term sourceIn(Term T, llvm::function_ref<bool(Term)> IsSource,
              llvm::function_ref<std::optional<bool>(Term)> Decide = nullptr);

/// Whether the value of \p T depends on \p Source, whichever way tests go.
bool needs(Term T, Term Source);

/// Whether what \p Read gets goes into global memory, back into its own buffer,
/// into a sum or into a subscript. People often load what they then discard.
bool isUsed(const DeviceRun &Run, const Access &Read);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_FLOW_H
