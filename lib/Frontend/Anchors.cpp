// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Baselines store what this computes, so a change here needs a new version of
/// their format.

#include "Anchors.h"
#include "cuda-tidy/Frontend/FileReport.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace cudatidy {

constexpr unsigned MaxTokens = 24;

/// The tokens from \p Where to the end of its statement or its brackets.
static std::string codeAt(const ASTContext &AST, FullSourceLoc Where) {
  const StringRef Text = Where.getBufferData();
  Lexer Tokens({}, AST.getLangOpts(), Text.begin(),
               Text.begin() + Where.getFileOffset(), Text.end());
  std::string Code;
  int Depth = 0;
  for (unsigned Count = 0; Count < MaxTokens; ++Count) {
    Token Next;
    Tokens.LexFromRawLexer(Next);
    Depth += Next.isOneOf(tok::l_paren, tok::l_square) -
             Next.isOneOf(tok::r_paren, tok::r_square);
    if (Depth < 0 || Next.isOneOf(tok::eof, tok::semi, tok::l_brace,
                                  tok::r_brace, tok::hash))
      break;
    Code.append(Tokens.getBufferLocation() - Next.getLength(),
                Next.getLength());
  }
  // A token can start with the backslash that continues a macro.
  llvm::erase_if(Code, [](char C) { return C == '\\' || isWhitespace(C); });
  return Code;
}

/// The name of the function among \p Declarations that holds \p Where.
static std::string functionAt(auto &&Declarations, FullSourceLoc Where) {
  const SourceManager &Sources = Where.getManager();
  for (const Decl *D : Declarations) {
    const CharSourceRange Range =
        Sources.getExpansionRange(D->getSourceRange());
    if (Range.isInvalid() ||
        !Sources.isPointWithin(Where, Range.getBegin(), Range.getEnd()))
      continue;
    if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(D))
      D = Template->getTemplatedDecl();
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      return Function->getNameAsString();
    if (const auto *Scope = dyn_cast<DeclContext>(D))
      if (const std::string Name = functionAt(Scope->noload_decls(), Where);
          !Name.empty()) {
        const auto *Named = dyn_cast<NamedDecl>(D);
        return Named && Named->getIdentifier()
                   ? Named->getName().str() + "::" + Name
                   : Name;
      }
  }
  return "";
}

void Anchors::record(const Units &Code, ArrayRef<Finding> Findings) {
  llvm::DenseMap<const ASTContext *, std::vector<Decl *>> Scopes;
  const auto AnchorAt = [&](SourceLocation Place) {
    const ASTContext &AST = Code.at(Place);
    const SourceManager &Sources = AST.getSourceManager();
    std::vector<Decl *> &Scope = Scopes[&AST];
    if (Scope.empty())
      llvm::copy_if(AST.getTraversalScope(), std::back_inserter(Scope),
                    [&](const Decl *D) {
                      return !Sources.isInSystemHeader(D->getLocation());
                    });
    const FullSourceLoc Where(Sources.getFileLoc(Place), Sources);
    return Anchor{displayPath(Sources.getFilename(Where)),
                  functionAt(Scope, Where), codeAt(AST, Where)};
  };
  for (const Finding &F : Findings) {
    const Anchor Own = AnchorAt(F.Where);
    Diagnostic D{.Function = Own.Function, .Code = Own.Code};
    llvm::append_range(D.StandsFor, llvm::map_range(F.StandsFor, AnchorAt));
    D.Why = {nameOf(F.level()).str(),
             nameOf(F.Rule).str(),
             {},
             F.Remedy ? F.Notes[*F.Remedy].Message : ""};
    for (const Assumption &A : F.Proof.Assumptions)
      D.Why.Assumptions.push_back(describe(Code, A));
    const SourceManager &Sources = Code.sourcesAt(F.Where);
    Known.try_emplace({Own.File,
                       Sources.getFileOffset(Sources.getFileLoc(F.Where)),
                       F.Message},
                      std::move(D));
  }
}

void Anchors::attachTo(Diagnostic &D) const {
  const auto Found = Known.find({D.Main.File, D.Main.Offset, D.Main.Text});
  if (Found == Known.end())
    return;
  D.Function = Found->second.Function;
  D.Code = Found->second.Code;
  D.StandsFor = Found->second.StandsFor;
  D.Why = Found->second.Why;
}

} // namespace cudatidy
