// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Bundle/Launch.h"
#include "Bundle/KernelName.h"
#include "Gpu/Driver.h"
#include "Support/Text.h"
#include <cstring>

namespace cudatidy::runtime {

using cuda_tidy::Control;
using cuda_tidy::Placement;

constexpr size_t LogCapacity = size_t(1) << 22;
/// The memory on each side of a buffer, which absorbs strays that have no
/// probe.
constexpr size_t GuardBytes = size_t(16) << 20;
/// The empty addresses beyond that. A wrapped 32-bit index into elements of up
/// to 32 bytes lands in them, so it cannot be taken for an access to another
/// buffer.
constexpr size_t MarginBytes = size_t(1) << 37;

static void checkFits(const Replay &Plan) {
  size_t Free = 0, Total = 0;
  require(cudaMemGetInfo(&Free, &Total), "cannot use the GPU");
  double Needed = 0;
  for (const Buffer &B : Plan.Buffers)
    Needed += static_cast<double>(B.Bytes + 3 * GuardBytes);
  if (Needed > static_cast<double>(Free))
    throw Error(format("the witness is too large for the card: it needs %.1f "
                       "GB and %.1f GB are free",
                       Needed / 1e9, static_cast<double>(Free) / 1e9));
  for (const uint64_t Extent :
       {Plan.Grid[0], Plan.Grid[1], Plan.Grid[2], Plan.Block[0], Plan.Block[1],
        Plan.Block[2], Plan.SharedBytes})
    if (Extent > INT32_MAX)
      throw Error(
          "the witness is too large for the card: its launch has a size of " +
          std::to_string(Extent));
}

/// Allocates \p B and its guard zones as zeroed device memory.
static Placement place(const Buffer &B) {
  const std::string Failure = "cannot allocate '" + B.Name + "'";
  // GuardBytes is a multiple of the granularity of mappings.
  const size_t Bytes =
      (B.Bytes + GuardBytes - 1) / GuardBytes * GuardBytes + 2 * GuardBytes;
  CUdeviceptr Reserved = 0;
  require(
      DRIVER(cuMemAddressReserve)(&Reserved, Bytes + 2 * MarginBytes, 0, 0, 0),
      Failure);
  const CUdeviceptr Mapped = Reserved + MarginBytes, Data = Mapped + GuardBytes;

  CUmemAllocationProp Properties = {};
  Properties.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  Properties.location = {CU_MEM_LOCATION_TYPE_DEVICE, 0};
  const CUmemAccessDesc Access = {Properties.location,
                                  CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  CUmemGenericAllocationHandle Memory = 0;
  require(DRIVER(cuMemCreate)(&Memory, Bytes, &Properties, 0), Failure);
  require(DRIVER(cuMemMap)(Mapped, Bytes, 0, Memory, 0), Failure);
  require(DRIVER(cuMemSetAccess)(Mapped, Bytes, &Access, 1), Failure);
  require(DRIVER(cuMemsetD8)(Mapped, 0, Bytes), Failure);
  return {{Data, Data + B.Bytes},
          {Mapped, Mapped + Bytes},
          {Reserved, Mapped + Bytes + MarginBytes}};
}

static CUfunction loadKernel(CUmodule Module, const std::string &Name) {
  const std::string Failure = "cannot load the kernel";
  unsigned Count = 0;
  require(DRIVER(cuModuleGetFunctionCount)(&Count, Module), Failure);
  std::vector<CUfunction> Functions(Count);
  if (Count > 0)
    require(DRIVER(cuModuleEnumerateFunctions)(Functions.data(), Count, Module),
            Failure);
  std::vector<std::string> Symbols;
  for (CUfunction Function : Functions) {
    const char *Symbol = nullptr;
    require(DRIVER(cuFuncGetName)(&Symbol, Function), Failure);
    Symbols.emplace_back(Symbol);
  }
  CUfunction Kernel = Functions[findKernel(Name, Symbols)];
  require(DRIVER(cuFuncLoad)(Kernel), Failure);
  return Kernel;
}

/// The bytes of each of the kernel's parameters.
static std::vector<std::string>
fillParameters(CUfunction Kernel, const Replay &Plan,
               const std::vector<Placement> &Buffers) {
  std::vector<std::string> Parameters;
  size_t Offset = 0, Size = 0;
  while (DRIVER(cuFuncGetParamInfo)(Kernel, Parameters.size(), &Offset,
                                    &Size) == CUDA_SUCCESS)
    Parameters.emplace_back(Size, '\0');
  for (const Argument &A : Plan.Arguments) {
    std::string Bytes = A.Bytes;
    if (A.PointsInto) {
      const uint64_t Address = Buffers[*A.PointsInto].Data.Begin + A.At;
      Bytes.assign(reinterpret_cast<const char *>(&Address), sizeof Address);
    }
    if (A.Parameter >= Parameters.size() ||
        A.Offset + Bytes.size() > Parameters[A.Parameter].size())
      throw Error(
          format("the kernel has no room for %s at offset %zu of parameter %zu",
                 countOf(Bytes.size(), "byte").c_str(), A.Offset, A.Parameter));
    Parameters[A.Parameter].replace(A.Offset, Bytes.size(), Bytes);
  }
  return Parameters;
}

/// The log is in host memory, where it outlives a context that a fault spoils.
static Control makeControl(const Oracle &O,
                           const std::vector<Placement> &Buffers) {
  const std::string Failure = "cannot set up the probe";
  const size_t LogBytes = LogCapacity * sizeof(Record),
               TableBytes = Buffers.size() * sizeof(Placement);
  void *Log = nullptr, *Table = nullptr;
  require(cudaHostAlloc(&Log, LogBytes, cudaHostAllocMapped), Failure);
  std::memset(Log, 0, LogBytes);
  require(cudaMalloc(&Table, TableBytes), Failure);
  require(cudaMemcpy(Table, Buffers.data(), TableBytes, cudaMemcpyHostToDevice),
          Failure);

  Control Probe = {};
  Probe.Records = static_cast<Record *>(Log);
  Probe.Capacity = LogCapacity;
  Probe.Buffers = static_cast<const Placement *>(Table);
  Probe.BufferCount = Buffers.size();
  Probe.OnlyStrays = O.Looks == Oracle::Overrun;
  Probe.Pi = O.Pi;
  return Probe;
}

static void start(CUfunction Kernel, const Replay &Plan,
                  std::vector<std::string> Parameters) {
  const std::string Failure = "the card refuses the launch";
  std::vector<void *> Pointers;
  Pointers.reserve(Parameters.size());
  for (std::string &Parameter : Parameters)
    Pointers.push_back(Parameter.data());
  require(DRIVER(cuFuncSetAttribute)(
              Kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
              static_cast<int>(Plan.SharedBytes)),
          Failure);
  require(DRIVER(cuLaunchKernel)(Kernel, Plan.Grid[0], Plan.Grid[1],
                                 Plan.Grid[2], Plan.Block[0], Plan.Block[1],
                                 Plan.Block[2], Plan.SharedBytes, nullptr,
                                 Pointers.data(), nullptr),
          Failure);
}

static ProbeLog collect(Control Probe, CUdeviceptr OnDevice) {
  ProbeLog Log;
  if (const cudaError_t Status = cudaDeviceSynchronize(); Status != cudaSuccess)
    Log.Interruption =
        format("the kernel faulted: %s", cudaGetErrorString(Status));
  else
    require(DRIVER(cuMemcpyDtoH)(&Probe, OnDevice, sizeof Probe),
            "cannot read the probe back");
  if (Probe.Offered > LogCapacity)
    Log.Interruption = format("the probe had room for only %zu of %llu records",
                              LogCapacity, Probe.Offered);
  Log.Inside = Probe.Inside;
  const size_t Slots = Log.Interruption.empty() ? Probe.Offered : LogCapacity;
  for (size_t I = 0; I < Slots; ++I)
    if (Probe.Records[I].Is != Record::Empty)
      Log.Records.push_back(Probe.Records[I]);
  return Log;
}

ProbeLog launch(const Replay &Plan, const std::string &Cubin) {
  require(cudaSetDevice(0), "cannot use the GPU");
  checkFits(Plan);
  CUmodule Module = nullptr;
  require(DRIVER(cuModuleLoadData)(&Module, Cubin.data()),
          "cannot load the compiled source");
  CUfunction Kernel = loadKernel(Module, Plan.Kernel);

  std::vector<Placement> Buffers;
  Buffers.reserve(Plan.Buffers.size());
  for (const Buffer &B : Plan.Buffers)
    Buffers.push_back(place(B));
  const Control Probe = makeControl(Plan.Question, Buffers);
  CUdeviceptr OnDevice = 0;
  require(
      DRIVER(cuModuleGetGlobal)(&OnDevice, nullptr, Module, "CudaTidyControl"),
      "cannot find the probe");
  require(DRIVER(cuMemcpyHtoD)(OnDevice, &Probe, sizeof Probe),
          "cannot set up the probe");

  start(Kernel, Plan, fillParameters(Kernel, Plan, Buffers));
  return collect(Probe, OnDevice);
}

} // namespace cudatidy::runtime
