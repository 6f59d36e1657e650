// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The calls that make PyTorch's tensors, and that ask about them.

#include "Rows.h"

using namespace clang;

namespace cudatidy {

constexpr Int MaxDimensions = 8;

static bool isTensor(QualType Type) {
  return isNamed(Type.getNonReferenceType(), {"Tensor", "TensorBase"});
}

/// The tensor that the handle at \p Object stands for, or null.
static Tensor *tensorAt(Effects &Run, const Call &C, Value Object) {
  if (!Object.Base || Run.onDevice())
    return nullptr;
  const Region *Handle = pointerIn(Run, C, Object).Base;
  auto &All = stateOf(Run).Tensors;
  if (Handle->Space == Region::External)
    All.try_emplace(Handle, StringRef(Handle->Name).rsplit(".impl_").first);
  const auto Found = All.find(Handle);
  return Found == All.end() ? nullptr : &Found->second;
}

/// The tensor that \p C is a method of, or is given first.
static Tensor *subjectOf(Effects &Run, const Call &C) {
  if (C.This.Base)
    return tensorAt(Run, C, C.This);
  return !C.Written.empty() && isTensor(C.Written[0]->getType())
             ? tensorAt(Run, C, C.Arguments[0])
             : nullptr;
}

static Value handleFor(Effects &Run, const Call &C, Tensor Made) {
  const Value Handle = Run.allocate(Region::Host, {}, C.At);
  stateOf(Run).Tensors.emplace(Handle.Base, std::move(Made));
  return wrap(Run, C, Handle);
}

/// The numbers in the `IntArrayRef` that \p C is given first.
static std::optional<SmallVector<Term, 4>> sizesOf(Effects &Run,
                                                   const Call &C) {
  if (!isTensor(C.ResultType) || C.Written.empty() ||
      !isNamed(C.Written[0]->getType(), {"ArrayRef"}))
    return std::nullopt;
  const QualType Size = Run.ast().LongTy;
  const Int Step = sizeOf(Run.ast(), Size);
  const std::optional<Int> Rank =
      Run.read(C.Arguments[0].advancedBy(Step), Size, C.At).Number.constant();
  if (!Rank || *Rank > MaxDimensions)
    return std::nullopt;
  SmallVector<Term, 4> Sizes;
  for (Int Index = 0; Index < *Rank; ++Index)
    Sizes.push_back(
        Run.read(pointerIn(Run, C, C.Arguments[0]).advancedBy(Index * Step),
                 Size, C.At)
            .Number);
  return Sizes;
}

static std::optional<Value> make(Effects &Run, const Call &C) {
  const auto Sizes = sizesOf(Run, C);
  return Sizes ? std::optional(handleFor(Run, C, {C.At, *Sizes}))
               : std::nullopt;
}

static std::optional<Value> makeAlike(Effects &Run, const Call &C) {
  Tensor *Model = isTensor(C.ResultType) ? subjectOf(Run, C) : nullptr;
  return Model ? std::optional(handleFor(Run, C, {C.At, *Model}))
               : std::nullopt;
}

static std::optional<Value> view(Effects &Run, const Call &C) {
  Tensor *Owner = subjectOf(Run, C);
  auto Sizes = sizesOf(Run, C);
  if (!Owner || !Sizes)
    return std::nullopt;
  // A size of -1 takes what the others leave.
  Term Others = Run.terms().integer(1);
  for (const Term Size : *Sizes)
    if (Size.constant() != -1)
      Others = Others * Size;
  for (Term &Size : *Sizes)
    if (Size.constant() == -1)
      Size = Owner->elements(Run) / Others;
  return handleFor(Run, C, {C.At, *Sizes, Owner});
}

static std::optional<Value> same(Effects &Run, const Call &C) {
  if (!subjectOf(Run, C))
    return std::nullopt;
  return C.ResultType->isReferenceType()
             ? C.This
             : wrap(Run, C, pointerIn(Run, C, C.This));
}

static std::optional<Value> copyHandle(Effects &Run, const Call &C) {
  if (C.Written.size() != 1 || !isTensor(C.Written[0]->getType()) ||
      Run.onDevice())
    return std::nullopt;
  Run.write(C.This, Run.ast().VoidPtrTy, pointerIn(Run, C, C.Arguments[0]),
            C.At);
  return C.This;
}

/// These change a shape through a handle that is `const`.
static std::optional<Value> reshapeInPlace(Effects &Run, const Call &C) {
  if (subjectOf(Run, C))
    Run.write(C.This.Base ? C.This : C.Arguments[0], Run.ast().VoidPtrTy,
              Run.opaque(Run.ast().VoidPtrTy), C.At);
  return std::nullopt;
}

template <Term (Tensor::*Ask)(Effects &)>
static std::optional<Value> ask(Effects &Run, const Call &C) {
  Tensor *Self = subjectOf(Run, C);
  return Self ? std::optional(Value{(Self->*Ask)(Run)}) : std::nullopt;
}

template <Term (Tensor::*Ask)(Effects &, Int)>
static std::optional<Value> askAlong(Effects &Run, const Call &C) {
  Tensor *Self = subjectOf(Run, C);
  if (!Self || C.Arguments[0].isPointer())
    return std::nullopt;
  const Term Dimension = C.Arguments[0].Number;
  // In a loop over the shape, it is an element of an array.
  if (!Dimension.constant())
    return Run.read(Run.allocate(Region::Host, {}, C.At).advancedBy(Dimension),
                    C.ResultType, C.At);
  const Term Result = (Self->*Ask)(Run, *Dimension.constant());
  return Result ? std::optional(Value{Result}) : std::nullopt;
}

/// `x.sizes()[1]` asks for one size, and `at::empty(x.sizes())` for all.
static std::optional<Value> allSizes(Effects &Run, const Call &C) {
  Tensor *Self = subjectOf(Run, C);
  if (!Self)
    return std::nullopt;
  const QualType Size = Run.ast().LongTy;
  const Int Step = sizeOf(Run.ast(), Size);
  const Value Array = Run.allocate(Region::Host, {}, C.At);
  const std::optional<Int> Rank = Run.knownValue(Self->rank(Run));
  for (Int Index = 0;
       Index < std::min(Rank.value_or(MaxDimensions), MaxDimensions); ++Index)
    Run.write(Array.advancedBy(Index * Step), Size, {Self->size(Run, Index)},
              C.At);
  const Value Result = wrap(Run, C, Array);
  Run.write(Result.advancedBy(Step), Size,
            {Rank ? Run.terms().integer(*Rank, sym::I64) : Self->rank(Run)},
            C.At);
  return Result;
}

static std::optional<Value> data(Effects &Run, const Call &C) {
  Tensor *Self = subjectOf(Run, C);
  if (!Self || !C.ResultType->isPointerType())
    return std::nullopt;
  return Self->data(Run, sizeOf(Run.ast(), C.ResultType->getPointeeType()));
}

/// A packed accessor holds a pointer, the sizes and the strides.
static std::optional<Value> pack(Effects &Run, const Call &C) {
  const SmallVector<Leaf> Parts = leavesOf(Run.ast(), C.ResultType).All;
  const auto Rank = static_cast<int64_t>(Parts.size() / 2);
  Tensor *Self = subjectOf(Run, C);
  if (!Self || Parts.size() % 2 == 0 || Rank > MaxDimensions ||
      Self->rank(Run).constant().value_or(Rank) != Rank)
    return std::nullopt;
  Run.assume(sym::equal(Self->rank(Run), Rank));
  const Value Result = Run.temporary(C.ResultType);
  const auto Set = [&](const Leaf &Part, Value Given) {
    Run.write(Result.advancedBy(Part.Offset), Part.Type,
              Given.isPointer() ? Given
                                : Run.convert(Given, Part.Type, nullptr),
              C.At);
  };
  Term Stride = Run.terms().integer(1);
  for (int64_t Dimension = Rank - 1; Dimension >= 0; --Dimension) {
    const Term Size = Self->size(Run, Dimension);
    Set(Parts[1 + Dimension], {Size});
    Set(Parts[1 + Rank + Dimension], {Stride});
    Stride = Stride * Size;
  }
  Set(Parts[0],
      Self->data(Run, sizeOf(Run.ast(), Parts[0].Type->getPointeeType())));
  return Result;
}

/// Python calls the function with any arguments, which is how it is run anyway.
static std::optional<Value> exportToPython(Effects &, const Call &C) {
  return C.This;
}

ArrayRef<Row> tensorRows() {
  static constexpr Row Rows[] = {
      {"empty zeros ones full rand randn Tensor::new_empty Tensor::new_zeros "
       "Tensor::new_ones Tensor::new_full",
       make},
      {"*_like Tensor::clone Tensor::to Tensor::toType Tensor::cuda",
       makeAlike},
      {"Tensor::view Tensor::reshape", view},
      {"Tensor::contiguous TensorBase::contiguous Tensor::detach Tensor::zero_ "
       "Tensor::fill_",
       same},
      {"Tensor::Tensor Tensor::operator= TensorBase::TensorBase "
       "TensorBase::operator=",
       copyHandle},
      {"Tensor::resize_ Tensor::resize_as_ Tensor::set_ Tensor::t_ "
       "Tensor::transpose_ Tensor::squeeze_ Tensor::unsqueeze_ "
       "Tensor::as_strided_ resize_output",
       reshapeInPlace},
      {"TensorBase::dim TensorBase::ndimension", ask<&Tensor::rank>},
      {"TensorBase::numel", ask<&Tensor::elements>},
      {"TensorBase::size Tensor::size", askAlong<&Tensor::size>},
      {"TensorBase::stride Tensor::stride", askAlong<&Tensor::stride>},
      {"TensorBase::sizes", allSizes},
      {"TensorBase::data_ptr TensorBase::const_data_ptr "
       "TensorBase::mutable_data_ptr Tensor::data",
       data},
      {"TensorBase::packed_accessor32 TensorBase::packed_accessor64", pack},
      {"module_::def", exportToPython},
  };
  return Rows;
}

} // namespace cudatidy
