// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Concrete evaluation that knows what it does not know.

#ifndef CUDA_TIDY_SYMBOLIC_INTERPRETER_H
#define CUDA_TIDY_SYMBOLIC_INTERPRETER_H

#include "cuda-tidy/Symbolic/Term.h"
#include "llvm/ADT/DenseMap.h"
#include <vector>

namespace cudatidy::sym {

struct Number {
  enum Category : uint8_t { Unknown, Integer, Real };
  Category Kind = Unknown;
  double Fraction = 0;
  Int Whole = 0;

  bool isTrue() const { return Kind == Integer && Whole != 0; }
  bool isFalse() const { return Kind == Integer && Whole == 0; }
  bool operator==(const Number &) const = default;
};

/// Evaluates many terms as they were written, each only when it is asked for.
/// Unlike Evaluator, it rounds floats as the program does, and its result is
/// unknown where C's is undefined, or where it needs a variable that is not
/// set.
class Interpreter {
public:
  using Slot = unsigned;

  /// Variables without any of \p Changing must be set before they are used.
  explicit Interpreter(Traits Changing) : Changing(Changing) {}

  Slot add(Term T);
  void set(Slot Variable, Number Value) {
    Nodes[Variable].Value = Value;
    ++Now;
  }
  const Number &get(Slot S) {
    Entry &N = Nodes[S];
    if (N.ValidUntil < Now) {
      N.Value = compute(N);
      N.ValidUntil = N.Changes ? Now : UINT64_MAX;
    }
    return N.Value;
  }

private:
  struct Entry {
    Number Value;
    uint64_t ValidUntil;
    Slot Operands[3];
    Op Operation;
    Type ValueType;
    bool Changes;
  };
  Number compute(const Entry &N);

  Traits Changing;
  llvm::DenseMap<Term, Slot> Slots;
  std::vector<Entry> Nodes;
  uint64_t Now = 1;
};

} // namespace cudatidy::sym

#endif // CUDA_TIDY_SYMBOLIC_INTERPRETER_H
