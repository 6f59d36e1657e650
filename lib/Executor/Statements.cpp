// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Statements other than loops.

#include "Executor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy {

void Executor::execute(const Stmt *S) {
  if (!S)
    return;
  // These can be entered by a jump when no path falls into them.
  if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    ++Stops;
    land(Label->getDecl());
    return execute(Label->getSubStmt());
  }
  if (const auto *Case = dyn_cast<SwitchCase>(S)) {
    land(Case);
    return execute(Case->getSubStmt());
  }
  if (const auto *Block = dyn_cast<CompoundStmt>(S))
    return executeBlock(Block);
  if (Here.isDead())
    return;
  if (Device && isOverBudget()) {
    Out.IsCutShort = true;
    noteLimitation(S, "the kernel is too long");
    return assume(Terms.boolean(false));
  }

  if (const auto *E = dyn_cast<Expr>(S)) {
    evaluate(E);
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D))
        declare(Variable);
  } else if (const auto *If = dyn_cast<IfStmt>(S)) {
    executeIf(If);
  } else if (isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(S)) {
    executeLoop(S);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(S)) {
    executeSwitch(Switch);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(S)) {
    executeReturn(Return);
  } else if (isa<BreakStmt>(S)) {
    jump(Top->BreakTarget);
  } else if (isa<ContinueStmt>(S)) {
    jump(Top->ContinueTarget);
  } else if (const auto *Goto = dyn_cast<GotoStmt>(S)) {
    if (Goto->getLabel()->getLocation() < Goto->getBeginLoc())
      noteLimitation(S, "a backward goto is not followed");
    jump(Goto->getLabel());
  } else if (const auto *Attributed = dyn_cast<AttributedStmt>(S)) {
    execute(Attributed->getSubStmt());
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(S)) {
    for (unsigned I = 0; I < Try->getNumHandlers(); ++I)
      noteUnfollowed(Try->getHandler(I), Try->getHandler(I),
                     "a launch in a handler is not followed");
    execute(Try->getTryBlock());
  } else if (const auto *Assembly = dyn_cast<AsmStmt>(S)) {
    executeAssembly(Assembly);
  } else if (!isa<NullStmt>(S)) {
    noteLimitation(S, "this kind of statement is not modelled");
    noteWait(nullptr);
  }
}

/// The class of a variable or of its elements, if it has a destructor.
static const CXXRecordDecl *classOf(const Decl *D) {
  const auto *Variable = dyn_cast<VarDecl>(D);
  const CXXRecordDecl *Record = Variable ? Variable->getType()
                                               ->getBaseElementTypeUnsafe()
                                               ->getAsCXXRecordDecl()
                                         : nullptr;
  return Record && Record->hasDefinition() && !Record->hasTrivialDestructor()
             ? Record
             : nullptr;
}

/// A library's destructor is not run, and may free device memory, which waits.
static bool mayWaitWhenDestroyed(const Decl *D) {
  const CXXRecordDecl *Record = classOf(D);
  if (!Record)
    return false;
  return !isLibrary(Record) || Record->getName().ends_with("_ptr") ||
         !StringRef(Record->getQualifiedNameAsString()).starts_with("std::");
}

void Executor::executeBlock(const CompoundStmt *Block) {
  SmallVector<std::pair<const VarDecl *, Fork>, 0> Objects;
  for (const Stmt *S : Block->body()) {
    execute(S);
    if (const auto *Declarations = dyn_cast<DeclStmt>(S);
        Declarations && !Here.isDead())
      for (const Decl *D : Declarations->decls())
        if (classOf(D))
          Objects.emplace_back(cast<VarDecl>(D), fork());
  }
  Watcher.noteLastValues(Block);
  for (const auto &[Variable, Declared] : llvm::reverse(Objects)) {
    leaveScope(Variable, Declared);
    if (mayWaitWhenDestroyed(Variable)) {
      const llvm::SaveAndRestore HoweverLeft(Here, Declared.Entry);
      noteWait(nullptr);
    }
  }
}

void Executor::executeIf(const IfStmt *S) {
  if (S->isConsteval())
    return execute(S->isNegatedConsteval() ? S->getThen() : S->getElse());
  execute(S->getInit());
  execute(S->getConditionVariableDeclStmt());
  branch(
      evaluateCondition(S->getCond()), [&] { execute(S->getThen()); },
      [&] { execute(S->getElse()); });
}

void Executor::executeSwitch(const SwitchStmt *S) {
  execute(S->getInit());
  execute(S->getConditionVariableDeclStmt());
  const Term Selector = evaluate(S->getCond()).Number;
  noteUse(Selector, S->getCond());
  noteTest(Selector);
  const Fork Start = fork();

  const void *Otherwise = S;
  Term NoneMatches = Terms.boolean(true);
  for (const SwitchCase *Label = S->getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case) {
      Otherwise = Label;
      continue;
    }
    const Term Low = evaluate(Case->getLHS()).Number;
    const Term Matches =
        Case->getRHS()
            ? Selector >= Low && Selector <= evaluate(Case->getRHS()).Number
            : sym::equal(Selector, Low);
    NoneMatches = NoneMatches && ~Matches;
    jump(Label, Matches);
    Here = Start.Entry;
  }
  Here = Here && NoneMatches;
  jump(Otherwise);

  const llvm::SaveAndRestore<const void *> Break(Top->BreakTarget, S);
  execute(S->getBody());
  land(S);
  rejoin(Start);
}

void Executor::executeReturn(const ReturnStmt *S) {
  const Expr *Returned = S->getRetValue();
  if (Returned && Top->Result.Base)
    initialize(Top->Result, Top->Function->getReturnType(), Returned);
  else if (Returned)
    evaluate(Returned);
  if (Device && isRecording() && !Top->UserCall)
    Device->Returns.emplace_back(Return{event(nullptr)}).Statement = S;
  Watcher.noteLastValues(Top->Function->getBody());
  jump(Top->Function);
}

} // namespace cudatidy
