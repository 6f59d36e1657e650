// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs that leave the model as they found it.

#include "Executor.h"

namespace cudatidy {

class Model::Rollback {
public:
  explicit Rollback(Model &M)
      : M(M), Terms(M.Terms), Regions(M.Regions.size()),
        Unfollowed(M.UnfollowedLaunches.size()) {}
  ~Rollback() {
    M.Regions.resize(Regions);
    M.UnfollowedLaunches.resize(Unfollowed);
  }
  Rollback(const Rollback &) = delete;
  Rollback &operator=(const Rollback &) = delete;

private:
  Model &M;
  sym::Context::Scratch Terms;
  size_t Regions, Unfollowed;
};

void Model::rerun(const DeviceRun &Run, const sym::Substitution &Constants,
                  llvm::function_ref<void(const DeviceRun &)> Inspect,
                  const ExecutionOptions &How) {
  const Rollback Afterwards(*this);
  sym::Substitution Done;
  const auto Bind = [&](Term T) {
    return sym::substitute(T.plain(), Constants, Done);
  };
  DeviceRun Again;
  Again.Function = Run.Function;
  Again.Host = Run.Host;
  Again.LaunchedBy = Run.LaunchedBy;
  Again.FirstSerial = Run.FirstSerial;
  Again.Contents = Run.Contents;
  Again.Arguments = Run.Arguments;
  for (Argument &A : Again.Arguments)
    A.Given.Number = Bind(A.Given.Number);
  for (const unsigned Axis : EveryAxis) {
    Again.ThreadIdx[Axis] = Bind(Run.ThreadIdx[Axis]);
    Again.BlockIdx[Axis] = Bind(Run.BlockIdx[Axis]);
    Again.BlockDim[Axis] = Bind(Run.BlockDim[Axis]);
    Again.GridDim[Axis] = Bind(Run.GridDim[Axis]);
  }
  Executor(*this, *Code, Again, How).runDevice();
  Inspect(Again);
}

void Model::rerun(const HostRun &Run,
                  llvm::function_ref<void(const HostRun &)> Inspect) {
  const Rollback Afterwards(*this);
  HostRun Again;
  Again.Function = Run.Function;
  Again.UsesDefaults = Run.UsesDefaults;
  Again.Setup = Run.Setup;
  Executor(*this, *Code, Again, ExecutionOptions::forConcreteRun()).runHost();
  Inspect(Again);
}

} // namespace cudatidy
