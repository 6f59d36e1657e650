// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The checks as clangd runs them.

#include "../plugin/CudaCheck.h"
#include "cuda-tidy/Frontend/Workers.h"

using namespace clang;

namespace cudatidy {

namespace {
class EditorCheck : public CudaCheck {
public:
  using CudaCheck::CudaCheck;

private:
  /// clangd limits walks over the AST to the open file, but a header can hold
  /// a launch, or code that changes a size.
  std::shared_ptr<const Analysis>
  analyse(ASTContext &AST, const AnalysisOptions &Wanted) override {
    const std::vector<Decl *> OpenFile = AST.getTraversalScope();
    AST.setTraversalScope({AST.getTranslationUnitDecl()});
    std::shared_ptr<const Analysis> Result;
    runWithLargeStack([&] { Result = CudaCheck::analyse(AST, Wanted); });
    AST.setTraversalScope(OpenFile);
    return Result;
  }

  /// A finding in a header is shown at the launch or the call that leads to it.
  void report(const Finding &F, const SourceManager &Sources) override {
    const auto IsOpen = [&](SourceLocation Where) {
      return Where.isValid() && Sources.isInMainFile(Sources.getFileLoc(Where));
    };
    if (IsOpen(F.Where))
      return CudaCheck::report(F, Sources);
    SmallVector<SourceLocation> Candidates;
    if (F.Launched)
      for (const Expr *At : {F.Launched->At, F.Launched->CalledAt})
        if (At)
          Candidates.push_back(At->getBeginLoc());
    for (const Note &N : F.Notes)
      Candidates.push_back(N.Where);
    if (F.Host)
      Candidates.push_back(F.Host->Function->getLocation());
    const auto *Anchor = llvm::find_if(Candidates, IsOpen);
    if (Anchor == Candidates.end())
      return;
    Finding Moved{.Check = F.Check, .Where = *Anchor, .Message = F.Message};
    Moved.note(F.Where, "the fault is here");
    for (const Note &N : F.Notes)
      Moved.note(N.Where, N.Message);
    CudaCheck::report(Moved, Sources);
  }
};
} // namespace

static const tidy::ClangTidyModuleRegistry::Add<CudaModule<EditorCheck>>
    Registration("cuda-module", "Finds index and launch bugs in CUDA code.");

} // namespace cudatidy
