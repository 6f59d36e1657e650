// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The meaning of each operation, and the rewrites that make plain terms.

#ifndef CUDA_TIDY_LIB_SYMBOLIC_FOLD_H
#define CUDA_TIDY_LIB_SYMBOLIC_FOLD_H

#include "cuda-tidy/Symbolic/Term.h"
#include "llvm/Support/ErrorHandling.h"

namespace cudatidy::sym {

bool isCommutative(Op O);

/// Applies an integer or boolean operation whose result has type \p T.
[[gnu::always_inline]] inline Int apply(Op O, Type T, Int A, Int B, Int C) {
  const auto X = static_cast<unsigned __int128>(A);
  const auto Y = static_cast<unsigned __int128>(B);
  const bool ShiftFits = B >= 0 && B < T.Bits;
  switch (O) {
  case Op::Cast:
    return T.wrap(A);
  case Op::Add:
    return T.wrap(static_cast<Int>(X + Y));
  case Op::Sub:
    return T.wrap(static_cast<Int>(X - Y));
  case Op::Mul:
    return T.wrap(static_cast<Int>(X * Y));
  case Op::Div:
    return B == 0 ? 0 : T.wrap(B == -1 ? static_cast<Int>(-X) : A / B);
  case Op::Rem:
    return B == 0 ? A : B == -1 ? 0 : A % B;
  case Op::Shl:
    return ShiftFits ? T.wrap(static_cast<Int>(X << B)) : 0;
  case Op::Shr:
    return A >> (ShiftFits ? B : 127);
  case Op::BitAnd:
  case Op::And:
    return A & B;
  case Op::BitOr:
  case Op::Or:
    return A | B;
  case Op::BitXor:
    return A ^ B;
  case Op::Min:
    return std::min(A, B);
  case Op::Max:
    return std::max(A, B);
  case Op::Less:
    return A < B;
  case Op::Equal:
    return A == B;
  case Op::Not:
    return A == 0;
  case Op::Select:
    return A ? B : C;
  default:
    llvm_unreachable("not an integer operation");
  }
}

/// A simpler plain term for an operation on plain operands, or null.
Term simplify(Op O, Type T, llvm::ArrayRef<Term> Operands);

} // namespace cudatidy::sym

#endif // CUDA_TIDY_LIB_SYMBOLIC_FOLD_H
