// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-thread-index: a map from threads to elements that collides or leaves
/// gaps by mistake.

#include "Check.h"
#include "cuda-tidy/Model/IndexShape.h"
#include <set>

using namespace clang;

namespace cudatidy {

using enum BuiltinVariable;

namespace {
/// Two threads that share an index, or an index that no thread gets.
struct Harm {
  Witness Proof;
  bool Collides;
};
} // namespace

static SmallVector<const Access *> accessesThrough(const DeviceRun &Run,
                                                   Term Sum) {
  SmallVector<const Access *> Found;
  for (const Access &A : Run.Accesses)
    if (!A.Offset.dependsOn(trait::Unknown) && sym::contains(A.Offset, Sum))
      Found.push_back(&A);
  return Found;
}

/// The index is wrong whatever the tests on its own value, or on data, say.
static Term reachOf(const OddIndex &Odd) {
  Term Reach = Odd.Sum.context().boolean(true);
  for (const Term Condition : sym::conjunctsOf(Odd.When))
    if (!Condition.dependsOn(trait::Unknown) &&
        !sym::contains(Condition, Odd.Sum))
      Reach = Reach && Condition;
  return Reach;
}

/// The value that \p T would have in a thread whose index were \p Target.
static Int valueAtIndex(const DeviceRun &Run, const OddIndex &Odd,
                        const Witness &W, Term T, Int Target) {
  const Term CountsByOne = Odd.Shape == OddIndex::Swapped
                               ? Run.BlockIdx[Odd.BlockAxis]
                               : Run.ThreadIdx[Odd.ThreadAxis];
  const Term Slope =
      sym::Polynomial::of(T).coefficientOf(CountsByOne).toTerm(Run.terms());
  return W.valueOf(T - Slope * (Odd.Actual - Target));
}

static std::optional<Witness> findGap(const DeviceRun &Run, Prover &P,
                                      const OddIndex &Odd) {
  const Term Reach = reachOf(Odd);
  std::optional<Witness> W =
      P.find(Reach, ~sym::equal(Odd.Actual, Odd.Intended));
  if (!W)
    return std::nullopt;
  // When the indices are swapped, the blocks fill the first few places.
  const Int Missed = Odd.Shape == OddIndex::Swapped ? W->Grid[Odd.BlockAxis]
                                                    : W->valueOf(Odd.Intended);
  if (!P.isImpossible(*W, sym::equal(Odd.Actual, Missed)))
    return std::nullopt;

  // A loop or a second access may fill the gap, as in a 32 x 8 transpose.

  const bool StridesTooFar =
      Odd.Shape == OddIndex::WrongAxis || Odd.Shape == OddIndex::OtherConstant;
  for (const Access *A : accessesThrough(Run, Odd.Sum))
    if (StridesTooFar &&
        P.mayTouch(*W, A->Buffer, valueAtIndex(Run, Odd, *W, A->Offset, Missed),
                   A->writes()))
      return std::nullopt;
  W->Reached = Missed;
  return W;
}

static std::optional<Harm> findHarm(const DeviceRun &Run, Prover &P,
                                    const OddIndex &Odd) {
  SmallVector<Term, 2> Indices{Run.BlockIdx[Odd.BlockAxis],
                               Run.ThreadIdx[Odd.ThreadAxis]};
  if (Odd.Unread)
    Indices = {Odd.Unread};
  const SmallVector<const Access *> Accesses = accessesThrough(Run, Odd.Sum);
  // A kernel that finds its element some other way uses this sum as a seed.
  if (Accesses.empty() && llvm::any_of(Run.Accesses, [&](const Access &A) {
        return A.Offset.dependsOn(Indices.front().traits()) &&
               A.Offset.dependsOn(trait::ThreadIdx) &&
               !sym::contains(A.Offset + A.When, Odd.Sum);
      }))
    return std::nullopt;
  const auto Stores = [](const Access *A) {
    return A->Action == Access::Write && A->Buffer->isGridWide();
  };
  const auto IsRoundedUp = [&] {
    const std::optional<Quotient> Q = quotientOf(Run.GridDim[Odd.BlockAxis]);
    return Q && Q->Rounds == Quotient::Up &&
           sym::sameValue(Q->PerBlock, Run.BlockDim[Odd.ThreadAxis]);
  };
  const auto IsGuarded = [&](const Access *A) {
    return llvm::any_of(guardsOf(A->When), [&](const Guard &G) {
      return sym::sameValue(G.Index, Odd.Actual);
    });
  };

  // Windows and halos overlap on purpose, and rows are padded on purpose. So
  // these shapes need stores that collide, or a grid that tells the intent.
  const bool CanBeMeant = llvm::is_contained(
      {OddIndex::Unscaled, OddIndex::OtherConstant, OddIndex::Swapped,
       OddIndex::Squared, OddIndex::UnreadAxis},
      Odd.Shape);
  const bool ShowsIntent = llvm::any_of(Accesses, [&](const Access *A) {
    return IsGuarded(A) &&
           (IsRoundedUp() || (Odd.Shape == OddIndex::Swapped && Stores(A)));
  });
  if (CanBeMeant && !ShowsIntent) {
    for (const Access *A : llvm::make_filter_range(Accesses, Stores))
      if (Odd.Shape != OddIndex::OtherConstant || !isIdempotent(Run, *A))
        if (auto W = P.findPair(Indices, A->When, A->Offset, A->Offset))
          return Harm{*W, true};
    return std::nullopt;
  }
  if (auto W = P.findPair(Indices, reachOf(Odd), Odd.Actual, Odd.Actual))
    return Harm{*W, true};
  if (auto W = findGap(Run, P, Odd))
    return Harm{*W, false};
  return std::nullopt;
}

static Evidence evidenceFor(const DeviceRun &Run, const OddIndex &Odd,
                            const Witness &W) {
  if (!Run.BlockDim[Odd.ThreadAxis].dependsOn(trait::UnknownExtent))
    return W.AsWritten ? Evidence::Proved : Evidence::Contradiction;
  // With no launch in sight, square blocks may be what the code counts on.
  const bool SuitsSquares =
      Odd.Shape == OddIndex::Swapped ||
      (Odd.Shape == OddIndex::WrongAxis &&
       Run.Reads & (Odd.Scale.mark() / trait::of(BlockDim, 0) *
                    trait::of(ThreadIdx, 0)) &&
       Run.Reads & trait::of(ThreadIdx, Odd.BlockAxis));
  return SuitsSquares ? Evidence::Possible : Evidence::Contradiction;
}

/// The expression that stands for \p Part as an operand in \p Sum.
static const Expr *operandFor(const CheckContext &C, Term Sum, Op Operation,
                              sym::Traits With,
                              llvm::function_ref<bool(Term)> IsPart) {
  const Expr *Found = nullptr;
  sym::walk(Sum, [&](Term T) {
    if (T.is(Operation) && T.mentions(With))
      for (const Term Operand : T.operands())
        if (IsPart(Operand))
          Found = writtenAs(C.ast(), Operand);
    return T.dependsOn(trait::Thread);
  });
  return Found;
}

/// Removes \p Summand from the sum that holds it.
static void removeSummand(Edits &Change, Term Sum, const Expr *Summand) {
  const BinaryOperator *Holder = nullptr;
  const auto Is = [&](const Expr *E) {
    return Summand &&
           E->IgnoreParenImpCasts() == Summand->IgnoreParenImpCasts();
  };
  sym::walk(Sum, [&](Term T) {
    const auto *Add = dyn_cast_or_null<BinaryOperator>(exprOf(T));
    if (Add && Add->getOpcode() == BO_Add &&
        (Is(Add->getLHS()) || Is(Add->getRHS())))
      Holder = Add;
    return true;
  });
  Change.require(Holder);
  if (Holder)
    Change.removeOperand(Holder, Is(Holder->getRHS()));
}

static Fix fixFor(const CheckContext &C, const DeviceRun &Run,
                  const OddIndex &Odd) {
  const Term Block = Run.BlockIdx[Odd.BlockAxis];
  const Term Thread = Run.ThreadIdx[Odd.ThreadAxis];
  const std::string Extent = nameOf(BlockDim, Odd.ThreadAxis);
  const auto Operand = [&](Op Operation, Term Part) {
    return operandFor(C, Odd.Sum, Operation, Block.traits(), [&](Term T) {
      return launchForm(T) == launchForm(Part);
    });
  };
  Edits Change = C.edits();
  switch (Odd.Shape) {
  case OddIndex::PlusForTimes: {
    const Expr *Added = writtenAs(C.ast(), Odd.Scale);
    Change.insertAfter(Operand(Op::Add, Block), " * " + Change.operand(Added));
    removeSummand(Change, Odd.Sum, Added);
    break;
  }
  case OddIndex::Unscaled:
    // In `(threadIdx.x + blockIdx.x) * blockDim.x` the brackets are the slip.
    Change.require(
        llvm::none_of(accessesThrough(Run, Odd.Sum), [&](const Access *A) {
          return launchForm(A->Offset).coefficientOf(Block).mentions(
              trait::BlockDim);
        }));
    Change.insertAfter(Operand(Op::Add, Block), " * " + Extent);
    break;
  case OddIndex::UnreadAxis:
    Change.replace(
        operandFor(C, Odd.Sum, Odd.Unread == Block ? Op::Mul : Op::Add,
                   Odd.Scale.traits(),
                   [&](Term T) { return sym::sameValue(T, Odd.Scale); }),
        Odd.Unread.name());
    break;
  case OddIndex::Swapped:
    Change.replace(Operand(Op::Add, Block), Thread.name())
        .replace(operandFor(C, Odd.Sum, Op::Mul, Thread.traits(),
                            [&](Term T) { return sym::sameValue(T, Thread); }),
                 Block.name());
    break;
  case OddIndex::TimesForPlus:
    Change.require(
        Odd.Sum.is(Op::Mul) &&
        llvm::is_contained(
            {launchForm(Block * Run.BlockDim[Odd.ThreadAxis] * Thread),
             launchForm(Block * (Run.BlockDim[Odd.ThreadAxis] + Thread))},
            launchForm(Odd.Sum)));
    Change.replace(exprOf(Odd.Sum), formatv("{0} * {1} + {2}", Block.name(),
                                            Extent, Thread.name()));
    break;
  default:
    if (Odd.Shape == OddIndex::WrongAxis &&
        Odd.Scale == Run.BlockDim[Odd.BlockAxis] &&
        !(Run.Reads & trait::of(ThreadIdx, Odd.BlockAxis)))
      Change.replace(Operand(Op::Add, Thread),
                     nameOf(ThreadIdx, Odd.BlockAxis));
    else
      Change.replace(Operand(Op::Mul, Odd.Scale), Extent);
  }
  return Change.take();
}

static std::string describeSlip(const CheckContext &C, const DeviceRun &Run,
                                const OddIndex &Odd) {
  const StringRef Block = Run.BlockIdx[Odd.BlockAxis].name();
  const StringRef Thread = Run.ThreadIdx[Odd.ThreadAxis].name();
  const std::string Extent = nameOf(BlockDim, Odd.ThreadAxis);
  switch (Odd.Shape) {
  case OddIndex::PlusForTimes:
    return formatv("{0} is added to {1} instead of multiplying it",
                   spell(C.ast(), writtenAs(C.ast(), Odd.Scale)), Block);
  case OddIndex::TimesForPlus:
    return formatv("{0} is multiplied into the index instead of added", Thread);
  case OddIndex::UnreadAxis:
    return formatv("{0} stands in for {1}, which the kernel never reads",
                   Odd.Scale.name(), Odd.Unread.name());
  case OddIndex::Swapped:
    return formatv("{0} scales {1} instead of {2}", Odd.Scale.name(), Thread,
                   Block);
  case OddIndex::Unscaled:
    return formatv("{0} is added to {1} without being scaled by {2}", Block,
                   Thread, Extent);
  default:
    return formatv("{0} is scaled by {1} but {2} runs up to {3}", Block,
                   Odd.Scale.constant() && !Odd.Scale.mark()
                       ? sym::toString(Odd.Scale.constant().value_or(0))
                       : Odd.Scale.name().str(),
                   Thread, Extent);
  }
}

static void reportOddIndex(CheckContext &C, const DeviceRun &Run, Prover &P,
                           const OddIndex &Odd, Harm Found) {
  Witness &W = Found.Proof;
  if (Found.Collides)
    W.Reached = W.valueOf(Odd.Actual);
  const std::string Result =
      Found.Collides
          ? formatv("{0} and {1} both get index {2}", describeThread(W, 0),
                    describeThread(W, 1), W.Reached.value_or(0))
                .str()
          : formatv("no thread gets index {0}", W.Reached.value_or(0)).str();
  Finding &F =
      C.report(evidenceFor(Run, Odd, W), exprOf(Odd.Sum)->getBeginLoc(),
               describeSlip(C, Run, Odd) + ", so " + Result, W);
  F.Cause = F.Subject = Odd.Sum;
  F.Claims = {.Harm = Found.Collides ? Claim::Collision : Claim::Gap,
              .Subject = Odd.Sum,
              .Number =
                  valueAtIndex(Run, Odd, W, Odd.Sum, W.Reached.value_or(0)),
              .Indices = Run.BlockIdx[Odd.BlockAxis].traits() |
                         Run.ThreadIdx[Odd.ThreadAxis].traits()};
  F.Edits = fixFor(C, Run, Odd);

  std::set<Int> Distinct;
  if (P.forEachThread(W, Odd.Actual,
                      [&](Int Index) { Distinct.insert(Index); }))
    F.note(F.Where, formatv("{0} reach {1} distinct {2}, from {3} to {4}",
                            countOf(W.threadCount(), "thread"), Distinct.size(),
                            Distinct.size() == 1 ? "index" : "indices",
                            *Distinct.begin(), *Distinct.rbegin()));
}

/// Whether the column is laid out for this pitch, which puts the blame on its
/// guard.
static bool suitsPitch(const DeviceRun &Run, const Access &A,
                       const RowMajor &Form) {
  return sym::findIn(Form.Column,
                     [&](Term T) {
                       return T.is(Op::Rem) && sym::sameValue(T[1], Form.Pitch);
                     }) ||
         llvm::any_of(coordinatesOf(Run, A), [&](const Coordinate &C) {
           return C.FromGrid && sym::sameValue(C.Position, Form.Column) &&
                  sym::sameValue(C.Extent, Form.Pitch);
         });
}

/// `row * height + column`: the pitch is the limit of the row, and the column
/// has another.
static void checkPitch(CheckContext &C, const DeviceRun &Run, Prover &P,
                       const Access &A, const RowMajor &Form) {
  const SmallVector<Guard> Guards = guardsOf(A.When);
  const auto GuardOn = [&](Term Index) {
    return llvm::find_if(
        Guards, [&](const Guard &G) { return sym::sameValue(G.Index, Index); });
  };
  const Guard *Rows = GuardOn(Form.Row), *Columns = GuardOn(Form.Column);
  if (Rows == Guards.end() || Columns == Guards.end() ||
      !sym::sameValue(Rows->limit(), Form.Pitch) || !Columns->Strict ||
      sym::sameValue(Columns->limit(), Form.Pitch) || suitsPitch(Run, A, Form))
    return;
  // A narrow matrix inside a square one is fine, unless the buffer says not.
  const Term Bytes = A.Buffer->Bytes;
  const bool SizeAgrees =
      Bytes && sym::sameValue(Bytes, Rows->limit() * Columns->limit() * A.Size);
  const Term Spills = Form.Column >= Form.Pitch;
  std::optional<Witness> W = P.find(A.When, Spills);
  const bool Overlaps = W.has_value();
  if (!W && SizeAgrees && outOfBounds(A))
    W = P.find(A.When, outOfBounds(A));
  if (!W)
    return;

  const BufferView Buffer(*W, A);
  W->Reached = Buffer.index();
  const bool Constant = !(Form.Pitch - Columns->limit()).dependsOn(trait::Free);
  Finding &F = C.report(
      Constant     ? Evidence::Proved
      : SizeAgrees ? Evidence::Contradiction
                   : Evidence::Possible,
      exprOf(Form.Sum)->getBeginLoc(),
      formatv("rows of {0} are placed {1} = {2} apart, which is the number of "
              "rows, so {3} {4} {5}, which is {6}",
              countOf(W->valueOf(Columns->limit()), "element"),
              C.quote(Form.Pitch), W->valueOf(Form.Pitch), describeThread(*W),
              verbOf(A), Buffer.element(),
              Overlaps ? "in the next row" : "past the end"),
      *W);
  F.Cause = Form.Sum;
  F.Subject = A.Offset;
  F.Claims =
      Overlaps ? Claim{Claim::Reaches, &A, Form.Column, W->valueOf(Form.Pitch)}
               : Claim{Claim::Overrun, &A};
  F.note(exprOf(Columns->Comparison)->getBeginLoc(),
         "the column runs up to " + C.quote(Columns->Bound));
  Edits Change = C.edits();
  const Expr *Pitch = writtenAs(C.ast(), Form.Pitch);
  const Expr *Width = writtenAs(C.ast(), Columns->Bound);
  Change.require(isWrittenIn(W->Run->Function, Pitch) &&
                 isWrittenIn(W->Run->Function, Width));
  F.Edits = Change.replace(Pitch, Change.operand(Width)).take();
}

void checkThreadIndex(CheckContext &C) {
  C.forEachDeviceRun([](CheckContext &C, const DeviceRun &Run, Prover &P) {
    sym::TermSet Reported;
    for (const OddIndex &Odd : oddIndicesOf(Run))
      if (!Reported.contains(Odd.Sum))
        if (const std::optional<Harm> Found = findHarm(Run, P, Odd)) {
          Reported.insert(Odd.Sum);
          reportOddIndex(C, Run, P, Odd, *Found);
        }
    for (const Access &A : Run.Accesses)
      if (A.Buffer->isGridWide())
        for (const RowMajor &Form : rowMajorFormsIn(A.Offset))
          checkPitch(C, Run, P, A, Form);
  });
}

} // namespace cudatidy
