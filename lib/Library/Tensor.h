// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the model knows of a PyTorch tensor.

#ifndef CUDA_TIDY_LIB_LIBRARY_TENSOR_H
#define CUDA_TIDY_LIB_LIBRARY_TENSOR_H

#include "cuda-tidy/Executor/Effects.h"
#include <map>

namespace cudatidy {

/// A tensor that the host code makes has the sizes that it is made with. One
/// that an entry point is given has inputs for sizes, and is taken to be
/// contiguous.
class Tensor {
public:
  /// A given one.
  explicit Tensor(llvm::StringRef Name) : Name(Name) {}
  /// A new one with \p Sizes, or a view of \p Owner.
  Tensor(const clang::Expr *Allocation, llvm::ArrayRef<Term> Sizes,
         Tensor *Owner = nullptr)
      : Allocation(Allocation), Sizes(Sizes), Owner(Owner) {}
  /// A new one with the shape of \p Model.
  Tensor(const clang::Expr *Allocation, Tensor &Model)
      : Allocation(Allocation), Model(&Model) {}

  Term rank(Effects &Run);
  /// \p Dimension counts from the end if it is negative. Null if there is none.
  Term size(Effects &Run, Int Dimension);
  Term elements(Effects &Run);
  /// Null if it is not known.
  Term stride(Effects &Run, Int Dimension);
  /// The start of its elements, each of \p ElementSize bytes, or 0 if unknown.
  Value data(Effects &Run, Int ElementSize);

private:
  bool isGiven() const { return !Allocation; }
  Term input(Effects &Run, const llvm::Twine &Suffix);
  Term knownElements(Effects &Run);

  std::string Name;
  const clang::Expr *Allocation = nullptr;
  llvm::SmallVector<Term, 4> Sizes;
  Tensor *Owner = nullptr, *Model = nullptr;
  /// For a given one, what the code has asked about.
  std::map<Int, Term> Extents, Strides;
  Term Rank, Count;
  /// By their bytes, as each branch may know another rank.
  llvm::DenseMap<Term, Value> Buffers;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_LIBRARY_TENSOR_H
