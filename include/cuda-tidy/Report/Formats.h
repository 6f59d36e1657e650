// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Diagnostics for other programs to read. The files must be unchanged.

#ifndef CUDA_TIDY_REPORT_FORMATS_H
#define CUDA_TIDY_REPORT_FORMATS_H

#include "cuda-tidy/Report/Diagnostic.h"
#include "cuda-tidy/Report/Sources.h"
#include "llvm/Support/JSON.h"

namespace cudatidy {

void printJson(llvm::ArrayRef<Diagnostic> Diagnostics, Sources &Files,
               llvm::raw_ostream &OS);
/// GitHub's workflow commands, which become annotations.
void printGitHub(llvm::ArrayRef<Diagnostic> Diagnostics, Sources &Files,
                 llvm::raw_ostream &OS);
/// GitLab's Code Quality report.
void printGitLab(llvm::ArrayRef<Diagnostic> Diagnostics, Sources &Files,
                 llvm::raw_ostream &OS);

struct Rule {
  llvm::StringRef Name;
  /// Markdown, whose first sentence after the headings sums it up.
  llvm::StringRef Page;

  std::string firstParagraph() const;
  std::string firstSentence() const;
};

/// SARIF 2.1.0. \p Rules has the check of each finding.
void printSarif(llvm::ArrayRef<Diagnostic> Diagnostics,
                llvm::ArrayRef<Rule> Rules, llvm::StringRef Version,
                Sources &Files, llvm::raw_ostream &OS);

/// As JSON and SARIF have it.
llvm::json::Object toJson(const Grounds &Why);

} // namespace cudatidy

#endif // CUDA_TIDY_REPORT_FORMATS_H
