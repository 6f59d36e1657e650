// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The meaning of each operation, and the rewrites that make plain terms.

#ifndef CUDA_TIDY_LIB_SYMBOLIC_FOLD_H
#define CUDA_TIDY_LIB_SYMBOLIC_FOLD_H

#include "cuda-tidy/Symbolic/Term.h"

namespace cudatidy::sym {

bool isCommutative(Op O);

/// Applies an integer or boolean operation whose result has type \p T.
Int apply(Op O, Type T, Int A, Int B, Int C);

/// A simpler plain term for an operation on plain operands, or null.
Term simplify(Op O, Type T, llvm::ArrayRef<Term> Operands);

} // namespace cudatidy::sym

#endif // CUDA_TIDY_LIB_SYMBOLIC_FOLD_H
