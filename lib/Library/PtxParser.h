// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Splits inline PTX into instructions and operands.

#ifndef CUDA_TIDY_LIB_LIBRARY_PTXPARSER_H
#define CUDA_TIDY_LIB_LIBRARY_PTXPARSER_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <vector>

namespace cudatidy::ptx {

struct Operand {
  enum Kind : uint8_t {
    Register, ///< One that the text declares, or a special one.
    Argument, ///< The operand of the statement at Number.
    Literal,
    Address, ///< `[a + b]`, the sum of Parts.
    List,    ///< `{a, b}` or `a|b`.
  };
  Kind Form = Register;
  llvm::StringRef Name;
  int64_t Number = 0;
  bool IsNegated = false;
  std::vector<Operand> Parts;
};

struct Instruction {
  /// As written, such as "cp.async.cg.shared.global".
  llvm::StringRef Name;
  /// Its parts between dots.
  llvm::SmallVector<llvm::StringRef> Words;
  std::optional<Operand> Guard;
  std::vector<Operand> Operands;
  /// False if its operands could not be read.
  bool IsWellFormed = true;

  bool has(llvm::StringRef Word) const;
  /// Whether \p Prefix is its name, or the first words of that.
  bool is(llvm::StringRef Prefix) const;
};

/// Leaves out labels, directives and comments. The result points into \p Text.
std::vector<Instruction> parse(llvm::StringRef Text);

} // namespace cudatidy::ptx

#endif // CUDA_TIDY_LIB_LIBRARY_PTXPARSER_H
