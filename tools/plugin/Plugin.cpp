// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The checks as a module for `clang-tidy --load`.

#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "cuda-tidy/Checks/Analysis.h"
#include <map>
#include <mutex>

using namespace clang;
using namespace clang::tidy;

namespace cudatidy {

/// clang-tidy makes each check on its own, but they share one analysis, which
/// lives as long as the checks of its translation unit do.
static std::shared_ptr<const Analysis> analysisOf(ASTContext &AST,
                                                  ClangTidyContext &Tidy) {
  static std::mutex Lock;
  static std::map<const ASTContext *, std::weak_ptr<const Analysis>> Live;
  {
    const std::scoped_lock Guard(Lock);
    std::erase_if(Live,
                  [](const auto &Entry) { return Entry.second.expired(); });
    if (const auto Found = Live.find(&AST); Found != Live.end())
      return Found->second.lock();
  }
  auto Made = std::make_shared<const Analysis>(AST, analysisOptions(Tidy));
  const std::scoped_lock Guard(Lock);
  Live[&AST] = Made;
  return Made;
}

namespace {
/// Emits one check's share of the findings.
class CudaCheck : public ClangTidyCheck {
public:
  CudaCheck(StringRef Name, ClangTidyContext *Tidy)
      : ClangTidyCheck(Name, Tidy), Name(Name), Tidy(*Tidy) {}

  bool isLanguageVersionSupported(const LangOptions &Language) const override {
    return Language.CUDA;
  }

  void registerMatchers(ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Result) override {
    if (Result.Context->getDiagnostics().hasUncompilableErrorOccurred())
      return;
    Shared = analysisOf(*Result.Context, Tidy);
    for (const Finding &F : Shared->findings())
      if (F.Check == Name)
        emit(F, [&](SourceLocation Where, StringRef Format,
                    DiagnosticIDs::Level Level) {
          return diag(Where, Format, Level);
        });
  }

private:
  std::string Name;
  ClangTidyContext &Tidy;
  std::shared_ptr<const Analysis> Shared;
};

class CudaModule : public ClangTidyModule {
public:
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    for (const CheckInfo &Check : allChecks())
      Factories.registerCheck<CudaCheck>(Check.Name);
  }
};
} // namespace

static const ClangTidyModuleRegistry::Add<CudaModule>
    Registration("cuda-module", "Finds index and launch bugs in CUDA code.");

} // namespace cudatidy
