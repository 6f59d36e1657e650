// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Runs a loop, by a summary or step by step.

#include "LoopRunner.h"
#include "cuda-tidy/Symbolic/Ranges.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy {

static LoopParts partsOf(const Stmt *S) {
  if (const auto *For = dyn_cast<ForStmt>(S))
    return {{For->getInit()}, For->getConditionVariableDeclStmt(),
            For->getCond(),   nullptr,
            For->getBody(),   For->getInc()};
  if (const auto *While = dyn_cast<WhileStmt>(S))
    return {{},
            While->getConditionVariableDeclStmt(),
            While->getCond(),
            nullptr,
            While->getBody()};
  if (const auto *Do = dyn_cast<DoStmt>(S))
    return {.Test = Do->getCond(), .Body = Do->getBody()};
  const auto *Range = cast<CXXForRangeStmt>(S);
  return {{Range->getInit(), Range->getRangeStmt(), Range->getBeginStmt(),
           Range->getEndStmt()},
          nullptr,
          Range->getCond(),
          Range->getLoopVarStmt(),
          Range->getBody(),
          Range->getInc()};
}

static std::string lacksClosedForm(const Region &Variable) {
  return (Variable.Name.empty() ? "a value" : "'" + Variable.Name + "'") +
         " has no closed form in this loop";
}

Executor::LoopRunner::LoopRunner(Executor &Run, const Stmt *Statement)
    : Run(Run), Terms(Run.Terms), Statement(Statement),
      Parts(partsOf(Statement)) {}

void Executor::LoopRunner::test() {
  const llvm::SaveAndRestore Testing(Run.InLoopTest, true);
  Run.execute(Parts.BeforeTest);
  LatestTest = Parts.Test && !Run.Here.isDead()
                   ? Run.evaluateCondition(Parts.Test)
                   : Terms.boolean(true);
  Run.jump(this, ~LatestTest);
}

/// Paths that fail the test wait for `this`, and breaks for the statement.
void Executor::LoopRunner::iterate() {
  const llvm::SaveAndRestore<const void *> Break(Run.Top->BreakTarget,
                                                 Statement);
  const llvm::SaveAndRestore<const void *> Continue(Run.Top->ContinueTarget,
                                                    &Parts);
  if (!isa<DoStmt>(Statement))
    test();
  const Fork Start = Run.fork();
  Run.execute(Parts.BeforeBody);
  Run.execute(Parts.Body);
  Run.land(&Parts);
  Run.rejoin(Start);
  Run.execute(Parts.Increment);
  if (isa<DoStmt>(Statement))
    test();
}

Value Executor::LoopRunner::valueAt(const LoopVariable &C, Term Count) {
  if (Count.isFalse())
    return C.Start;
  if (C.Form)
    return {
        Terms.cast(C.Form->after(C.Start.Number, Count), C.Start.Number.type()),
        C.Start.Base};
  if (!C.Cycle.empty()) {
    Value Result = C.Cycle.back();
    const Term Turn = Count % Terms.integer(C.Cycle.size());
    for (size_t I = C.Cycle.size() - 1; I-- > 0;)
      Result = Run.Mem.merge(sym::equal(Turn, I), C.Cycle[I], Result);
    return Result;
  }
  // It depends on what went into it, and on how long the loop has run.
  SmallVector<Term> Sources = olderSymbolsOf(C.After.Number);
  Sources.append({Count, Beginnings});
  // No closed form exists where data, or code out of sight, decides the value.
  const bool IsOpaque = C.After.Number.dependsOn(trait::Opaque) ||
                        (LeavesEarly && Count != Counter &&
                         Repeats.dependsOn(trait::Loaded | trait::Opaque));
  Value Later = C.After.Number.dependsOn(trait::Loaded)
                    ? Run.opaque(C.Type, Sources, trait::Loaded)
                : IsOpaque
                    ? Run.opaque(C.Type, Sources)
                    : Run.giveUp(Statement, C.Type,
                                 lacksClosedForm(*C.Address.Base), Sources);
  if (Later.isPointer() || Later.Number.type().isFloat() ||
      sym::Ranges().of(Count.plain()).Low > 0)
    return Later;
  return Run.Mem.merge(sym::equal(Count, 0), C.Start, Later);
}

Term Executor::LoopRunner::at(Term Of, Term Count) {
  const sym::TermSet Used = sym::symbolsOf(Of, trait::Placeholder);
  sym::Substitution Values;
  for (const LoopVariable &C : llvm::make_second_range(Cells))
    if (Used.contains(C.Before.Number))
      Values[C.Before.Number] = valueAt(C, Count).Number;
  return sym::substitute(Of.plain(), Values);
}

/// The condition for \p Count iterations to complete with no variable wrapping.
Term Executor::LoopRunner::reaches(Term Count) {
  const auto At = [&](Term Of, Term N) { return at(Of, N); };
  Term Earlier = Terms.boolean(true), Fits = Earlier;
  for (const Term Test : sym::conjunctsOf(Repeats.plain())) {
    Term Held = isInvariant(Test) ? Test : heldThroughout(Test, Count, At);
    if (!Held)
      Held = Run.opaque(Run.AST.BoolTy, at(Test, Count)).Number;
    Earlier = Earlier && Held;
  }
  for (const LoopVariable &C : llvm::make_second_range(Cells)) {
    if (!C.Form || C.Start.isPointer() || C.Form->Step.isFalse() ||
        !sym::contains(Repeats, C.Before.Number))
      continue;
    const Term Exact = C.Form->after(C.Start.Number, Count).plain();
    const sym::Type Type = C.Start.Number.type();
    Fits = Fits && Exact >= Type.min() && Exact <= Type.max();
  }
  return Fits && (sym::equal(Count, 0) || Earlier);
}

/// Runs the body for the iteration that the counter stands for, and returns
/// the jumps out of it.
SmallVector<Executor::Jump> Executor::LoopRunner::runAnyIteration() {
  LoopSummary &Record = Run.Out.Loops.emplace_back(
      LoopSummary{Statement, Run.CurrentLoop, Run.Here.condition(), Counter});
  Record.Trips = Trips;
  Record.Time = ++Run.Clock;
  llvm::SaveAndRestore Inside(Run.CurrentLoop, &Record);
  const llvm::SaveAndRestore Where(Run.Here);
  const llvm::SaveAndRestore Stops(Run.Stops);
  const llvm::SaveAndRestore Jumps(Run.Top->Jumps, {});
  const llvm::SaveAndRestore Counters(Run.Mem.Counters);
  const Memory::Trial Undone(Run.Mem);
  Run.Mem.Counters.push_back(Counter);

  // What stepping has piled up in an array is lost below, but not unused.
  if (Run.Options.Unrolls == ExecutionOptions::Eagerly)
    for (const Region *R : Wiped)
      for (const Cell &C : Run.Mem.cellsOf(R))
        Run.noteUse(
            Run.load(Run.Mem.startOf(R).advancedBy(C.Offset), C.Type).Number,
            nullptr);
  for (const Region *R : Wiped)
    Run.Mem.wipe(R, Run.Here);
  for (const LoopVariable &C : llvm::make_second_range(Cells)) {
    if (Run.Options.Unrolls == ExecutionOptions::Eagerly)
      Run.noteUse(C.Start.Number, nullptr);
    const Value Current = valueAt(C, Counter);
    Run.store(C.Address, C.Type, Current);
    if (C.Form && C.Form->Operation == Op::Add && !C.Form->Step.isFalse())
      Record.Inductions.push_back({C.Address.Base, C.Start.Number, C.Form->Step,
                                   Current.Number, C.After.Number,
                                   C.Before.Number});
    else if (!C.Form && C.Cycle.empty() && C.After.Base == C.Before.Base)
      Record.Carried.push_back({C.Address.Base, C.Address, C.Type, C.Start,
                                Current, C.After.Number, C.Before.Number});
  }
  Run.Here = Run.Here && reaches(Counter);
  iterate();
  Record.Test = LatestTest;
  Record.Completes = Run.Here.condition();
  Summary = &Record;
  for (CarriedVariable &Carried : Record.Carried)
    if (!Run.Here.isDead())
      Carried.Next = Run.load(Carried.Address, Carried.Type).Number;
  if (Record.Parent && Record.HasBarrier)
    Inside.get()->HasBarrier = true;
  // What has no closed form is forgotten below, so this is its last sighting.
  for (const LoopVariable &C : llvm::make_second_range(Cells))
    if (!C.Form && !Run.Here.isDead())
      if (const Term Last = Run.load(C.Address, C.Type).Number; exprOf(Last))
        Run.noteUse(Last, exprOf(Last));
  return Run.Top->Jumps;
}

void Executor::LoopRunner::summarize() {
  const Term Entered =
      isa<DoStmt>(Statement) ? Terms.boolean(true) : peekTest().plain();
  if (!Run.InTrialRun)
    Exits = runAnyIteration();
  if (Entered.mentions(trait::Unknown))
    Run.LoopEntries.insert(Entered);

  // Escapes depend on the thread, but say nothing about the sizes.
  const auto Unknown = [&](QualType Type, Term Source) {
    return Run.opaque(Type, sym::symbolsOf(Source, trait::Thread).takeVector())
        .Number;
  };
  const Term Varies = at(Repeats, Counter);
  // For the paths that enter it.
  const Term Count =
      Trips ? Trips : Run.opaque(Run.AST.UnsignedIntTy, Varies).Number + 1;
  SmallVector<Value> Finals;
  for (const LoopVariable &C : llvm::make_second_range(Cells)) {
    // A break can come before or after the step.
    LoopVariable Left = C;
    if (LeavesEarly && C.Form && (!C.Form->Step.isFalse() || C.ChangesOnExit))
      Left.Form = std::nullopt;
    if (LeavesEarly)
      Left.Cycle.clear();

    const Term Input = C.Form ? Term() : asInput(C);
    const Value Last = Input ? Value{Input} : valueAt(Left, Count);
    // Where data decides whether a pointer moves at all, it is unknown either
    // way.
    const bool IsLost =
        Last.Base != C.Start.Base && Entered.dependsOn(trait::Unknown);
    Finals.push_back(IsLost ? Last : Run.Mem.merge(Entered, Last, C.Start));
  }
  for (const Region *R : Wiped)
    Run.Mem.wipe(R, Run.Here);
  for (auto [C, Final] : llvm::zip(llvm::make_second_range(Cells), Finals))
    Run.store(C.Address, C.Type, Final);
  if (Summary && !Run.Here.isDead())
    for (CarriedVariable &Carried : Summary->Carried)
      Carried.Final = Run.load(Carried.Address, Carried.Type).Number;

  bool Ends = false;
  for (const Jump &J : Exits) {
    if (J.Target == this || J.Target == Statement)
      Ends = true;
    else
      Run.jump(J.Target,
               Entered && Unknown(Run.AST.BoolTy, J.From.given(Run.Here)));
  }
  if (!Ends)
    Run.assume(Terms.boolean(false));
  // The test that fails has effects of its own, as in `while (n--)`.
  if (Parts.Test && !isa<DoStmt>(Statement) && !Run.Here.isDead() &&
      Parts.Test->HasSideEffects(Run.AST, /*IncludePossibleEffects=*/false)) {
    const llvm::SaveAndRestore Unrecorded(Run.InTrialRun, true);
    Run.evaluate(Parts.Test);
  }
}

/// Whether unrolling would keep a size, an index or a pointer that a summary
/// loses. A sum over data is lost either way.
bool Executor::LoopRunner::losesValues() const {
  if (followsEachThread() &&
      (LeavesEarly || !Trips ||
       llvm::any_of(llvm::make_second_range(Cells), [](const LoopVariable &C) {
         return !C.Form && !C.After.Number.dependsOn(trait::Loaded);
       })))
    return true;
  // A search among constants, as for a number's highest bit.
  if (Run.Host && LeavesEarly && !Repeats.dependsOn(~trait::Placeholder))
    return true;
  return LosesIndexedValues ||
         llvm::any_of(llvm::make_second_range(Cells),
                      [](const LoopVariable &C) {
                        if (C.Form)
                          return C.Form->Operation != Op::Add;
                        const Term After = C.After.Number;
                        return C.After.isPointer() ||
                               (!After.type().isFloat() &&
                                !After.dependsOn(trait::Unknown) &&
                                sym::contains(After, C.Before.Number));
                      });
}

bool Executor::LoopRunner::shouldUnroll() const {
  const Int Length = Trips ? Trips.constant().value_or(0) : 0;
  const bool IsLong = Length > Run.Options.MaxUnrolledTrips;
  if (Run.Options.Unrolls == ExecutionOptions::Always)
    return !IsLong || (Length <= Run.Options.MaxPeeledTrips && losesValues());
  return !IsLong && losesValues();
}

/// Runs iterations one by one for as long as it is certain that they happen.
/// Returns whether that finished the loop.
bool Executor::LoopRunner::unroll() {
  const Fork Start = Run.fork();
  for (unsigned Trip = 0; Trip < Run.Options.MaxPeeledTrips; ++Trip) {
    const bool IsDo = isa<DoStmt>(Statement);
    const Term Test = IsDo && !followsEachThread() ? Term() : peekTest();
    const bool Certain = IsDo || Test.constant();
    const bool MayPeel =
        (Certain && Run.Top->Jumps.size() == Start.Jumps) ||
        (followsEachThread() && !Test.dependsOn(trait::Unknown));
    if (!MayPeel || Run.isOverBudget(4))
      break;
    iterate();
    if (Run.Here.isDead())
      return true;
  }
  return false;
}

void Executor::LoopRunner::run() {
  for (const Stmt *S : Parts.Setup)
    Run.execute(S);
  const llvm::SaveAndRestore Deeper(Run.LoopDepth, Run.LoopDepth + 1);
  const Fork Start = Run.fork();
  if (Run.Options.Unrolls != ExecutionOptions::Eagerly || Run.InTrialRun ||
      !unroll())
    runRest();
  Run.land(this);
  Run.land(Statement);
  Run.rejoin(Start);
}

void Executor::LoopRunner::runRest() {
  bool Once = false;
  if (isa<DoStmt>(Statement)) {
    bool Again = true;
    Once = Parts.Test->EvaluateAsBooleanCondition(Again, Run.AST) && !Again;
  } else {
    Once = peekTest().isFalse();
  }
  if (!Once) {
    for (const Stmt *S :
         {Parts.Body, static_cast<const Stmt *>(Parts.Increment)})
      carryAssigned(S);
    probe();
    Once = Repeats.isFalse();
  }

  if (Once) {
    iterate();
  } else {
    const bool Unrolls = !Run.InTrialRun && shouldUnroll();
    if (!Unrolls || !unroll()) {
      if (Unrolls)
        probe();
      summarize();
    }
  }
}

void Executor::repeat(Term Count, const Expr *At,
                      llvm::function_ref<void(Term)> Body) {
  if (Count.constant() == 1 || !isRecording())
    return Body(Terms.integer(0));
  const Term Counter = Terms.symbol("iteration", sym::U32, trait::Counter);
  LoopSummary &Record = Out.Loops.emplace_back(LoopSummary{
      At, CurrentLoop, Here.condition(), Counter, Counter < Count, Count});
  Record.Time = ++Clock;
  const llvm::SaveAndRestore Inside(CurrentLoop, &Record);
  const llvm::SaveAndRestore Where(Here, Here && Record.Test);
  Record.Completes = Here.condition();
  Body(Counter);
}

void Executor::executeLoop(const Stmt *S) { LoopRunner(*this, S).run(); }

} // namespace cudatidy
