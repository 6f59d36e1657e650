// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Specializations.h"
#include "Recovery.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/Sema/Lookup.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/SemaConsumer.h"

using namespace clang;

namespace cudatidy {

static bool isCalledByLibraries(const CXXMethodDecl *Method) {
  return Method->getOverloadedOperator() == OO_Call ||
         (isa<CXXConstructorDecl>(Method) && !Method->isDefaulted() &&
          !Method->hasAttr<CUDADeviceAttr>());
}

namespace {
/// Clang matches a specialization with its template when the parser has come to
/// the `{` or `;`. For just that moment, the template gets both targets too.
class TargetWidener : public SemaConsumer {
public:
  void InitializeSema(Sema &Actions) override {
    S = &Actions;
    S->PP.setTokenWatcher([this](const Token &Next) { see(Next); });
  }
  void ForgetSema() override { S->PP.setTokenWatcher(nullptr); }

private:
  void see(const Token &Next) {
    for (const auto &[Pattern, Added] : std::exchange(Widened, {}))
      llvm::erase(Pattern->getAttrs(), Added);
    constexpr tok::TokenKind Start[] = {tok::kw_template, tok::less,
                                        tok::greater};
    if (Matched < std::size(Start)) {
      Matched = Next.is(Start[Matched]) ? Matched + 1 : 0;
    } else if (Next.is(tok::identifier)) {
      Names.insert(Next.getIdentifierInfo());
    } else if (Next.isOneOf(tok::l_brace, tok::semi)) {
      if (Names.contains(S->PP.getIdentifierInfo("host")) &&
          Names.contains(S->PP.getIdentifierInfo("device")))
        for (IdentifierInfo *Name : Names)
          widenTemplatesNamed(Name);
      Names.clear();
      Matched = 0;
    }
  }

  void widenTemplatesNamed(IdentifierInfo *Name) {
    LookupResult Found(*S, Name, {}, Sema::LookupOrdinaryName);
    Found.suppressDiagnostics();
    S->LookupName(Found, S->getCurScope());
    for (NamedDecl *D : Found)
      if (auto *Template = dyn_cast<FunctionTemplateDecl>(D)) {
        widen<CUDAHostAttr>(Template->getTemplatedDecl());
        widen<CUDADeviceAttr>(Template->getTemplatedDecl());
      }
  }

  template <class Target> void widen(FunctionDecl *Pattern) {
    if (Pattern->hasAttr<Target>() || Pattern->hasAttr<CUDAGlobalAttr>())
      return;
    Widened.emplace_back(Pattern, Target::Create(S->Context));
    Pattern->addAttr(Widened.back().second);
  }

  Sema *S = nullptr;
  /// How much of `template <>` has gone by, and the identifiers since.
  size_t Matched = 0;
  llvm::SmallSetVector<IdentifierInfo *, 8> Names;
  std::vector<std::pair<FunctionDecl *, Attr *>> Widened;
};

/// Finds the specializations of the user's class templates that the file names,
/// and that have code for a library to call.
struct ClassFinder : DynamicRecursiveASTVisitor {
  bool TraverseDecl(Decl *D) override {
    if (!D || D->getASTContext().getSourceManager().isInSystemHeader(
                  D->getLocation()))
      return true;
    if (auto *Template = dyn_cast<ClassTemplateDecl>(D);
        Template && Template->isThisDeclarationADefinition() &&
        llvm::any_of(Template->getTemplatedDecl()->methods(),
                     isCalledByLibraries))
      llvm::append_range(Found, Template->specializations());
    return !isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D) ||
           DynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  std::vector<CXXRecordDecl *> Found;
};

class MemberInstantiator : public SemaConsumer {
public:
  void InitializeSema(Sema &Actions) override { S = &Actions; }

  void HandleTranslationUnit(ASTContext &AST) override {
    ClassFinder Search;
    Search.TraverseAST(AST);
    const QuietInstantiation Quiet(*S);
    for (CXXRecordDecl *Class : Search.Found)
      if (S->isCompleteType(
              Class->getLocation(),
              AST.getTypeDeclType(static_cast<TypeDecl *>(Class))))
        for (const bool Constructors : {true, false})
          instantiateUnlessUsed(Class, Constructors);
  }

private:
  /// Where the file itself calls one overload, the others are just unused.
  void instantiateUnlessUsed(CXXRecordDecl *Class, bool Constructors) {
    SmallVector<CXXMethodDecl *> Overloads;
    for (CXXMethodDecl *Method : Class->methods())
      if (Constructors ? isa<CXXConstructorDecl>(Method)
                       : Method->getOverloadedOperator() == OO_Call)
        Overloads.push_back(Method);
    if (Class->isInvalidDecl() ||
        llvm::any_of(Overloads, [](CXXMethodDecl *M) { return M->isUsed(); }))
      return;
    for (CXXMethodDecl *Method : Overloads) {
      if (!Method->isImplicitlyInstantiable() || !isCalledByLibraries(Method))
        continue;
      const DiagnosticErrorTrap Errors(S->getDiagnostics());
      S->InstantiateFunctionDefinition(Class->getLocation(), Method,
                                       /*Recursive=*/true);
      if (Errors.hasErrorOccurred() || usesInvalidCode(Method))
        Method->setInvalidDecl();
    }
  }

  Sema *S = nullptr;
};
} // namespace

QuietInstantiation::QuietInstantiation(Sema &S)
    : S(S), Outermost(nullptr, Scope::DeclScope, S.getDiagnostics()),
      InScope(S.TUScope, &Outermost) {
  Outermost.setEntity(S.Context.getTranslationUnitDecl());
  S.getDiagnostics().setSuppressAllDiagnostics(true);
}

QuietInstantiation::~QuietInstantiation() {
  S.getDiagnostics().setSuppressAllDiagnostics(false);
}

std::unique_ptr<ASTConsumer> allowWiderSpecializations() {
  return std::make_unique<TargetWidener>();
}

std::unique_ptr<ASTConsumer> instantiateForLibraries() {
  return std::make_unique<MemberInstantiator>();
}

} // namespace cudatidy
