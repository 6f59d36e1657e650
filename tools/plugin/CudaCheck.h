// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The checks as clang-tidy runs them.

#ifndef CUDA_TIDY_TOOLS_PLUGIN_CUDACHECK_H
#define CUDA_TIDY_TOOLS_PLUGIN_CUDACHECK_H

#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "cuda-tidy/Checks/Analysis.h"
#if LLVM_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

namespace cudatidy {

/// Emits one check's share of the findings.
class CudaCheck : public clang::tidy::ClangTidyCheck {
public:
  CudaCheck(llvm::StringRef Name, clang::tidy::ClangTidyContext *Tidy)
      : ClangTidyCheck(Name, Tidy), Name(Name), Tidy(*Tidy) {}

  bool isLanguageVersionSupported(
      const clang::LangOptions &Language) const override {
    return Language.CUDA;
  }
  void registerMatchers(clang::ast_matchers::MatchFinder *Finder) override;
  void
  check(const clang::ast_matchers::MatchFinder::MatchResult &Result) override;

protected:
  virtual std::shared_ptr<const Analysis>
  analyse(clang::ASTContext &AST, const AnalysisOptions &Wanted);
  virtual void report(const Finding &F, const clang::SourceManager &Sources);

private:
  std::shared_ptr<const Analysis> analysisOf(clang::ASTContext &AST);

  std::string Name;
  clang::tidy::ClangTidyContext &Tidy;
  std::shared_ptr<const Analysis> Shared;
};

template <typename Check>
class CudaModule : public clang::tidy::ClangTidyModule {
public:
  void
  addCheckFactories(clang::tidy::ClangTidyCheckFactories &Factories) override {
    for (const CheckInfo &Each : allChecks())
      Factories.registerCheck<Check>(Each.Name);
  }
};

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_PLUGIN_CUDACHECK_H
