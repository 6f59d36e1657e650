// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a check reports.

#ifndef CUDA_TIDY_CHECKS_FINDING_H
#define CUDA_TIDY_CHECKS_FINDING_H

#include "cuda-tidy/Model/Witness.h"
#include "clang/Basic/Diagnostic.h"

namespace cudatidy {

using Fix = std::vector<clang::FixItHint>;

struct Note {
  clang::SourceLocation Where;
  std::string Message;
  /// A fix that changes results or control flow, and so must be asked for.
  Fix Edits;
};

struct Finding {
  llvm::StringRef Check;
  Evidence Level;
  clang::SourceLocation Where;
  std::string Message;
  std::vector<Note> Notes;
  Fix Edits;
  Witness Proof;

  /// \name For merging
  /// @{
  /// Findings of one check with one key are one finding. Where, if unset.
  clang::SourceLocation Key;
  /// The faulty computation, and the computation that was judged. A finding
  /// whose subject holds the cause of a weightier one is only its symptom.
  Term Cause, Subject;
  /// The launch that the finding needs, if it needs one.
  const HostRun *Host = nullptr;
  const Launch *Launched = nullptr;
  /// @}

  void note(clang::SourceLocation At, std::string Text, Fix Change = {}) {
    Notes.push_back({At, std::move(Text), std::move(Change)});
  }
};

} // namespace cudatidy

#endif // CUDA_TIDY_CHECKS_FINDING_H
