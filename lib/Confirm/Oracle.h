// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the runner is asked about a kernel.

#ifndef CUDA_TIDY_LIB_CONFIRM_ORACLE_H
#define CUDA_TIDY_LIB_CONFIRM_ORACLE_H

#include "cuda-tidy/Checks/Finding.h"
#include "llvm/Support/JSON.h"

namespace cudatidy {

/// The claim that measures the damage, or why no probe can.
llvm::Expected<Claim> harmOf(const Witness &W, const Claim &Claims);

/// Whether the oracle is about the buffer that the claim Touches.
bool watchesBuffer(const Claim &Claims);

/// The oracle, but for its buffer.
llvm::json::Object oracleFor(const DeviceRun &Run, const Claim &Claims);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_ORACLE_H
