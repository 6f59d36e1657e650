// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the instructions of PTX do.

#include "PtxMachine.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cudatidy::ptx {

/// The type that \p Word names, if it is that of an integer.
static std::optional<sym::Type> integerType(StringRef Word) {
  uint8_t Bits = 0;
  if (Word.empty() || !StringRef("sub").contains(Word[0]) ||
      !llvm::to_integer(Word.drop_front(), Bits) || Bits < 8 || Bits > 64)
    return std::nullopt;
  return sym::Type{Word[0] == 's' ? sym::Type::Signed : sym::Type::Unsigned,
                   Bits};
}

/// The number in a word such as "v4", or 1.
static Int factorOf(const Instruction &I, char Letter) {
  unsigned Factor = 1;
  for (StringRef Word : I.Words)
    if (Word.starts_with(StringRef(&Letter, 1)) &&
        llvm::to_integer(Word.drop_front(), Factor))
      break;
  return Factor;
}

/// The bytes that a load or a store moves, as in `.v4.f32` or `.f16x2`.
static Int bytesOf(const Instruction &I) {
  for (const StringRef Word : llvm::reverse(I.Words))
    if (const auto [Size, Pack] = Word.ltrim("subf").split('x');
        Size.size() < Word.size())
      if (unsigned Bits = 0; llvm::to_integer(Size, Bits) && Bits >= 8)
        return factorOf(I, 'v') * (Bits / 8) * (Pack == "2" ? 2 : 1);
  return 1;
}

static void nothing(Machine &, const Instruction &) {}

static void computeOpaquely(Machine &M, const Instruction &I) {
  M.derive(I.Operands[0], M.mixOf(I, 1));
}

/// Its result is another thread's to decide, or the card's.
static void observe(Machine &M, const Instruction &I) {
  M.Run.use(M.mixOf(I, 1), M.Code.At);
  M.derive(I.Operands[0],
           M.Run.collectiveResult(M.Run.ast().IntTy, Barrier::Tile).Number);
}

static void move(Machine &M, const Instruction &I) {
  M.set(I.Operands[0], M.get(I.Operands[1]));
  M.passSite(I.Operands[0], I.Operands[1]);
}

static void convert(Machine &M, const Instruction &I) {
  const std::optional<sym::Type> From = integerType(I.Words.back()),
                                 To = integerType(I.Words[I.Words.size() > 1]);
  if (!From || !To)
    return computeOpaquely(M, I);
  sym::Context &Terms = M.Run.terms();
  M.set(I.Operands[0],
        {Terms.cast(Terms.cast(M.number(I.Operands[1]), *From), *To)});
  M.passSite(I.Operands[0], I.Operands[1]);
}

template <Op Operation> static void compute(Machine &M, const Instruction &I) {
  std::optional<sym::Type> Type = integerType(I.Words.back());
  if (!Type || I.Words.size() > 2U + (I.has("lo") || I.has("wide")))
    return computeOpaquely(M, I);
  sym::Context &Terms = M.Run.terms();
  SmallVector<Term, 2> X;
  for (const unsigned Index : {1, 2})
    X.push_back(Terms.cast(M.number(I.Operands[Index]), *Type));
  if (I.has("wide"))
    Type->Bits *= 2;
  Term Result = Terms.make(Operation, *Type,
                           {Terms.cast(X[0], *Type), Terms.cast(X[1], *Type)});
  if (I.is("mad"))
    Result = Terms.make(Op::Add, *Type,
                        {Result, Terms.cast(M.number(I.Operands[3]), *Type)});
  M.set(I.Operands[0], {Result});
}

static void compare(Machine &M, const Instruction &I) {
  const std::optional<sym::Type> Type = integerType(I.Words.back());
  if (!Type || I.Words.size() != 3)
    return computeOpaquely(M, I);
  const Term A = M.Run.terms().cast(M.number(I.Operands[1]), *Type),
             B = M.Run.terms().cast(M.number(I.Operands[2]), *Type);
  const StringRef Test = I.Words[1];
  const Term Holds = isListed(Test, "eq ne")         ? sym::equal(A, B)
                     : isListed(Test, "lt lo ge hs") ? A < B
                                                     : B < A;
  M.set(I.Operands[0], {isListed(Test, "ne ge hs le ls") ? ~Holds : Holds});
}

static void choose(Machine &M, const Instruction &I) {
  M.set(I.Operands[0], {sym::select(M.predicate(I.Operands[3]),
                                    sym::widen(M.number(I.Operands[1])),
                                    sym::widen(M.number(I.Operands[2])))});
}

static bool isOrdered(const Instruction &I) {
  return llvm::any_of(
      ArrayRef<StringRef>{"volatile", "acquire", "release", "relaxed"},
      [&](StringRef Word) { return I.has(Word); });
}

static ByteRange bytesAt(Machine &M, const Instruction &I,
                         const Operand &Address) {
  return {.Start = M.pointer(Address),
          .Size = bytesOf(I),
          .Alignment = bytesOf(I),
          .IsVolatile = isOrdered(I),
          .Via = M.locatorOf(I, Address)};
}

static void load(Machine &M, const Instruction &I) {
  const ByteRange Bytes = bytesAt(M, I, I.Operands[1]);
  const Term Loaded = M.Run.touch(Access::Read, Bytes, M.siteOf(I.Operands[1]));
  if (isOrdered(I) && !Bytes.Start.isPointer())
    M.Run.acquire(M.Code.At);
  M.derive(I.Operands[0], isOrdered(I)
                              ? M.Run.opaquePerThread(M.Run.ast().IntTy).Number
                              : Loaded);
}

/// An ordered store may be meant to meet others, as an atomic is.
static void store(Machine &M, const Instruction &I) {
  M.Run.use(M.mixOf(I, 1), M.Code.At);
  M.Run.touch(I.is("red") || isOrdered(I) ? Access::Atomic : Access::Write,
              bytesAt(M, I, I.Operands[0]), M.siteOf(I.Operands[0]));
}

static void atomic(Machine &M, const Instruction &I) {
  const ByteRange Bytes = bytesAt(M, I, I.Operands[1]);
  M.Run.touch(Access::Atomic, Bytes, M.siteOf(I.Operands[1]));
  if (!Bytes.Start.isPointer())
    M.Run.acquire(M.Code.At);
  observe(M, I);
}

/// The first eight lanes for each matrix each give the address of one row.
template <Access::Kind Action>
static void moveMatrices(Machine &M, const Instruction &I) {
  constexpr Int RowBytes = 16, RowsPerMatrix = 8;
  const Operand &Address = I.Operands[Action == Access::Read];
  const Term Lane = M.Run.rank() % M.Run.terms().integer(WarpSize);
  const Int Rows = RowsPerMatrix * factorOf(I, 'x');
  ByteRange Row{M.pointer(Address), RowBytes, RowBytes};
  if (Rows == WarpSize)
    Row.Via = M.locatorOf(I, Address);
  Term Loaded = M.Run.terms().integer(0);
  meetWarp(M.Run, M.Code.At);
  M.Run.when(Rows == WarpSize ? M.Run.terms().boolean(true) : Lane < Rows,
             [&] { Loaded = M.Run.touch(Action, Row, M.siteOf(Address)); });
  meetWarp(M.Run, M.Code.At);
  if (Action == Access::Read)
    M.derive(I.Operands[0], Loaded);
  else
    M.Run.use(M.mixOf(I, 1), M.Code.At);
}

static void copy(Machine &M, const Instruction &I) {
  const Operand &To = I.Operands[0], &From = I.Operands[1];
  AsyncCopy Copy{M.pointer(To), M.pointer(From), M.siteOf(To), M.siteOf(From),
                 M.number(I.Operands[2])};
  Copy.Via = std::max(M.locatorOf(I, To), M.locatorOf(I, From));
  // The last operand may be a cache policy.
  const bool HasFourth = I.Operands.size() > 3U + I.Name.contains("cache_hint");
  if (I.has("mbarrier") && HasFourth) {
    Copy.Signals = M.pointer(I.Operands[3]);
  } else if (HasFourth) {
    const Term Fourth = M.number(I.Operands[3]);
    Copy.ReadsAll =
        Fourth.type().isBool() ? ~Fourth : sym::equal(Fourth, Copy.Bytes);
  }
  startCopy(M.Run, Copy);
}

template <CopyStep::Kind Action>
static void stepCopies(Machine &M, const Instruction &I) {
  const Int Left =
      I.Operands.empty() ? 0 : M.number(I.Operands[0]).constant().value_or(0);
  M.Run.stepCopies(M.Code.At, {{}, Action, Left});
}

static void awaitObject(Machine &M, const Instruction &I) {
  awaitBarrierObject(M.Run, M.Code.At, M.pointer(I.Operands[1]));
  M.set(I.Operands[0], {M.Run.terms().boolean(true)});
}

static void setUpObject(Machine &M, const Instruction &I) {
  M.Run.stepCopies(M.Code.At,
                   {{}, CopyStep::SetsUp, 0, M.pointer(I.Operands[0])});
}

static void arrive(Machine &M, const Instruction &I) {
  if (I.Operands[0].Form != Operand::Address)
    M.set(I.Operands[0], M.Run.opaquePerThread(M.Run.ast().UnsignedLongTy));
}

/// With a count, it joins that many threads, wherever they arrive at it.
static void blockBarrier(Machine &M, const Instruction &I) {
  const bool Reduces = I.has("red");
  const unsigned Count = Reduces ? 2 : 1;
  Barrier Meeting{{}, I.has("cluster") ? Barrier::Grid : Barrier::Block};
  Meeting.Instruction = "bar.sync";
  Meeting.IsCertain = I.Operands.size() == Count + Reduces &&
                      !I.has("cluster") && !M.Run.isDivergent();
  M.Run.barrier(M.Code.At, Meeting);
  if (Reduces)
    observe(M, I);
}

static void warpBarrier(Machine &M, const Instruction &I) {
  Barrier Meeting{{}, Barrier::Tile, /*IsCertain=*/true};
  Meeting.Instruction = "bar.warp.sync";
  Meeting.Mask = M.Run.terms().cast(M.number(I.Operands[0]), sym::U32);
  M.Run.barrier(M.Code.At, Meeting);
}

static void shuffle(Machine &M, const Instruction &I) {
  Barrier Meeting{{}, Barrier::Tile};
  Meeting.Instruction = "shfl.sync";
  Meeting.OrdersMemory = false;
  Meeting.Mask = M.Run.terms().cast(M.number(I.Operands[4]), sym::U32);
  Meeting.Given = M.get(I.Operands[1]).Number;
  Meeting.Result =
      M.Run.collectiveResult(M.Run.ast().IntTy, Barrier::Tile).Number;
  // The low bits clamp the source lane, and those from 8 on mark out segments.
  const Int Control = M.number(I.Operands[3]).constant().value_or(-1);
  Meeting.IsCertain = Control >= 0 && I.Operands[0].Parts.empty() &&
                      Control % WarpSize == (I.has("up") ? 0 : WarpSize - 1);
  if (Meeting.IsCertain)
    Meeting.Source = shuffleSource(
        M.Run, I.has("bfly") ? "xor" : I.Name, M.number(I.Operands[2]),
        M.Run.terms().integer(WarpSize - (Control >> 8) % WarpSize));
  M.Run.use(Meeting.Given, M.Code.At);
  M.Run.barrier(M.Code.At, Meeting);
  M.set(I.Operands[0], {Meeting.Result});
}

static void leave(Machine &M, const Instruction &) {
  M.Run.assume(M.Run.terms().boolean(false));
}

ArrayRef<InstructionRow> instructionRows() {
  static constexpr InstructionRow Rows[] = {
      {"mov cvta", 2, move},
      {"cvt", 2, convert},
      {"add", 3, compute<Op::Add>},
      {"sub", 3, compute<Op::Sub>},
      {"mul", 3, compute<Op::Mul>},
      {"mad", 4, compute<Op::Mul>},
      {"shl", 3, compute<Op::Shl>},
      {"shr", 3, compute<Op::Shr>},
      {"and", 3, compute<Op::BitAnd>},
      {"or", 3, compute<Op::BitOr>},
      {"xor", 3, compute<Op::BitXor>},
      {"min", 3, compute<Op::Min>},
      {"max", 3, compute<Op::Max>},
      {"setp", 3, compare},
      {"selp", 4, choose},
      {"abs addc bfe bfi bfind bmsk brev clz cnot copysign cos createpolicy "
       "div "
       "dp2a dp4a ex2 fma fns lg2 lop3 mad24 madc mul24 neg not popc prmt rcp "
       "rem rsqrt sad set shf sin slct sqrt subc szext tanh testp vabsdiff "
       "vabsdiff4 vadd vmad vmax vmin vshl vshr vsub",
       1, computeOpaquely},
      {"mma movmatrix vote match redux activemask elect", 1, observe},
      {"shfl.sync", 5, shuffle},
      {"ld.param ld.const st.param st.async st.bulk red.async", 0, nullptr},
      {"ld ldu", 2, load},
      {"st red", 2, store},
      {"atom", 3, atomic},
      {"ldmatrix.sync.aligned.m16n16", 0, nullptr},
      {"ldmatrix", 2, moveMatrices<Access::Read>},
      {"stmatrix", 2, moveMatrices<Access::Write>},
      {"cp.async.commit_group", 0, stepCopies<CopyStep::Commits>},
      {"cp.async.wait_group", 1, stepCopies<CopyStep::AwaitsGroups>},
      {"cp.async.wait_all", 0, stepCopies<CopyStep::AwaitsAll>},
      {"cp.async.ca cp.async.cg cp.async.bulk.shared::cluster.global "
       "cp.async.bulk.shared::cta.global",
       3, copy},
      {"mbarrier.try_wait mbarrier.test_wait", 2, awaitObject},
      {"mbarrier.arrive mbarrier.arrive_drop", 1, arrive},
      {"bar.warp", 1, warpBarrier},
      {"bar.red bar.cta.red barrier.red barrier.cta.red", 3, blockBarrier},
      {"bar barrier", 0, blockBarrier},
      {"exit trap", 0, leave},
      {"mbarrier.init", 1, setUpObject},
      {"mbarrier.inval mbarrier.expect_tx cp.async.mbarrier "
       "fence membar nanosleep prefetch prefetchu griddepcontrol setmaxnreg",
       0, nothing},
  };
  return Rows;
}

} // namespace cudatidy::ptx
