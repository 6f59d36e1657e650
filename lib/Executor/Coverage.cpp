// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Coverage.h"

using namespace clang;

namespace cudatidy {

bool roundsItsSizes(const Launch &L) {
  constexpr Int LeastMultiple = 32;
  const auto Rounds = [&](Term T) {
    const auto Is = [&](unsigned Side) {
      const Term Other = sym::core(T[1 - Side]);
      const Int Constant = T[Side].constant().value_or(0);
      return T.is(Op::Mul) ? Other.is(Op::Div) && Constant >= LeastMultiple
                           : Constant != 0 && Constant % LeastMultiple == 0;
    };
    return (T.is(Op::Mul) || T.is(Op::BitAnd)) && (Is(0) || Is(1));
  };
  return llvm::any_of(L.Arguments, [&](const Argument &A) {
    const Term Size = A.Given.Base ? A.Given.Base->Bytes : A.Given.Number;
    return Size && static_cast<bool>(sym::findIn(Size.plain(), Rounds));
  });
}

/// A grid that the inputs decide says as little as an opaque one, where a
/// buffer is carved out of another at a place out of sight.
static bool hasOpaqueGrid(const Launch &L) {
  const bool LosesBuffer = llvm::any_of(L.Arguments, [](const Argument &A) {
    return A.Given.isPointer() && A.Given.Number.dependsOn(trait::Unknown);
  });
  return llvm::any_of(L.Grid,
                      [&](Term T) {
                        return T.dependsOn(trait::Unknown |
                                           (LosesBuffer ? trait::Input : 0));
                      }) &&
         !roundsItsSizes(L);
}

static bool hasOpaqueNumber(const Launch &L) {
  return llvm::any_of(L.Block,
                      [](Term T) { return T.dependsOn(trait::Unknown); }) ||
         llvm::any_of(L.Arguments, [](const Argument &A) {
           return A.Type->isIntegerType() && !A.Type->isBooleanType() &&
                  A.Given.Number.dependsOn(trait::Unknown);
         });
}

namespace {
class CoverageFinder {
public:
  CoverageFinder(const Program &Code, const std::deque<HostRun> &Runs,
                 bool Conclusively)
      : Code(Code), Conclusively(Conclusively) {
    for (const HostRun &Run : Runs)
      ByEntry[Run.Function].push_back(&Run);
  }

  bool isCoveredByCallers(const FunctionDecl *Function, const Expr *Site,
                          bool MustReach);
  bool isCoveredBySetups(const FunctionDecl *Method, const Expr *Site) const;

private:
  bool showsSizes(const FunctionDecl *Caller, const Expr *Site,
                  bool MustReach) const;

  const Program &Code;
  const bool Conclusively;
  llvm::DenseMap<const FunctionDecl *, SmallVector<const HostRun *, 1>> ByEntry;
  llvm::DenseMap<LaunchFrom, bool> Known[2];
};
} // namespace

/// Whether \p Caller was run, and none of its launches at \p Site is opaque.
bool CoverageFinder::showsSizes(const FunctionDecl *Caller, const Expr *Site,
                                bool MustReach) const {
  bool Reaches = false;
  for (const HostRun *Run : ByEntry.lookup(Caller))
    for (const Launch &L : Run->Launches) {
      if (L.At == Site && !Run->Setup &&
          (hasOpaqueGrid(L) || (Conclusively && hasOpaqueNumber(L))))
        return false;
      Reaches |= L.At == Site;
    }
  return Reaches || (!MustReach && ByEntry.contains(Caller));
}

/// A caller that does not get to \p Site has ruled it out, unless the way is
/// through a virtual call or is too long to be sure of. Then it \p MustReach
/// it.
bool CoverageFinder::isCoveredByCallers(const FunctionDecl *Function,
                                        const Expr *Site, bool MustReach) {
  if (const auto [Entry, IsNew] =
          Known[MustReach].try_emplace({Function, Site}, false);
      !IsNew)
    return Entry->second;
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  const bool IsVirtual = Method && Method->isVirtual();
  const bool Result =
      Code.hasOnlyVisibleCallers(Function) &&
      (!Conclusively || Code.isClosed(Function)) &&
      llvm::all_of(Code.callersOf(Function), [&](const FunctionDecl *Caller) {
        return showsSizes(Caller, Site, MustReach || IsVirtual) ||
               isCoveredBySetups(Caller, Site) ||
               isCoveredByCallers(Caller, Site, /*MustReach=*/true);
      });
  return Known[MustReach][{Function, Site}] = Result;
}

bool CoverageFinder::isCoveredBySetups(const FunctionDecl *Method,
                                       const Expr *Site) const {
  return !Conclusively &&
         llvm::any_of(ByEntry.lookup(Method), [&](const HostRun *Run) {
           return Run->Setup &&
                  llvm::any_of(Run->Launches, [&](const Launch &L) {
                    return L.At == Site && !hasOpaqueGrid(L) &&
                           llvm::none_of(L.Arguments, [](const Argument &A) {
                             return A.Given.Base &&
                                    A.Given.Base->Space == Region::Unknown;
                           });
                  });
         });
}

llvm::DenseSet<LaunchFrom> coveredLaunches(const Program &Code,
                                           const std::deque<HostRun> &Runs,
                                           bool Conclusively) {
  CoverageFinder Finder(Code, Runs, Conclusively);
  llvm::DenseSet<LaunchFrom> Covered;
  for (const HostRun &Run : Runs)
    for (const Launch &L : Run.Launches)
      if (Finder.isCoveredByCallers(Run.Function, L.At, /*MustReach=*/false) ||
          Finder.isCoveredBySetups(Run.Function, L.At))
        Covered.insert({Run.Function, L.At});
  return Covered;
}

} // namespace cudatidy
