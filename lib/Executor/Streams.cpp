// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which stream a handle names, and the record of what the streams are given.

#include "Executor.h"

using namespace clang;

namespace cudatidy {

/// The handles `cudaStreamLegacy` and `cudaStreamPerThread`.
constexpr Int LegacyHandle = 1, PerThreadHandle = 2;

Stream Executor::streamAt(Value Handle, const Expr *At) {
  const Region *Base = Handle.Base;
  if (!Host || !At)
    return {};
  if (!Base || Base->Space == Region::Null)
    return {M.units()
                    .at(At->getBeginLoc())
                    .Idents.get("CUDA_API_PER_THREAD_DEFAULT_STREAM")
                    .hadMacroDefinition()
                ? Stream::PerThread
                : Stream::Legacy};
  if (const auto Made = Streams.find(Base); Made != Streams.end())
    return {Made->second, Base};
  if (Base->Space == Region::External &&
      llvm::any_of(Out.Function->parameters(), [&](const ParmVarDecl *P) {
        return P->getName() == Base->Name;
      }))
    return {Stream::Given, Base};
  const auto Is = [&](Int Number) {
    return convert({Terms.integer(Number)}, AST.VoidPtrTy, At).Base == Base;
  };
  if (Is(LegacyHandle) || Is(PerThreadHandle))
    return {Is(LegacyHandle) ? Stream::Legacy : Stream::PerThread};
  return {Stream::Unknown, Base};
}

void Executor::noteStreamUse(StreamOperation::Kind Action, Stream On,
                             const Expr *At, Value Marker) {
  const bool IsKnown = Marker.Base && Marker.Base->Space == Region::Host;
  if (Host && isRecording())
    Host->StreamOperations.push_back(
        {event(At), Action, On, IsKnown ? Marker.Base : nullptr});
}

void Executor::noteWait(const Expr *At) {
  noteStreamUse(StreamOperation::SyncsDevice, {}, At);
}

} // namespace cudatidy
