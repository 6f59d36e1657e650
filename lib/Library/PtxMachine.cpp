// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "PtxMachine.h"
#include "cuda-tidy/Library/CudaLibrary.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy::ptx {

void Machine::runGuarded(const Instruction &I,
                         llvm::function_ref<void()> Effect) {
  if (!I.Guard)
    return Effect();
  const llvm::SaveAndRestore Guarded(Enabled, predicate(*I.Guard));
  Run.when(Enabled, Effect);
}

Value Machine::special(StringRef Name) {
  using enum BuiltinVariable;
  constexpr std::pair<StringRef, BuiltinVariable> Builtins[] = {
      {"%tid", ThreadIdx},
      {"%ctaid", BlockIdx},
      {"%ntid", BlockDim},
      {"%nctaid", GridDim}};
  const auto [Vector, Member] = Name.split('.');
  for (const auto &[Its, Variable] : Builtins)
    if (const size_t Axis = StringRef("xyz").find(Member);
        Vector == Its && Member.size() == 1 && Axis < Axes)
      return {Run.builtin(Variable, Axis)};
  const Term Warp = Run.terms().integer(WarpSize);
  if (Name == "%laneid")
    return {Run.terms().cast(Run.rank() % Warp, sym::U32)};
  return Name == "WARP_SZ" ? Value{Warp}
                           : Run.opaquePerThread(Run.ast().UnsignedIntTy);
}

Value Machine::get(const Operand &O) {
  if (O.Form == Operand::Literal)
    return {Run.terms().integer(O.Number)};
  if (!O.Parts.empty())
    return {mixOf(O.Parts)};
  const Value Held = O.Form == Operand::Argument ? Code.Values[O.Number]
                                                 : Registers.lookup(O.Name);
  if (!Held.Number)
    return special(O.Name);
  return O.IsNegated ? Value{sym::equal(Held.Number, 0)} : Held;
}

Term Machine::number(const Operand &O) {
  const Value Held = get(O);
  if (Held.isPointer())
    return Run.addressOf(Held, siteOf(O));
  return Held.Number.type().isFloat()
             ? Run.opaqueFunctionOf(Run.ast().UnsignedIntTy, Held.Number).Number
             : Held.Number;
}

Value Machine::pointer(const Operand &O) {
  Value Sum{Run.terms().integer(0)};
  for (const Operand &Part : O.Parts) {
    const Value Held = get(Part);
    Sum = Held.isPointer() ? Held.advancedBy(Sum.Number)
                           : Sum.advancedBy(number(Part));
  }
  if (!Sum.isPointer())
    Sum = Run.pointerAt(Sum.Number);
  if (!Sum.isPointer())
    Run.noteLimitation(Code.Statement,
                       "an address in inline PTX is not followed");
  return Sum;
}

Term Machine::mixOf(ArrayRef<Operand> Operands) {
  Term Sum = Run.terms().integer(0);
  for (const Operand &O : Operands)
    Sum = Sum + Run.opaqueFunctionOf(Run.ast().UnsignedIntTy, number(O)).Number;
  return Sum;
}

Term Machine::mixOf(const Instruction &I, unsigned First) {
  return mixOf(ArrayRef(I.Operands).drop_front(First));
}

void Machine::set(const Operand &O, Value Held) {
  if (!O.Parts.empty())
    return derive(O, Held.Number);
  Value &Register =
      O.Form == Operand::Argument ? Code.Values[O.Number] : Registers[O.Name];
  if (Enabled && !Enabled.isTrue() && Register.Number) {
    const Term Old = number(O);
    Register = Held;
    Held = {sym::select(Enabled, sym::widen(number(O)), sym::widen(Old))};
  }
  Register = Held;
  Sites.erase(O.Name);
}

void Machine::derive(const Operand &O, Term Source) {
  for (const Operand &Part : O.Parts.empty() ? ArrayRef(O) : ArrayRef(O.Parts))
    set(Part, Run.opaqueFunctionOf(Run.ast().UnsignedLongTy, Source));
}

const Expr *Machine::siteOf(const Operand &O) const {
  const Operand &First = O.Parts.empty() ? O : O.Parts.front();
  if (First.Form == Operand::Argument)
    return Code.Written[First.Number];
  const Expr *Passed = Sites.lookup(First.Name);
  return Passed ? Passed : Code.At;
}

Access::Locator Machine::locatorOf(const Instruction &I,
                                   const Operand &O) const {
  return !I.Guard && O.Parts.size() == 1 && siteOf(O) != Code.At
             ? Access::Address
             : Access::Library;
}

static const InstructionRow *rowFor(const Instruction &I) {
  for (const InstructionRow &R : instructionRows())
    if (llvm::any_of(llvm::split(R.Names, ' '),
                     [&](StringRef Prefix) { return I.is(Prefix); }))
      return R.Run && I.IsWellFormed && I.Operands.size() >= R.LeastOperands
                 ? &R
                 : nullptr;
  return nullptr;
}

static bool namesOnly(ArrayRef<Operand> Operands, size_t Arguments) {
  return llvm::all_of(Operands, [&](const Operand &O) {
    return (O.Form != Operand::Argument || size_t(O.Number) < Arguments) &&
           namesOnly(O.Parts, Arguments);
  });
}

} // namespace cudatidy::ptx

namespace cudatidy {

std::string CudaLibrary::assemble(Effects &Run, Assembly &Code) {
  std::vector<ptx::Instruction> Program = ptx::parse(Code.Text);
  // A loop around a test of an mbarrier is one wait.
  if (llvm::any_of(Program, [](const ptx::Instruction &I) {
        return I.is("mbarrier.try_wait") || I.is("mbarrier.test_wait");
      }))
    llvm::erase_if(Program,
                   [](const ptx::Instruction &I) { return I.is("bra"); });
  SmallVector<const ptx::InstructionRow *> Meanings;
  for (const ptx::Instruction &I : Program) {
    Meanings.push_back(rowFor(I));
    if (!Meanings.back() || !namesOnly(I.Operands, Code.Values.size()) ||
        (I.Guard && !ptx::namesOnly(*I.Guard, Code.Values.size())))
      return I.Name.str();
  }
  ptx::Machine State(Run, Code);
  for (auto [I, Meaning] : llvm::zip(Program, Meanings))
    State.runGuarded(I, [&] { Meaning->Run(State, I); });
  return {};
}

} // namespace cudatidy
