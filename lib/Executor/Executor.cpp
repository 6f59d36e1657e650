// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Entry points, events, budgets and the bookkeeping of paths.

#include "Executor.h"
#include "cuda-tidy/Executor/Budget.h"

using namespace clang;

namespace cudatidy {

/// Expressions that one kernel, or the host between two launches, may evaluate.
constexpr unsigned MaxSteps = 200000;
/// The symbols that an opaque value remembers depending on.
constexpr size_t MaxSources = 24;

Executor::Executor(Model &M, Program &Code, Trace &Run, HostRun *Host,
                   DeviceRun *Device, const ExecutionOptions &Options)
    : AST(M.ast()), Terms(M.terms()), Options(Options),
      Mem(M, Device, Options.IsExact), Host(Host), Device(Device), M(M),
      Code(Code), Out(Run), Watcher(*this, Options.Studied), Here(Terms),
      StartWork(M.work()) {}

Executor::Executor(Model &M, Program &Code, HostRun &Run,
                   const ExecutionOptions &Options)
    : Executor(M, Code, Run, &Run, nullptr, Options) {}

Executor::Executor(Model &M, Program &Code, DeviceRun &Run,
                   const ExecutionOptions &Options)
    : Executor(M, Code, Run, nullptr, &Run, Options) {}

/// A call of \p Function with every argument an input.
Call Executor::entryCall(const FunctionDecl *Function) {
  Call C{nullptr, Function, Function->getReturnType()};
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Function);
      Method && Method->isInstance())
    C.This = Mem.input("this", Method->getThisType());
  for (const ParmVarDecl *Parameter : Function->parameters())
    C.Arguments.push_back(
        isAggregate(Parameter->getType())
            ? define(Parameter, Region::Inputs)
            : Mem.input(Parameter->getName(), Parameter->getType()));
  return C;
}

void Executor::runHost() {
  Call C = entryCall(Out.Function);
  if (Host->UsesDefaults)
    C.Arguments[0] = {Terms.integer(1, sym::I32)};
  if (Host->Setup) {
    Call First = entryCall(Host->Setup);
    First.This = C.This;
    inlineCall(First, Host->Setup);
    forgetOpenFields(C.This, cast<CXXMethodDecl>(Out.Function));
  }
  inlineCall(C, Out.Function);
  if (Out.Function->isMain() && isRecording())
    Host->Exits.push_back(event(nullptr));
}

void Executor::runDevice() {
  if (Device->isElementWise())
    return runFunctor();
  Call C = entryCall(Out.Function);
  if (Device->Arguments.empty()) {
    for (auto [Index, Parameter] : llvm::enumerate(Out.Function->parameters()))
      for (const Leaf &L : leavesOf(AST, Parameter->getType()).All)
        Device->Arguments.push_back(
            {static_cast<unsigned>(Index), L.Offset, L.Type,
             isAggregate(Parameter->getType())
                 ? load(C.Arguments[Index].advancedBy(L.Offset), L.Type)
                 : C.Arguments[Index]});
  }

  for (auto [Passed, Parameter] :
       llvm::zip(C.Arguments, Out.Function->parameters()))
    if (isAggregate(Parameter->getType()))
      Passed = define(Parameter, Region::Data);
  for (Argument &A : Device->Arguments) {
    if (!A.Given.isPointer())
      A.Given.Number =
          Terms.label(A.Given.Number, nullptr, {}, trait::KernelArgument);
    Value &Passed = C.Arguments[A.Parameter];
    if (isAggregate(Out.Function->getParamDecl(A.Parameter)->getType()))
      store(Passed.advancedBy(A.Offset), A.Type, A.Given);
    else
      Passed = A.Given;
  }
  const Value Result = inlineCall(C, Out.Function);
  if (Result.Number)
    noteUse(Result.Number, exprOf(Result.Number));
  // An opaque value lists every index that it could depend on, which is no use.
  for (const Use &U : Device->Uses)
    sym::walk(U.Datum, [&](Term T) {
      Device->Reads |=
          CopiedBuiltins & (T.is(Op::Symbol) ? T.traits() : T.mark());
      return !T.is(Op::Unknown) && T.mentions(CopiedBuiltins & ~Device->Reads);
    });
}

Event Executor::event(const Expr *At) {
  return {Top->UserCall ? Top->UserCall : At,
          InputFacts.isTrue() ? Here.condition()
                              : InputFacts && Here.condition(),
          CurrentLoop, ++Clock, Top->CalledAt};
}

void Executor::noteUse(Term Datum, const Expr *At) {
  if (Device && isRecording() && Datum)
    Device->Uses.push_back({event(At), Datum});
}

void Executor::notePrint(const Expr *At, ArrayRef<Value> Arguments) {
  if (!isRecording())
    return;
  Print &Printed = Out.Prints.emplace_back(Print{event(At)});
  for (const Value &Argument : Arguments) {
    Printed.Arguments.push_back(Argument.Number);
    noteUse(Argument.Number, At);
  }
}

void Executor::noteBarrier(const Expr *At, Barrier Details) {
  if (!Device)
    return;
  Device->Cooperates = true;
  if (Details.OrdersMemory)
    Mem.barrier();
  if (CurrentLoop && Details.IsCertain && !Details.Source)
    CurrentLoop->HasBarrier = true;
  static_cast<Event &>(Details) = event(At);
  if (isRecording())
    Device->Barriers.push_back(Details);
}

void Executor::noteAcquire(const Expr *At) {
  if (Device && isRecording())
    Device->Acquires.push_back(event(At));
}

void Executor::noteCopyStep(const Expr *At, CopyStep Details) {
  if (!Device || !isRecording())
    return;
  static_cast<Event &>(Details) = event(At);
  Device->CopySteps.push_back(Details);
}

void Executor::noteLimitation(const Stmt *At, StringRef Reason,
                              unsigned Serial) {
  if (isRecording())
    Out.Limitations.push_back(
        {(Top->UserCall ? Top->UserCall : At)->getBeginLoc(), Reason.str(),
         Serial});
}

void Executor::noteUnfollowed(const FunctionDecl *Kernel, const Stmt *At,
                              StringRef Reason) {
  if (isRecording())
    M.noteUnfollowed(Kernel, At->getBeginLoc(), Reason);
}

void Executor::noteUnfollowed(const Stmt *Body, const Stmt *At,
                              StringRef Reason) {
  if (Host && isRecording())
    for (const FunctionDecl *Kernel : Code.kernelsLaunchedBy(Body))
      noteUnfollowed(Kernel, At, Reason);
}

void Executor::noteTest(Term Test) {
  if (Test.constant() && isRecording() && !Top->UserCall && !InLoopTest)
    Out.DecidedTests.push_back(Test);
}

Term Executor::builtin(BuiltinVariable Variable, unsigned Axis) {
  if (!Device)
    return opaque(AST.UnsignedIntTy).Number;
  (Top->UserCall ? CopiedBuiltins : Device->Reads) |= trait::of(Variable, Axis);
  return Device->builtin(Variable, Axis);
}

Value Executor::opaque(QualType Type, ArrayRef<Term> Sources,
                       sym::Traits Traits) {
  if (Type->isVoidType())
    return {};
  if (isAggregate(Type))
    return temporary(Type, Region::Data);
  // Keep only the symbols, which is all that independence is judged by. The
  // indices are the oldest symbols, so they survive the cut.
  SmallVector<Term, 32> Operands;
  for (const Term Source : Sources)
    llvm::append_range(Operands, Terms.leavesOf(Source, /*InUnknowns=*/true));
  llvm::sort(Operands, [](Term A, Term B) { return A.id() < B.id(); });
  Operands.erase(llvm::unique(Operands), Operands.end());
  Operands.truncate(std::min(Operands.size(), MaxSources));
  return Mem.unknown(Terms.nextSerial(), Type, Traits, Operands);
}

Value Executor::giveUp(const Stmt *At, QualType Type, StringRef Reason,
                       ArrayRef<Term> Sources) {
  const Value Result = opaque(Type, Sources, trait::GaveUp);
  if (Result.Number)
    if (const Term Unknown = sym::peel(Result.Number); Unknown.isVariable())
      noteLimitation(At, Reason, Unknown.serial());
  return Result;
}

bool Executor::isOverBudget(unsigned Share) const {
  return Steps > MaxSteps * Options.Allowance / Share ||
         M.work() - StartWork > budget::Run * Options.Allowance / Share;
}

void Executor::assume(Term Condition) {
  Stops += !Condition.isTrue();
  Here = Here && Condition;
}

void Executor::rejoin(const Fork &Start) {
  if (Stops == Start.Stops && Top->Jumps.size() == Start.Jumps)
    Here = Start.Entry;
}

void Executor::branch(Term Condition, llvm::function_ref<void()> Then,
                      llvm::function_ref<void()> Else) {
  const Fork Start = fork();
  Here = Start.Entry && Condition;
  if (!Here.isDead())
    Then();
  const Path AfterThen = std::exchange(Here, Start.Entry && ~Condition);
  if (!Here.isDead())
    Else();
  if (AfterThen.isDead() != Here.isDead() && !Condition.constant() &&
      (Host || Top->Jumps.size() == Start.Jumps))
    Out.Assertions.insert(exprOf(Condition));
  Here = AfterThen || Here;
  rejoin(Start);
}

Value Executor::choose(Term Condition, llvm::function_ref<Value()> Then,
                       llvm::function_ref<Value()> Else) {
  Value A, B;
  branch(Condition, [&] { A = Then(); }, [&] { B = Else(); });
  if (!A.Number || !B.Number)
    return A.Number ? A : B;
  return Mem.merge(Condition, A, B);
}

void Executor::jump(const void *Target, Term Condition) {
  if (!Condition)
    Condition = Terms.boolean(true);
  if (const Path From = Here && Condition; !From.isDead())
    Top->Jumps.push_back({Target, From});
  Here = Here && ~Condition;
}

void Executor::land(const void *Target) {
  // Latest first, so that each join undoes the innermost split.
  for (const Jump &J : llvm::reverse(Top->Jumps))
    if (J.Target == Target)
      Here = J.From || Here;
  llvm::erase_if(Top->Jumps, [&](const Jump &J) { return J.Target == Target; });
}

} // namespace cudatidy
