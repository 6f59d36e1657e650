// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Stands in for the driver and the runtime, so that the watcher and the judges
/// of host code can be tested with no GPU. Memory is the host's, all work is
/// done at once, and kernels do nothing.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <map>

// NOLINTBEGIN(readability-identifier-naming)

struct CUstream_st {
  unsigned Flags;
};

namespace {
struct Allocation {
  size_t Bytes;
  cudaMemoryType Type;
};

std::map<const char *, Allocation> &allocations() {
  static auto *const All = new std::map<const char *, Allocation>;
  return *All;
}

/// Whether the runtime has allocated the bytes, or else none of them.
bool fits(const void *Pointer, size_t Bytes, cudaMemoryType *Type) {
  const auto *Start = static_cast<const char *>(Pointer);
  *Type = cudaMemoryTypeUnregistered;
  for (const auto &[Begin, Known] : allocations())
    if (Begin <= Start && Start < Begin + Known.Bytes) {
      *Type = Known.Type;
      return Start + Bytes <= Begin + Known.Bytes;
    }
  return Start != nullptr;
}

cudaError_t allocate(void **Start, size_t Bytes, cudaMemoryType Type) {
  if (!Start)
    return cudaErrorInvalidValue;
  *Start = std::calloc(Bytes, 1);
  allocations()[static_cast<char *>(*Start)] = {Bytes, Type};
  return *Start ? cudaSuccess : cudaErrorMemoryAllocation;
}

cudaError_t release(void *Start, bool IsPinned) {
  const auto Found = allocations().find(static_cast<char *>(Start));
  if (Found == allocations().end() ||
      (Found->second.Type == cudaMemoryTypeHost) != IsPinned)
    return Start ? cudaErrorInvalidValue : cudaSuccess;
  allocations().erase(Found);
  std::free(Start);
  return cudaSuccess;
}

struct Configuration {
  dim3 Grid, Block;
  size_t SharedBytes;
  void *Stream;
} Pushed;
} // namespace

extern "C" {

CUresult cuInit(unsigned) { return CUDA_SUCCESS; }
CUresult cuDeviceGet(CUdevice *, int) { return CUDA_SUCCESS; }
CUresult cuDriverGetVersion(int *Version) {
  *Version = CUDA_VERSION;
  return CUDA_SUCCESS;
}
CUresult cuDeviceGetName(char *Name, int Size, CUdevice) {
  std::snprintf(Name, Size, "a fake");
  return CUDA_SUCCESS;
}
CUresult cuDeviceGetAttribute(int *Value, CUdevice_attribute Which, CUdevice) {
  *Value = Which == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? 9 : 0;
  return CUDA_SUCCESS;
}

cudaError_t cudaMalloc(void **Start, size_t Bytes) {
  return allocate(Start, Bytes, cudaMemoryTypeDevice);
}
cudaError_t cudaMallocAsync(void **Start, size_t Bytes, cudaStream_t) {
  return cudaMalloc(Start, Bytes);
}
cudaError_t cudaMallocManaged(void **Start, size_t Bytes, unsigned) {
  return allocate(Start, Bytes, cudaMemoryTypeManaged);
}
cudaError_t cudaMallocHost(void **Start, size_t Bytes) {
  return allocate(Start, Bytes, cudaMemoryTypeHost);
}
cudaError_t cudaHostAlloc(void **Start, size_t Bytes, unsigned) {
  return cudaMallocHost(Start, Bytes);
}
cudaError_t cudaFree(void *Start) { return release(Start, /*IsPinned=*/false); }
cudaError_t cudaFreeAsync(void *Start, cudaStream_t) { return cudaFree(Start); }
cudaError_t cudaFreeHost(void *Start) {
  return release(Start, /*IsPinned=*/true);
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *Attributes,
                                     const void *Pointer) {
  fits(Pointer, 0, &Attributes->type);
  return cudaSuccess;
}

cudaError_t cudaMemcpy(void *To, const void *From, size_t Bytes,
                       cudaMemcpyKind Kind) {
  cudaMemoryType Target = {}, Source = {};
  if (!fits(To, Bytes, &Target) || !fits(From, Bytes, &Source) ||
      (Kind == cudaMemcpyHostToDevice &&
       Target == cudaMemoryTypeUnregistered) ||
      (Kind == cudaMemcpyDeviceToHost && Source == cudaMemoryTypeUnregistered))
    return cudaErrorInvalidValue;
  std::memmove(To, From, Bytes);
  return cudaSuccess;
}
cudaError_t cudaMemcpyAsync(void *To, const void *From, size_t Bytes,
                            cudaMemcpyKind Kind, cudaStream_t) {
  return cudaMemcpy(To, From, Bytes, Kind);
}
cudaError_t cudaMemset(void *To, int Value, size_t Bytes) {
  if (cudaMemoryType Type = {}; !fits(To, Bytes, &Type))
    return cudaErrorInvalidValue;
  std::memset(To, Value, Bytes);
  return cudaSuccess;
}
cudaError_t cudaMemsetAsync(void *To, int Value, size_t Bytes, cudaStream_t) {
  return cudaMemset(To, Value, Bytes);
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *Stream, unsigned Flags) {
  *Stream = new CUstream_st{Flags};
  return cudaSuccess;
}
cudaError_t cudaStreamCreate(cudaStream_t *Stream) {
  return cudaStreamCreateWithFlags(Stream, 0);
}
cudaError_t cudaStreamGetFlags(cudaStream_t Stream, unsigned *Flags) {
  *Flags = Stream->Flags;
  return cudaSuccess;
}
cudaError_t cudaStreamGetId(cudaStream_t Stream, unsigned long long *Id) {
  *Id = reinterpret_cast<unsigned long long>(Stream);
  return cudaSuccess;
}
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *Event, unsigned) {
  *Event = reinterpret_cast<cudaEvent_t>(new char);
  return cudaSuccess;
}
cudaError_t cudaEventCreate(cudaEvent_t *Event) {
  return cudaEventCreateWithFlags(Event, 0);
}

const char *cudaGetErrorName(cudaError_t Status) {
  return Status == cudaErrorInvalidValue ? "cudaErrorInvalidValue"
         : Status == cudaErrorInvalidConfiguration
             ? "cudaErrorInvalidConfiguration"
             : "another status";
}
const char *cudaGetErrorString(cudaError_t Status) {
  return cudaGetErrorName(Status);
}

unsigned __cudaPushCallConfiguration(dim3 Grid, dim3 Block, size_t SharedBytes,
                                     void *Stream) {
  Pushed = {Grid, Block, SharedBytes, Stream};
  return 0;
}
cudaError_t __cudaPopCallConfiguration(dim3 *Grid, dim3 *Block,
                                       size_t *SharedBytes, void **Stream) {
  *Grid = Pushed.Grid;
  *Block = Pushed.Block;
  *SharedBytes = Pushed.SharedBytes;
  *Stream = Pushed.Stream;
  return cudaSuccess;
}
cudaError_t cudaLaunchKernel(const void *, dim3, dim3 Block, void **, size_t,
                             cudaStream_t) {
  return Block.x * Block.y * Block.z > 1024 ? cudaErrorInvalidConfiguration
                                            : cudaSuccess;
}
cudaError_t __cudaLaunchKernel(const void *Kernel, dim3 Grid, dim3 Block) {
  return cudaLaunchKernel(Kernel, Grid, Block, nullptr, 0, nullptr);
}

// These succeed whatever they are given. Their headers have other signatures,
// so they go by their symbols.
#define SUCCEEDS(Name)                                                         \
  long fake_##Name() asm(#Name);                                               \
  long fake_##Name() { return 0; }
SUCCEEDS(__cudaGetKernel)
SUCCEEDS(__cudaInitModule)
SUCCEEDS(__cudaRegisterFatBinary)
SUCCEEDS(__cudaRegisterFatBinaryEnd)
SUCCEEDS(__cudaRegisterFunction)
SUCCEEDS(__cudaRegisterVar)
SUCCEEDS(__cudaUnregisterFatBinary)
SUCCEEDS(cudaDeviceSynchronize)
SUCCEEDS(cudaEventRecord)
SUCCEEDS(cudaEventSynchronize)
SUCCEEDS(cudaGetDevice)
SUCCEEDS(cudaGetLastError)
SUCCEEDS(cudaGetSymbolAddress)
SUCCEEDS(cudaGetSymbolSize)
SUCCEEDS(cudaMemcpyToSymbol)
SUCCEEDS(cudaStreamDestroy)
SUCCEEDS(cudaStreamQuery)
SUCCEEDS(cudaStreamSynchronize)
SUCCEEDS(cudaStreamWaitEvent)
}

// NOLINTEND(readability-identifier-naming)
