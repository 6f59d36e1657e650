// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Waits.h"
#include "clang/Lex/Lexer.h"

using namespace clang;
using llvm::formatv;

namespace cudatidy {

unsigned siteOf(const DeviceRun &Run, const Barrier &B) {
  return llvm::find_if(Run.Barriers,
                       [&](const Barrier &Other) {
                         return Other.At && Other.At->getSourceRange() ==
                                                B.At->getSourceRange();
                       }) -
         Run.Barriers.begin();
}

/// Evaluates \p Logs ahead of the call or the assembly at \p At.
static Probe ahead(const DeviceRun &Run, const Expr *At, StringRef Logs) {
  if (const AsmStmt *Statement = Run.Assemblies.lookup(At))
    return {Statement->getSourceRange(),
            formatv("if ({0}, false) {{} else ", Logs), ""};
  return {At->getSourceRange(), formatv("({0}, ", Logs), ")"};
}

static std::string arrivalAt(const DeviceRun &Run, const Barrier &B) {
  const int Threads[] = {static_cast<int>(B.Width), 0, -1};
  return formatv("::cuda_tidy::barrier({0}, {1})", siteOf(Run, B),
                 Threads[B.Joins]);
}

void addBarriers(std::vector<Probe> &All, const DeviceRun &Run,
                 Barriers Which) {
  for (const Barrier &B : Run.Barriers) {
    if (!B.At || (Which == Barriers::ThatOrder && !B.OrdersMemory))
      continue;
    Probe &Made = All.emplace_back(ahead(Run, B.At, arrivalAt(Run, B)));
    if (Which == Barriers::NotAwaited && B.IsCertain &&
        !Run.Assemblies.contains(B.At)) {
      Made.Before += "decltype(";
      Made.After = ")())";
    }
  }
}

/// The groups that the wait \p S leaves, as an expression that suits every
/// instantiation. Empty if there is none.
static std::string groupsLeftBy(const Units &Code, const DeviceRun &Run,
                                const CopyStep &S) {
  const auto Spelling = [&](const Event &E) {
    return Code.sourcesAt(E.At->getBeginLoc())
        .getSpellingLoc(E.At->getBeginLoc());
  };
  if (llvm::all_of(Run.CopySteps, [&](const CopyStep &Other) {
        return Other.Left == S.Left || Spelling(Other) != Spelling(S);
      }))
    return sym::toString(S.Left);
  const AsmStmt *Statement = Run.Assemblies.lookup(S.At);
  if (!Statement || Statement->getNumInputs() != 1)
    return {};
  const Expr *Count = Statement->getInputExpr(0);
  const ASTContext &AST = Code.at(Count->getBeginLoc());
  const SourceManager &Sources = AST.getSourceManager();
  const auto InFile = [&](const Stmt *Part) {
    return Lexer::makeFileCharRange(
        CharSourceRange::getTokenRange(Part->getSourceRange()), Sources,
        AST.getLangOpts());
  };
  if (InFile(Statement).isValid())
    return Lexer::getSourceText(InFile(Count), Sources, AST.getLangOpts())
        .str();
  // A probe in the body of a macro needs the name of its parameter.
  const auto InBody = [&](SourceLocation At) {
    return Sources.getSpellingLoc(
        Sources.isMacroArgExpansion(At)
            ? Sources.getImmediateExpansionRange(At).getBegin()
            : At);
  };
  return Lexer::getSourceText(
             CharSourceRange::getTokenRange(InBody(Count->getBeginLoc()),
                                            InBody(Count->getEndLoc())),
             Sources, AST.getLangOpts())
      .str();
}

llvm::Error addCopySteps(std::vector<Probe> &All, const Units &Code,
                         const DeviceRun &Run) {
  for (const CopyStep &S : Run.CopySteps) {
    if (S.Action <= CopyStep::Starts)
      continue;
    std::string Logs = S.Action == CopyStep::Commits        ? "commits()"
                       : S.Action == CopyStep::AwaitsOldest ? "awaitsOldest()"
                                                            : "awaitsAll()";
    if (S.Action == CopyStep::AwaitsGroups) {
      const std::string Left = groupsLeftBy(Code, Run, S);
      if (Left.empty())
        return llvm::createStringError(
            "one wait leaves different numbers of groups in flight");
      Logs = "awaits(" + Left + ")";
    }
    Logs.insert(0, "::cuda_tidy::");
    // One call may wait for copies and then for the other threads.
    if (const auto Too = llvm::find_if(
            Run.Barriers, [&](const Barrier &B) { return B.At == S.At; });
        Too != Run.Barriers.end())
      Logs += ", " + arrivalAt(Run, *Too);
    All.push_back(ahead(Run, S.At, Logs));
  }
  addBarriers(All, Run, Barriers::ThatOrder);
  return llvm::Error::success();
}

} // namespace cudatidy
