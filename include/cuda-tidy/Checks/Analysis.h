// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs the checks over one translation unit.

#ifndef CUDA_TIDY_CHECKS_ANALYSIS_H
#define CUDA_TIDY_CHECKS_ANALYSIS_H

#include "cuda-tidy/Checks/CleanRuns.h"
#include "cuda-tidy/Checks/Options.h"
#include "cuda-tidy/Evidence/Suppressions.h"
#include "cuda-tidy/Executor/Model.h"
#include "cuda-tidy/Library/CudaLibrary.h"
#include "cuda-tidy/Symbolic/Decider.h"
#include <set>

namespace cudatidy {

class CheckContext;

struct CheckInfo {
  llvm::StringLiteral Name;
  void (*Run)(CheckContext &);
};

/// Every check, weightiest first.
llvm::ArrayRef<CheckInfo> allChecks();

/// The page of the check \p Name in Markdown, or an empty string.
llvm::StringRef pageOf(llvm::StringRef Name);

/// How much of one kernel the model could see.
struct KernelCoverage {
  enum Degree : uint8_t { Full, Partial, None };
  const clang::FunctionDecl *Kernel;
  Degree Analysed;
  /// Where and why it falls short of Full.
  std::vector<Limitation> Reasons;
  /// Whether it ran under a launch whose block is not opaque.
  bool HasLaunch = false;
  /// Whether in such a run every global buffer that it touches has a size.
  bool HasSizes = false;
};

/// The model of a translation unit, and its merged findings in source order.
/// Functions that are marked as invalid are left alone.
///
/// What a check reports does not depend on which others are enabled, and
/// `Strict` only adds findings.
class Analysis {
public:
  Analysis(const Units &Code, const AnalysisOptions &Options);

  const Model &model() const { return Executions; }
  llvm::ArrayRef<Finding> findings() const { return Findings; }
  std::vector<KernelCoverage> coverage() const;
  /// For the AnalysisOptions of a later one.
  std::string answers() const { return Answers.save(); }
  std::string cleanRuns() const { return saveCleanRuns(Clean); }
  const sym::QueryStatistics &queries() const { return Answers.Counts; }

  /// For each check, what was left unreported.
  const std::map<llvm::StringRef, Suppressions> &suppressed() const {
    return Suppressed;
  }

private:
  friend CheckContext;

  std::vector<Finding> runCheck(const CheckInfo &Check, bool Strict);

  const bool PageableMemoryAccess;
  CudaLibrary Library;
  Model Executions;
  sym::Decider Answers;
  std::vector<Finding> Findings;
  std::map<llvm::StringRef, Suppressions> Suppressed;
  /// The runs for which a query ran out of budget.
  llvm::DenseMap<const DeviceRun *, std::set<llvm::StringRef>> Undecided;
  llvm::DenseMap<const DeviceRun *, std::string> Fingerprints;
  CleanRuns Clean, CleanBefore;
};

/// "'n > 0' is true".
std::string describe(const Units &Code, const Assumption &A);

using DiagnosticFactory = llvm::function_ref<clang::DiagnosticBuilder(
    clang::SourceLocation, llvm::StringRef Format,
    clang::DiagnosticIDs::Level)>;

/// Reports \p F, with its notes and fixes, as Clang diagnostics.
void emit(const Finding &F, DiagnosticFactory Diagnose);

} // namespace cudatidy

#endif // CUDA_TIDY_CHECKS_ANALYSIS_H
