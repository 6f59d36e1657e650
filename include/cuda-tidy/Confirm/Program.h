// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Plans a run of the user's whole program, with probes in it.

#ifndef CUDA_TIDY_CONFIRM_PROGRAM_H
#define CUDA_TIDY_CONFIRM_PROGRAM_H

#include "cuda-tidy/Confirm/Bundle.h"

namespace cudatidy {

/// What one analysis knows of the run. The other sources are still to be found.
struct ProgramPlan {
  /// Why it cannot be run, if it cannot.
  std::string Obstacle;
  Insertions Probes;
  /// What `main` is given, and the oracle.
  llvm::json::Object Experiment;
  /// The unit that was checked, and whether it has a `main`.
  std::optional<UnitCopy> Checked;
  bool HasMain = false;
  /// Whether the verdict rests on a wait that the log does not have.
  bool JudgesOrder = false;
  /// The file of the function from which the witness starts.
  std::string Entry;

  /// \p Copies are all units of the program, with the checked one among them.
  /// Unless \p HasBuild, nothing says whether their device code is linked.
  ProgramRun complete(llvm::ArrayRef<UnitCopy> Copies, bool HasBuild) const;
};

/// The arguments, the standard input and the environment that give `main` the
/// inputs of the witness of \p F.
llvm::json::Object programInputsOf(const Finding &F);

ProgramPlan planProgram(const Finding &F, const Units &Code, Compilers Parsed);

} // namespace cudatidy

#endif // CUDA_TIDY_CONFIRM_PROGRAM_H
