// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Where a pointer is known to point.

#ifndef CUDA_TIDY_LIB_CHECKS_MEMORYSPACE_SPACES_H
#define CUDA_TIDY_LIB_CHECKS_MEMORYSPACE_SPACES_H

#include "../Work.h"

namespace cudatidy {

enum class Space : uint8_t {
  Unknown,
  /// The pointer is null, or was never set.
  None,
  Pageable,
  Pinned,
  Managed,
  Device,
  /// The host's stand-in for a `__device__` or `__constant__` variable.
  Symbol,
};

/// Where \p Buffer, which the host knows, lies at the time of \p Now.
Space spaceOf(const HostRun &Host, const Region &Buffer, const Event &Now);

/// "host memory from malloc", "device memory".
std::string describe(Space Where, const Region &Buffer);

/// Points to where \p Buffer was allocated or declared.
void noteOrigin(Finding &F, const Region &Buffer);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_MEMORYSPACE_SPACES_H
