// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Chooses the entry points, and carries each launch over to its kernel.

#include "cuda-tidy/Executor/Model.h"
#include "BlockShape.h"
#include "Coverage.h"
#include "Executor.h"
#include "Program.h"
#include "cuda-tidy/Executor/Budget.h"
#include "cuda-tidy/Executor/Study.h"
#include "cuda-tidy/Trace/Contents.h"
#include "cuda-tidy/Trace/Limits.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace cudatidy {

/// Different executions of one launch site that one entry point may cause.
constexpr unsigned MaxRunsPerSite = 8;
/// The same for all the sites and instantiations of one kernel, not counting
/// the first run of each.
constexpr unsigned MaxRepeats = 32;
/// A launch with a constant shape gets more, while its kernel's runs have asked
/// for fewer terms than this.
constexpr size_t CheapWork = 20'000;
/// Past this many, its further runs wait until other kernels have had theirs.
constexpr size_t CostlyWork = 60'000;
/// The ways of setting up its object under which a method is run.
constexpr size_t MaxSetups = 4;
constexpr StringRef OutOfBudget =
    "the budget was spent before this was reached";

class Model::Builder {
public:
  explicit Builder(Model &M) : M(M), Code(*M.Code) {
    for (const unsigned Axis : EveryAxis) {
      ThreadIdx[Axis] = index(BuiltinVariable::ThreadIdx, Axis);
      BlockIdx[Axis] = index(BuiltinVariable::BlockIdx, Axis);
    }
  }

  void build();

private:
  Term index(BuiltinVariable Variable, unsigned Axis) {
    return M.Terms.symbol(nameOf(Variable, Axis), sym::U32,
                          trait::of(Variable, Axis));
  }

  Term extent(BuiltinVariable Variable, unsigned Axis, Term Given);
  Term launchFacts(const DeviceRun &Run);
  void runHost(const FunctionDecl *Entry, bool WithoutArguments = false,
               const FunctionDecl *Setup = nullptr);
  const DeviceRun &runDevice(const FunctionDecl *Function, const HostRun *Host,
                             const Launch *L);
  /// What is costly or adds little waits, so that it cannot crowd out the rest.
  enum class Round : uint8_t { First, Last };
  void runLaunches(HostRun &Host, Round Which);
  bool withinBudget(const FunctionDecl *Function, bool IsExtra,
                    llvm::function_ref<void()> Run);

  void runTheRest();

  Model &M;
  Program &Code;
  Dim3 ThreadIdx, BlockIdx;
  llvm::DenseSet<std::pair<const Expr *, const FunctionDecl *>> HasRun;
  /// What each function as written has spent, on its main and its extra runs.
  llvm::DenseMap<SourceLocation, std::array<size_t, 2>> Spent;
  /// The functions that a budget kept from being run.
  llvm::DenseSet<const FunctionDecl *> Skipped;
};

Term Model::Builder::extent(BuiltinVariable Variable, unsigned Axis,
                            Term Given) {
  const std::string Name = nameOf(Variable, Axis);
  if (M.Studied)
    if (const auto &Chosen = Variable == BuiltinVariable::BlockDim
                                 ? M.Studied->Block
                                 : M.Studied->Grid)
      Given = M.Terms.integer((*Chosen)[Axis], sym::U32);
  if (!Given || Given.dependsOn(trait::Unknown))
    Given = M.Terms.symbol(Name, sym::U32, trait::UnknownExtent);
  return M.Terms.label(Given, nullptr, Name, trait::of(Variable, Axis));
}

Term Model::Builder::launchFacts(const DeviceRun &Run) {
  const Int MaxThreads = maxThreadsOf(Run.Function);

  Term Facts = M.Terms.boolean(true);
  if (const Launch *L = Run.LaunchedBy) {
    // What the host tested of an opaque extent holds of its stand-in.
    sym::Substitution StandIns;
    for (auto [Given, Extent] :
         llvm::zip(llvm::concat<const Term>(L->Grid, L->Block),
                   llvm::concat<const Term>(Run.GridDim, Run.BlockDim)))
      if (Given.dependsOn(trait::Unknown))
        StandIns[sym::peel(Given.plain())] = Extent.plain();
    Facts = L->When && sym::substitute(L->When.plain(), StandIns);
  }
  for (const unsigned Axis : EveryAxis) {
    const auto Reads = [&](BuiltinVariable Index, BuiltinVariable Extent) {
      return Run.Reads & (trait::of(Index, Axis) | trait::of(Extent, Axis));
    };
    using enum BuiltinVariable;
    const Term Block = Run.BlockDim[Axis], Grid = Run.GridDim[Axis];
    const bool FlatBlock =
        Block.dependsOn(trait::UnknownExtent) && !Reads(ThreadIdx, BlockDim);
    const bool FlatGrid =
        Grid.dependsOn(trait::UnknownExtent) &&
        !(Reads(BlockIdx, GridDim) && (Run.Reads & trait::BlockIdx));
    Facts = Facts && Block >= 1 && Block <= (FlatBlock ? 1 : MaxThreads) &&
            Grid >= 1 && Grid <= (FlatGrid ? 1 : MaxGridExtent[Axis]);
  }
  return (Facts && Run.blockSize() <= MaxThreads && blockIsAccepted(Run))
      .plain();
}

const DeviceRun &Model::Builder::runDevice(const FunctionDecl *Function,
                                           const HostRun *Host,
                                           const Launch *L) {
  DeviceRun &Run = M.DeviceRuns.emplace_back();
  Run.Function = Function;
  Run.Host = Host;
  Run.LaunchedBy = L;
  if (L)
    Run.Arguments = L->Arguments;
  Run.FirstSerial = M.Terms.nextSerial();
  Run.ThreadIdx = ThreadIdx;
  Run.BlockIdx = BlockIdx;
  const std::optional<Triple> Fixed = fixedShapeOf(Function).Block;
  for (const unsigned Axis : EveryAxis) {
    const Term Unlaunched =
        Fixed ? M.Terms.integer((*Fixed)[Axis], sym::U32) : Term();
    Run.BlockDim[Axis] = extent(BuiltinVariable::BlockDim, Axis,
                                L ? L->Block[Axis] : Unlaunched);
    Run.GridDim[Axis] =
        extent(BuiltinVariable::GridDim, Axis, L ? L->Grid[Axis] : Term());
  }
  Executor(M, Code, Run,
           M.Studied ? ExecutionOptions::forStudy(*M.Studied)
                     : ExecutionOptions())
      .runDevice();
  Run.Facts = launchFacts(Run);
  Run.BlockSuitsCode = blockSuitsCode(Run);
  if (L)
    findContents(Run);
  return Run;
}

/// Whether the run of \p B serves for \p A too.
static bool isRepeat(const HostRun &Host, const Launch &A, const Launch &B) {
  const auto Same = [](Term X, Term Y) { return X.plain() == Y.plain(); };
  const auto SameArgument = [&](const Argument &X, const Argument &Y) {
    return X.Given.Base == Y.Given.Base && Same(X.Given.Number, Y.Given.Number);
  };
  return A.Kernel == B.Kernel && Same(A.SharedBytes, B.SharedBytes) &&
         std::ranges::equal(A.Grid, B.Grid, Same) &&
         std::ranges::equal(A.Block, B.Block, Same) &&
         std::ranges::equal(A.Arguments, B.Arguments, SameArgument) &&
         llvm::all_of(B.Run->Contents, [&](const auto &Known) {
           return contentsAt(Host, A, Known.first) == Known.second;
         });
}

/// Whether a caller's run knows no more about the sizes of \p L than the run of
/// the function that holds it.
static bool hidesSizes(const Launch &L) {
  const auto IsOpaque = [](Term T) { return T.dependsOn(trait::Unknown); };
  const auto IsAliased = [&](const Argument &A) {
    return A.Given.isPointer() && A.Given.Base->Space != Region::Null &&
           llvm::count_if(L.Arguments, [&](const Argument &B) {
             return A.Given.Base == B.Given.Base &&
                    A.Given.Number.plain() == B.Given.Number.plain();
           }) > 1;
  };
  return llvm::any_of(L.Grid, IsOpaque) && !roundsItsSizes(L) &&
         llvm::none_of(L.Arguments, IsAliased) &&
         llvm::any_of(L.Arguments,
                      [&](const Argument &A) {
                        return !A.Given.isPointer() &&
                               A.Type->isIntegerType() &&
                               IsOpaque(A.Given.Number);
                      }) &&
         llvm::none_of(L.Arguments, [&](const Argument &A) {
           return A.Given.Base && A.Given.Base->Bytes &&
                  !IsOpaque(A.Given.Base->Bytes);
         });
}

/// Calls \p Run, which executes \p Function, unless its budget is spent. A run
/// that others largely repeat \p IsExtra, and must not use up their share.
bool Model::Builder::withinBudget(const FunctionDecl *Function, bool IsExtra,
                                  llvm::function_ref<void()> Run) {
  const size_t Before = M.work();
  const size_t Used = Spent[Function->getLocation()][IsExtra];
  const bool IsCheap = Used < CostlyWork && !IsExtra;
  if (Used > budget::Function || M.size() > budget::File / (IsCheap ? 1 : 2)) {
    Skipped.insert(Function);
    return false;
  }
  Run();
  Spent[Function->getLocation()][IsExtra] += M.work() - Before;
  return true;
}

void Model::Builder::runHost(const FunctionDecl *Entry, bool WithoutArguments,
                             const FunctionDecl *Setup) {
  const auto Run = [&] {
    HostRun &Host = M.HostRuns.emplace_back();
    Host.Function = Entry;
    Host.UsesDefaults = WithoutArguments;
    Host.Setup = Setup;
    Executor(M, Code, Host).runHost();
  };
  if (!withinBudget(Entry, /*IsExtra=*/WithoutArguments || Setup, Run))
    for (const FunctionDecl *Kernel :
         Code.kernelsLaunchedBy(Entry->getBody())) {
      Skipped.insert(Kernel);
      M.noteUnfollowed(Kernel, Entry->getLocation(), OutOfBudget);
    }
}

void Model::Builder::runLaunches(HostRun &Host, Round Which) {
  llvm::DenseMap<SourceLocation, unsigned> Repeats;
  // Another unit's launch is run only to see what it does to a shared buffer.
  llvm::DenseSet<const Region *> Buffers;
  for (const Launch &L : Host.Launches)
    for (const Argument &A : L.Arguments)
      if (A.Given.Base && A.Given.Base->Bytes && M.isOwn(L))
        Buffers.insert(A.Given.Base);
  const auto BearsOnOwn = [&](const Launch &L) {
    return M.isOwn(L) || llvm::any_of(L.Arguments, [&](const Argument &A) {
             return Buffers.contains(A.Given.Base);
           });
  };
  llvm::DenseMap<std::pair<const Expr *, const FunctionDecl *>,
                 SmallVector<const Launch *>>
      Sites;
  for (Launch &L : Host.Launches) {
    if (!L.Kernel || !BearsOnOwn(L))
      continue;
    if (Code.optsInOnce(L.Kernel))
      M.OptedInOnce.insert(L.Kernel);
    auto &Earlier = Sites[{L.At, L.Kernel}];
    if (L.Run) {
      Repeats[L.Kernel->getLocation()] += !Earlier.empty();
      Earlier.push_back(&L);
      continue;
    }
    const auto *Twin = llvm::find_if(Earlier, [&](const Launch *Other) {
      return isRepeat(Host, L, *Other);
    });
    if (Twin != Earlier.end()) {
      L.Run = (*Twin)->Run;
      continue;
    }
    // The run of the function that holds the launch says more.
    if (HasRun.contains({L.At, L.Kernel}) && L.Caller != Host.Function &&
        hidesSizes(L))
      continue;
    const bool IsCovered = M.isCoveredByCallers(Host, L);
    const bool IsIdle = !M.Studied && M.isRuledOutByCallers(Host, L);
    if (Which == Round::First
            ? IsIdle || Spent[L.Kernel->getLocation()][IsCovered] > CostlyWork
            : IsIdle && HasRun.contains({L.At, L.Kernel}))
      continue;
    StringRef Obstacle = "the launch is reached with too many different values";
    const bool IsConstant =
        llvm::all_of(llvm::concat<Term>(L.Grid, L.Block),
                     [](Term T) { return T.constant().has_value(); });
    if (Earlier.empty() ||
        (Earlier.size() < MaxRunsPerSite &&
         Repeats[L.Kernel->getLocation()]++ < MaxRepeats) ||
        (IsConstant && Spent[L.Kernel->getLocation()][IsCovered] < CheapWork)) {
      Obstacle = OutOfBudget;
      withinBudget(L.Kernel, IsCovered,
                   [&] { L.Run = &runDevice(L.Kernel, &Host, &L); });
    }
    if (L.Run) {
      HasRun.insert({L.At, L.Kernel});
      Earlier.push_back(&L);
    } else if (!IsCovered && Which == Round::Last) {
      M.noteUnfollowed(L.Kernel, L.At->getBeginLoc(), Obstacle);
    }
  }
}

/// Runs the functions that no run has entered, with their parameters symbolic.
void Model::Builder::runTheRest() {
  for (const FunctionDecl *Function : Code.callersFirst()) {
    if (Code.wasExecuted(Function) || !M.Sources.isPrimary(Function))
      continue;
    // Code that has launches or callers is not judged without them.
    if (Skipped.contains(Function) ||
        llvm::any_of(Code.callersOf(Function), [&](const FunctionDecl *Caller) {
          return Skipped.contains(Caller) && !Code.wasExecuted(Caller);
        })) {
      Skipped.insert(Function);
    } else if (isKernel(Function) || isDeviceOnly(Function)) {
      withinBudget(Function, /*IsExtra=*/false,
                   [&] { runDevice(Function, nullptr, nullptr); });
    } else if (M.Sources.isInMainFile(Function->getLocation())) {
      const size_t Earlier = M.HostRuns.size();
      runHost(Function);
      if (M.HostRuns.size() > Earlier)
        runLaunches(M.HostRuns.back(), Round::Last);
    }
    if (isKernel(Function) && !Code.wasExecuted(Function))
      M.noteUnfollowed(Function, Function->getLocation(), OutOfBudget);
  }
}

void Model::Builder::build() {
  const auto Near = Code.launchersAndCallers(MaxCallerDepth);
  for (const FunctionDecl *Entry : Code.launchersAndCallers()) {
    if ((!Near.contains(Entry) && !Code.callersOf(Entry).empty()) ||
        (!M.Sources.isPrimary(Entry) && M.size() > budget::Context))
      continue;
    // A program's defaults are values that it writes, so they get a run too.
    if (Entry->isMain() && !Entry->param_empty() &&
        Entry->getParamDecl(0)->isReferenced())
      runHost(Entry, /*WithoutArguments=*/true);
    runHost(Entry);
    // A method that outsiders call finds its fields as its class leaves them.
    if (const auto *Method = dyn_cast<CXXMethodDecl>(Entry);
        Method && Method->isInstance() && !isa<CXXConstructorDecl>(Method) &&
        !Code.hasOnlyVisibleCallers(Entry))
      if (const auto Setups = Code.setupsOf(Method); Setups.size() <= MaxSetups)
        for (const FunctionDecl *Setup : Setups)
          runHost(Entry, /*WithoutArguments=*/false, Setup);
  }
  M.Covered = coveredLaunches(Code, M.HostRuns, /*Conclusively=*/false);
  M.RuledOut = coveredLaunches(Code, M.HostRuns, /*Conclusively=*/true);
  for (const Round Which : {Round::First, Round::Last})
    for (HostRun &Host : M.HostRuns)
      runLaunches(Host, Which);
  runTheRest();

  for (const LambdaExpr *Lambda : Code.uncalledLambdas())
    for (const FunctionDecl *Kernel : Code.kernelsLaunchedBy(Lambda->getBody()))
      M.noteUnfollowed(Kernel, Lambda->getBeginLoc(),
                       "the call of this lambda is not followed");
  M.Kernels = Code.kernels();
  for (const DeviceRun &Run : M.DeviceRuns)
    if (Run.isElementWise() && M.Sources.isPrimary(Run.Function))
      M.Kernels.push_back(Run.Function);
}

Model::Model(Units Code, LibraryModel &Library, const Study *Studied)
    : Sources(std::move(Code)), Library(Library), Studied(Studied),
      Code(std::make_unique<Program>(Sources, Library)) {
  Builder(*this).build();
}

Model::~Model() = default;

bool Model::hasOnlyVisibleCallers(const FunctionDecl *Function) const {
  return Code->hasOnlyVisibleCallers(Function);
}

const Region *Model::addRegion(Region R) {
  R.Serial = Terms.nextSerial();
  return &Regions.emplace_back(std::move(R));
}

} // namespace cudatidy
