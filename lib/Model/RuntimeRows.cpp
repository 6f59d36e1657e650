// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The CUDA runtime API. Its calls are taken to succeed.

#include "Library.h"

using namespace clang;

namespace cudatidy {

static std::optional<Value> succeed(Executor &Run, const Call &C) {
  return Run.Mem.zero(C.ResultType);
}

template <Region::Kind Space>
static std::optional<Value> allocate(Executor &Run, const Call &C) {
  Run.write(C.Arguments[0], Run.AST.VoidPtrTy,
            Run.allocate(Space, C.Arguments[1].Number, C.At), C.At);
  return succeed(Run, C);
}

/// A copy to or from pageable memory is staged, which makes it wait. A pointer
/// of unknown kind opposite pinned memory is taken to be the device's.
static bool mayBePageable(Value Address, Value Opposite) {
  const Region::Kind Space = Address.Base->Space;
  if (Space == Region::External || Space == Region::Unknown)
    return Opposite.Base->Space != Region::Pinned;
  return Space != Region::Pinned && Space != Region::Managed &&
         Space != Region::Device;
}

template <bool Asynchronous>
static std::optional<Value> copy(Executor &Run, const Call &C) {
  const Value To = C.Arguments[0], From = C.Arguments[1];
  Run.wipe(To);
  const bool Returns =
      Asynchronous && !mayBePageable(To, From) && !mayBePageable(From, To);
  if (!Returns)
    Run.noteWait(C.At);
  if (Run.Host && Run.isRecording())
    Run.Host->Copies.push_back({Run.event(C.At), Run.currentFunction(), To,
                                From, C.Arguments[2].Number, Returns});
  return succeed(Run, C);
}

/// Writes through its pointers, and does not wait for the device.
static std::optional<Value> enqueue(Executor &Run, const Call &C) {
  for (auto [Index, Passed] : llvm::enumerate(C.Arguments))
    if (const QualType Pointee = pointeeOf(C, Index);
        !Pointee.isNull() && isAddress(Pointee))
      Run.write(Passed, Pointee, Run.opaque(Pointee), C.At);
  return succeed(Run, C);
}

static std::optional<Value> describeError(Executor &Run, const Call &C) {
  return Run.opaque(C.ResultType);
}

/// Its result says whether the work is done, so it is not taken to succeed.
static std::optional<Value> poll(Executor &Run, const Call &C) {
  Run.noteWait(C.At);
  return Run.opaque(C.ResultType);
}

static std::optional<Value> other(Executor &Run, const Call &C) {
  if (!C.ResultType->isEnumeralType())
    return std::nullopt;
  Run.callUnseen(C);
  return succeed(Run, C);
}

/// Two of the properties are the same on every card.
static std::optional<Value> deviceProperties(Executor &Run, const Call &C) {
  Run.callUnseen(C);
  for (const FieldDecl *Field : pointeeOf(C, 0)->getAsRecordDecl()->fields())
    for (const auto &[Name, Known] :
         {std::pair("maxThreadsPerBlock", 1024), {"warpSize", 32}})
      if (Field->getName() == Name)
        Run.write(C.Arguments[0].advancedBy(offsetOf(Field)), Field->getType(),
                  {Run.Terms.integer(Known, sym::I32)}, C.At);
  return succeed(Run, C);
}

ArrayRef<Row> runtimeRows() {
  static constexpr Row Rows[] = {
      {"cudaMalloc cudaMallocAsync", allocate<Region::Device>},
      {"cudaMallocManaged", allocate<Region::Managed>},
      {"cudaMallocHost cudaHostAlloc", allocate<Region::Pinned>},
      {"cudaGetDeviceProperties*", deviceProperties},
      {"cudaMemcpy", copy<false>},
      {"cudaMemcpyAsync", copy<true>},
      {"cudaGetLastError cudaPeekAtLastError cudaEventCreate* cudaEventRecord* "
       "cudaStreamCreate* cudaStreamWaitEvent cudaMemsetAsync "
       "cudaMemPrefetchAsync",
       enqueue},
      {"cudaGetErrorString cudaGetErrorName", describeError},
      {"cudaEventQuery cudaStreamQuery", poll},
      {"cuda* cublas* cufft* cusparse* cusolver*", other},
  };
  return Rows;
}

} // namespace cudatidy
