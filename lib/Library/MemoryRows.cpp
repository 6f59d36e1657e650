// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The calls that allocate, copy and fill memory, in CUDA and in C.

#include "Rows.h"

using namespace clang;

namespace cudatidy {

/// What every current card rounds a pitch up to.
constexpr Int PitchAlignment = 512;

/// Records \p Part, with the pointer that argument \p Index spells.
static void record(Effects &Run, const Call &C, unsigned Index,
                   MemoryRange Part) {
  const Expr *Written = C.Written[Index]->IgnoreParenCasts();
  const auto Inner = [](QualType Type) {
    return Type.isNull() || !Type->isPointerType() ? QualType()
                                                   : Type->getPointeeType();
  };
  Part.Pointer = Written;
  if (Part.Action == MemoryRange::Allocates) {
    Part.Element = Inner(Inner(Written->getType()));
    if (const auto *Address = dyn_cast<UnaryOperator>(Written);
        Address && Address->getOpcode() == UO_AddrOf)
      Part.Pointer = Address->getSubExpr()->IgnoreParens();
  } else if (Written->getType()->isArrayType()) {
    Part.Element = Run.ast().getBaseElementType(Written->getType());
  } else {
    Part.Element = Inner(Written->getType());
  }
  if (!Part.Element.isNull() && sizeOf(Run.ast(), Part.Element) == 0)
    Part.Element = {};
  Run.touchRange(Part, C.At);
}

void noteAllocation(Effects &Run, const Call &C, Value Start,
                    std::optional<unsigned> Index) {
  const MemoryRange Whole{{}, MemoryRange::Allocates, Start, nullptr,
                          {}, Start.Base->Bytes};
  if (Index)
    record(Run, C, *Index, Whole);
  else
    Run.touchRange(Whole, C.At);
}

static std::optional<Value> allocateOnHeap(Effects &Run, const Call &C) {
  Term Bytes = C.Arguments[0].Number;
  for (const Value &Factor : llvm::drop_begin(C.Arguments))
    Bytes = Bytes * Factor.Number;
  const Value Start = Run.allocate(
      Run.onDevice() ? Region::Unknown : Region::Host, Bytes, C.At);
  noteAllocation(Run, C, Start, std::nullopt);
  return Start;
}

static std::optional<Value> release(Effects &Run, const Call &C) {
  Run.release(C.Arguments[0], C.At);
  // Whether one of the runtime's waits is up to the other rows.
  return C.ResultType->isVoidType() ? std::optional(Value{}) : std::nullopt;
}

template <Region::Kind Space>
static std::optional<Value> allocate(Effects &Run, const Call &C) {
  const Term Bytes = C.Arguments[1].Number;
  const Value Start = Run.allocate(Space, Bytes, C.At);
  Run.write(C.Arguments[0], Run.ast().VoidPtrTy, Start, C.At);
  noteAllocation(Run, C, Start, 0);
  return succeed(Run, C);
}

/// The driver's addresses are integers.
template <Region::Kind Space>
static std::optional<Value> allocateInDriver(Effects &Run, const Call &C) {
  const Value Start = Run.allocate(Space, C.Arguments[1].Number, C.At);
  Run.write(C.Arguments[0], pointeeOf(C, 0),
            Run.convert(Start, pointeeOf(C, 0), C.At), C.At);
  noteAllocation(Run, C, Start, 0);
  return succeed(Run, C);
}

static std::optional<Value> allocatePitched(Effects &Run, const Call &C) {
  const Term Width = C.Arguments[2].Number, Rows = C.Arguments[3].Number;
  const Term Pitch = Run.terms().cast((Width + (PitchAlignment - 1)) /
                                          PitchAlignment * PitchAlignment,
                                      sym::U64);
  const Value Start = Run.allocate(Region::Device, Pitch * Rows, C.At);
  Run.write(C.Arguments[0], Run.ast().VoidPtrTy, Start, C.At);
  Run.write(C.Arguments[1], Run.ast().getSizeType(), {Pitch}, C.At);
  record(Run, C, 0,
         {{}, MemoryRange::Allocates, Start, nullptr, {}, Width, Rows, Pitch});
  return succeed(Run, C);
}

/// Mapped memory is one buffer under two addresses.
static std::optional<Value> mapToDevice(Effects &Run, const Call &C) {
  Run.write(C.Arguments[0], Run.ast().VoidPtrTy, C.Arguments[1], C.At);
  return succeed(Run, C);
}

/// The values of `cudaMemcpyKind` that say more than the pointers do.
constexpr Int HostToHost = 0, DeviceToDevice = 3;

static bool isOfUnknownKind(Value Address) {
  return Address.Base->Space == Region::External ||
         Address.Base->Space == Region::Unknown;
}

/// A copy to or from pageable memory is staged, which makes it wait. A pointer
/// of unknown kind opposite pinned memory is taken to be the device's.
static bool mayBePageable(Value Address, Value Opposite) {
  const Region::Kind Space = Address.Base->Space;
  if (isOfUnknownKind(Address))
    return Opposite.Base->Space != Region::Pinned;
  return Space != Region::Pinned && Space != Region::Managed &&
         Space != Region::Device;
}

/// Whether a copy can return before the device is idle. One within the device's
/// memory always can, and one within the host's never.
static bool returnsEarly(Value To, Value From, Term Kind, bool Asynchronous) {
  const auto IsOnDevice = [&](Value End) {
    return End.Base->Space == Region::Device ||
           (isOfUnknownKind(End) && Kind.constant() == DeviceToDevice);
  };
  if (IsOnDevice(To) && IsOnDevice(From))
    return true;
  const bool OnHost =
      Kind.constant() == HostToHost ||
      (To.Base->Space == Region::Pinned && From.Base->Space == Region::Pinned);
  return Asynchronous && !OnHost && !mayBePageable(To, From) &&
         !mayBePageable(From, To);
}

/// The effect of any of the runtime's copies. \p Bytes is that of its first
/// row.
static std::optional<Value> transfer(Effects &Run, const Call &C, Value To,
                                     Value From, Term Bytes, Term Kind) {
  const bool Asynchronous = StringRef(rowName(C.Callee)).ends_with("Async");
  const bool Returns = returnsEarly(To, From, Kind, Asynchronous);
  if (!Returns)
    Run.waitForDevice(C.At);
  Run.transfer(To, From, Bytes, Asynchronous && Returns, C.At);
  return succeed(Run, C);
}

static void recordCopy(Effects &Run, const Call &C, Value To, Value From) {
  const Term Bytes = C.Arguments[2].Number;
  record(Run, C, 0,
         {{}, MemoryRange::CopiesTo, To, nullptr, {}, Bytes, {}, {}, From});
  record(Run, C, 1,
         {{}, MemoryRange::CopiesFrom, From, nullptr, {}, Bytes, {}, {}, To});
}

static std::optional<Value> copy(Effects &Run, const Call &C) {
  recordCopy(Run, C, C.Arguments[0], C.Arguments[1]);
  return transfer(Run, C, C.Arguments[0], C.Arguments[1], C.Arguments[2].Number,
                  C.Arguments[3].Number);
}

static std::optional<Value> copyInDriver(Effects &Run, const Call &C) {
  const Value To = Run.convert(C.Arguments[0], Run.ast().VoidPtrTy, C.At),
              From = Run.convert(C.Arguments[1], Run.ast().VoidPtrTy, C.At);
  recordCopy(Run, C, To, From);
  return transfer(Run, C, To, From, C.Arguments[2].Number,
                  Run.opaque(Run.ast().IntTy).Number);
}

/// A copy that is not empty reads and writes at least the start of each end.
static void touchFirstElements(Effects &Run, const Call &C) {
  const std::optional<Int> Bytes = C.Arguments[2].Number.constant();
  for (const unsigned End : {1, 0}) {
    const Value Start = C.Arguments[End];
    const Expr *Written = C.Written[End]->IgnoreParenImpCasts();
    if (!Start.Base || Run.isPrivate(Start.Base) ||
        Start.Base->Space == Region::Choice ||
        !Written->getType()->isPointerType())
      continue;
    const QualType Element = Written->getType()->getPointeeType();
    if (!numberType(Run.ast(), Element) ||
        (Bytes ? *Bytes < sizeOf(Run.ast(), Element) : Run.onDevice()))
      continue;
    if (End == 0)
      Run.write(Start, Element, {}, C.Written[End]);
    else
      Run.read(Start, Element, C.Written[End]);
  }
}

/// This only takes note of sizes, and leaves the rest to the executor.
static std::optional<Value> copyBytes(Effects &Run, const Call &C) {
  recordCopy(Run, C, C.Arguments[0], C.Arguments[1]);
  touchFirstElements(Run, C);
  return std::nullopt;
}

/// A fourth argument fills the end with zeros, and reads that much less.
static std::optional<Value> copyInPipeline(Effects &Run, const Call &C) {
  if (C.Arguments.size() == 3 || C.Arguments[3].Number.isFalse())
    touchFirstElements(Run, C);
  return std::nullopt;
}

template <unsigned Symbol>
static std::optional<Value> copySymbol(Effects &Run, const Call &C) {
  Value Ends[] = {C.Arguments[0], C.Arguments[1]};
  Ends[Symbol] = Ends[Symbol].advancedBy(C.Arguments[3].Number);
  recordCopy(Run, C, Ends[0], Ends[1]);
  return transfer(Run, C, Ends[0], Ends[1], C.Arguments[2].Number,
                  C.Arguments[4].Number);
}

static std::optional<Value> copy2D(Effects &Run, const Call &C) {
  for (const unsigned Side : {0, 2})
    record(Run, C, Side,
           {{},
            Side ? MemoryRange::CopiesFrom : MemoryRange::CopiesTo,
            C.Arguments[Side],
            nullptr,
            {},
            C.Arguments[4].Number,
            C.Arguments[5].Number,
            C.Arguments[Side + 1].Number,
            C.Arguments[2 - Side]});
  return transfer(Run, C, C.Arguments[0], C.Arguments[2], C.Arguments[4].Number,
                  C.Arguments[6].Number);
}

/// A memset waits only if it is not asynchronous and the host can see its
/// target.
static std::optional<Value> finishFill(Effects &Run, const Call &C) {
  const Value Target = C.Arguments[0];
  const std::string Name = rowName(C.Callee);
  if (Name == "memset" ||
      (!StringRef(Name).ends_with("Async") &&
       Target.Base->Space != Region::Device && !isOfUnknownKind(Target)))
    return std::nullopt;
  if (!StringRef(Name).contains("2D") && C.Arguments[1].Number.isFalse())
    Run.clear(Target, C.Arguments[2].Number);
  else
    Run.wipe(Target);
  return succeed(Run, C);
}

static std::optional<Value> fill(Effects &Run, const Call &C) {
  record(Run, C, 0,
         {{},
          MemoryRange::Fills,
          C.Arguments[0],
          nullptr,
          {},
          C.Arguments[2].Number});
  return finishFill(Run, C);
}

static std::optional<Value> fill2D(Effects &Run, const Call &C) {
  record(Run, C, 0,
         {{},
          MemoryRange::Fills,
          C.Arguments[0],
          nullptr,
          {},
          C.Arguments[3].Number,
          C.Arguments[4].Number,
          C.Arguments[1].Number});
  return finishFill(Run, C);
}

ArrayRef<Row> memoryRows() {
  static constexpr Row Rows[] = {
      {"malloc calloc", allocateOnHeap},
      {"free cudaFree cudaFreeHost cudaFreeAsync", release},
      {"cudaMalloc cudaMallocAsync cudaMallocFromPoolAsync",
       allocate<Region::Device>},
      {"cudaMallocManaged", allocate<Region::Managed>},
      {"cudaMallocHost cudaHostAlloc cuMemAllocHost_v2 cuMemHostAlloc",
       allocate<Region::Pinned>},
      {"cudaMallocPitch", allocatePitched},
      {"cudaHostGetDevicePointer", mapToDevice},
      {"cuMemAlloc cuMemAlloc_v2 cuMemAllocAsync",
       allocateInDriver<Region::Device>},
      {"cuMemAllocManaged", allocateInDriver<Region::Managed>},
      {"cuMemcpyHtoD cuMemcpyHtoD_v2 cuMemcpyDtoH cuMemcpyDtoH_v2 "
       "cuMemcpyDtoD_v2",
       copyInDriver},
      {"cudaMemcpy cudaMemcpyAsync", copy},
      {"memcpy memmove", copyBytes},
      {"__pipeline_memcpy_async", copyInPipeline},
      {"cudaMemcpyToSymbol cudaMemcpyToSymbolAsync", copySymbol<0>},
      {"cudaMemcpyFromSymbol cudaMemcpyFromSymbolAsync", copySymbol<1>},
      {"cudaMemcpy2D cudaMemcpy2DAsync", copy2D},
      {"memset cudaMemset cudaMemsetAsync", fill},
      {"cudaMemset2D cudaMemset2DAsync", fill2D},
  };
  return Rows;
}

} // namespace cudatidy
