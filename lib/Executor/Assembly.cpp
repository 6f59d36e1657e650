// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Inline assembly: its operands, and all that it may do if the library cannot
/// read it.

#include "Executor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cudatidy {

static const Expr *stringOf(const GCCAsmStmt *S) {
#if LLVM_VERSION_MAJOR < 21
  return S->getAsmString();
#else
  return S->getAsmStringExpr();
#endif
}

void Executor::runUnseen(Assembly &Code, unsigned Outputs) {
  SmallVector<Term> Sources;
  for (auto [Input, Given] :
       llvm::drop_begin(llvm::zip(Code.Written, Code.Values), Outputs)) {
    noteUnseenAccess(Given, /*Writes=*/true, Input);
    forEachTarget(Given,
                  [&](Value Target) { noteHandover(Target.Base, {}, Input); });
    Sources.push_back(Given.Number);
    noteUse(Sources.back(), Input);
  }
  // It can read a special register, so assume that it differs by thread.
  if (Device)
    llvm::append_range(Sources,
                       llvm::concat<Term>(Device->ThreadIdx, Device->BlockIdx));
  const auto Holds = [&](StringRef Word) {
    return StringRef(Code.Text).contains(Word);
  };
  if (llvm::any_of(ArrayRef<StringRef>{"bar", ".sync"}, Holds))
    noteBarrier(nullptr, {{},
                          Holds("bar") ? Barrier::Block : Barrier::Tile,
                          /*IsCertain=*/false});
  if (llvm::any_of(ArrayRef<StringRef>{"acq", "atom.", ".volatile", ".relaxed",
                                       "mbarrier"},
                   Holds))
    noteAcquire(nullptr);
  noteCopyStep(Code.At, {{}, CopyStep::AwaitsAll});
  for (unsigned I = 0; I < Outputs; ++I)
    Code.Values[I] = giveUp(Code.Statement, Code.Written[I]->getType(),
                            "inline assembly is not modelled", Sources);
}

void Executor::executeAssembly(const AsmStmt *S) {
  const auto *Gnu = dyn_cast<GCCAsmStmt>(S);
  Assembly Code{S, Gnu ? stringOf(Gnu) : nullptr, S->generateAsmString(AST)};
  const unsigned Outputs = S->getNumOutputs();
  SmallVector<Value> Results;
  for (unsigned I = 0; I < Outputs; ++I) {
    const Expr *Output = S->getOutputExpr(I);
    Results.push_back(evaluate(Output));
    Code.Written.push_back(Output);
    Code.Values.push_back(S->isOutputPlusConstraint(I)
                              ? read(Results[I], Output->getType(), Output)
                              : Value());
  }
  for (unsigned I = 0; I < S->getNumInputs(); ++I) {
    Code.Written.push_back(S->getInputExpr(I));
    Code.Values.push_back(evaluate(S->getInputExpr(I)));
    // A constraint such as "0" gives an output its first value.
    if (unsigned Tied = 0;
        llvm::to_integer(S->getInputConstraint(I), Tied) && Tied < Outputs)
      Code.Values[Tied] = Code.Values.back();
  }

  if (Device)
    Device->Assemblies[Code.At] = S;
  Effects Interface(*this);
  if (!Device || !Gnu) {
    runUnseen(Code, Outputs);
  } else if (const std::string Name = M.library().assemble(Interface, Code);
             !Name.empty()) {
    noteLimitation(S, "the instruction '" + Name + "' is not modelled");
    runUnseen(Code, Outputs);
  }
  for (auto [Address, Output, Held] :
       llvm::zip(Results, Code.Written, Code.Values)) {
    const QualType Type = Output->getType();
    // A register keeps its bits, so only an integer keeps its value.
    const bool KeepsValue = Held.Number && !Held.Number.type().isFloat() &&
                            (Type->isIntegerType() || isAddress(Type));
    write(Address, Type,
          KeepsValue    ? convert(Held, Type, Output)
          : Held.Number ? Interface.opaqueFunctionOf(Type, Held.Number)
                        : opaque(Type),
          Output);
  }
}

} // namespace cudatidy
