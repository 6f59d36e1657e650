// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// CUB's block and warp primitives.
///
/// A primitive that has temporary storage writes it, lets its threads wait for
/// each other, and reads it. It does not wait again before it returns.

#include "Rows.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cudatidy {

/// The model keeps where a primitive's storage is, and after that, its size.
static Value sizeCell(Effects &Run, const Call &C) {
  return C.This.advancedBy(sizeOf(Run.ast(), Run.ast().VoidPtrTy));
}

namespace {
class Primitive {
public:
  Primitive(Effects &Run, const Call &C)
      : Run(Run), C(C), Class(dyn_cast<ClassTemplateSpecializationDecl>(
                            cast<CXXMethodDecl>(C.Callee)->getParent())) {}

  bool isKnown() const {
    return Run.onDevice() && Class && C.This.Base &&
           isListed(Class->getQualifiedNameAsString(), "cub::*");
  }
  /// The template argument that has one of \p Names. CUB has spelled them both
  /// as `BLOCK_DIM_X` and as `BlockDimX`.
  const TemplateArgument *argument(StringRef Names) const;
  Int number(StringRef Names) const {
    const TemplateArgument *Given = argument(Names);
    return Given ? Given->getAsIntegral().getExtValue() : 1;
  }
  Triple block() const {
    return {number("blockdimx"), number("blockdimy"), number("blockdimz")};
  }
  Int threads() const { return block()[0] * block()[1] * block()[2]; }
  /// The thread's number, as the primitive works it out.
  Term rank() const;
  StringRef algorithm() const;

  void noteShape(bool TakesCount) const {
    Run.usePrimitive(C.At, {{}, Class, block(), TakesCount});
  }
  /// Each warp has a part of the storage to itself, if \p PerWarp.
  void touchStorage(Access::Kind Action, bool PerWarp) const;
  /// The threads swap items through the storage.
  void exchange(bool PerWarp) const;

private:
  Effects &Run;
  const Call &C;
  const ClassTemplateSpecializationDecl *Class;
};
} // namespace

const TemplateArgument *Primitive::argument(StringRef Names) const {
  for (auto [Parameter, Given] :
       llvm::zip(*Class->getSpecializedTemplate()->getTemplateParameters(),
                 Class->getTemplateArgs().asArray())) {
    std::string Name = Parameter->getName().lower();
    std::erase(Name, '_');
    if (Given.getKind() == TemplateArgument::Integral && isListed(Name, Names))
      return &Given;
  }
  return nullptr;
}

Term Primitive::rank() const {
  Term Rank = Run.builtin(BuiltinVariable::ThreadIdx, 0);
  Int Stride = 1;
  for (const unsigned Axis : {1, 2})
    if (Stride *= block()[Axis - 1]; block()[Axis] > 1)
      Rank = Rank + Run.builtin(BuiltinVariable::ThreadIdx, Axis) * Stride;
  return Rank;
}

StringRef Primitive::algorithm() const {
  const TemplateArgument *Given = argument("algorithm");
  return Given ? enumeratorOf(*Given) : StringRef();
}

void Primitive::touchStorage(Access::Kind Action, bool PerWarp) const {
  const Value Storage = pointerIn(Run, C, C.This);
  const Int Bytes = Run.read(sizeCell(Run, C), Run.ast().IntTy, C.At)
                        .Number.constant()
                        .value_or(0);
  if (Bytes == 0 || Storage.Base->Space != Region::Shared)
    return;
  const Int Parts = PerWarp ? std::max<Int>(threads() / WarpSize, 1) : 1,
            Size = Bytes / Parts;
  const Term Part = Parts > 1 ? rank() / WarpSize : Run.terms().integer(0);
  Run.touch(Action, {Storage.advancedBy(Part * Size), Size, 1, Access::ByWarp},
            C.At);
}

void Primitive::exchange(bool PerWarp) const {
  touchStorage(Access::Write, PerWarp);
  if (PerWarp)
    meetWarp(Run, C.At);
  else
    Run.barrier(C.At, {{}, Barrier::Block, /*IsCertain=*/true, C.Callee});
  touchStorage(Access::Read, PerWarp);
}

static std::optional<Value> construct(Effects &Run, const Call &C) {
  if (!Primitive(Run, C).isKnown() || C.Written.size() > 1)
    return std::nullopt;
  // With no argument, it has storage of its own, which is not followed.
  const bool IsGiven = !C.Written.empty();
  const Int Bytes = IsGiven ? sizeOf(Run.ast(), C.Written[0]->getType()) : 0;
  Run.write(C.This, Run.ast().VoidPtrTy,
            IsGiven ? C.Arguments[0] : Run.zero(Run.ast().VoidPtrTy), C.At);
  Run.write(sizeCell(Run, C), Run.ast().IntTy,
            {Run.terms().integer(Bytes, sym::I32)}, C.At);
  return C.This;
}

/// What the call does to its arguments, and its result.
static Value passItems(Effects &Run, Call C) {
  C.This = {};
  return Run.callUnseen(C);
}

/// `BlockLoad::Load` and `BlockStore::Store`.
template <Access::Kind Action>
static std::optional<Value> moveItems(Effects &Run, const Call &C) {
  const Primitive Self(Run, C);
  if (!Self.isKnown())
    return std::nullopt;
  Self.noteShape(/*TakesCount=*/false);
  const StringRef Algorithm = Self.algorithm();
  const bool Exchanges = Algorithm.contains("TRANSPOSE"),
             PerWarp = Algorithm.ends_with("WARP_TRANSPOSE");
  if (Exchanges && Action == Access::Write)
    Self.exchange(PerWarp);

  const QualType Iterator = C.Written[0]->getType();
  const Int Items = Self.number("itemsperthread"),
            Size = Iterator->isPointerType()
                       ? sizeOf(Run.ast(), Iterator->getPointeeType())
                       : 0;
  if (Size == 0)
    Run.noteLimitation(C.At, "an iterator that CUB is given is not followed");
  else
    Run.repeat(Run.terms().integer(Items), C.At, [&](Term Item) {
      const Term Rank = Self.rank(),
                 Lane = Rank % Run.terms().integer(WarpSize);
      const Term Index = Algorithm.contains("WARP")
                             ? (Rank - Lane) * Items + Item * WarpSize + Lane
                         : Exchanges || Algorithm.contains("STRIPED")
                             ? Item * Self.threads() + Rank
                             : Rank * Items + Item;
      Run.when(C.Arguments.size() > 2 ? Index < C.Arguments[2].Number
                                      : Run.terms().boolean(true),
               [&] {
                 Run.touch(Action,
                           {C.Arguments[0].advancedBy(Index * Size), Size},
                           C.Written[0]);
               });
    });

  if (Action == Access::Read)
    Run.wipe(C.Arguments[1]);
  if (Exchanges && Action == Access::Read)
    Self.exchange(PerWarp);
  return Value{};
}

/// Any other call by a whole block. A reduction with more than \p Arity
/// arguments is told how many threads have a value.
template <unsigned Arity>
static std::optional<Value> combine(Effects &Run, const Call &C) {
  const Primitive Self(Run, C);
  if (!Self.isKnown())
    return std::nullopt;
  const std::string Name = rowName(C.Callee);
  const bool Reduces = isListed(Name, "BlockReduce::*"),
             Sums = Reduces || isListed(Name, "BlockScan::*"),
             PerWarp = StringRef(Name).contains("Warp");
  Barrier Meeting{{}, Barrier::Block, /*IsCertain=*/Sums, C.Callee};
  Meeting.CombinesAll = Sums && C.Arguments.size() <= Arity;
  Self.noteShape(Reduces && !Meeting.CombinesAll);
  // One warp makes do with shuffles, and the warps of an exchange may not meet.
  const bool UsesStorage = !PerWarp && (!Sums || Self.threads() > WarpSize);
  if (UsesStorage)
    Self.touchStorage(Access::Write, /*PerWarp=*/false);
  Run.barrier(C.At, Meeting);
  const Value Result = passItems(Run, C);
  // The first thread works out the result of a reduction.
  if (UsesStorage)
    Run.when(Reduces ? sym::equal(Self.rank(), 0) : Run.terms().boolean(true),
             [&] { Self.touchStorage(Access::Read, /*PerWarp=*/false); });
  return Result;
}

/// These exchange registers, and hold up no other warp.
static std::optional<Value> combineInWarp(Effects &Run, const Call &C) {
  if (!Primitive(Run, C).isKnown())
    return std::nullopt;
  meetWarp(Run, C.At);
  for (auto [Index, Passed] : llvm::enumerate(C.Arguments)) {
    const QualType Type = C.Written[Index]->getType();
    if (!Passed.isPointer())
      Run.use(Passed.Number, C.At);
    else if (C.Written[Index]->isLValue() && !Type.isConstQualified())
      Run.wipe(Passed);
  }
  return Run.collectiveResult(C.ResultType, Barrier::Tile);
}

ArrayRef<Row> cubRows() {
  static constexpr Row Rows[] = {
      {"BlockLoad::BlockLoad BlockStore::BlockStore BlockReduce::BlockReduce "
       "BlockScan::BlockScan BlockExchange::BlockExchange "
       "BlockRadixSort::BlockRadixSort BlockDiscontinuity::BlockDiscontinuity "
       "BlockAdjacentDifference::BlockAdjacentDifference "
       "BlockShuffle::BlockShuffle WarpReduce::WarpReduce WarpScan::WarpScan",
       construct},
      {"BlockLoad::Load", moveItems<Access::Read>},
      {"BlockStore::Store", moveItems<Access::Write>},
      {"BlockReduce::Sum", combine<1>},
      {"BlockReduce::Reduce", combine<2>},
      {"BlockScan::* BlockExchange::* BlockRadixSort::* BlockDiscontinuity::* "
       "BlockAdjacentDifference::* BlockShuffle::*",
       combine<~0U>},
      {"WarpReduce::* WarpScan::*", combineInWarp},
  };
  return Rows;
}

} // namespace cudatidy
