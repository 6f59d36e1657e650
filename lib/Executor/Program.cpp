// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Program.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"

#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace cudatidy {

Program::Program(const Units &Code, const LibraryModel &Library)
    : Code(Code), Links(Code), Library(Library) {
  scan();
  Launching = withCallers([](Function F, const Summary &Facts) {
    return Facts.Launches && !isKernel(F) && !isDeviceOnly(F);
  });
  Allocating = withCallers(
      [](Function, const Summary &Facts) { return Facts.Allocates; });
}

llvm::SetVector<Program::Function>
Program::withCallers(llvm::function_ref<bool(Function, const Summary &)> Starts,
                     unsigned Depth) const {
  llvm::SetVector<Function> Found;
  for (const auto &[F, Facts] : Functions)
    if (Starts(F, Facts))
      Found.insert(F);
  for (size_t Next = 0; Depth > 0 && Next < Found.size(); --Depth)
    for (const size_t End = Found.size(); Next < End; ++Next)
      Found.set_union(callersOf(Found[Next]));
  return Found;
}

llvm::SetVector<Program::Function>
Program::launchersAndCallers(unsigned Depth) const {
  return withCallers(
      [&](Function F, const Summary &Facts) {
        return Facts.Launches && !isKernel(F) && !isDeviceOnly(F) &&
               (Code.isPrimary(F) || Facts.NamesOwnKernel);
      },
      Depth);
}

std::vector<Program::Function> Program::callersFirst() const {
  std::vector<Function> Order;
  llvm::DenseSet<Function> Seen;
  const auto Add = [&](const auto &Self, Function F) -> void {
    if (!Seen.insert(F).second)
      return;
    for (const Function Caller : callersOf(F))
      Self(Self, Caller);
    Order.push_back(F);
  };
  for (const Function F : llvm::make_first_range(Functions))
    Add(Add, F);
  return Order;
}

llvm::ArrayRef<Program::Function> Program::callersOf(Function F) const {
  return Functions.find(F)->second.Callers.getArrayRef();
}

bool Program::hasOnlyVisibleCallers(Function F) const {
  const Summary &Facts = Functions.find(F)->second;
  // What the project's other files call is not there for outsiders alone.
  const bool IsClosed =
      isClosed(F) || llvm::any_of(Facts.Callers, [&](Function Caller) {
        return &Caller->getASTContext() != &F->getASTContext();
      });
  return IsClosed && !Facts.Callers.empty() && !Facts.AddressTaken &&
         !isUsedElsewhere(F);
}

const llvm::SetVector<Program::Function> &
Program::kernelsLaunchedBy(const Stmt *Body) const {
  const auto [Known, IsNew] = LaunchedBy.try_emplace(Body);
  llvm::SetVector<Function> &Launched = Known->second;
  if (!IsNew)
    return Launched;
  llvm::DenseSet<Function> Entered;
  // With each statement, whether it is part of a call that launches.
  SmallVector<std::pair<const Stmt *, bool>> Pending{{Body, false}};
  while (!Pending.empty()) {
    auto [S, InLaunch] = Pending.pop_back_val();
    if (!S)
      continue;
    Function Callee = nullptr;
    if (const auto *Call = dyn_cast<CallExpr>(S))
      Callee = Call->getDirectCallee();
    else if (const auto *Construct = dyn_cast<CXXConstructExpr>(S))
      Callee = Construct->getConstructor();
    const Function Definition = definitionOf(Callee);
    const bool Leads = leadsToLaunch(Definition);
    if (Leads && Entered.insert(Definition).second)
      Pending.emplace_back(Definition->getBody(), false);
    InLaunch |= Leads || isa<CUDAKernelCallExpr>(S) ||
                (Callee && Library.launchesKernel(Callee));

    const auto *Name = InLaunch ? dyn_cast<DeclRefExpr>(S) : nullptr;
    if (const Function Named =
            Name ? definitionOf(Name->getDecl()->getAsFunction()) : nullptr;
        Named && isKernel(Named))
      Launched.insert(Named);
    for (const Stmt *Child : S->children())
      Pending.emplace_back(Child, InLaunch);
  }
  return Launched;
}

std::vector<Program::Function> Program::overridersOf(Method Base) const {
  std::vector<Function> Found;
  llvm::copy_if(Virtuals, std::back_inserter(Found),
                [&](Method M) { return overrides(M, Base); });
  return Found;
}

std::vector<Program::Function> Program::setupsOf(Method Entry) const {
  std::vector<Function> Found;
  for (const Function F : llvm::make_first_range(Functions)) {
    const auto *Other = dyn_cast<CXXMethodDecl>(F);
    const auto *Constructor = dyn_cast<CXXConstructorDecl>(F);
    if (Other && Other != Entry && Other->isInstance() &&
        (Constructor
             ? !Constructor->isCopyOrMoveConstructor()
             : Allocating.contains(F) && !Other->isConst() &&
                   !leadsToLaunch(F) && Other->getAccess() == AS_public) &&
        isSameEntity(Other->getParent(), Entry->getParent()))
      Found.push_back(F);
  }
  return Found;
}

bool Program::hasOtherWriters(const FieldDecl *Field, Method Entry,
                              const llvm::DenseSet<Function> &Done) const {
  return llvm::any_of(
      Writers.lookup(Field->getQualifiedNameAsString()), [&](Function F) {
        return F != Entry && !isa<CXXConstructorDecl, CXXDestructorDecl>(F) &&
               !Done.contains(F);
      });
}

void Program::noteExecuted(Function F) {
  Executed.insert(F);
  if (isLambdaCallOperator(F))
    CalledLambdas.insert(cast<CXXMethodDecl>(F)->getParent());
}

std::vector<const LambdaExpr *> Program::uncalledLambdas() const {
  std::vector<const LambdaExpr *> Uncalled;
  for (const LambdaExpr *Lambda : Lambdas)
    if (!CalledLambdas.contains(Lambda->getLambdaClass()))
      Uncalled.push_back(Lambda);
  return Uncalled;
}

/// Whether \p Pointer can stand for \p Kernel, by its name or else its type.
static bool mayPointTo(const Expr *Pointer, const FunctionDecl *Kernel) {
  Pointer = Pointer->IgnoreParenCasts();
  if (const auto *Address = dyn_cast<UnaryOperator>(Pointer);
      Address && Address->getOpcode() == UO_AddrOf)
    Pointer = Address->getSubExpr()->IgnoreParens();
  if (const auto *Name = dyn_cast<DeclRefExpr>(Pointer);
      Name && isa<FunctionDecl>(Name->getDecl()))
    return isSameEntity(Name->getDecl(), Kernel);
  const QualType Type = Pointer->getType();
  return !Type->isFunctionPointerType() ||
         !holds(Kernel->getASTContext().getSourceManager(),
                Pointer->getBeginLoc()) ||
         Type->isDependentType() ||
         Kernel->getASTContext().hasSameFunctionTypeIgnoringExceptionSpec(
             Type->getPointeeType(), Kernel->getType());
}

bool Program::optsInOnce(Function Kernel) const {
  return llvm::any_of(OptedInOnce, [&](const Expr *Pointer) {
    return mayPointTo(Pointer, Kernel);
  });
}

bool Program::mayChange(const VarDecl *Global) const {
  const QualType Type = Global->getASTContext().getBaseElementType(
      Global->getType().getNonReferenceType());
  if (Type.isConstQualified())
    return false;
  // Another file could set a size. It would hardly set pi.
  const bool OpenToOthers =
      Global->isExternallyVisible() && !HasMain && !Type->isFloatingType();
  return OpenToOthers || HasGaps || Changed.contains(variableOf(Global)) ||
         (!Type->isFloatingType() && isUsedElsewhere(Global));
}

} // namespace cudatidy
