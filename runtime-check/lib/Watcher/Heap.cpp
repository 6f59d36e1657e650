// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Logs what the program's own code takes from the host's heap. The standard
/// library's compiled functions do not come here.

#include "Watcher/Watcher.h"
#include <malloc.h>

namespace cuda_tidy::watch {

static void *logAllocation(void *Start, size_t Bytes) {
  if (Start && settings().WatchesHeap)
    logRange(Step::Allocates,
             {addressOf(Start), Bytes, 1, 0, Memory::Heap, false, false});
  return Start;
}

/// Returns whether the memory is to be held back.
static bool logFree(void *Start) {
  if (!Start || !settings().WatchesHeap)
    return false;
  const bool IsHeld = quarantines(malloc_usable_size(Start));
  logRange(IsHeld ? Step::Frees : Step::Releases,
           {addressOf(Start), 0, 1, 0, Memory::Heap, false, false});
  return IsHeld;
}

WRAP_SYMBOL(void *, malloc, size_t Bytes) {
  return logAllocation(REAL(malloc)(Bytes), Bytes);
}

WRAP_SYMBOL(void *, calloc, size_t Count, size_t Size) {
  return logAllocation(REAL(calloc)(Count, Size), Count * Size);
}

WRAP_SYMBOL(void *, realloc, void *Start, size_t Bytes) {
  if (settings().WatchesHeap)
    logRange(Step::Releases,
             {addressOf(Start), 0, 1, 0, Memory::Heap, false, false});
  return logAllocation(REAL(realloc)(Start, Bytes), Bytes);
}

WRAP_SYMBOL(void, free, void *Start) {
  if (!logFree(Start))
    REAL(free)(Start);
}

// `new` and `delete`, for an object and for an array, by their mangled names.

WRAP_SYMBOL(void *, _Znwm, size_t Bytes) {
  return logAllocation(REAL(_Znwm)(Bytes), Bytes);
}

WRAP_SYMBOL(void *, _Znam, size_t Bytes) {
  return logAllocation(REAL(_Znam)(Bytes), Bytes);
}

WRAP_SYMBOL(void, _ZdlPv, void *Start) {
  if (!logFree(Start))
    REAL(_ZdlPv)(Start);
}

WRAP_SYMBOL(void, _ZdaPv, void *Start) {
  if (!logFree(Start))
    REAL(_ZdaPv)(Start);
}

WRAP_SYMBOL(void, _ZdlPvm, void *Start, size_t Bytes) {
  if (!logFree(Start))
    REAL(_ZdlPvm)(Start, Bytes);
}

WRAP_SYMBOL(void, _ZdaPvm, void *Start, size_t Bytes) {
  if (!logFree(Start))
    REAL(_ZdaPvm)(Start, Bytes);
}

} // namespace cuda_tidy::watch
