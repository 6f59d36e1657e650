// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// PyTorch's accessors, through which kernels index tensors.

#include "Rows.h"

using namespace clang;

namespace cudatidy {

namespace {
/// An accessor: a packed one, or a view that points into one.
struct Accessor {
  Value Data, Sizes, Strides;
  QualType Element, Index;

  static std::optional<Accessor> of(Effects &Run, const Call &C) {
    const SmallVector<Leaf> Parts =
        leavesOf(
            Run.ast(),
            cast<CXXMethodDecl>(C.Callee)->getFunctionObjectParameterType())
            .All;
    if (Parts.size() < 3 || Parts.size() % 2 == 0 ||
        !isAddress(Parts[0].Type) || !C.This.Base || C.Arguments.size() != 1)
      return std::nullopt;
    const auto Read = [&](const Leaf &Part) {
      return Run.read(C.This.advancedBy(Part.Offset), Part.Type, C.At);
    };
    const QualType Element = Parts[0].Type->getPointeeType();
    if (isAddress(Parts[1].Type))
      return Accessor{Read(Parts[0]), Read(Parts[1]), Read(Parts[2]), Element,
                      Parts[1].Type->getPointeeType()};
    return Accessor{Read(Parts[0]), C.This.advancedBy(Parts[1].Offset),
                    C.This.advancedBy(Parts[1 + Parts.size() / 2].Offset),
                    Element, Parts[1].Type};
  }
};
} // namespace

template <Value Accessor::*Array>
static std::optional<Value> extent(Effects &Run, const Call &C) {
  const std::optional<Accessor> A = Accessor::of(Run, C);
  if (!A)
    return std::nullopt;
  return Run.read((*A.*Array).advancedBy(C.Arguments[0].Number *
                                         sizeOf(Run.ast(), A->Index)),
                  A->Index, C.At);
}

static std::optional<Value> subscript(Effects &Run, const Call &C) {
  const std::optional<Accessor> A = Accessor::of(Run, C);
  if (!A)
    return std::nullopt;
  const Term Stride = Run.read(A->Strides, A->Index, C.At).Number;
  const Value Item = A->Data.advancedBy(C.Arguments[0].Number * Stride *
                                        sizeOf(Run.ast(), A->Element));
  if (C.ResultType->isReferenceType())
    return Item;
  const Value View = Run.temporary(C.ResultType);
  const Int Step = sizeOf(Run.ast(), A->Index);
  const Value Held[] = {Item, A->Sizes.advancedBy(Step),
                        A->Strides.advancedBy(Step)};
  const Leaves Parts = leavesOf(Run.ast(), C.ResultType);
  for (const auto &[Part, Given] : llvm::zip(Parts.All, Held))
    Run.write(View.advancedBy(Part.Offset), Part.Type, Given, C.At);
  return View;
}

ArrayRef<Row> accessorRows() {
  static constexpr Row Rows[] = {
      {"*TensorAccessorBase::size", extent<&Accessor::Sizes>},
      {"*TensorAccessorBase::stride", extent<&Accessor::Strides>},
      {"*TensorAccessor::operator[]", subscript},
  };
  return Rows;
}

} // namespace cudatidy
