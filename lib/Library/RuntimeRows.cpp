// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The CUDA runtime API, apart from memory and streams. Its calls are taken to
/// succeed.

#include "Rows.h"

using namespace clang;

namespace cudatidy {

static std::optional<Value> describeError(Effects &Run, const Call &C) {
  return Run.opaque(C.ResultType);
}

static std::optional<Value> other(Effects &Run, const Call &C) {
  if (!C.ResultType->isEnumeralType())
    return std::nullopt;
  Run.callUnseen(C);
  return succeed(Run, C);
}

/// A pointer to a function can be passed by reference.
static Value kernelOf(Effects &Run, const Call &C, unsigned Index) {
  const Expr *Written = C.Written[Index];
  return Written->isGLValue() && Written->getType()->isPointerType()
             ? Run.read(C.Arguments[Index], Written->getType(), Written)
             : C.Arguments[Index];
}

/// Launches with the arguments that the array at \p Table points to.
static void launchWithTable(Effects &Run, const Call &C, Value Kernel,
                            const LaunchShape &Shape, Value Table) {
  const QualType Slot = Run.ast().VoidPtrTy;
  Run.launch(C.At, Kernel, Shape, [&](unsigned Index, QualType Type) {
    const Value Address = Run.read(
        Table.advancedBy(Int(Index) * sizeOf(Run.ast(), Slot)), Slot, C.At);
    return isAggregate(Type) ? Address : Run.read(Address, Type, C.At);
  });
}

static std::optional<Value> launchKernel(Effects &Run, const Call &C) {
  launchWithTable(
      Run, C, kernelOf(Run, C, 0),
      {C.Arguments[1], C.Arguments[2], C.Arguments[4].Number, streamOf(Run, C)},
      C.Arguments[3]);
  return succeed(Run, C);
}

/// The driver takes the six extents one by one.
static std::optional<Value> launchInDriver(Effects &Run, const Call &C) {
  constexpr unsigned SharedAt = 7, TableAt = 9;
  const QualType Extent = Run.ast().UnsignedIntTy;
  const Int Size = sizeOf(Run.ast(), Extent);
  const Value Extents =
      Run.allocate(Region::Host, Run.terms().integer(Size * Axes * 2), C.At);
  for (unsigned Index = 0; Index < 2 * Axes; ++Index)
    Run.write(Extents.advancedBy(Index * Size), Extent, C.Arguments[1 + Index],
              C.At);
  launchWithTable(Run, C, C.Arguments[0],
                  {Extents, Extents.advancedBy(Axes * Size),
                   C.Arguments[SharedAt].Number, streamOf(Run, C)},
                  C.Arguments[TableAt]);
  return succeed(Run, C);
}

namespace {
/// A record of the runtime's, whose members are found by name.
struct Record {
  Value Address;
  QualType Type;

  Record operator[](StringRef Name) const {
    for (const FieldDecl *Field : Type->getAsRecordDecl()->fields())
      if (Field->getName() == Name)
        return {Address.advancedBy(offsetOf(Field)), Field->getType()};
    llvm_unreachable("the runtime's headers lack a member");
  }
  Value read(Effects &Run, const Call &C) const {
    return Run.read(Address, Type, C.At);
  }
};
} // namespace

/// The address of the cluster's extents, if an attribute of the launch has
/// them.
static Value clusterOf(Effects &Run, const Call &C, const Record &Config) {
  constexpr Int ClusterDimension = 4, MaxAttributes = 16;
  const Int Count =
      Config["numAttrs"].read(Run, C).Number.constant().value_or(0);
  const QualType Type = Config["attrs"].Type->getPointeeType();
  for (Int Index = 0; Index < std::min(Count, MaxAttributes); ++Index) {
    const Record Attribute{Config["attrs"].read(Run, C).advancedBy(
                               Index * sizeOf(Run.ast(), Type)),
                           Type};
    if (Attribute["id"].read(Run, C).Number.constant() == ClusterDimension)
      return Attribute["val"].Address;
  }
  return {};
}

template <bool WithTable>
static std::optional<Value> launchKernelEx(Effects &Run, const Call &C) {
  const Record Config{C.Arguments[0], pointeeOf(C, 0)};
  const LaunchShape Shape{Config["gridDim"].Address, Config["blockDim"].Address,
                          Config["dynamicSmemBytes"].read(Run, C).Number,
                          Run.stream(Config["stream"].read(Run, C), C.At),
                          clusterOf(Run, C, Config)};
  const Value Kernel = kernelOf(Run, C, 1);
  const auto Converted = [&](unsigned Index, QualType Type) {
    if (Index + 2 >= C.Arguments.size())
      return Run.opaque(Type);
    const Expr *Written = C.Written[Index + 2];
    const QualType Given = Written->getType();
    if (isAggregate(Type) || isAggregate(Given))
      return Run.ast().hasSameUnqualifiedType(Type, Given)
                 ? C.Arguments[Index + 2]
                 : Run.opaque(Type);
    return Run.convert(Run.read(C.Arguments[Index + 2], Given, Written), Type,
                       Written);
  };
  if (WithTable)
    launchWithTable(Run, C, Kernel, Shape, C.Arguments[2]);
  else
    Run.launch(C.At, Kernel, Shape, Converted);
  return succeed(Run, C);
}

/// The parameters give the positions of the call's arguments.
template <unsigned KernelAt, unsigned AttributeAt>
static std::optional<Value> setAttribute(Effects &Run, const Call &C) {
  constexpr Int MaxDynamicSharedBytes = 8;
  const Int Attribute = C.Arguments[AttributeAt].Number.constant().value_or(
      MaxDynamicSharedBytes);
  if (Attribute == MaxDynamicSharedBytes)
    Run.optIn(kernelOf(Run, C, KernelAt), C.Arguments[AttributeAt + 1].Number,
              C.At);
  return succeed(Run, C);
}

/// A kernel's handle is modelled as its address.
static std::optional<Value> getHandle(Effects &Run, const Call &C) {
  Run.write(C.Arguments[0], pointeeOf(C, 0), kernelOf(Run, C, 1), C.At);
  return succeed(Run, C);
}

ArrayRef<Row> runtimeRows() {
  static constexpr Row Rows[] = {
      {"cudaLaunchKernel cudaLaunchCooperativeKernel", launchKernel},
      {"cuLaunchKernel cuLaunchCooperativeKernel", launchInDriver},
      {"cudaLaunchKernelEx", launchKernelEx<false>},
      {"cudaLaunchKernelExC", launchKernelEx<true>},
      {"cudaFuncSetAttribute cuFuncSetAttribute "
       "cudaKernelSetAttributeForDevice",
       setAttribute<0, 1>},
      {"cuKernelSetAttribute", setAttribute<2, 0>},
      {"cudaGetKernel cudaGetFuncBySymbol cuKernelGetFunction", getHandle},
      {"cudaGetLastError cudaPeekAtLastError", succeed},
      {"cudaGetErrorString cudaGetErrorName", describeError},
      {"cuda* cublas* cufft* cusparse* cusolver*", other},
  };
  return Rows;
}

} // namespace cudatidy
