// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a check reports.

#ifndef CUDA_TIDY_CHECKS_FINDING_H
#define CUDA_TIDY_CHECKS_FINDING_H

#include "cuda-tidy/Evidence/Level.h"
#include "clang/Basic/Diagnostic.h"

namespace cudatidy {

using Fix = std::vector<clang::FixItHint>;

struct Note {
  clang::SourceLocation Where;
  std::string Message;
  /// A fix that changes results or control flow, and so must be asked for.
  Fix Edits;
};

/// What a replay on a GPU must see to confirm a finding.
struct Claim {
  enum Kind : uint8_t {
    InHostCode,
    Overrun,   ///< Touches falls outside its buffer.
    Revisit,   ///< Two threads that differ in Indices Touch one element.
    Untouched, ///< No access like Touches gets to the byte at Number.
    Collision, ///< Two threads that differ in Indices share a value of Subject.
    Gap,       ///< Subject is never Number.
    Reaches,   ///< Subject, a column, gets as far as Number, the pitch.
    Wrap,      ///< Subject wraps below zero on its way into Sink.
    Angle,     ///< Subject is a multiple of Pi, which is rounded.
    // These need version 2 of the bundle format.
    Race,     ///< Two threads do Touches and Partner in one barrier interval.
    Outside,  ///< Touches falls outside a variable, at the byte Number.
    Overflow, ///< Subject, an operation, gives another number than it should.
    Refused,  ///< The launch fails, having opted in to Number shared bytes.
    Diverges, ///< Some threads of a group arrive at Meets, and some do not.
    // These need version 4.
    Misaligned, ///< Touches is at an address that is no multiple of Number.
    Unwritten,  ///< Touches reads a byte that no thread has written.
    // These need version 5.
    InFlight, ///< Touches meets the copy Partner before a wait has ended it.
    Unmasked, ///< A lane calls Meets, and its mask does not name the lane
              /// Number, or if that is absent, the caller.
  };
  Kind Harm = InHostCode;
  const Access *Touches = nullptr;
  Term Subject;
  /// For an overrun, the size that the buffer is inferred to have, if it is.
  std::optional<Int> Number;
  sym::Traits Indices = 0;
  Op Sink = Op::Constant;
  /// For an angle: sin, cos or sincos, and the value that stands for pi.
  llvm::StringRef Function;
  double Pi = 0;
  const Access *Partner = nullptr;
  const Barrier *Meets = nullptr;
};

/// What a run of the whole program must see to confirm a finding that a replay
/// of one kernel cannot show.
struct HostClaim {
  enum Kind : uint8_t {
    Unordered,  ///< Two of the sites touch one byte, and nothing orders them.
    LostOutput, ///< The program ends with no wait after a kernel has printed.
    Freed,      ///< A site uses or frees a buffer that is already freed.
    Fails,      ///< A site is refused, or meets memory that it cannot reach.
    WrongSize, ///< A call runs past a buffer, or stops short of what is in use.
    Fresh,     ///< A kernel reads device memory that nothing has written.
    Skips,     ///< A loop leaves elements out, or runs past the last.
    Layout,    ///< A loop and a kernel go through different elements.
    Overflow,  ///< An operation gives another number than it should.
    None
  };
  /// A piece of the source that gets a probe.
  struct Site {
    enum Kind : uint8_t { Call, Loop, Touch, Print, Operation };
    Kind Is;
    const clang::Stmt *At;
    const Access *Touches = nullptr;
  };

  Kind Harm = None;
  llvm::SmallVector<Site, 4> Sites;
  /// For WrongSize: the bytes that the call counts for an element, and those
  /// that one takes, or 0 if the whole buffer was meant.
  Int Unit = 0, ElementSize = 0;
  /// For WrongSize: the buffer, whose size is announced if it is a variable.
  const Region *Buffer = nullptr;
  /// For Skips: the elements of a group, and those of the buffer or else 0.
  Int Width = 0, Elements = 0;
  /// For Layout: whether the host's rows run into each other.
  bool Overlaps = false;

  /// Starts a claim, to which the sites are then added.
  HostClaim &of(Kind Claimed) {
    Harm = Claimed;
    return *this;
  }
  /// A launch, or a call of the runtime.
  HostClaim &call(const Event &E) { return add({Site::Call, E.At}); }
  HostClaim &loop(const LoopSummary &L) {
    return add({Site::Loop, L.Statement});
  }
  /// \p A may be null.
  HostClaim &access(const Access *A) {
    return A ? add({Site::Touch, A->At, A}) : *this;
  }
  HostClaim &add(Site Next) {
    Sites.push_back(Next);
    return *this;
  }
};

struct Finding {
  llvm::StringRef Check;
  EvidenceRule Rule;
  clang::SourceLocation Where;
  std::string Message;
  std::vector<Note> Notes;
  /// Which of the notes says what to change.
  std::optional<size_t> Remedy;
  Fix Edits;
  Witness Proof;
  Claim Claims;
  HostClaim OnHost;
  /// Whether it is in a template whose arguments were made up.
  bool HasStandIns = false;
  /// Whether only the search for what is merely possible found it.
  bool NeedsStrict = false;

  /// \name For merging
  /// @{
  /// Findings of one check with one key are one finding. Where, if unset.
  clang::SourceLocation Key;
  /// Tells apart faults that have one effect, as the limits of one launch do.
  unsigned Aspect = 0;
  /// Findings of one check with one group are shown as one warning, with the
  /// others as notes. The one that fails at the least Threshold leads.
  clang::SourceLocation Group;
  Int Threshold = 0;
  /// The faulty computation, and the computation that was judged. A finding
  /// whose subject holds the cause of a weightier one is only its symptom.
  Term Cause, Subject;
  /// The buffers whose size is at fault. Their overruns are only symptoms.
  llvm::SmallVector<const Region *, 1> Undersized;
  /// The places of the effects that this one warning covers. A baseline that
  /// has them all has the finding, and findings that share one are merged.
  llvm::SmallVector<clang::SourceLocation, 0> StandsFor;
  /// The launch that the finding needs, if it needs one.
  const HostRun *Host = nullptr;
  const Launch *Launched = nullptr;
  /// @}

  Evidence level() const { return levelOf(Rule); }

  void note(clang::SourceLocation At, std::string Text) {
    Notes.push_back({At, std::move(Text), {}});
  }
  /// Adds the note that says what to change. Every finding has one.
  void advise(clang::SourceLocation At, std::string Text, Fix Change = {}) {
    Remedy = Notes.size();
    Notes.push_back({At, std::move(Text), std::move(Change)});
  }
};

} // namespace cudatidy

#endif // CUDA_TIDY_CHECKS_FINDING_H
