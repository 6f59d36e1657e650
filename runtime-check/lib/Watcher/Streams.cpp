// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Logs the calls that put work in order.

#include "Watcher/Watcher.h"
#include <atomic>

namespace cuda_tidy::watch {

static std::atomic<int> Captures = 0;

bool isCapturing() { return Captures > 0; }

void logQueue(Step::Kind Is, cudaStream_t Stream, cudaEvent_t Event) {
  if (isCapturing())
    return;
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  cudaStream_t Named = Stream ? Stream : cudaStreamPerThread;
#else
  cudaStream_t Named = Stream ? Stream : cudaStreamLegacy;
#endif
  // A handle may be given out again, but an ID is not.
  unsigned long long Id = 0;
  unsigned Flags = 0;
  if (Named != cudaStreamLegacy) {
    cudaStreamGetId(Named, &Id);
    cudaStreamGetFlags(Named, &Flags);
  }
  Step Next = {Is, false, {}};
  Next.Queue = {Id, addressOf(Event),
                Named == cudaStreamLegacy         ? Step::Legacy
                : (Flags & cudaStreamNonBlocking) ? Step::NonBlocking
                                                  : Step::Blocking};
  log(Next);
}

static cudaError_t logIfDone(cudaError_t Status, Step::Kind Is,
                             cudaStream_t Stream, cudaEvent_t Event = nullptr) {
  const auto Held = lock();
  if (Status == cudaSuccess)
    logQueue(Is, Stream, Event);
  return Status;
}

WRAP(cudaDeviceSynchronize, void) {
  return logIfDone(REAL(cudaDeviceSynchronize)(), Step::SyncsDevice, nullptr);
}

WRAP(cudaStreamSynchronize, cudaStream_t Stream) {
  return logIfDone(REAL(cudaStreamSynchronize)(Stream), Step::SyncsStream,
                   Stream);
}

WRAP(cudaStreamQuery, cudaStream_t Stream) {
  return logIfDone(REAL(cudaStreamQuery)(Stream), Step::SyncsStream, Stream);
}

WRAP(cudaEventSynchronize, cudaEvent_t Event) {
  return logIfDone(REAL(cudaEventSynchronize)(Event), Step::SyncsEvent, nullptr,
                   Event);
}

WRAP(cudaEventQuery, cudaEvent_t Event) {
  return logIfDone(REAL(cudaEventQuery)(Event), Step::SyncsEvent, nullptr,
                   Event);
}

WRAP(cudaEventRecord, cudaEvent_t Event, cudaStream_t Stream) {
  return logIfDone(REAL(cudaEventRecord)(Event, Stream), Step::RecordsEvent,
                   Stream, Event);
}

WRAP(cudaEventRecordWithFlags, cudaEvent_t Event, cudaStream_t Stream,
     unsigned Flags) {
  return logIfDone(REAL(cudaEventRecordWithFlags)(Event, Stream, Flags),
                   Step::RecordsEvent, Stream, Event);
}

WRAP(cudaStreamWaitEvent, cudaStream_t Stream, cudaEvent_t Event,
     unsigned Flags) {
  return logIfDone(REAL(cudaStreamWaitEvent)(Stream, Event, Flags),
                   Step::AwaitsEvent, Stream, Event);
}

WRAP(cudaHostUnregister, void *Pointer) {
  return logIfDone(REAL(cudaHostUnregister)(Pointer), Step::SyncsDevice,
                   nullptr);
}

WRAP(cudaStreamBeginCapture, cudaStream_t Stream, cudaStreamCaptureMode Mode) {
  const auto Held = lock();
  const cudaError_t Status = REAL(cudaStreamBeginCapture)(Stream, Mode);
  Captures += Status == cudaSuccess;
  return Status;
}

WRAP(cudaStreamEndCapture, cudaStream_t Stream, cudaGraph_t *Graph) {
  const auto Held = lock();
  Captures -= isCapturing();
  return REAL(cudaStreamEndCapture)(Stream, Graph);
}

/// What a graph waits for cannot be seen, so it counts as a wait for all.
WRAP(cudaGraphLaunch, cudaGraphExec_t Graph, cudaStream_t Stream) {
  return logIfDone(REAL(cudaGraphLaunch)(Graph, Stream), Step::SyncsDevice,
                   nullptr);
}

} // namespace cuda_tidy::watch
