// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The symbolic executions of one translation unit, in its context.

#ifndef CUDA_TIDY_EXECUTOR_MODEL_H
#define CUDA_TIDY_EXECUTOR_MODEL_H

#include "cuda-tidy/Executor/ExecutionOptions.h"
#include "cuda-tidy/Executor/LibraryModel.h"
#include "cuda-tidy/Trace/Trace.h"
#include "cuda-tidy/Trace/Units.h"

namespace cudatidy {

class Program;
struct Study;

/// The callers of a function that holds a launch get runs of their own this far
/// up. Beyond that, only those that nothing calls do.
constexpr unsigned MaxCallerDepth = 4;

/// Runs each host function that holds a launch with its parameters symbolic,
/// then its callers, and each kernel under every launch that those runs reach.
/// Device code that no launch reaches runs under an unknown one.
class Model {
public:
  Model(Units Code, LibraryModel &Library, const Study *Studied = nullptr);
  ~Model();
  Model(const Model &) = delete;
  Model &operator=(const Model &) = delete;

  clang::ASTContext &ast() const { return Sources.primary(); }
  const Units &units() const { return Sources; }
  LibraryModel &library() const { return Library; }
  const Study *study() const { return Studied; }
  sym::Context &terms() { return Terms; }
  const std::deque<HostRun> &hostRuns() const { return HostRuns; }
  const std::deque<DeviceRun> &deviceRuns() const { return DeviceRuns; }
  /// The kernels that the user's code defines, templates as written.
  llvm::ArrayRef<const clang::FunctionDecl *> kernels() const {
    return Kernels;
  }

  /// Whether the primary unit holds \p L or its kernel.
  bool isOwn(const Launch &L) const {
    return Sources.isPrimary(L.Caller) ||
           (L.Kernel && Sources.isPrimary(L.Kernel));
  }

  /// Whether other runs cover every way of reaching \p L, with its sizes in
  /// view. A fault that only its own run shows is then merely possible.
  bool isCoveredByCallers(const HostRun &Host, const Launch &L) const {
    return !Host.Setup && Covered.contains({Host.Function, L.At});
  }

  bool isCoveredByCallers(const DeviceRun &Run) const {
    return Run.Host && isCoveredByCallers(*Run.Host, *Run.LaunchedBy);
  }

  /// The same where no other caller can come, so that such a fault is none.
  bool isRuledOutByCallers(const HostRun &Host, const Launch &L) const {
    return !Host.Setup && RuledOut.contains({Host.Function, L.At});
  }

  /// Whether every call of \p Function is in sight.
  bool hasOnlyVisibleCallers(const clang::FunctionDecl *Function) const;

  /// Whether an attribute of \p Kernel may be set in a static initializer or
  /// under `call_once`, which no run follows.
  bool optsInOnce(const clang::FunctionDecl *Kernel) const {
    return OptedInOnce.contains(Kernel);
  }

  /// Runs the kernel of \p Run again with \p Constants for its symbols,
  /// stepping through loops. The new run, and its terms, last for the call of
  /// \p Inspect.
  void rerun(const DeviceRun &Run, const sym::Substitution &Constants,
             llvm::function_ref<void(const DeviceRun &)> Inspect,
             const ExecutionOptions &How = ExecutionOptions::forConcreteRun());
  /// The same for the host, whose inputs stay symbolic.
  void rerun(const HostRun &Run,
             llvm::function_ref<void(const HostRun &)> Inspect);

  /// A place that may launch a kernel, which was not run under that launch.
  struct Unfollowed {
    const clang::FunctionDecl *Kernel;
    Limitation Why;
  };
  llvm::ArrayRef<Unfollowed> unfollowed() const { return UnfollowedLaunches; }
  void noteUnfollowed(const clang::FunctionDecl *Kernel,
                      clang::SourceLocation Where, llvm::StringRef Reason) {
    UnfollowedLaunches.push_back({Kernel, {Where, Reason.str(), 0}});
  }

  /// The terms that it holds. A region takes as much memory as two.
  size_t size() const { return Terms.size() + 2 * Regions.size(); }
  /// The same, counting a term each time that it is asked for. What a run adds
  /// to this does not depend on the other runs.
  size_t work() const { return Terms.requests() + 2 * Regions.size(); }

  const Region *addRegion(Region R);

private:
  class Builder;
  class Rollback;

  const Units Sources;
  LibraryModel &Library;
  const Study *Studied;
  std::unique_ptr<Program> Code;
  llvm::DenseSet<const clang::FunctionDecl *> OptedInOnce;
  std::vector<Unfollowed> UnfollowedLaunches;
  sym::Context Terms;
  std::deque<Region> Regions;
  std::deque<HostRun> HostRuns;
  std::deque<DeviceRun> DeviceRuns;
  std::vector<const clang::FunctionDecl *> Kernels;
  llvm::DenseSet<std::pair<const clang::FunctionDecl *, const clang::Expr *>>
      Covered, RuledOut;
};

} // namespace cudatidy

#endif // CUDA_TIDY_EXECUTOR_MODEL_H
