// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the host does between two of its events, and what that puts in order.

#ifndef CUDA_TIDY_LIB_CHECKS_ORDER_H
#define CUDA_TIDY_LIB_CHECKS_ORDER_H

#include "Check.h"

namespace cudatidy {

/// The way from one event of the host to a later one.
struct Span {
  const HostRun &Host;
  const Event &From, &To;
  /// If To is in the next iteration of a loop, that loop.
  const LoopSummary *Around = nullptr;

  /// The span from \p From to \p To in the next iteration, if they share a loop
  /// that \p Buffer outlives.
  static std::optional<Span> toNextIteration(const HostRun &Host,
                                             const Event &From, const Event &To,
                                             const Region &Buffer);

  bool holds(const Event &E) const;
  /// \p T, a term of From, where the counters are those of To.
  Term earlier(Term T) const;
  /// \p T, a term of To, where the counters are those of From.
  Term later(Term T) const;
  /// That both happen, where the counters are those of To.
  Term when() const;
  /// The rule by which the code shows that both can happen, if it does. Tests
  /// that only one is under may exclude each other out of sight.
  std::optional<EvidenceRule> evidence() const;
};

/// Follows work that starts a span through the streams, events and waits in it.
/// What may order it counts as ordering it.
class Order {
public:
  /// Whether a stream that the caller gives is taken to be a non-blocking one.
  enum GivenStreams : uint8_t { MayBlock, DoNotBlock };

  Order(const CheckContext &C, const Span &Way, Stream On, GivenStreams Given);

  /// Whether the host has waited for the work by the end of the span.
  bool hostHasWaited() const { return HostHasWaited; }
  /// Whether what is put in \p Next at the end of the span comes after it.
  bool precedes(Stream Next) const;

private:
  bool isUnknown(Stream S) const;
  bool hasPassed(const Region *Marker) const;
  bool isAffectedBy(const StreamOperation &Operation) const;
  void apply(const StreamOperation &Operation);

  const GivenStreams Given;
  /// The streams and the events that wait for it. A null event is unknown.
  llvm::SmallVector<Stream, 4> Streams;
  llvm::SmallVector<const Region *, 4> Markers;
  bool AllStreamsWait = false, HostHasWaited = false;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_ORDER_H
