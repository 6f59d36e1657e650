// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Barriers, warp operations and cooperative groups.

#include "Rows.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cudatidy {

using enum BuiltinVariable;

/// A rank suits a launch of any shape, so it says nothing of y and z being
/// used.
static Term read(Effects &Run, BuiltinVariable Variable, unsigned Axis) {
  return Axis == 0 ? Run.builtin(Variable, Axis)
                   : Run.peekBuiltin(Variable, Axis);
}

/// x + y * width + z * width * height.
static Term flatten(Effects &Run, BuiltinVariable Index,
                    BuiltinVariable Extent) {
  Term Rank = read(Run, Index, 0), Stride = read(Run, Extent, 0);
  for (const unsigned Axis : {1, 2}) {
    if (read(Run, Extent, Axis).constant() == 1)
      continue;
    Rank = Rank + read(Run, Index, Axis) * Stride;
    Stride = Stride * read(Run, Extent, Axis);
  }
  return Rank;
}

static Term volume(Effects &Run, BuiltinVariable Extent) {
  return read(Run, Extent, 0) * read(Run, Extent, 1) * read(Run, Extent, 2);
}

template <BuiltinVariable Index, BuiltinVariable Extent>
static std::optional<Value> rank(Effects &Run, const Call &) {
  return Value{flatten(Run, Index, Extent)};
}

template <BuiltinVariable Extent>
static std::optional<Value> size(Effects &Run, const Call &) {
  return Value{volume(Run, Extent)};
}

static std::optional<Value> rankInGrid(Effects &Run, const Call &) {
  return Value{flatten(Run, BlockIdx, GridDim) * volume(Run, BlockDim) +
               flatten(Run, ThreadIdx, BlockDim)};
}

static std::optional<Value> gridSize(Effects &Run, const Call &) {
  return Value{volume(Run, GridDim) * volume(Run, BlockDim)};
}

template <BuiltinVariable Variable>
static std::optional<Value> threeAxes(Effects &Run, const Call &C) {
  const Value Result = Run.temporary(C.ResultType);
  const Leaves Members = leavesOf(Run.ast(), C.ResultType);
  for (auto [Axis, Member] : llvm::zip(EveryAxis, Members.All))
    Run.write(Result.advancedBy(Member.Offset), Member.Type,
              {Run.builtin(Variable, Axis)}, C.At);
  return Result;
}

static bool isGroup(const CXXRecordDecl *Class) {
  return Class && StringRef(Class->getQualifiedNameAsString())
                      .starts_with("cooperative_groups::");
}

/// The group that a method is called on, or that a function is given first.
static const CXXRecordDecl *groupOf(const Call &C) {
  const auto *Method = dyn_cast<CXXMethodDecl>(C.Callee);
  const CXXRecordDecl *Group =
      Method              ? Method->getParent()
      : C.Written.empty() ? nullptr
                          : C.Written[0]->getType()->getAsCXXRecordDecl();
  return isGroup(Group) ? Group : nullptr;
}

/// The size of a tile whose type says it, or 0.
static unsigned widthOf(const CXXRecordDecl *Group) {
  const auto *Tile = dyn_cast<ClassTemplateSpecializationDecl>(Group);
  if (!Tile || !Tile->getName().contains("tile") ||
      Tile->getTemplateArgs()[0].getKind() != TemplateArgument::Integral)
    return 0;
  return Tile->getTemplateArgs()[0].getAsIntegral().getZExtValue();
}

static std::optional<Value> rankInTile(Effects &Run, const Call &C) {
  return Value{flatten(Run, ThreadIdx, BlockDim) %
               Run.terms().integer(widthOf(groupOf(C)))};
}

/// The width of a tile's parent, with 0 for the block.
static std::optional<unsigned> parentWidthOf(const CXXRecordDecl *Parent) {
  if (Parent->getName() == "thread_block")
    return 0;
  const unsigned Width = widthOf(Parent);
  return Width ? std::optional(Width) : std::nullopt;
}

/// Notes what a warp is cut from, since its type may forget that.
static std::optional<Value> partition(Effects &Run, const Call &C) {
  const CXXRecordDecl *Tile = C.ResultType->getAsCXXRecordDecl();
  const CXXRecordDecl *Parent = groupOf(C);
  if (Tile && Parent && widthOf(Tile) == WarpSize)
    stateOf(Run).WarpParents.insert(parentWidthOf(Parent).value_or(WarpSize));
  return std::nullopt;
}

/// A tile's number in its parent, or the number of tiles there.
template <bool WantsRank>
static std::optional<Value> tileInParent(Effects &Run, const Call &C) {
  const auto *Tile = cast<ClassTemplateSpecializationDecl>(groupOf(C));
  const Int Width = widthOf(Tile);
  std::optional<unsigned> Outer;
  if (const CXXRecordDecl *Parent =
          Tile->getTemplateArgs()[1].getAsType()->getAsCXXRecordDecl())
    Outer = parentWidthOf(Parent);
  else if (Width == WarpSize && stateOf(Run).WarpParents.size() <= 1)
    Outer =
        stateOf(Run).WarpParents.empty() ? 0 : stateOf(Run).WarpParents.front();
  if (!Outer)
    return std::nullopt;
  if (*Outer == 0)
    return Value{WantsRank ? flatten(Run, ThreadIdx, BlockDim) / Width
                           : (volume(Run, BlockDim) + (Width - 1)) / Width};
  const Term Parent = Run.terms().integer(*Outer);
  return Value{
      (WantsRank ? flatten(Run, ThreadIdx, BlockDim) % Parent : Parent) /
      Width};
}

/// The barrier that an operation on \p Group amounts to.
static Barrier barrierOf(const CXXRecordDecl *Group) {
  const StringRef Name = Group->getName();
  if (const unsigned Width = widthOf(Group); Width && Width <= WarpSize)
    return {{}, Barrier::Tile, /*IsCertain=*/true, nullptr, Width};
  if (Name == "coalesced_group")
    return {{}, Barrier::Tile, /*IsCertain=*/false};
  if (Name.contains("grid") || Name.contains("cluster"))
    return {{}, Barrier::Grid, Name == "grid_group"};
  return {{}, Barrier::Block, Name == "thread_block"};
}

std::optional<Barrier> barrierOf(QualType Group) {
  const CXXRecordDecl *Class = Group->getAsCXXRecordDecl();
  return isGroup(Class) ? std::optional(barrierOf(Class)) : std::nullopt;
}

void meetWarp(Effects &Run, const Expr *At) {
  Run.barrier(At, {{}, Barrier::Tile, /*IsCertain=*/false});
}

Term shuffleSource(Effects &Run, StringRef Name, Term Operand, Term Width) {
  const Term Rank = Run.rank();
  const Term Lane = Rank % Width, First = Rank - Lane;
  if (Name.contains("down"))
    return sym::select(Lane + Operand < Width, Rank + Operand,
                       sym::widen(Rank));
  if (Name.contains("up"))
    return sym::select(Lane >= Operand, Rank - Operand, sym::widen(Rank));
  if (Name.contains("xor"))
    return First +
           Run.terms().make(Op::BitXor, sym::Wide, {Lane, Operand % Width});
  return First + Operand % Width;
}

/// Records \p Meeting, and gives a result that is another thread's to decide.
static Value meet(Effects &Run, const Call &C, Barrier Meeting) {
  for (auto [Written, Passed] : llvm::zip(C.Written, C.Arguments))
    if (numberType(Run.ast(), Written->getType()))
      Run.use(Passed.isPointer()
                  ? Run.read(Passed, Written->getType(), Written).Number
                  : Passed.Number,
              C.At);
  const Value Result = Run.collectiveResult(C.ResultType, Meeting.Joins);
  Meeting.Callee = C.Callee;
  if (!Result.isPointer())
    Meeting.Result = Result.Number;
  Run.barrier(C.At, Meeting);
  return Result;
}

static std::optional<Value> blockBarrier(Effects &Run, const Call &C) {
  return meet(Run, C, {{}, Barrier::Block, /*IsCertain=*/true});
}

static std::optional<Value> warpOperation(Effects &Run, const Call &C) {
  Barrier Meeting{{}, Barrier::Tile, /*IsCertain=*/true};
  Meeting.Mask = C.Arguments[0].Number;
  Meeting.OrdersMemory = C.Callee->getName() == "__syncwarp";
  if (const StringRef Name = C.Callee->getName();
      Run.onDevice() && Name.contains("shfl")) {
    Meeting.Source =
        shuffleSource(Run, Name, C.Arguments[2].Number, C.Arguments[3].Number);
    Meeting.Given = C.Arguments[1].isPointer() ? Term() : C.Arguments[1].Number;
  }
  if (C.Callee->getName() == "__ballot_sync")
    Meeting.Given = C.Arguments[1].Number;
  return meet(Run, C, Meeting);
}

static std::optional<Value> groupOperation(Effects &Run, const Call &C) {
  const CXXRecordDecl *Group = groupOf(C);
  if (!Group)
    return std::nullopt;
  Barrier Meeting = barrierOf(Group);
  // Within a warp, all but `sync` come down to shuffles and votes.
  Meeting.OrdersMemory =
      Meeting.Joins != Barrier::Tile || C.Callee->getName() == "sync";
  Meeting.CombinesAll =
      !isa<CXXMethodDecl>(C.Callee) && C.Callee->getName() != "sync";
  if (const StringRef Name = C.Callee->getName();
      Run.onDevice() && Meeting.IsCertain && Name.contains("shfl"))
    Meeting.Source = shuffleSource(Run, Name, C.Arguments[1].Number,
                                   Run.terms().integer(Meeting.Width));
  return meet(Run, C, Meeting);
}

/// One that takes pointers, or waits in ways of its own.
static std::optional<Value> otherGroupOperation(Effects &Run, const Call &C) {
  if (const CXXRecordDecl *Group = groupOf(C)) {
    Barrier Meeting = barrierOf(Group);
    Meeting.IsCertain = false;
    Run.barrier(C.At, Meeting);
  }
  return std::nullopt;
}

ArrayRef<Row> groupRows() {
  static constexpr Row Rows[] = {
      {"__syncthreads*", blockBarrier},
      {"__syncwarp __shfl_sync __shfl_up_sync __shfl_down_sync __shfl_xor_sync "
       "__ballot_sync __any_sync __all_sync __uni_sync __match_any_sync "
       "__reduce_*",
       warpOperation},
      {"sync *::sync *::shfl *::shfl_up *::shfl_down *::shfl_xor *::any *::all "
       "*::ballot "
       "reduce inclusive_scan exclusive_scan",
       groupOperation},
      {"reduce_* inclusive_scan_* "
       "exclusive_scan_* invoke_one* "
       "barrier_wait *::barrier_wait *::match_any *::match_all",
       otherGroupOperation},
      {"tiled_partition", partition},
      {"thread_block::thread_rank", rank<ThreadIdx, BlockDim>},
      {"thread_block::size thread_block::num_threads", size<BlockDim>},
      {"grid_group::block_rank", rank<BlockIdx, GridDim>},
      {"grid_group::num_blocks", size<GridDim>},
      {"grid_group::thread_rank", rankInGrid},
      {"grid_group::size grid_group::num_threads", gridSize},
      {"__static_size_tile_base::thread_rank", rankInTile},
      {"__static_parent_thread_block_tile_base::meta_group_rank "
       "__single_warp_thread_block_tile::meta_group_rank",
       tileInParent<true>},
      {"__static_parent_thread_block_tile_base::meta_group_size "
       "__single_warp_thread_block_tile::meta_group_size",
       tileInParent<false>},
      {"thread_block::thread_index", threeAxes<ThreadIdx>},
      {"thread_block::group_index", threeAxes<BlockIdx>},
      {"thread_block::group_dim thread_block::dim_threads",
       threeAxes<BlockDim>},
  };
  return Rows;
}

} // namespace cudatidy
