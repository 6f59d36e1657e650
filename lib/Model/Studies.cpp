// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the executor does on top under a study.

#include "Executor.h"
#include "cuda-tidy/Model/Study.h"

using namespace clang;

namespace cudatidy {

void Executor::noteSighting(Sighting::Kind Action, Value Address, Value Held) {
  // A loop's test also sees the value that ends the loop.
  if (!isStudying() || !isRecording() || Top->UserCall ||
      (InLoopTest && Action == Sighting::Read))
    return;
  const Region *Base = Address.Base;
  if (Base && Base->Space == Region::Local && Base->Declaration &&
      numberType(AST, Base->Type))
    Device->Sightings.push_back(
        {event(nullptr), Action, Base->Declaration, Held.Number, LoopDepth});
}

void Executor::noteLastValues(const Stmt *Block) {
  if (!isStudying() || !isRecording())
    return;
  for (const Stmt *S : Block->children())
    if (const auto *Declarations = dyn_cast_or_null<DeclStmt>(S))
      for (const Decl *D : Declarations->decls())
        if (const auto *Variable = dyn_cast<VarDecl>(D);
            Variable && numberType(AST, Variable->getType()))
          if (const Value Address = Top->Variables.lookup(Variable);
              Address.Base)
            noteSighting(Sighting::Read, Address,
                         load(Address, Variable->getType()));
}

void Executor::enterStudied() {
  const Study *Wanted = M.study();
  if (!Wanted || !Device)
    return;
  const bool IsStudied = Top->Function == Wanted->Function;
  if (IsStudied && isRecording())
    Device->Visits.push_back({event(nullptr)});
  for (const ParmVarDecl *Parameter : Top->Function->parameters()) {
    const Value Start = Top->Variables.lookup(Parameter);
    for (const Leaf &L :
         leavesOf(AST, Parameter->getType().getNonReferenceType()).All) {
      const std::optional<sym::Type> Type = numberType(AST, L.Type);
      if (!Type || !Start.Base)
        continue;
      const Value Address = Start.advancedBy(L.Offset);
      const auto Given =
          Wanted->Arguments.find(Parameter->getNameAsString() + L.Suffix);
      if (Given != Wanted->Arguments.end() &&
          (IsStudied || Top->Function == Out.Function)) {
        const auto &[Name, Number] = *Given;
        Device->Settings.push_back({Name, load(Address, L.Type).Number});
        store(Address, L.Type,
              {Type->isFloat() ? Terms.real(Number.Fraction, *Type)
                               : Terms.integer(Number.Whole, *Type)});
      }
      if (!Parameter->getType()->isReferenceType())
        noteSighting(Sighting::Declared, Address, load(Address, L.Type));
    }
  }
}

void Executor::leaveStudied() {
  if (!M.study() || !Device || Rehearsing ||
      Top->Function != M.study()->Function || Device->Visits.empty())
    return;
  if (const QualType Type = Top->Function->getReturnType();
      isRecording() && numberType(AST, Type))
    Device->Sightings.push_back({event(nullptr), Sighting::Declared,
                                 Top->Function, load(Top->Result, Type).Number,
                                 LoopDepth});
  Device->Visits.back().Ends = ++Clock;
}

} // namespace cudatidy
