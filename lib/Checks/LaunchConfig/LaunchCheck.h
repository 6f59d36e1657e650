// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The steps of cuda-launch-config for one launch.

#ifndef CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_LAUNCHCHECK_H
#define CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_LAUNCHCHECK_H

#include "../Check.h"

namespace cudatidy {

class LaunchCheck {
public:
  LaunchCheck(CheckContext &C, const HostRun &Host, const Launch &L)
      : C(C), Host(Host), L(L), P(C.prover(L)),
        Always(L.When.context().boolean(true)) {}

  /// Each step says whether it found a fault, which explains any later one.
  void run() {
    std::ignore = checkCommas() || checkFixedBlock() || checkBlock() ||
                  checkGrid() || checkCluster() || checkSharedLimit() ||
                  checkSharedMissing() || checkAxes() || checkEmpty();
  }

private:
  bool checkCommas();
  bool checkBlock();
  bool checkFixedBlock();
  bool checkGrid();
  bool checkCluster();
  bool checkSharedLimit();
  bool checkSharedMissing();
  bool checkAxes();
  bool checkEmpty();
  bool isTested(Term Amount) const;
  const clang::Expr *testOfLimit(unsigned Axis) const;
  Finding *reportExcess(Term Amount, Term Limit, const char *Format,
                        EvidenceRule Otherwise = EvidenceRule::SomeInput);
  Finding &report(EvidenceRule Rule, std::string Message, Witness W,
                  Term Cause);

  CheckContext &C;
  const HostRun &Host;
  const Launch &L;
  Prover P;
  Term Always;
};

inline bool isReported(const Finding *F) {
  return F && !isOnlyPossible(F->Rule);
}

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_LAUNCHCONFIG_LAUNCHCHECK_H
