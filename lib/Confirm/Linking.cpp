// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Linking.h"
#include "cuda-tidy/Trace/Functions.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/Mangle.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace cudatidy {

/// What a linker calls \p D.
static std::string symbolOf(const ValueDecl *D) {
  return ASTNameGenerator(D->getASTContext()).getName(D);
}

static bool isOnDevice(const Decl *D) {
  return D->hasAttr<CUDADeviceAttr>() || D->hasAttr<CUDAConstantAttr>();
}

/// In the unit of \p D, a function or a variable. Null if it has none.
static ValueDecl *definitionOf(ValueDecl *D) {
  if (auto *Function = dyn_cast<FunctionDecl>(D))
    return Function->getDefinition();
  return cast<VarDecl>(D)->getDefinition();
}

namespace {
/// The kernels of each unit, and the device code and data that it exports.
struct DeviceSymbols : DynamicRecursiveASTVisitor {
  explicit DeviceSymbols(const Units &Code) {
    ShouldVisitTemplateInstantiations = true;
    for (ASTContext *Unit : Code.all())
      TraverseAST(*Unit);
  }

  bool TraverseStmt(Stmt *) override { return true; }
  bool VisitFunctionDecl(FunctionDecl *D) override { return add(D); }
  bool VisitVarDecl(VarDecl *D) override {
    return !D->isFileVarDecl() || add(D);
  }

  bool add(ValueDecl *D) {
    if (definitionOf(D) != D || D->isTemplated() || D->isInvalidDecl() ||
        isLibrary(D))
      return true;
    if (D->hasAttr<CUDAGlobalAttr>())
      Kernels[&D->getASTContext()].push_back(D);
    else if (isOnDevice(D) && D->isExternallyVisible())
      Exported[symbolOf(D)].push_back(D);
    return true;
  }

  llvm::DenseMap<const ASTContext *, std::vector<ValueDecl *>> Kernels;
  llvm::StringMap<std::vector<ValueDecl *>> Exported;
};

/// Follows references from the kernels, and takes in each unit that they lead
/// to.
class Linker : public DynamicRecursiveASTVisitor {
public:
  Linker(const Units &Code, const DeviceRun &Run) : Symbols(Code), Run(Run) {
    ShouldVisitImplicitCode = true;
  }

  std::vector<const ASTContext *> link() {
    addUnit(Run.Function->getASTContext());
    while (!Pending.empty())
      TraverseDecl(Pending.pop_back_val());
    return {Linked.begin(), Linked.end()};
  }

  bool VisitDeclRefExpr(DeclRefExpr *E) override { return use(E->getDecl()); }
  bool VisitMemberExpr(MemberExpr *E) override {
    return use(E->getMemberDecl());
  }
  bool VisitCXXNewExpr(CXXNewExpr *E) override {
    return use(E->getOperatorNew());
  }
  /// An object brings its destructor and its table of virtual methods.
  bool VisitCXXConstructExpr(CXXConstructExpr *E) override {
    for (CXXMethodDecl *Method : E->getConstructor()->getParent()->methods())
      if (Method->isVirtual() || isa<CXXDestructorDecl>(Method))
        use(Method);
    return use(E->getConstructor());
  }

private:
  void addUnit(const ASTContext &Unit) {
    if (Linked.insert(&Unit))
      for (ValueDecl *Kernel : Symbols.Kernels.lookup(&Unit))
        use(Kernel);
  }

  /// Of several definitions, as in a folder of programs, this takes one that is
  /// linked already or that the run went through.
  ValueDecl *findElsewhere(const ValueDecl *D) const {
    const std::vector<ValueDecl *> All = Symbols.Exported.lookup(symbolOf(D));
    for (ValueDecl *Each : All)
      if (Linked.contains(&Each->getASTContext()) ||
          (isa<FunctionDecl>(Each) &&
           Run.Entered.contains(cast<FunctionDecl>(Each))))
        return Each;
    return All.empty() ? nullptr : All.front();
  }

  /// Returns true, so that the traversal goes on.
  bool use(ValueDecl *D) {
    const auto *Variable = dyn_cast_or_null<VarDecl>(D);
    if (!(Variable ? Variable->hasGlobalStorage()
                   : isa_and_present<FunctionDecl>(D)) ||
        D->isTemplated() || !Used.insert(D->getCanonicalDecl()).second)
      return true;
    if (ValueDecl *Own = definitionOf(D)) {
      Pending.push_back(Own);
    } else if (ValueDecl *Other = isOnDevice(D) && !isLibrary(D)
                                      ? findElsewhere(D)
                                      : nullptr) {
      addUnit(Other->getASTContext());
      use(Other);
    }
    return true;
  }

  const DeviceSymbols Symbols;
  const DeviceRun &Run;
  llvm::SetVector<const ASTContext *> Linked;
  llvm::DenseSet<const Decl *> Used;
  SmallVector<ValueDecl *> Pending;
};
} // namespace

std::vector<const ASTContext *> unitsToLink(const Units &Code,
                                            const DeviceRun &Run) {
  if (Code.all().size() == 1)
    return {&Code.primary()};
  return Linker(Code, Run).link();
}

} // namespace cudatidy
