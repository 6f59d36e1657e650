// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Carries a finding over to a changed version of its source, so that the same
/// experiment can show whether the change mends it.

#ifndef CUDA_TIDY_CONFIRM_CONTROL_H
#define CUDA_TIDY_CONFIRM_CONTROL_H

#include "cuda-tidy/Confirm/Program.h"
#include "cuda-tidy/Executor/Model.h"

namespace cudatidy {

/// A finding in names and line numbers, which outlive its AST.
struct ControlReplay {
  ControlReplay(const Finding &F, const Model &M);

  /// Keeps the witness's inputs. The launch and the allocations come from \p M,
  /// and the probe goes on the most similar expression of the same kind.
  Replay follow(const Model &M, Compilers Parsed) const;
  /// Likewise, with the same arguments for `main`.
  ProgramPlan followInProgram(const Model &M, Compilers Parsed) const;

private:
  struct Site {
    HostClaim::Site::Kind Is;
    clang::Stmt::StmtClass Class;
    std::string Text;
    unsigned Line;
    bool Writes;
  };

  llvm::Expected<Finding> findInKernel(const Model &M) const;
  llvm::Expected<Finding> findOnHost(const Model &M) const;
  std::vector<Claim> candidatesIn(const Model &M, const DeviceRun &Twin,
                                  const Witness &W) const;

  /// With its pointers cleared, and its sites here instead.
  HostClaim OnHost;
  std::vector<Site> Sites;
  llvm::json::Object ProgramInputs;

  /// With its pointers and terms cleared.
  Claim Claims;
  /// The entry point and the kernel, and which of their runs it is.
  std::string Run;
  unsigned Occurrence = 0;
  std::map<std::string, Int> Inputs;
  llvm::SmallVector<ThreadId, 2> Threads;
  /// The probed expression, and for a race the other one.
  std::string Text, PartnerText;
  unsigned Line = 0;
  /// The kernel's name for the buffer, if the claim is about one.
  std::string Buffer;
  bool Writes = false;
};

} // namespace cudatidy

#endif // CUDA_TIDY_CONFIRM_CONTROL_H
