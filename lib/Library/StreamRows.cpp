// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Streams and events, and the calls that wait for them.

#include "Rows.h"

using namespace clang;

namespace cudatidy {

/// The handle of \p Class that \p C is given last, if any.
static Value handleOf(const Call &C, StringRef Class) {
  for (auto [Written, Passed] :
       llvm::reverse(llvm::zip_equal(C.Written, C.Arguments)))
    if (const QualType Type = Written->getType();
        Type->isPointerType() && Type->getPointeeType()->isRecordType() &&
        Type->getPointeeType()->getAsRecordDecl()->getName() == Class)
      return Passed;
  return {};
}

Stream streamOf(Effects &Run, const Call &C) {
  return Run.stream(handleOf(C, "CUstream_st"), C.At);
}

static std::optional<Value> createStream(Effects &Run, const Call &C) {
  const Term Flags =
      C.Arguments.size() > 1 ? C.Arguments[1].Number : Run.terms().integer(0);
  const Stream::Kind Sort = Flags.isFalse()  ? Stream::Blocking
                            : Flags.isTrue() ? Stream::NonBlocking
                                             : Stream::Unknown;
  Run.write(C.Arguments[0], pointeeOf(C, 0), Run.makeStream(Sort, C.At), C.At);
  return succeed(Run, C);
}

static std::optional<Value> createEvent(Effects &Run, const Call &C) {
  Run.write(C.Arguments[0], pointeeOf(C, 0),
            Run.allocate(Region::Host, {}, C.At), C.At);
  return succeed(Run, C);
}

template <StreamOperation::Kind Action>
static std::optional<Value> perform(Effects &Run, const Call &C) {
  Run.useStream(Action, streamOf(Run, C), C.At, handleOf(C, "CUevent_st"));
  return Run.onDevice() ? std::nullopt : succeed(Run, C);
}

/// Its result says whether the work is done, so it is not taken to succeed.
template <StreamOperation::Kind Action>
static std::optional<Value> poll(Effects &Run, const Call &C) {
  perform<Action>(Run, C);
  return Run.opaque(C.ResultType);
}

/// PyTorch's streams are not told apart.
static std::optional<Value> unwrapTorchStream(Effects &Run, const Call &C) {
  if (!C.ResultType->isPointerType())
    return std::nullopt;
  Value &Handle = stateOf(Run).TorchStream;
  if (!Handle.Base)
    Handle = Run.makeStream(Stream::Current, nullptr);
  return Handle;
}

ArrayRef<Row> streamRows() {
  using enum StreamOperation::Kind;
  static constexpr Row Rows[] = {
      {"cudaStreamCreate*", createStream},
      {"cudaEventCreate cudaEventCreateWithFlags", createEvent},
      {"cudaEventRecord*", perform<RecordsEvent>},
      {"cudaStreamWaitEvent", perform<AwaitsEvent>},
      {"cudaMemPrefetchAsync", perform<Enqueues>},
      {"cudaStreamSynchronize", perform<SyncsStream>},
      {"cudaEventSynchronize", perform<SyncsEvent>},
      {"cudaDeviceSynchronize cudaThreadSynchronize", perform<SyncsDevice>},
      {"cudaStreamQuery", poll<SyncsStream>},
      {"cudaEventQuery", poll<SyncsEvent>},
      {"CUDAStream::*", unwrapTorchStream},
  };
  return Rows;
}

} // namespace cudatidy
