// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a program asks about its card. The answers are constants where all
/// cards agree, and else inputs within the range of real cards.

#include "Rows.h"
#include "cuda-tidy/Trace/Limits.h"

using namespace clang;

namespace cudatidy {

constexpr Int MaxBlocksPerMultiprocessor = 32;

static Term multiprocessors(Effects &Run) {
  return Run.cardProperty("multiProcessorCount", 2, 192);
}

static Term threadsPerMultiprocessor(Effects &Run) {
  const Term Threads =
      Run.cardProperty("maxThreadsPerMultiProcessor", 1024, 2048);
  Run.know(sym::equal(Threads % Run.terms().integer(512), 0));
  return Threads;
}

template <int Number> static Term always(Effects &Run) {
  return Run.terms().integer(Number);
}

namespace {
struct Property {
  /// Its member of `cudaDeviceProp`, with the index if that is an array.
  llvm::StringLiteral Member;
  unsigned Index;
  /// Its `cudaDeviceAttr`.
  int Attribute;
  Term (*Get)(Effects &);
};
} // namespace

constexpr Property Properties[] = {
    {"maxThreadsPerBlock", 0, 1, always<MaxBlockThreads>},
    {"maxThreadsDim", 0, 2, always<MaxBlockExtent[0]>},
    {"maxThreadsDim", 1, 3, always<MaxBlockExtent[1]>},
    {"maxThreadsDim", 2, 4, always<MaxBlockExtent[2]>},
    {"maxGridSize", 0, 5, always<MaxGridExtent[0]>},
    {"maxGridSize", 1, 6, always<MaxGridExtent[1]>},
    {"maxGridSize", 2, 7, always<MaxGridExtent[2]>},
    {"sharedMemPerBlock", 0, 8, always<DefaultSharedBytes>},
    {"warpSize", 0, 10, always<WarpSize>},
    {"multiProcessorCount", 0, 16, multiprocessors},
    {"maxThreadsPerMultiProcessor", 0, 39, threadsPerMultiprocessor},
};

static void answer(Effects &Run, const Call &C, Value Address, QualType Type,
                   Term Number) {
  Run.write(Address, Type, Run.convert({Number}, Type, nullptr), C.At);
}

static void fillIn(Effects &Run, const Call &C, Value Object, QualType Type) {
  for (const FieldDecl *Field : Type->getAsRecordDecl()->fields())
    for (const Property &P : Properties)
      if (Field->getName() == P.Member) {
        const QualType Number = Run.ast().getBaseElementType(Field->getType());
        answer(Run, C,
               Object.advancedBy(offsetOf(Field) +
                                 P.Index * sizeOf(Run.ast(), Number)),
               Number, P.Get(Run));
      }
}

static std::optional<Value> getProperties(Effects &Run, const Call &C) {
  Run.callUnseen(C);
  fillIn(Run, C, C.Arguments[0], pointeeOf(C, 0));
  return succeed(Run, C);
}

/// PyTorch returns a pointer to them.
static std::optional<Value> keptProperties(Effects &Run, const Call &C) {
  const QualType Type = C.ResultType->getPointeeType();
  if (Type.isNull() || !Type->isRecordType() || Type->isIncompleteType())
    return std::nullopt;
  const Value Object = Run.temporary(Type, Region::Data);
  fillIn(Run, C, Object, Type);
  return Object;
}

static std::optional<Value> getAttribute(Effects &Run, const Call &C) {
  for (const Property &P : Properties)
    if (C.Arguments[1].Number.constant() == P.Attribute) {
      answer(Run, C, C.Arguments[0], Run.ast().IntTy, P.Get(Run));
      return succeed(Run, C);
    }
  return std::nullopt;
}

/// What the compiler's use of registers decides, and so differs by kernel.
static Term occupancy(Effects &Run, Value Address, Int Least, Term Most) {
  const bool IsNamed = Address.Base && !Address.Base->Name.empty();
  const Term Number =
      Run.input(IsNamed ? Address.Base->Name : "occupancy", Run.ast().IntTy)
          .Number;
  Run.know(Number >= Least && Number <= Most);
  return Number;
}

static std::optional<Value> activeBlocks(Effects &Run, const Call &C) {
  answer(Run, C, C.Arguments[0], Run.ast().IntTy,
         occupancy(Run, C.Arguments[0], 1,
                   Run.terms().integer(MaxBlocksPerMultiprocessor)));
  return succeed(Run, C);
}

static std::optional<Value> bestBlock(Effects &Run, const Call &C) {
  constexpr unsigned LimitAt = 4;
  const Int Limit = C.Arguments.size() > LimitAt
                        ? C.Arguments[LimitAt].Number.constant().value_or(-1)
                        : 0;
  if (Limit % WarpSize != 0)
    return std::nullopt;
  const Term Block =
      occupancy(Run, C.Arguments[1], WarpSize,
                Run.terms().integer(Limit ? Limit : MaxBlockThreads));
  Run.know(sym::equal(Block % Run.terms().integer(WarpSize), 0));
  answer(Run, C, C.Arguments[1], Run.ast().IntTy, Block);
  answer(Run, C, C.Arguments[0], Run.ast().IntTy,
         occupancy(Run, C.Arguments[0], 2,
                   multiprocessors(Run) * MaxBlocksPerMultiprocessor));
  return succeed(Run, C);
}

ArrayRef<Row> cardRows() {
  static constexpr Row Rows[] = {
      {"cudaGetDeviceProperties*", getProperties},
      {"getCurrentDeviceProperties getDeviceProperties", keptProperties},
      {"cudaDeviceGetAttribute cuDeviceGetAttribute", getAttribute},
      {"cudaOccupancyMaxActiveBlocksPerMultiprocessor*", activeBlocks},
      {"cudaOccupancyMaxPotentialBlockSize*", bestBlock},
  };
  return Rows;
}

} // namespace cudatidy
