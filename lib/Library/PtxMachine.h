// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The registers of one statement of inline PTX, and the rows that say what
/// instructions do to them.

#ifndef CUDA_TIDY_LIB_LIBRARY_PTXMACHINE_H
#define CUDA_TIDY_LIB_LIBRARY_PTXMACHINE_H

#include "PtxParser.h"
#include "Rows.h"

namespace cudatidy::ptx {

class Machine {
public:
  Machine(Effects &Run, Assembly &Code) : Run(Run), Code(Code) {}

  Effects &Run;
  Assembly &Code;

  /// Runs \p Effect where the guard of \p I holds.
  void runGuarded(const Instruction &I, llvm::function_ref<void()> Effect);

  /// What \p O holds, which for a list is a function of its parts.
  Value get(const Operand &O);
  /// The same as a number, also where it is a pointer.
  Term number(const Operand &O);
  Term predicate(const Operand &O) { return ~sym::equal(number(O), 0); }
  /// What the address \p O points to. If that is unknown, says so.
  Value pointer(const Operand &O);
  /// A function of the operands of \p I from \p First on.
  Term mixOf(const Instruction &I, unsigned First);

  void set(const Operand &O, Value Held);
  /// Sets each register of \p O to another function of \p Source.
  void derive(const Operand &O, Term Source);

  /// The user's expression behind \p O, or else the statement's string.
  const clang::Expr *siteOf(const Operand &O) const;
  /// How an access by \p I at the address \p O relates to that expression.
  Access::Locator locatorOf(const Instruction &I, const Operand &O) const;
  /// \p To is made from \p From, so it stands for the same expression.
  void passSite(const Operand &To, const Operand &From) {
    Sites[To.Name] = siteOf(From);
  }

private:
  Value special(llvm::StringRef Name);
  Term mixOf(llvm::ArrayRef<Operand> Operands);

  llvm::StringMap<Value> Registers;
  llvm::StringMap<const clang::Expr *> Sites;
  Term Enabled;
};

struct InstructionRow {
  /// The first words of instructions, with spaces between.
  llvm::StringLiteral Names;
  unsigned LeastOperands;
  /// Null for instructions whose effects cannot be stated.
  void (*Run)(Machine &, const Instruction &);
};

/// The first row that names an instruction decides it.
llvm::ArrayRef<InstructionRow> instructionRows();

} // namespace cudatidy::ptx

#endif // CUDA_TIDY_LIB_LIBRARY_PTXMACHINE_H
