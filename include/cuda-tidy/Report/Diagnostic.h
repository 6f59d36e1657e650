// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Findings and errors, free of the AST that they came from.

#ifndef CUDA_TIDY_REPORT_DIAGNOSTIC_H
#define CUDA_TIDY_REPORT_DIAGNOSTIC_H

#include "clang/Tooling/Core/Replacement.h"
#include <string>
#include <tuple>
#include <vector>

namespace cudatidy {

/// A place in a notebook, as its reader sees it.
struct CellPlace {
  /// All count from 1. The cell is 0 outside a notebook.
  unsigned Cell = 0, Line = 0, Column = 0;
  std::string LineText;
};

struct Message {
  /// Empty when the message has no place.
  std::string File;
  unsigned Offset = 0;
  std::string Text;
  std::vector<clang::tooling::Replacement> Edits;
  CellPlace InCell;
};

/// A place, as a baseline knows it.
struct Anchor {
  std::string File, Function, Code;
};

/// Why a finding is reported, and what to do about it.
struct Grounds {
  /// The level of evidence, and the name of the rule that gave it.
  std::string Level, Rule;
  std::vector<std::string> Assumptions;
  std::string Remedy;
};

struct Diagnostic {
  /// A check's name, or clang-diagnostic-error.
  std::string Check;
  bool IsError = false;
  Message Main;
  std::vector<Message> Notes;
  /// What tells a finding from others wherever its line moves: the function
  /// that holds it, and the code from its place on, without layout or comments.
  std::string Function, Code;
  /// The effects that this one warning covers.
  std::vector<Anchor> StandsFor;
  Grounds Why;
  /// For CUDA inside Python: where Clang saw it, in the extracted source.
  Message Extracted;

  bool isFinding() const { return Check.starts_with("cuda-"); }
  /// The edits that `--fix` applies. A note's count only with \p WithNotes.
  llvm::ArrayRef<clang::tooling::Replacement> edits(bool WithNotes) const;
};

/// Puts \p Diagnostics in the order of their places, and keeps one of those
/// that several files met in a header.
void sortAndMerge(std::vector<Diagnostic> &Diagnostics);

} // namespace cudatidy

#endif // CUDA_TIDY_REPORT_DIAGNOSTIC_H
