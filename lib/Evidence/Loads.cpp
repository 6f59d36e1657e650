// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Evidence/Loads.h"

namespace cudatidy {

llvm::SmallVector<Term, 4> unknownsOf(Term T) {
  llvm::SmallVector<Term, 4> Found;
  for (const Term Variable : sym::variablesOf(T))
    if (Variable.is(Op::Unknown))
      Found.push_back(Variable);
  return Found;
}

Loads::Loads(const DeviceRun &Run) : Run(Run) {
  for (const Access &A : Run.Accesses)
    if (A.writes() && (!A.Datum || !A.Datum.dependsOn(trait::Loaded) ||
                       A.Datum.dependsOn(trait::Opaque | trait::GaveUp)))
      Computed.insert(A.Buffer);
}

bool Loads::isFromHost(Term T) const {
  const Int Serial = T.node()->Payload;
  return Serial > 0 && Serial < Run.FirstSerial && !Run.loadedFrom(T);
}

bool Loads::isData(Term T, const Region *Also) const {
  return !sym::findIn(T.plain(), [&](Term Part) {
    if (!Part.is(Op::Unknown) || !Part.mentions(trait::Thread))
      return false;
    if (const Region *Buffer = Run.loadedFrom(Part))
      return Buffer != Also &&
             (Buffer->Space == Region::Local || Computed.contains(Buffer));
    // Arithmetic on floats lists its operands. Whatever else the model has lost
    // lists only the symbols that it varies with.
    return llvm::none_of(Part.operands(), [](Term Operand) {
      return Operand.type().isFloat() && Operand.mentions(trait::Loaded);
    });
  });
}

static bool limitsItsOperand(Term T) {
  if (T.is(Op::Rem))
    return !T[1].mentions(trait::Loaded);
  // `v & 0x7fffffff` takes off a flag, and leaves an index like any other.
  constexpr Int MaxRange = 1 << 24;
  if (T.is(Op::BitAnd) && llvm::any_of(T.operands(), [&](Term Mask) {
        return Mask.constant() >= MaxRange;
      }))
    return false;
  if (T.is(Op::BitAnd) || T.is(Op::Min))
    return !T[0].mentions(trait::Loaded) || !T[1].mentions(trait::Loaded);
  if (!T.is(Op::Select))
    return false;
  // `v < n ? v : n`.
  const std::optional<sym::Inequality> Test = sym::asInequality(T[0]);
  if (!Test)
    return false;
  const bool IsSmaller = Test->Smaller.mentions(trait::Loaded);
  return !T[IsSmaller ? 2 : 1].mentions(trait::Loaded) &&
         sym::core(T[IsSmaller ? 1 : 2]) ==
             sym::core(IsSmaller ? Test->Smaller : Test->Larger);
}

std::optional<llvm::SmallVector<Term, 4>> Loads::statedIn(const Access &A,
                                                          Stated Counts) const {
  if (!isData(A.Offset))
    return std::nullopt;
  sym::TermSet Tested;
  for (const Term Condition : sym::conjunctsOf(A.When))
    if (const std::optional<sym::Inequality> Test =
            sym::asInequality(Condition);
        Test && exprOf(Test->Comparison) &&
        !Test->Larger.dependsOn(trait::Unknown | trait::Thread) &&
        (Counts == ByAnyTest || Test->Larger.constant()))
      Tested.insert(sym::peel(Test->Smaller.plain()));

  bool AllStated = true;
  sym::walk(A.Offset.plain(), [&](Term T) {
    if (limitsItsOperand(T) || Tested.contains(T))
      return false;
    AllStated &= !T.is(Op::Unknown);
    return T.mentions(trait::Unknown);
  });
  llvm::SmallVector<Term, 4> Unknowns = unknownsOf(A.Offset);
  const auto IsLoaded = [&](Term T) {
    return T.mentions(trait::Loaded) && T.mentions(trait::Thread) &&
           !isFromHost(T);
  };
  if (!AllStated || !llvm::all_of(Unknowns, IsLoaded))
    return std::nullopt;
  return Unknowns;
}

std::optional<llvm::SmallVector<Term, 4>>
Loads::lookupsIn(const Access &A) const {
  llvm::SmallVector<Term, 4> Unknowns = unknownsOf(A.Offset);
  const bool IsTable = A.Buffer->Space == Region::Shared &&
                       A.Buffer != Run.DynamicShared &&
                       A.Buffer->Type->isArrayType();
  if (IsTable && isData(A.Offset) && llvm::all_of(Unknowns, [](Term T) {
        return T.mentions(trait::Loaded) && T.mentions(trait::ThreadIdx);
      }))
    return Unknowns;
  return statedIn(A, ByAnyTest);
}

bool Loads::looksUpInDynamicTable(const Access &A) const {
  return A.Buffer == Run.DynamicShared && !A.writes() && isData(A.Offset) &&
         llvm::all_of(sym::variablesOf(A.Offset), [](Term T) {
           return T.is(Op::Unknown) ? T.mentions(trait::Loaded) &&
                                          T.mentions(trait::ThreadIdx)
                                    : !T.mentions(trait::Varying);
         });
}

} // namespace cudatidy
