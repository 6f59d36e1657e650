// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Sites.h"
#include "Waits.h"
#include "cuda-tidy/Trace/Contents.h"
#include "cuda-tidy/Trace/Written.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using llvm::createStringError;
using llvm::formatv;

namespace cudatidy {

using Probes = std::vector<Probe>;

static Probe call(const Expr *Around, StringRef Function) {
  return {Around->getSourceRange(), formatv(" ::cuda_tidy::{0}(", Function),
          ")"};
}

static Probe statementAfter(SourceLocation Token, std::string Text) {
  return {Token, "", " " + std::move(Text)};
}

/// For the bytes that an instruction or a library call is given the address of.
static llvm::Error addSpan(Probes &All, const Witness &W, const Access &A,
                           bool IsCopy = false) {
  if (A.Via == Access::Library)
    return createStringError(
        "the address is worked out inside a library call or inline PTX");
  std::string Shape = sym::toString(A.Size);
  if (A.Via == Access::Tile) {
    const Term Offset = A.Offset.plain(), Line = A.Within->Counter;
    Shape +=
        formatv(", {0}, {1}", sym::toString(W.valueOf(A.Within->Trips)),
                sym::toString(W.valueOf(
                    sym::substitute(Offset, {{Line, Line + 1}}) - Offset)));
  }
  All.push_back({A.At->getSourceRange(),
                 formatv(" ::cuda_tidy::span(::cuda_tidy::Record::{0}, {1}, ",
                         IsCopy       ? "Copy"
                         : A.writes() ? "Write"
                                      : "Read",
                         A.Buffer->Space == Region::Shared),
                 ", " + Shape + ")"});
  return llvm::Error::success();
}

static llvm::Error addAccess(Probes &All, const Witness &W, const Access &A,
                             bool TellsAtomics) {
  if (A.Via != Access::Object)
    return addSpan(All, W, A);
  if (!A.At->isGLValue() && !A.At->getType()->isPointerType())
    return createStringError("the access is inside a library function");
  const StringRef Function = TellsAtomics && A.Action == Access::Atomic
                                 ? "atomic"
                             : A.writes() ? "writes"
                                          : "reads";
  Probe Made = call(A.At, Function);
  if (A.At->isGLValue())
    Made = {Made.Range, formatv("(*::cuda_tidy::{0}(&(", Function), ")))"};
  // `a[i] += 1` reads and writes, and counts as a write.
  All.insert(A.writes() ? All.begin() : All.end(), std::move(Made));
  return llvm::Error::success();
}

static const Stmt *findDeclaration(const Stmt *Within, const Decl *D) {
  if (const auto *Declarations = dyn_cast<DeclStmt>(Within);
      Declarations && llvm::is_contained(Declarations->decls(), D))
    return Within;
  for (const Stmt *Child : Within->children())
    if (const Stmt *Found = Child ? findDeclaration(Child, D) : nullptr)
      return Found;
  return nullptr;
}

/// Whether \p Within names \p Global, of which it may see another declaration.
static bool names(const Stmt *Within, const VarDecl *Global) {
  const auto *Name = dyn_cast<DeclRefExpr>(Within);
  if (const auto *Named = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr)
    return declaresSameEntity(Named, Global) ||
           (Named->isFileVarDecl() && Named->isExternallyVisible() &&
            Global->isExternallyVisible() &&
            Named->getQualifiedNameAsString() ==
                Global->getQualifiedNameAsString());
  return llvm::any_of(Within->children(), [&](const Stmt *Child) {
    return Child && names(Child, Global);
  });
}

/// Announces a variable where it is declared, or else as the kernel begins. The
/// kernel may not see one of another unit, so the functions that name it do.
static llvm::Error addArray(Probes &All, const DeviceRun &Run,
                            const Region &Buffer, std::string &Prologue) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Buffer.Declaration);
  if (!Variable)
    return createStringError("the buffer is not an argument of the kernel");
  const auto *Owner = dyn_cast<FunctionDecl>(Variable->getLexicalDeclContext());
  const std::string Name = Owner ? Variable->getNameAsString()
                                 : Variable->getQualifiedNameAsString();
  const std::string Text = formatv(
      "::cuda_tidy::array(&{0}, {1});",
      StringRef(Name).contains("(anonymous") ? Variable->getName() : Name,
      &Buffer == Run.DynamicShared
          ? "-1"
          : sym::toString(Buffer.Bytes.constant().value_or(0)));
  if (const Stmt *Declaration =
          Owner ? findDeclaration(Owner->getBody(), Variable) : nullptr)
    All.push_back(statementAfter(Declaration->getEndLoc(), Text));
  else if (&Variable->getASTContext() == &Run.Function->getASTContext() ||
           names(Run.Function->getBody(), Variable))
    Prologue += Text;
  else
    for (const FunctionDecl *Function : Run.Entered)
      if (const Stmt *Body = Function->getBody(); Body && names(Body, Variable))
        All.push_back(statementAfter(Body->getBeginLoc(), Text));
  return llvm::Error::success();
}

StringRef operationOf(const Stmt *Written) {
  const auto *Binary = dyn_cast<BinaryOperator>(Written);
  return Binary ? Binary->getOpcodeStr().rtrim('=') : "cast";
}

static llvm::Error addOperation(Probes &All, const Expr *Written,
                                const Units &Code) {
  if (isa<CastExpr>(Written)) {
    All.push_back(
        {cast<CastExpr>(Written)->getSubExpr()->getSourceRange(),
         formatv(" ::cuda_tidy::value(static_cast<{0}>(::cuda_tidy::operand(",
                 Written->getType().getCanonicalType().getAsString()),
         ")))"});
    return llvm::Error::success();
  }
  const auto *Binary = dyn_cast<BinaryOperator>(Written);
  if (!Binary ||
      !llvm::is_contained({BO_Mul, BO_Add, BO_Shl, BO_MulAssign, BO_AddAssign},
                          Binary->getOpcode()))
    return createStringError("the operation has no operands to probe");
  All.push_back(call(Binary, "value"));
  // In a macro's body, the probe goes on the parameter and not on its argument.
  const SourceLocation Operator = Binary->getOperatorLoc();
  const SourceManager &Sources = Code.sourcesAt(Operator);
  const auto InBody = [&](SourceLocation At) {
    return Sources.isMacroBodyExpansion(Operator) &&
                   Sources.isMacroArgExpansion(At)
               ? Sources.getImmediateExpansionRange(At).getBegin()
               : At;
  };
  for (const Expr *Operand : {Binary->getLHS(), Binary->getRHS()})
    All.emplace_back(call(Operand, "operand")).Range = {
        InBody(Operand->getBeginLoc()), InBody(Operand->getEndLoc())};
  return llvm::Error::success();
}

/// Where \p Read is half of an update, as in `a[i] += 1`, it logs as an atomic:
/// a read and then a write.
static llvm::Error addReadAndWrites(Probes &All, const Witness &W,
                                    const Access *Read) {
  const DeviceRun &Run = *W.Run;
  if (!Read)
    return createStringError(
        "a variable in a register has no address to watch");
  if (mayWriteUnseen(Run, Read->Buffer))
    return createStringError("the buffer has writes that a probe cannot see");
  Access Accused = *Read;
  for (const Access &A : Run.Accesses) {
    if (A.Buffer != Read->Buffer || !A.writes())
      continue;
    if (A.At == Read->At)
      Accused.Action = Access::Atomic;
    else if (llvm::Error Failure = addAccess(All, W, A, /*TellsAtomics=*/false))
      return Failure;
  }
  return addAccess(All, W, Accused, /*TellsAtomics=*/true);
}

static llvm::Error addSites(Probes &All, const Units &Code, const Witness &W,
                            const Claim &Claims, Scope Runs,
                            std::string &Prologue) {
  const DeviceRun &Run = *W.Run;
  switch (Claims.Harm) {
  case Claim::Refused:
    return llvm::Error::success();
  case Claim::Overflow:
    return addOperation(All, exprOf(Claims.Subject), Code);
  case Claim::Diverges:
    // A program goes on to use what its kernels compute, so they must wait.
    addBarriers(All, Run,
                Runs == Scope::Program ? Barriers::All : Barriers::NotAwaited);
    return llvm::Error::success();
  case Claim::Race:
    addBarriers(All, Run, Barriers::ThatOrder);
    if (llvm::Error Failure = addAccess(All, W, *Claims.Touches, true))
      return Failure;
    return addAccess(All, W, *Claims.Partner, true);
  case Claim::InFlight:
    return joinErrors(
        addCopySteps(All, Code, Run),
        joinErrors(addSpan(All, W, *Claims.Partner, /*IsCopy=*/true),
                   addAccess(All, W, *Claims.Touches, false)));
  case Claim::Unmasked:
    if (const auto *Call = dyn_cast<CallExpr>(Claims.Meets->At);
        Call && Call->getDirectCallee() == Claims.Meets->Callee &&
        !isa<CXXDefaultArgExpr>(Call->getArg(0))) {
      All.push_back(call(Call->getArg(0), "value"));
      return llvm::Error::success();
    }
    return createStringError("no expression holds the mask");
  case Claim::Outside:
    return joinErrors(addAccess(All, W, *Claims.Touches, true),
                      addArray(All, Run, *Claims.Touches->Buffer, Prologue));
  case Claim::Unwritten:
    return addReadAndWrites(All, W, Claims.Touches);
  case Claim::Untouched:
    // Only one access is on trial, but any other could fill a gap.
    for (const Access &A : Run.Accesses)
      if (A.Buffer == Claims.Touches->Buffer &&
          (A.writes() || !Claims.Touches->writes()))
        if (llvm::Error Failure = addAccess(All, W, A, false))
          return Failure;
    return llvm::Error::success();
  default:
    if (!Claims.Subject)
      return addAccess(All, W, *Claims.Touches, false);
    const Expr *Written = writtenAs(Code, Claims.Subject);
    if (!Written)
      return createStringError("no expression holds the value");
    All.push_back(
        call(Written, Claims.Harm == Claim::Angle ? "angle" : "value"));
    return llvm::Error::success();
  }
}

llvm::Expected<Probes> probesFor(const Units &Code, const Witness &W,
                                 const Claim &Claims, Scope Runs) {
  Probes All;
  std::string Prologue =
      Runs == Scope::SomeBlocks ? "if (::cuda_tidy::idle()) return; " : "";
  if (llvm::Error Failure = addSites(All, Code, W, Claims, Runs, Prologue))
    return Failure;
  if (!Prologue.empty())
    All.push_back(
        statementAfter(W.Run->Function->getBody()->getBeginLoc(), Prologue));
  return All;
}

static llvm::Error addSite(Probes &All, const Units &Code, const Witness &W,
                           const HostClaim::Site &Site) {
  const SourceRange Range = Site.At->getSourceRange();
  switch (Site.Is) {
  case HostClaim::Site::Call:
    if (!isa<CallExpr, CXXNewExpr, CXXDeleteExpr>(Site.At))
      return createStringError("the call is inside a constructor of a library");
    All.push_back({Range, "(::cuda_tidy::Accused(), ", ")"});
    break;
  case HostClaim::Site::Loop:
    All.push_back(
        {Range.getBegin(),
         "switch (::cuda_tidy::Accused CudaTidyLoop{}) default: ", ""});
    break;
  case HostClaim::Site::Print:
    All.push_back(call(cast<Expr>(Site.At), "value"));
    break;
  case HostClaim::Site::Touch:
    return addAccess(All, W, *Site.Touches, /*TellsAtomics=*/true);
  case HostClaim::Site::Operation:
    return addOperation(All, cast<Expr>(Site.At), Code);
  }
  return llvm::Error::success();
}

/// The watcher sees the heap, but not the size of a function's own variable.
static void announceLocal(Probes &All, const Region &Buffer) {
  const auto *Variable = dyn_cast_or_null<VarDecl>(Buffer.Declaration);
  const auto *Owner =
      Variable ? dyn_cast<FunctionDecl>(Variable->getLexicalDeclContext())
               : nullptr;
  if (const Stmt *Declaration =
          Owner ? findDeclaration(Owner->getBody(), Variable) : nullptr)
    All.push_back(statementAfter(
        Declaration->getEndLoc(),
        formatv("::cuda_tidy::array(&{0}, sizeof {0});", Variable->getName())));
}

llvm::Expected<Probes> probesFor(const Units &Code, const Witness &W,
                                 const HostClaim &Claims) {
  Probes All;
  for (const HostClaim::Site &Site : Claims.Sites)
    if (llvm::Error Failure = addSite(All, Code, W, Site))
      return Failure;
  if (Claims.Buffer)
    announceLocal(All, *Claims.Buffer);
  return All;
}

} // namespace cudatidy
