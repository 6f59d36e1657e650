// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-index-overflow: index or size arithmetic that overflows 32 bits.

#include "../Check.h"
#include "Overflows.h"

using namespace clang;

namespace cudatidy {

/// Widens the first operand, which widens each operation after it.
static Fix widenEarly(const CheckContext &C, const Overflow &O) {
  const auto *Operation = dyn_cast<BinaryOperator>(exprOf(O.Operation));
  if (!O.IsDirect || !Operation || Operation->isAssignmentOp())
    return {};
  const Expr *First = Operation;
  while (const auto *Inner =
             dyn_cast<BinaryOperator>(First->IgnoreParenImpCasts())) {
    if (Inner != Operation && Inner->getOpcode() != BO_Mul)
      break;
    First = Inner->getLHS();
  }
  const QualType Wide = O.Widening->getType().getUnqualifiedType();
  std::string Name = isa<CastExpr>(O.Widening) ? spellType(C.ast(), Wide) : "";
  if (Wide == QualType(C.ast().getSizeType()) || Name == "unsigned long")
    Name = "size_t";
  if (Name.empty())
    Name = "long long";
  Edits Change = C.edits();
  Change.require(!hasDependentType(C.ast(), First));
  const std::string Text = Change.text(First->IgnoreImpCasts());
  return Change
      .replace(First->IgnoreImpCasts(),
               formatv("static_cast<{0}>({1})", Name, Text))
      .take();
}

/// " when n reaches 46341", " when rows and cols reach 46341", or nothing.
static std::string describeThreshold(const Witness &W, Int Threshold) {
  SmallVector<StringRef> Names;
  for (const Term Input : W.Inputs)
    if (W.valueOf(Input) == Threshold)
      Names.push_back(Input.name());
  if (Names.empty())
    return {};
  const StringRef Last = Names.pop_back_val();
  return Names.empty() ? formatv(" when {0} reaches {1}", Last, Threshold).str()
                       : formatv(" when {0} and {1} reach {2}",
                                 llvm::join(Names, ", "), Last, Threshold)
                             .str();
}

/// The variable whose type makes \p Operation narrow, as its first operand.
static const VarDecl *firstVariableOf(const Expr *Operation) {
  while (const auto *Binary =
             dyn_cast<BinaryOperator>(Operation->IgnoreParenImpCasts()))
    Operation = Binary->getLHS();
  const auto *Name = dyn_cast<DeclRefExpr>(Operation->IgnoreParenImpCasts());
  return Name && Name->getType()->isIntegerType()
             ? dyn_cast<VarDecl>(Name->getDecl())
             : nullptr;
}

/// The place of the function in \p Run that holds \p E, its lambdas included.
static SourceLocation functionAround(const Trace &Run, const Expr *E) {
  SourceLocation Outermost;
  for (const FunctionDecl *Function : Run.Entered)
    if (isWrittenIn(Function, E) &&
        (Outermost.isInvalid() || Function->getLocation() < Outermost))
      Outermost = Function->getLocation();
  return Outermost;
}

static Finding &report(CheckContext &C, const Trace &Run, Overflow O) {
  Witness &W = O.Proof;
  const Expr *Written = exprOf(O.Operation);
  const sym::Type Type = O.Operation.type();
  const StringRef TypeName = Type.isUnsigned() ? "'unsigned'" : "'int'";
  const Int Exact = W.valueOf(O.Exact);
  W.Reached = Exact;

  std::string Message;
  if (O.Action == NarrowOperation::Step)
    Message = formatv(
        "{0} takes the counter past the largest {1}, and the loop goes on",
        C.quote(Written), TypeName);
  else if (O.Action == NarrowOperation::Conversion)
    Message = formatv("{0} does not fit the {1} that it is converted to",
                      C.quote(Written), TypeName);
  else
    Message = formatv(
        "{0} overflows {1}{2}", C.quote(Written), TypeName,
        isa_and_present<CastExpr>(O.Widening) ? " before it is widened" : "");

  Int Threshold = 0;
  for (const Term Input : W.Inputs)
    Threshold =
        std::max(Threshold, Input.mentions(trait::Card) ? 0 : W.valueOf(Input));
  if (O.Rule != EvidenceRule::LargeBuffer)
    Message += describeThreshold(W, Threshold);

  Finding &F = C.report(O.Rule, Written->getBeginLoc(), Message, W);
  // A function that was not written for large sizes has one thing wrong with
  // it.
  if (isOnlyPossible(O.Rule)) {
    F.Group = functionAround(Run, Written);
    F.Threshold = Threshold;
  }
  F.Subject = O.Operation;
  // What takes huge sizes explains nothing that small ones show.
  if (!isOnlyPossible(O.Rule) &&
      (Threshold == 0 || O.Rule == EvidenceRule::LargeBuffer))
    F.Cause = O.Operation;
  F.Edits = widenEarly(C, O);
  if (W.Run)
    F.Claims = {.Harm = Claim::Overflow, .Subject = O.Operation};
  else
    F.OnHost.of(HostClaim::Overflow).add({HostClaim::Site::Operation, Written});
  F.note(F.Where, formatv("{0} gets {1} instead of {2}",
                          W.Run ? describeThread(W) : "the host",
                          Type.wrap(Exact), Exact));
  constexpr const char *Remedies[] = {
      "compute it in 64 bits, by casting the first operand to 'size_t'",
      "keep the value in a 64-bit type, such as 'size_t'",
      "give the counter a 64-bit type, such as 'size_t'"};
  F.advise(F.Where, Remedies[O.Action]);
  if (const VarDecl *Variable = firstVariableOf(Written);
      Variable && Threshold > 0 && O.Action == NarrowOperation::Arithmetic)
    F.note(Variable->getLocation(),
           formatv("or give '{0}' a 64-bit type here", Variable->getName()));
  return F;
}

static void checkRun(CheckContext &C, const DeviceRun &Run, Prover &P) {
  for (const Overflow &O :
       findOverflows(Run, P, C.isStrict() && Run.isKernel())) {
    Finding &F = report(C, Run, O);
    // What the loop does once its counter has wrapped is a symptom.
    if (O.Action == NarrowOperation::Step && F.Cause)
      F.Cause = sym::symbolsOf(O.Exact, trait::Counter).back();
  }
}

static void checkHost(CheckContext &C, const HostRun &Host) {
  const auto AllLaunches =
      [&](bool (Model::*Are)(const HostRun &, const Launch &) const) {
        return !Host.Launches.empty() &&
               llvm::all_of(Host.Launches, [&](const Launch &L) {
                 return (C.model().*Are)(Host, L);
               });
      };
  const bool Strict = !AllLaunches(&Model::isRuledOutByCallers) && C.isStrict();
  const bool IsCovered = AllLaunches(&Model::isCoveredByCallers);
  llvm::DenseSet<Term> Asked;
  // With \p PassedTo, the number is only a size if that kernel treats it as
  // one.
  const auto Check = [&](const Event &E, Term Number, OverflowScope Scope,
                         const DeviceRun *PassedTo = nullptr) {
    if (!Number || (Number.dependsOn(trait::Free) && !PassedTo &&
                    !Asked.insert(Number).second))
      return;
    Scope.IsAllocation &= !IsCovered;
    Prover P = C.prover(E);
    for (const Overflow &O : findOverflows(Number, P, Scope))
      if (!C.excuses("the kernel does not index with it",
                     PassedTo && !feedsIndex(*PassedTo, O)))
        report(C, Host, O).Host = &Host;
  };
  for (const MemoryRange &S : Host.MemoryRanges) {
    Check(S, S.Bytes,
          {Strict, S.Action == MemoryRange::Allocates,
           /*CountsConversions=*/false});
    Check(S, S.Start.Number, {.Strict = Strict, .CountsConversions = false});
  }
  for (const Launch &L : Host.Launches) {
    const OverflowScope Extent{
        .Strict = Strict, .CountsConversions = false, .Launched = &L};
    for (const Term Blocks : L.Grid)
      Check(L, Blocks, Extent);
    for (const Argument &A : L.Arguments) {
      OverflowScope Scope = Extent;
      const Region *Buffer = A.Given.Base;
      if (!Buffer) {
        Scope.CountsConversions = true;
        if (L.Run)
          Check(L, A.Given.Number, Scope, L.Run);
        continue;
      }
      Check(L, A.Given.Number, Scope);
      Scope.IsAllocation = true;
      Check(L, Buffer->Bytes ? Buffer->Bytes : Buffer->Requested, Scope);
    }
  }
  // Other host code is judged only by the values that it is given.
  for (const Access &A : Host.Accesses)
    Check(A, A.Offset, {});
  for (const LoopSummary &L : Host.Loops) {
    Prover P = C.prover(Event{nullptr, L.When});
    const bool Launches = llvm::any_of(
        Host.Launches, [&](const Launch &Inner) { return Inner.isInside(L); });
    for (const Overflow &O : findOverflows(L, nullptr, P, Strict && Launches))
      report(C, Host, O).Host = &Host;
  }
}

void checkIndexOverflow(CheckContext &C) {
  for (const HostRun &Host : C.model().hostRuns())
    checkHost(C, Host);
  C.forEachDeviceRun(checkRun);
}

} // namespace cudatidy
