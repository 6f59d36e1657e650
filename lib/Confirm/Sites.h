// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Chooses where the probes go, for each kind of claim.

#ifndef CUDA_TIDY_LIB_CONFIRM_SITES_H
#define CUDA_TIDY_LIB_CONFIRM_SITES_H

#include "Probes.h"

namespace cudatidy {

/// What runs.
enum class Scope : uint8_t { Program, Launch, SomeBlocks };

llvm::Expected<std::vector<Probe>>
probesFor(const Units &Code, const Witness &W, const Claim &Claims, Scope Runs);
llvm::Expected<std::vector<Probe>>
probesFor(const Units &Code, const Witness &W, const HostClaim &Claims);

/// The operator that an overflow's oracle redoes, or "cast".
llvm::StringRef operationOf(const clang::Stmt *Written);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CONFIRM_SITES_H
