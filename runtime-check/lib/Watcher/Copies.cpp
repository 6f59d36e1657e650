// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Logs copies and fills. Each is logged before it is made, since one that runs
/// off its buffer can crash.

#include "Watcher/Watcher.h"

namespace cuda_tidy::watch {

namespace {
/// One end of a copy.
struct End {
  const void *Start;
  size_t Pitch = 0;
};

struct Transfer {
  End To;
  /// Null for a fill.
  const End *From;
  size_t Bytes, Rows;
  cudaStream_t Stream;
  bool IsAsync;
};
} // namespace

static cudaMemoryType typeOf(const void *Pointer) {
  cudaPointerAttributes Attributes = {};
  return Pointer &&
                 cudaPointerGetAttributes(&Attributes, Pointer) == cudaSuccess
             ? Attributes.type
             : cudaMemoryTypeUnregistered;
}

/// Where the runtime may or may not wait, this takes it that it does.
static bool blocksHost(const Transfer &T) {
  const cudaMemoryType Target = typeOf(T.To.Start);
  if (T.IsAsync)
    return Target == cudaMemoryTypeUnregistered;
  return Target != cudaMemoryTypeDevice ||
         (T.From && typeOf(T.From->Start) != cudaMemoryTypeDevice);
}

template <typename Function>
static cudaError_t perform(const Transfer &T, Function Real) {
  const auto Held = lock();
  if (isCapturing())
    return Real();
  const auto LogEnd = [&](Step::Kind Is, const End &Which) {
    logRange(Is, {addressOf(Which.Start),
                  T.Bytes,
                  T.Rows,
                  Which.Pitch,
                  {},
                  typeOf(Which.Start) == cudaMemoryTypeUnregistered,
                  false});
  };
  logQueue(Step::Enqueues, T.Stream);
  if (T.From)
    LogEnd(Step::Reads, *T.From);
  LogEnd(Step::Writes, T.To);
  const cudaError_t Status = logResult(Real());
  if (Status == cudaSuccess && blocksHost(T))
    logQueue(Step::SyncsStream, T.Stream);
  return Status;
}

template <typename Function>
static cudaError_t copy(End To, End From, size_t Bytes, size_t Rows,
                        const cudaStream_t *Stream, Function Real) {
  return perform(
      {To, &From, Bytes, Rows, Stream ? *Stream : nullptr, Stream != nullptr},
      Real);
}

template <typename Function>
static cudaError_t fill(End To, size_t Bytes, size_t Rows,
                        const cudaStream_t *Stream, Function Real) {
  return perform(
      {To, nullptr, Bytes, Rows, Stream ? *Stream : nullptr, Stream != nullptr},
      Real);
}

/// The place in a variable of the device, which is logged as an allocation.
static End inSymbol(const void *Symbol, size_t Offset) {
  void *Start = nullptr;
  size_t Bytes = 0;
  if (isCapturing() || cudaGetSymbolAddress(&Start, Symbol) != cudaSuccess ||
      cudaGetSymbolSize(&Bytes, Symbol) != cudaSuccess)
    return {nullptr};
  logRange(Step::Allocates,
           {addressOf(Start), Bytes, 1, 0, Memory::Device, false, false});
  return {static_cast<char *>(Start) + Offset};
}

WRAP(cudaMemcpy, void *To, const void *From, size_t Bytes,
     cudaMemcpyKind Kind) {
  return copy({To}, {From}, Bytes, 1, nullptr,
              [&] { return REAL(cudaMemcpy)(To, From, Bytes, Kind); });
}

WRAP(cudaMemcpyAsync, void *To, const void *From, size_t Bytes,
     cudaMemcpyKind Kind, cudaStream_t Stream) {
  return copy({To}, {From}, Bytes, 1, &Stream, [&] {
    return REAL(cudaMemcpyAsync)(To, From, Bytes, Kind, Stream);
  });
}

WRAP(cudaMemcpy2D, void *To, size_t ToPitch, const void *From, size_t FromPitch,
     size_t Bytes, size_t Rows, cudaMemcpyKind Kind) {
  return copy({To, ToPitch}, {From, FromPitch}, Bytes, Rows, nullptr, [&] {
    return REAL(cudaMemcpy2D)(To, ToPitch, From, FromPitch, Bytes, Rows, Kind);
  });
}

WRAP(cudaMemcpy2DAsync, void *To, size_t ToPitch, const void *From,
     size_t FromPitch, size_t Bytes, size_t Rows, cudaMemcpyKind Kind,
     cudaStream_t Stream) {
  return copy({To, ToPitch}, {From, FromPitch}, Bytes, Rows, &Stream, [&] {
    return REAL(cudaMemcpy2DAsync)(To, ToPitch, From, FromPitch, Bytes, Rows,
                                   Kind, Stream);
  });
}

WRAP(cudaMemcpyToSymbol, const void *Symbol, const void *From, size_t Bytes,
     size_t Offset, cudaMemcpyKind Kind) {
  return copy(inSymbol(Symbol, Offset), {From}, Bytes, 1, nullptr, [&] {
    return REAL(cudaMemcpyToSymbol)(Symbol, From, Bytes, Offset, Kind);
  });
}

WRAP(cudaMemcpyToSymbolAsync, const void *Symbol, const void *From,
     size_t Bytes, size_t Offset, cudaMemcpyKind Kind, cudaStream_t Stream) {
  return copy(inSymbol(Symbol, Offset), {From}, Bytes, 1, &Stream, [&] {
    return REAL(cudaMemcpyToSymbolAsync)(Symbol, From, Bytes, Offset, Kind,
                                         Stream);
  });
}

WRAP(cudaMemcpyFromSymbol, void *To, const void *Symbol, size_t Bytes,
     size_t Offset, cudaMemcpyKind Kind) {
  return copy({To}, inSymbol(Symbol, Offset), Bytes, 1, nullptr, [&] {
    return REAL(cudaMemcpyFromSymbol)(To, Symbol, Bytes, Offset, Kind);
  });
}

WRAP(cudaMemcpyFromSymbolAsync, void *To, const void *Symbol, size_t Bytes,
     size_t Offset, cudaMemcpyKind Kind, cudaStream_t Stream) {
  return copy({To}, inSymbol(Symbol, Offset), Bytes, 1, &Stream, [&] {
    return REAL(cudaMemcpyFromSymbolAsync)(To, Symbol, Bytes, Offset, Kind,
                                           Stream);
  });
}

WRAP(cudaMemset, void *To, int Value, size_t Bytes) {
  return fill({To}, Bytes, 1, nullptr,
              [&] { return REAL(cudaMemset)(To, Value, Bytes); });
}

WRAP(cudaMemsetAsync, void *To, int Value, size_t Bytes, cudaStream_t Stream) {
  return fill({To}, Bytes, 1, &Stream,
              [&] { return REAL(cudaMemsetAsync)(To, Value, Bytes, Stream); });
}

WRAP(cudaMemset2D, void *To, size_t Pitch, int Value, size_t Bytes,
     size_t Rows) {
  return fill({To, Pitch}, Bytes, Rows, nullptr, [&] {
    return REAL(cudaMemset2D)(To, Pitch, Value, Bytes, Rows);
  });
}

WRAP(cudaMemset2DAsync, void *To, size_t Pitch, int Value, size_t Bytes,
     size_t Rows, cudaStream_t Stream) {
  return fill({To, Pitch}, Bytes, Rows, &Stream, [&] {
    return REAL(cudaMemset2DAsync)(To, Pitch, Value, Bytes, Rows, Stream);
  });
}

} // namespace cuda_tidy::watch
