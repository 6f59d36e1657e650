// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What checking one file yields, free of its AST.

#ifndef CUDA_TIDY_FRONTEND_FILEREPORT_H
#define CUDA_TIDY_FRONTEND_FILEREPORT_H

#include "cuda-tidy/Checks/Analysis.h"
#include "cuda-tidy/Frontend/Workspace.h"
#include "cuda-tidy/Report/Diagnostic.h"

namespace cudatidy {

/// Spells a path one way, however it was included: relative if it lies under
/// the working directory.
std::string displayPath(llvm::StringRef File);

struct KernelReport {
  std::string File;
  /// The file, line and column.
  std::string Place;
  std::string Name;
  KernelCoverage::Degree Analysed;
  bool HasLaunch, HasSizes;
  /// Each with its place.
  std::vector<std::string> Reasons;
};

/// How many candidates a check left unreported for one reason.
struct SuppressionCount {
  std::string Check, Reason;
  unsigned Count;
};

/// A file that a finding might have rested on, and why it could not.
struct LostContext {
  std::string File, Reason;
};

struct FileReport {
  std::vector<Diagnostic> Diagnostics;
  std::vector<KernelReport> Kernels;
  /// Those of the project's that were read, from the one that was parsed.
  std::vector<std::string> Files;
  std::vector<SuppressionCount> Suppressed;
  std::vector<LostContext> Lost;
  /// A line for each source inside Python that was not checked.
  std::vector<std::string> Skipped;
  sym::QueryStatistics Queries;
  /// Some or all of the file could not be checked. Its diagnostics say why.
  bool Failed = false;
  bool UsedBuiltInHeaders = false;
  /// Parses that the result cache spared, and those that the header cache
  /// shortened.
  unsigned CachedResults = 0, CachedHeaders = 0;

  /// What the model and the checks took, unless the cache spared them.
  unsigned AnalysisMilliseconds = 0;

  /// A report that only says \p Why, about no place in particular.
  static FileReport failure(llvm::StringRef Kind, std::string Why);

  void append(FileReport Other);
  /// Forgets the findings and the kernels that are in files that \p Hides.
  void hide(llvm::function_ref<bool(llvm::StringRef File)> Hides);
};

/// The report on one parse, and what that shows about the need for others.
struct PassResult {
  FileReport Report;

  /// Whether other targets, or the host, would see other code.
  bool ReadsArch = false, HostDiffers = false;
  /// Whether host code that this parse saw depends on the side.
  bool HostDepends = false;
  /// Whether a note tells of the Python environment, which no cache key holds.
  bool DescribesEnvironment = false;
  /// What it asked about other files, and the answers with their flags.
  std::vector<std::pair<ContextQuery, std::string>> Asked;

  /// The bytes that carry it to another process or a later run.
  std::string encode() const;
  static std::optional<PassResult> decode(llvm::StringRef Bytes);
};

} // namespace cudatidy

#endif // CUDA_TIDY_FRONTEND_FILEREPORT_H
