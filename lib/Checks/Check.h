// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a check has to work with.

#ifndef CUDA_TIDY_LIB_CHECKS_CHECK_H
#define CUDA_TIDY_LIB_CHECKS_CHECK_H

#include "Callers.h"
#include "Edits.h"
#include "Wording.h"
#include "cuda-tidy/Checks/Analysis.h"
#include "cuda-tidy/Checks/Geometry.h"
#include "cuda-tidy/Evidence/Prover.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

namespace cudatidy {

class CheckContext {
public:
  CheckContext(Analysis &Owner, llvm::StringRef Name)
      : Owner(Owner), Name(Name) {}

  /// Turns to what is merely possible. Returns false if there can be nothing.
  bool beginStrictPass();
  const std::deque<Finding> &findings() const { return Findings; }

  const clang::ASTContext &ast() const { return Owner.Executions.ast(); }
  const Units &units() const { return Owner.Executions.units(); }
  const Model &model() const { return Owner.Executions; }
  bool kernelsReachPageableMemory() const { return Owner.PageableMemoryAccess; }
  /// A check may skip the work for findings that are merely possible. Where it
  /// has asked this, `--strict` runs it a second time.
  bool isStrict() {
    AskedIfStrict.insert(Current);
    return Strict;
  }

  /// \p Run is null for questions about host code.
  Prover prover(const DeviceRun *Run) const {
    return Run ? Prover(Owner.Answers, *Run, tally())
               : Prover(Owner.Answers, Owner.Executions.terms().boolean(true),
                        tally());
  }

  /// For questions about what the host does at \p E.
  Prover prover(const Event &E) const {
    return {Owner.Answers, E.When, tally()};
  }
  /// Returns \p Applies. If so, counts a candidate as let off for \p Reason.
  bool excuses(llvm::StringLiteral Reason, bool Applies = true) const {
    return tally() ? tally()->count(Reason, Applies) : Applies;
  }
  /// The witness to show in place of \p Smallest. See Prover::natural().
  Witness
  natural(const Witness &Smallest,
          llvm::function_ref<bool(const Witness &)> Stands = nullptr) const;
  /// See Model::rerun().
  void rerun(const DeviceRun &Run, const sym::Substitution &Constants,
             llvm::function_ref<void(const DeviceRun &)> Inspect,
             const ExecutionOptions &How) {
    Owner.Executions.rerun(Run, Constants, Inspect, How);
  }
  /// Records that \p Run holds more than a check could look at.
  void giveUpOn(const DeviceRun &Run,
                llvm::StringLiteral Reason = "a query ran out of budget") {
    Owner.Undecided[&Run].insert(Reason);
  }
  using RunCheck = void (*)(CheckContext &, const DeviceRun &, Prover &);
  /// A run that was clean before an edit elsewhere is skipped, so \p Check may
  /// depend on no more than fingerprintsOf() covers. Its fixes may.
  void forEachDeviceRun(RunCheck Check);

  /// Starts a finding that stands on \p Rule, unless its witness shows more or
  /// less than that. Notes on the launch and the evidence are added later.
  Finding &report(EvidenceRule Rule, clang::SourceLocation Where,
                  std::string Message, Witness Proof);

  /// Moves \p F from an effect to its \p Cause. A baseline's entry for the
  /// effect still counts. Where a NOLINT comment covers the effect, it stays,
  /// and this is false.
  bool move(Finding &F, const clang::Expr *Cause) const;

  /// The source of \p E, or of what computed \p T, in quotes.
  std::string quote(const clang::Expr *E) const;
  std::string quote(Term T) const;
  /// The same for an access, which may be an atomic that is given a pointer.
  std::string describe(const Access &A) const;
  /// Says where the helper that holds \p E was called, if it is in one.
  static void noteCall(Finding &F, const Event &E);
  Edits edits() const { return Edits(ast()); }

private:
  /// Nothing if there are findings.
  std::optional<CleanRun> checkAnew(RunCheck Check, const DeviceRun &Run);
  void takeOver(const CleanRun &Known, const DeviceRun &Run);

  /// Null in the strict pass, which meets the same candidates again.
  Suppressions *tally() const {
    return Strict ? nullptr : &Owner.Suppressed[Name];
  }

  Analysis &Owner;
  llvm::StringRef Name;
  bool Strict = false;
  /// The calls of forEachDeviceRun() so far.
  unsigned Sweeps = 0;
  std::deque<Finding> Findings;
  /// The run that is being checked, or null for host code.
  const DeviceRun *Current = nullptr;
  llvm::DenseSet<const DeviceRun *> AskedIfStrict;
};

#define CHECK(Class, Name) void check##Class(CheckContext &C);
#include "cuda-tidy/Checks/Checks.def"

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_CHECKS_CHECK_H
