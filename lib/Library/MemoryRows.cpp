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
  MemoryRange Whole{{}, MemoryRange::Allocates, Start, nullptr,
                    {}, Start.Base->Bytes};
  if (!Index)
    return Run.touchRange(Whole, C.At);
  Whole.StoredAt = C.Arguments[*Index];
  record(Run, C, *Index, Whole);
}

static std::optional<Value> allocateOnHeap(Effects &Run, const Call &C) {
  Term Bytes = C.Arguments[0].Number;
  for (const Value &Factor : llvm::drop_begin(C.Arguments))
    Bytes = Bytes * Factor.Number;
  const Value Start =
      Run.onDevice() ? Run.allocate(Region::Unknown, Bytes, C.At)
                     : Run.allocate(Region::Host, Bytes, C.At, Region::Malloc);
  noteAllocation(Run, C, Start, std::nullopt);
  return Start;
}

template <Free::Kind Action>
static std::optional<Value> release(Effects &Run, const Call &C) {
  Run.release(Action, C.Arguments[0], C.At);
  if (Action == Free::CFree)
    return Value{};
  Run.waitForDevice(C.At);
  return succeed(Run, C);
}

static std::optional<Value> releaseInStream(Effects &Run, const Call &C) {
  Run.release(Free::DeviceFree, C.Arguments[0], C.At, streamOf(Run, C));
  Run.useStream(StreamOperation::Enqueues, streamOf(Run, C), C.At);
  return succeed(Run, C);
}

static bool isAsynchronous(const Call &C) {
  return StringRef(rowName(C.Callee)).ends_with("Async");
}

/// What the runtime or the driver allocates.
static Value obtain(Effects &Run, const Call &C, Region::Kind Space,
                    Term Bytes) {
  if (isAsynchronous(C))
    Run.useStream(StreamOperation::Enqueues, streamOf(Run, C), C.At);
  return Run.allocate(Space, Bytes, C.At, Region::Runtime);
}

template <Region::Kind Space>
static std::optional<Value> allocate(Effects &Run, const Call &C) {
  const Value Start = obtain(Run, C, Space, C.Arguments[1].Number);
  Run.write(C.Arguments[0], Run.ast().VoidPtrTy, Start, C.At);
  noteAllocation(Run, C, Start, 0);
  return succeed(Run, C);
}

/// The driver's addresses are integers.
template <Region::Kind Space>
static std::optional<Value> allocateInDriver(Effects &Run, const Call &C) {
  const Value Start = obtain(Run, C, Space, C.Arguments[1].Number);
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
  const Value Start = obtain(Run, C, Region::Device, Pitch * Rows);
  Run.write(C.Arguments[0], Run.ast().VoidPtrTy, Start, C.At);
  Run.write(C.Arguments[1], Run.ast().getSizeType(), {Pitch}, C.At);
  record(Run, C, 0,
         {{},
          MemoryRange::Allocates,
          Start,
          nullptr,
          {},
          Width,
          Rows,
          Pitch,
          {},
          C.Arguments[0]});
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
  const Stream On = streamOf(Run, C);
  const bool Returns = returnsEarly(To, From, Kind, isAsynchronous(C));
  Run.useStream(Returns ? StreamOperation::Enqueues
                        : StreamOperation::SyncsStream,
                On, C.At);
  Run.transfer(To, From, Bytes, isAsynchronous(C) && Returns, On, C.At);
  return succeed(Run, C);
}

/// \p Kind is null for a copy that is not the runtime's.
static void recordCopy(Effects &Run, const Call &C, Value To, Value From,
                       Term Kind) {
  for (const unsigned End : {0, 1}) {
    MemoryRange Part{{},
                     End ? MemoryRange::CopiesFrom : MemoryRange::CopiesTo,
                     End ? From : To};
    Part.Bytes = C.Arguments[2].Number;
    Part.Opposite = End ? To : From;
    Part.Direction = Kind;
    if (Kind)
      Part.On = streamOf(Run, C);
    record(Run, C, End, Part);
  }
}

static std::optional<Value> copyBetween(Effects &Run, const Call &C, Value To,
                                        Value From, Term Kind) {
  recordCopy(Run, C, To, From, Kind);
  return transfer(Run, C, To, From, C.Arguments[2].Number, Kind);
}

static std::optional<Value> copy(Effects &Run, const Call &C) {
  return copyBetween(Run, C, C.Arguments[0], C.Arguments[1],
                     C.Arguments[3].Number);
}

static std::optional<Value> copyInDriver(Effects &Run, const Call &C) {
  const Value To = Run.convert(C.Arguments[0], Run.ast().VoidPtrTy, C.At),
              From = Run.convert(C.Arguments[1], Run.ast().VoidPtrTy, C.At);
  return copyBetween(Run, C, To, From, Run.opaque(Run.ast().IntTy).Number);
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
  recordCopy(Run, C, C.Arguments[0], C.Arguments[1], {});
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
  return copyBetween(Run, C, Ends[0], Ends[1], C.Arguments[4].Number);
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
            C.Arguments[2 - Side],
            {},
            streamOf(Run, C),
            C.Arguments[6].Number});
  return transfer(Run, C, C.Arguments[0], C.Arguments[2], C.Arguments[4].Number,
                  C.Arguments[6].Number);
}

/// A memset waits only if it is not asynchronous and the host can see its
/// target.
static std::optional<Value> fillRange(Effects &Run, const Call &C,
                                      MemoryRange Part) {
  const Value Target = Part.Start;
  if (rowName(C.Callee) != "memset")
    Part.On = streamOf(Run, C);
  record(Run, C, 0, Part);
  if (!Part.On)
    return std::nullopt;
  const bool Returns = isAsynchronous(C) ||
                       Target.Base->Space == Region::Device ||
                       isOfUnknownKind(Target);
  Run.useStream(Returns ? StreamOperation::Enqueues
                        : StreamOperation::SyncsStream,
                *Part.On, C.At);
  Run.fill(Target,
           !Part.Rows && C.Arguments[1].Number.isFalse() ? Part.Bytes : Term());
  return succeed(Run, C);
}

static std::optional<Value> fill(Effects &Run, const Call &C) {
  return fillRange(Run, C,
                   {{},
                    MemoryRange::Fills,
                    C.Arguments[0],
                    nullptr,
                    {},
                    C.Arguments[2].Number});
}

static std::optional<Value> fill2D(Effects &Run, const Call &C) {
  return fillRange(Run, C,
                   {{},
                    MemoryRange::Fills,
                    C.Arguments[0],
                    nullptr,
                    {},
                    C.Arguments[3].Number,
                    C.Arguments[4].Number,
                    C.Arguments[1].Number});
}

ArrayRef<Row> memoryRows() {
  static constexpr Row Rows[] = {
      {"malloc calloc", allocateOnHeap},
      {"free", release<Free::CFree>},
      {"cudaFree", release<Free::DeviceFree>},
      {"cudaFreeHost", release<Free::PinnedFree>},
      {"cudaFreeAsync", releaseInStream},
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
