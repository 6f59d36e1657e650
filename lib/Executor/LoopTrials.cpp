// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The trial runs of a loop, which find its variables and their closed forms.

#include "LoopRunner.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy {

constexpr unsigned MaxTrials = 4;

/// Runs \p Action, and then undoes all that it did.
void Executor::LoopRunner::runTrial(
    llvm::function_ref<void(Memory::Trial &)> Action) {
  const llvm::SaveAndRestore Unrecorded(Run.InTrialRun, true);
  const llvm::SaveAndRestore Where(Run.Here);
  const llvm::SaveAndRestore Stops(Run.Stops);
  const llvm::SaveAndRestore Jumps(Run.Top->Jumps, {});
  Memory::Trial Changes(Run.Mem);
  Action(Changes);
}

Term Executor::LoopRunner::peekTest() {
  runTrial([&](Memory::Trial &) { test(); });
  return LatestTest;
}

bool Executor::LoopRunner::carry(const Cell &C) {
  return Cells
      .try_emplace(
          {C.Base, C.Offset},
          LoopVariable{Run.Mem.startOf(C.Base).advancedBy(C.Offset), C.Type})
      .second;
}

/// Guesses the carried variables from the syntax, which usually saves a trial.
void Executor::LoopRunner::carryAssigned(const Stmt *S) {
  if (!S)
    return;
  // What an earlier run of the body declared is gone.
  if (const auto *Declarations = dyn_cast<DeclStmt>(S))
    for (const Decl *D : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D))
        Run.Top->Variables.erase(Variable);
  const Expr *Target = nullptr;
  if (const auto *Binary = dyn_cast<BinaryOperator>(S);
      Binary && Binary->isAssignmentOp())
    Target = Binary->getLHS();
  if (const auto *Unary = dyn_cast<UnaryOperator>(S);
      Unary && Unary->isIncrementDecrementOp())
    Target = Unary->getSubExpr();
  if (const auto *Reference = dyn_cast_or_null<DeclRefExpr>(Target)) {
    const ValueDecl *Variable = Reference->getDecl();
    const Region *Base = Run.Top->Variables.lookup(Variable).Base;
    if (Base && Base->Declaration == Variable && Base->Space == Region::Local)
      carry({Base, 0, Variable->getType()});
  }
  for (const Stmt *Child : S->children())
    carryAssigned(Child);
}

void Executor::LoopRunner::noteChangesOnExit() {
  const llvm::SaveAndRestore Where(Run.Here);
  for (LoopVariable &C : llvm::make_second_range(Cells))
    C.ChangesOnExit =
        C.Before.Number && C.After.Number.plain() == C.Before.Number &&
        llvm::any_of(Exits, [&](const Jump &J) {
          Run.Here = J.From;
          return J.Target != this &&
                 Run.load(C.Address, C.Type).Number.plain() != C.Before.Number;
        });
}

/// Runs one iteration on placeholders. Returns false if that showed more
/// carried cells, which then had no placeholder.
bool Executor::LoopRunner::probeOnce() {
  bool Settled = true;
  const Path Entry = Run.Here;
  const unsigned LossyBefore = Run.LossyAccesses;
  for (LoopVariable &C : llvm::make_second_range(Cells))
    C.Start = Run.load(C.Address, C.Type);
  FirstSerial = Terms.nextSerial();

  runTrial([&](Memory::Trial &Changes) {
    for (LoopVariable &C : llvm::make_second_range(Cells)) {
      C.Before = {Terms.symbol("", C.Start.Number.type(), trait::Placeholder),
                  C.Start.Base};
      Run.store(C.Address, C.Type, C.Before);
    }
    iterate();
    Repeats = Run.Here.isDead() ? Terms.boolean(false) : Run.Here.given(Entry);
    Exits = Run.Top->Jumps;
    LeavesEarly =
        llvm::any_of(Exits, [&](const Jump &J) { return J.Target != this; });
    for (LoopVariable &C : llvm::make_second_range(Cells))
      C.After = Run.load(C.Address, C.Type);
    noteChangesOnExit();

    const auto Outlives = [&](const Region *R) {
      return R->Serial < FirstSerial || R->Space == Region::Static;
    };
    for (const auto &[Place, Type] : Changes.Stored)
      if (Outlives(Place.first) && carry({Place.first, Place.second, Type}))
        Settled = false;
    for (const Region *R : llvm::make_filter_range(Changes.Wiped, Outlives))
      Wiped.insert(R);
  });
  LosesIndexedValues = Run.LossyAccesses != LossyBefore;
  return Settled;
}

bool Executor::LoopRunner::isInvariant(Term T) const {
  return !sym::findIn(T.plain(), [&](Term Part) {
    return Part.isVariable() && Part.node()->Payload > 0 &&
           (Part.serial() >= FirstSerial ||
            StaleEpochs.contains(Part.serial()));
  });
}

SmallVector<Term> Executor::LoopRunner::olderSymbolsOf(Term T) const {
  SmallVector<Term> Symbols;
  llvm::copy_if(Terms.leavesOf(T, /*InUnknowns=*/true),
                std::back_inserter(Symbols),
                [&](Term Symbol) { return Symbol.serial() < FirstSerial; });
  return Symbols;
}

SmallVector<Value, 0>
Executor::LoopRunner::cycleOf(const LoopVariable &C) const {
  constexpr size_t MaxLength = 4;
  SmallVector<Value, 0> Starts;
  const auto All = llvm::make_second_range(Cells);
  for (const LoopVariable *To = &C; Starts.size() < MaxLength;) {
    const Value Start = To->Start;
    // Two parts of one buffer are kept apart by sizes that the loop changes.
    if (Start.Base && llvm::any_of(Starts, [&](Value Other) {
          return Other.Base == Start.Base &&
                 Other.Number.plain() != Start.Number.plain();
        }))
      break;
    Starts.push_back(Start);
    const auto From = llvm::find_if(All, [&](const LoopVariable &D) {
      return To->After.Base == D.Before.Base &&
             To->After.Number.plain() == D.Before.Number;
    });
    if (From == All.end())
      break;
    if (To = &*From; To == &C)
      return Starts;
  }
  return {};
}

/// The value of \p C, if the host's loop makes an input of it: by parsing
/// options or a file's header, or as the product of a shape that it was given.
/// Else null.
Term Executor::LoopRunner::asInput(const LoopVariable &C) {
  if (!Run.Host || C.After.isPointer() || !C.After.Number.type().isInteger())
    return {};
  const Term After = sym::core(C.After.Number.plain());
  if (After.is(Op::Mul))
    for (const unsigned Side : {0, 1})
      if (const Term Factor = sym::core(After[1 - Side]);
          sym::core(After[Side]) == C.Before.Number && Factor.is(Op::Unknown) &&
          Factor.mentions(trait::Loaded) && C.Start.Number.constant() == 1 &&
          Trips && Trips.dependsOn(trait::Input))
        return Run.Mem.input(C.Address.Base->Name, C.Type).Number;

  SmallVector<Term> Pending{After}, Given;
  Term Tests = Repeats;
  for (sym::TermSet Seen; !Pending.empty();) {
    const Term T = sym::core(Pending.pop_back_val());
    if (T == C.Before.Number || !Seen.insert(T))
      continue;
    if (T.is(Op::Select)) {
      Tests = Tests && T[0];
      Pending.append({T[1], T[2]});
    } else if (T.is(Op::Symbol) && T.mentions(trait::Input) &&
               !isInvariant(T)) {
      Given.push_back(T);
    } else {
      return {};
    }
  }
  // The loop may ask again until it gets a value that it likes.
  if (Given.empty() || sym::contains(Tests, C.Before.Number) ||
      llvm::any_of(Given, [&](Term T) { return sym::contains(Tests, T); }))
    return {};
  return Terms.cast(Given.front(), C.After.Number.type());
}

void Executor::LoopRunner::probe() {
  bool Settled = false;
  for (unsigned Trial = 0; Trial < MaxTrials && !Settled; ++Trial)
    Settled = probeOnce();
  for (const Region *R : Wiped)
    StaleEpochs.insert(Run.Mem.epochOf(R));
  for (LoopVariable &C : llvm::make_second_range(Cells)) {
    if (!C.Start.Number)
      C.Start = C.Before = C.After = Run.load(C.Address, C.Type);
    C.Form = std::nullopt;
    if (Settled && C.After.Base == C.Before.Base)
      C.Form = Recurrence::of(C.Before.Number, C.After.Number,
                              [&](Term T) { return isInvariant(T); });
    if (Settled && !C.Form && !C.Start.isPointer() &&
        !sym::contains(Repeats, C.Before.Number))
      C.Form =
          Recurrence::asToggle(C.Start.Number, C.Before.Number, C.After.Number);
  }

  for (LoopVariable &C : llvm::make_second_range(Cells))
    C.Cycle = Settled && !C.Form ? cycleOf(C) : SmallVector<Value, 0>();

  SmallVector<Term> Sources = olderSymbolsOf(Repeats);
  for (const LoopVariable &C : llvm::make_second_range(Cells))
    Sources.push_back(C.Start.Number);
  Beginnings = Run.opaque(Run.AST.BoolTy, Sources).Number;
  Counter = Terms.symbol("iteration", sym::U32, trait::Counter);
  Trips = {};
  if (!LeavesEarly) {
    const Term Length = tripCount(sym::unlabel(LatestTest).plain(), Counter,
                                  [&](Term Of, Term N) { return at(Of, N); });
    Trips = Length && isa<DoStmt>(Statement) ? Length + 1 : Length;
  }
}

} // namespace cudatidy
