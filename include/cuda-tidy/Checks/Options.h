// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The options of an analysis, and their names in .clang-tidy.

#ifndef CUDA_TIDY_CHECKS_OPTIONS_H
#define CUDA_TIDY_CHECKS_OPTIONS_H

#include "cuda-tidy/Checks/Finding.h"
#include "cuda-tidy/Library/Declarations.h"
#include <functional>

namespace cudatidy {

/// \name Keys under CheckOptions
/// Lists have `;` between their names.
/// @{
constexpr llvm::StringLiteral StrictOption = "cuda.Strict";
constexpr llvm::StringLiteral AllocatorsOption = "cuda.Allocators";
constexpr llvm::StringLiteral AssertionsOption = "cuda.Assertions";
constexpr llvm::StringLiteral BarriersOption = "cuda.Barriers";
constexpr llvm::StringLiteral PageableOption = "cuda.PageableMemoryAccess";
constexpr llvm::StringLiteral AllOptions[] = {StrictOption, PageableOption,
                                              AllocatorsOption,
                                              AssertionsOption, BarriersOption};
/// @}

std::vector<std::string> namesIn(llvm::StringRef List);

struct AnalysisOptions {
  std::function<bool(llvm::StringRef)> IsEnabled;
  /// Also report what is merely possible.
  bool Strict = false;
  /// Whether the target system lets kernels follow any host pointer.
  bool PageableMemoryAccess = false;
  Declarations Declared;
  /// Lets a front end drop findings before they are merged.
  std::function<void(std::vector<Finding> &)> Sift;
  /// What an earlier analysis has solved, and found clean. They only save time,
  /// and must outlive this analysis.
  llvm::StringRef KnownAnswers, KnownCleanRuns;
  /// All that bears on the analysis besides the text that was parsed, such as
  /// flags. If it is empty, no clean runs are noted.
  std::string Setting;

  /// Fills in what \p ValueOf gives for the keys above. A value that makes no
  /// sense is skipped, and returned as an error.
  llvm::Error read(llvm::function_ref<std::string(llvm::StringRef)> ValueOf);
};

/// The options that \p Tidy, a ClangTidyContext, has for its current file.
AnalysisOptions analysisOptions(auto &Tidy) {
  AnalysisOptions Options{
      [&Tidy](llvm::StringRef Check) { return Tidy.isCheckEnabled(Check); }};
  llvm::consumeError(Options.read([&](llvm::StringRef Key) {
    return Tidy.getOptions().CheckOptions.lookup(Key).Value;
  }));
  return Options;
}

} // namespace cudatidy

#endif // CUDA_TIDY_CHECKS_OPTIONS_H
