// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The file that a watched program and the runner share: a Header, and then the
/// Steps. It is mapped into memory, so it outlasts a crash.

#ifndef CUDA_RUNTIME_CHECK_LIB_WATCHER_LAYOUT_H
#define CUDA_RUNTIME_CHECK_LIB_WATCHER_LAYOUT_H

#include "Bundle/ProbeLayout.h"
#include <cstdint>

namespace cuda_tidy::watch {

/// The variable of the environment that names the file.
constexpr const char *LogVariable = "CUDA_TIDY_LOG";
constexpr uint64_t MaxSteps = uint64_t(1) << 22;

/// Heap is from malloc or new. Symbol is the host's stand-in for a variable of
/// the device.
enum class Memory : uint8_t { Device, Managed, Pinned, Heap, Symbol };

struct Step {
  enum Kind : uint8_t {
    Empty,
    /// \name With a Range
    /// @{
    Allocates,
    Frees,
    /// The memory is really given back, so anything may take its place.
    Releases,
    /// The ends of the copy or the fill that was enqueued last.
    Reads,
    Writes,
    /// @}
    /// \name With a Queue
    /// @{
    Enqueues,
    RecordsEvent,
    AwaitsEvent,
    SyncsStream,
    SyncsEvent,
    /// @}
    SyncsDevice,
    /// With a Shape. It follows the Enqueues of its stream.
    Launches,
    /// \name With a Record
    /// @{
    HostSaw,
    KernelSaw,
    /// @}
    /// The host begins or ends something that is accused.
    Enters,
    Leaves,
    /// The last kernel logged more than there was room for.
    Overflows,
    /// \name With the Name of an error
    /// @{
    Fails,
    /// The last kernel faulted, or outlasted the time limit.
    Faults,
    Hangs,
    /// A call that the watcher made for itself failed, as after an earlier
    /// fault.
    Breaks
    /// @}
  };
  enum StreamKind : uint8_t { Legacy, Blocking, NonBlocking };

  struct RangeData {
    /// Rows of Bytes each, which start Pitch apart.
    uint64_t Address, Bytes, Rows, Pitch;
    Memory In;
    /// Whether the runtime is done with these bytes when the call returns.
    bool IsStaged;
    /// Whether the free takes its turn in the stream that was enqueued to last.
    bool IsQueued;
  };
  struct QueueData {
    uint64_t Stream, Event;
    StreamKind Sort;
  };
  struct ShapeData {
    unsigned Grid[3], Block[3];
  };

  Kind Is;
  bool IsAccused;
  union {
    RangeData Range;
    QueueData Queue;
    ShapeData Shape;
    /// An access to a buffer has the buffer's address for its number.
    Record Seen;
    char Name[sizeof(Record)];
  };
};

/// What the oracle needs of the watcher.
struct Settings {
  /// Watched, Alignment, Pi and Operation count.
  Control Probe;
  /// The records that one launch may log.
  uint64_t PerLaunch;
  unsigned Seconds;
  /// Whether the host's probes log, and only the accused launches.
  bool WatchesHost;
  bool WatchesHeap;
  /// Whether allocations get guard zones.
  bool Guards;
  /// Whether freed memory is held back, so that no later buffer gets its place.
  bool Quarantines;
};

struct Header {
  Settings Wanted;
  /// The steps that were offered, which can be more than MaxSteps.
  uint64_t Count;
};

} // namespace cuda_tidy::watch

#endif // CUDA_RUNTIME_CHECK_LIB_WATCHER_LAYOUT_H
