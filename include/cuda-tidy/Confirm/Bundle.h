// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Findings as cuda-runtime-check replays them. docs/runtime-check.md has the
/// format.

#ifndef CUDA_TIDY_CONFIRM_BUNDLE_H
#define CUDA_TIDY_CONFIRM_BUNDLE_H

#include "cuda-tidy/Checks/Finding.h"
#include "cuda-tidy/Confirm/UnitCopy.h"
#include "cuda-tidy/Trace/Units.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

namespace cudatidy {

/// The compiler of each unit of an analysis.
using Compilers = llvm::ArrayRef<clang::CompilerInstance *>;

/// Translation units with probes in them. Paths are relative, and keep the
/// layout that the includes count on.
struct ProbedSource {
  /// For a kernel: its own, and then those that are linked with it.
  std::vector<UnitCopy::Flags> Units;
  FileTexts Files;
};

/// How to build, run and judge the whole program.
struct ProgramRun {
  /// Why it cannot be run, if it cannot.
  std::string Obstacle;
  ProbedSource Source;
  /// What it is given, how it is linked, and the oracle.
  llvm::json::Object Experiment;
};

/// How to replay one finding, free of the AST that it came from.
struct Replay {
  bool InHostCode = false;
  /// Why it cannot be replayed, if it cannot.
  std::string Obstacle;
  ProbedSource Source;
  /// The kernel, its launch, its arguments and the oracle.
  llvm::json::Object Experiment;
  /// The oldest version of the format that can hold it.
  int Version = 1;
};

Replay planReplay(const Witness &W, const Claim &Claims, const Units &Code,
                  Compilers Parsed);

struct BundleEntry {
  std::string Check, File;
  unsigned Line, Column;
  std::string Message;
  Replay Plan;
  std::optional<ProgramRun> Whole;
};

/// \p Folder must be new, empty or an earlier bundle. The manifest goes last,
/// so a bundle that was cut short has none.
llvm::Error writeBundle(llvm::ArrayRef<BundleEntry> Entries,
                        llvm::StringRef Folder);

} // namespace cudatidy

#endif // CUDA_TIDY_CONFIRM_BUNDLE_H
