// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What device buffers hold when a kernel starts.

#ifndef CUDA_TIDY_TRACE_CONTENTS_H
#define CUDA_TIDY_TRACE_CONTENTS_H

#include "cuda-tidy/Trace/Trace.h"

namespace cudatidy {

/// Whether \p Run may write to \p Buffer in a way that its accesses to it do
/// not show.
bool mayWriteUnseen(const DeviceRun &Run, const Region *Buffer);
/// Whether it may write to it at all. A kernel that was not run may.
bool mayWrite(const DeviceRun *Run, const Region *Buffer);

/// What the host has put in \p Buffer by the time of \p L, or null if that is
/// unknown. The launches before \p L must have been run.
const KnownBytes *contentsAt(const HostRun &Host, const Launch &L,
                             const Region *Buffer);

/// Fills in the contents of \p Run.
void findContents(DeviceRun &Run);

} // namespace cudatidy

#endif // CUDA_TIDY_TRACE_CONTENTS_H
