// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Tensor.h"
#include "clang/AST/ASTContext.h"

namespace cudatidy {

Term Tensor::input(Effects &Run, const llvm::Twine &Suffix) {
  return Run.input(Name + Suffix, Run.ast().LongTy).Number;
}

Term Tensor::rank(Effects &Run) {
  if (Model)
    return Model->rank(Run);
  if (!Rank)
    Rank = isGiven() ? input(Run, ".dim()")
                     : Run.terms().integer(Sizes.size(), sym::I64);
  return Rank;
}

Term Tensor::size(Effects &Run, Int Dimension) {
  if (Model)
    return Model->size(Run, Dimension);
  if (Dimension < 0)
    Dimension += Run.knownValue(rank(Run)).value_or(0);
  if (!isGiven())
    return Dimension >= 0 && Dimension < Sizes.size() ? Sizes[Dimension]
                                                      : Term();
  Term &Known = Extents[Dimension];
  if (!Known)
    Known = input(Run, ".size(" + sym::toString(Dimension) + ")");
  if (Count)
    Run.know(Known <= Count);
  return Known;
}

Term Tensor::elements(Effects &Run) {
  if (Model)
    return Model->elements(Run);
  if (const std::optional<Int> Dimensions = Run.knownValue(rank(Run));
      Dimensions && !Count) {
    Term Product = Run.terms().integer(1);
    for (Int Dimension = 0; Dimension < *Dimensions; ++Dimension)
      Product = Product * size(Run, Dimension);
    return Product;
  }
  if (!Count)
    Count = input(Run, ".numel()");
  for (const Term Extent : llvm::make_second_range(Extents))
    Run.know(Extent <= Count);
  return Count;
}

Term Tensor::stride(Effects &Run, Int Dimension) {
  if (isGiven()) {
    Term &Known = Strides[Dimension];
    if (!Known)
      Known = input(Run, ".stride(" + sym::toString(Dimension) + ")");
    return Known;
  }
  if (Dimension < 0)
    Dimension += Sizes.size();
  if (Model || Owner || Dimension < 0 || Dimension >= Sizes.size())
    return {};
  Term Product = Run.terms().integer(1);
  for (const Term Size : llvm::drop_begin(Sizes, Dimension + 1))
    Product = Product * Size;
  return Product;
}

/// A given tensor is as large as its caller makes it. That says something only
/// if the code has asked for all of its size. Null otherwise.
Term Tensor::knownElements(Effects &Run) {
  if (Model)
    return Model->knownElements(Run);
  if (!isGiven())
    return elements(Run);
  if (!Strides.empty())
    return {};
  if (Count)
    return Extents.empty() ? Count : Term();
  return Run.knownValue(rank(Run)) == Extents.size() ? elements(Run) : Term();
}

Value Tensor::data(Effects &Run, Int ElementSize) {
  if (Owner)
    return Owner->data(Run, ElementSize);
  const Term Elements = knownElements(Run);
  // An empty tensor is made for some operator to resize.
  const Term Bytes = Elements && ElementSize && !Elements.isFalse()
                         ? Elements * ElementSize
                         : Term();
  Value &Known = Buffers[Bytes ? Bytes.plain() : Term()];
  if (!Known.Base)
    Known = isGiven() || (Model && !Bytes)
                ? Run.allocate(Region::External, Bytes, nullptr)
                : Run.allocate(Region::Device, Bytes, Allocation);
  return Known;
}

} // namespace cudatidy
