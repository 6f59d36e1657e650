// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Bundle/Launch.h"
#include "Bundle/KernelName.h"
#include "Gpu/Driver.h"
#include "Support/Text.h"
#include <algorithm>
#include <cstring>
#include <poll.h>

namespace cudatidy::runtime {

using cuda_tidy::Context;
using cuda_tidy::Control;
using cuda_tidy::Placement;

constexpr size_t LogCapacity = size_t(1) << 22;
constexpr size_t ContextCount = size_t(1) << 20;
constexpr size_t ScratchBytes = size_t(1) << 20;
/// The memory on each side of a buffer, which absorbs strays that have no
/// probe.
constexpr size_t GuardBytes = size_t(16) << 20;
/// The empty addresses beyond that. A wrapped 32-bit index into elements of up
/// to 32 bytes lands in them, so it cannot be taken for an access to another
/// buffer.
constexpr size_t MarginBytes = size_t(1) << 37;

constexpr const char *SetUpFailure = "cannot set up the probe";

static void checkMemory(const Replay &Plan) {
  size_t Free = 0, Total = 0;
  require(DRIVER(cuMemGetInfo)(&Free, &Total), "cannot use the GPU");
  double Needed = 0;
  for (const Buffer &B : Plan.Buffers)
    Needed += static_cast<double>(B.Bytes + 3 * GuardBytes);
  if (Needed > static_cast<double>(Free))
    throw Error(format("the witness is too large for the card: it needs %.1f "
                       "GB and %.1f GB are free",
                       Needed / 1e9, static_cast<double>(Free) / 1e9));
}

static void checkExtents(const Replay &Plan, uint64_t Most) {
  for (const uint64_t Extent :
       {Plan.Grid[0], Plan.Grid[1], Plan.Grid[2], Plan.Block[0], Plan.Block[1],
        Plan.Block[2], Plan.SharedBytes})
    if (Extent > Most)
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

static CUdeviceptr allocateZeroes(size_t Bytes) {
  CUdeviceptr Memory = 0;
  require(DRIVER(cuMemAlloc)(&Memory, Bytes), SetUpFailure);
  require(DRIVER(cuMemsetD8)(Memory, 0, Bytes), SetUpFailure);
  return Memory;
}

template <typename T> static T *pointerTo(CUdeviceptr Address) {
  return reinterpret_cast<T *>(Address); // NOLINT(performance-no-int-to-ptr)
}

template <typename T> static const T *upload(const std::vector<T> &Elements) {
  if (Elements.empty())
    return nullptr;
  const size_t Bytes = Elements.size() * sizeof(T);
  const CUdeviceptr Copy = allocateZeroes(Bytes);
  require(DRIVER(cuMemcpyHtoD)(Copy, Elements.data(), Bytes), SetUpFailure);
  return pointerTo<T>(Copy);
}

/// The log is in host memory, where it outlives a context that a fault spoils.
static Control makeControl(const Replay &Plan,
                           const std::vector<Placement> &Buffers) {
  const size_t LogBytes = LogCapacity * sizeof(Record);
  void *Log = nullptr;
  require(DRIVER(cuMemHostAlloc)(&Log, LogBytes, CU_MEMHOSTALLOC_DEVICEMAP),
          SetUpFailure);
  std::memset(Log, 0, LogBytes);
  std::vector<unsigned long long> Blocks;
  Blocks.reserve(Plan.Blocks.size());
  for (const auto &[X, Y, Z] : Plan.Blocks)
    Blocks.push_back(X + Plan.Grid[0] * (Y + Plan.Grid[1] * Z));

  Control Probe = {};
  Probe.Watched = interestOf(Plan.Question);
  Probe.Records = static_cast<Record *>(Log);
  Probe.Capacity = LogCapacity;
  Probe.Placements = upload(Buffers);
  Probe.BufferCount = Buffers.size();
  Probe.Blocks = upload(Blocks);
  Probe.BlockCount = Blocks.size();
  Probe.SharedBytes = Plan.SharedBytes;
  Probe.Alignment = Plan.Question.Alignment;
  Probe.Pi = Plan.Question.Pi;
  Probe.Operation = Plan.Question.Operation[0];
  if (Probe.Watched == Control::Arrays || Probe.Watched == Control::Overflows) {
    Probe.Contexts =
        pointerTo<Context>(allocateZeroes(ContextCount * sizeof(Context)));
    Probe.ContextCount = ContextCount;
    const CUdeviceptr Scratch = allocateZeroes(ScratchBytes);
    Probe.Scratch = {Scratch, Scratch + ScratchBytes};
  }
  return Probe;
}

/// Gives each cell of a table a slice of its own, so that no two alias.
static void fillTable(const Replay &Plan, const PointerTable &Table,
                      const std::vector<Placement> &Buffers) {
  const Buffer &Cells = Plan.Buffers[Table.BufferIndex];
  const CUdeviceptr Start = Buffers[Table.BufferIndex].Data.Begin;
  const std::string Failure = "cannot fill '" + Cells.Name + "'";
  const int64_t Slice = Plan.Buffers[Table.PointsInto].Bytes / Table.Count;
  for (int64_t I = 0; I < Table.Count; ++I) {
    const uint64_t Address = Buffers[Table.PointsInto].Data.Begin + I * Slice;
    require(DRIVER(cuMemcpyHtoD)(Start + Table.Offset + I * Table.Stride,
                                 &Address, sizeof Address),
            Failure);
  }
}

static CUresult allowSharedBytes(CUfunction Kernel, int Bytes) {
  return DRIVER(cuFuncSetAttribute)(
      Kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, Bytes);
}

static CUresult start(CUfunction Kernel, const Replay &Plan,
                      std::vector<std::string> Parameters) {
  std::vector<void *> Pointers;
  Pointers.reserve(Parameters.size());
  for (std::string &Parameter : Parameters)
    Pointers.push_back(Parameter.data());
  const Triple &Grid = Plan.Grid, &Block = Plan.Block;
  // A grid barrier needs a cooperative launch, which only a grid that fits on
  // the card at once can have. It would wait for idle blocks for ever.
  const Oracle::Kind Looks = Plan.Question.Looks;
  if (Looks >= Oracle::Race && Looks != Oracle::Refused &&
      Plan.Blocks.empty() &&
      DRIVER(cuLaunchCooperativeKernel)(
          Kernel, Grid[0], Grid[1], Grid[2], Block[0], Block[1], Block[2],
          Plan.SharedBytes, nullptr, Pointers.data()) == CUDA_SUCCESS)
    return CUDA_SUCCESS;
  return DRIVER(cuLaunchKernel)(Kernel, Grid[0], Grid[1], Grid[2], Block[0],
                                Block[1], Block[2], Plan.SharedBytes, nullptr,
                                Pointers.data(), nullptr);
}

/// Asks for the launch with null pointers, and does not wait for the kernel.
static ProbeLog tryLaunch(CUfunction Kernel, const Replay &Plan) {
  ProbeLog Log;
  Log.OptInFailed =
      Plan.OptIn && allowSharedBytes(Kernel, *Plan.OptIn) != CUDA_SUCCESS;
  const std::vector<Placement> Nowhere(Plan.Buffers.size());
  if (const CUresult Status =
          start(Kernel, Plan, fillParameters(Kernel, Plan, Nowhere));
      Status != CUDA_SUCCESS) {
    const char *Name = nullptr;
    DRIVER(cuGetErrorName)(Status, &Name);
    Log.Refusal = Name ? Name : "an unknown error";
  }
  return Log;
}

static bool isWhole(const Record &R) {
  Record::Kind Is = Record::Empty;
  __atomic_load(&R.Is, &Is, __ATOMIC_ACQUIRE);
  return Is != Record::Empty;
}

/// Returns why it gave up on the kernel, or nothing once that has stopped.
static std::string await(const Control &Probe, std::chrono::seconds Patience) {
  const auto Deadline = std::chrono::steady_clock::now() + Patience;
  while (DRIVER(cuStreamQuery)(nullptr) == CUDA_ERROR_NOT_READY) {
    if (isWhole(Probe.Records[LogCapacity - 1]))
      return format("the probe had room for only %zu records", LogCapacity);
    if (std::chrono::steady_clock::now() > Deadline)
      return "the kernel did not end within " +
             countOf(Patience.count(), "second");
    poll(nullptr, 0, 1);
  }
  return "";
}

/// Waits for the kernel and reads \p Probe back. Returns why records are
/// missing, if any are.
static std::string finish(Control &Probe, CUdeviceptr OnDevice) {
  if (const CUresult Status = DRIVER(cuStreamSynchronize)(nullptr);
      Status != CUDA_SUCCESS)
    return "the kernel faulted: " + describe(Status);
  require(DRIVER(cuMemcpyDtoH)(&Probe, OnDevice, sizeof Probe),
          "cannot read the probe back");
  if (Probe.Offered > LogCapacity)
    return format("the probe had room for only %zu of %llu records",
                  LogCapacity, Probe.Offered);
  return "";
}

static ProbeLog collect(Control Probe, CUdeviceptr OnDevice,
                        std::optional<std::chrono::seconds> Patience) {
  ProbeLog Log;
  if (Patience)
    Log.Interruption = await(Probe, *Patience);
  if (Log.Interruption.empty())
    Log.Interruption = finish(Probe, OnDevice);
  Log.Inside = Probe.Inside;
  // The kernel may still be writing. Going backwards, a record that is seen
  // comes with all that its thread logged before it.
  for (size_t I = Log.Interruption.empty() ? Probe.Offered : LogCapacity;
       I-- > 0;)
    if (isWhole(Probe.Records[I]))
      Log.Records.push_back(Probe.Records[I]);
  std::reverse(Log.Records.begin(), Log.Records.end());
  return Log;
}

ProbeLog launch(const Replay &Plan, const std::string &Cubin,
                std::optional<std::chrono::seconds> Patience) {
  CUcontext Primary = nullptr;
  require(DRIVER(cuDevicePrimaryCtxRetain)(&Primary, firstDevice()),
          "cannot use the GPU");
  require(DRIVER(cuCtxSetCurrent)(Primary), "cannot use the GPU");
  const bool ToBeRefused = Plan.Question.Looks == Oracle::Refused;
  if (!ToBeRefused)
    checkMemory(Plan);
  checkExtents(Plan, ToBeRefused ? UINT32_MAX : INT32_MAX);
  CUmodule Module = nullptr;
  require(DRIVER(cuModuleLoadData)(&Module, Cubin.data()),
          "cannot load the compiled source");
  CUfunction Kernel = loadKernel(Module, Plan.Kernel);
  if (ToBeRefused)
    return tryLaunch(Kernel, Plan);

  std::vector<Placement> Buffers;
  Buffers.reserve(Plan.Buffers.size());
  for (const Buffer &B : Plan.Buffers)
    Buffers.push_back(place(B));
  for (const PointerTable &Table : Plan.Tables)
    fillTable(Plan, Table, Buffers);
  for (const Contents &C : Plan.Memory)
    require(DRIVER(cuMemcpyHtoD)(Buffers[C.BufferIndex].Data.Begin + C.Offset,
                                 C.Bytes.data(), C.Bytes.size()),
            "cannot fill '" + Plan.Buffers[C.BufferIndex].Name + "'");
  const Control Probe = makeControl(Plan, Buffers);
  CUdeviceptr OnDevice = 0;
  require(
      DRIVER(cuModuleGetGlobal)(&OnDevice, nullptr, Module, "CudaTidyControl"),
      "cannot find the probe");
  require(DRIVER(cuMemcpyHtoD)(OnDevice, &Probe, sizeof Probe), SetUpFailure);

  const std::string Refusal = "the card refuses the launch";
  std::vector<std::string> Parameters = fillParameters(Kernel, Plan, Buffers);
  require(allowSharedBytes(Kernel, static_cast<int>(Plan.SharedBytes)),
          Refusal);
  require(start(Kernel, Plan, std::move(Parameters)), Refusal);
  ProbeLog Log = collect(Probe, OnDevice, Patience);
  for (const Placement &B : Buffers)
    Log.Addresses.push_back(B.Data.Begin);
  return Log;
}

} // namespace cudatidy::runtime
