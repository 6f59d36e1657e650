// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-loop-stride: a host loop whose step and bound disagree with the group
/// of elements that it reads.

#include "../Check.h"
#include "Groups.h"
#include "Matrices.h"

using namespace clang;

namespace cudatidy {

/// A wider step than this many groups is sampling.
constexpr Int MaxGroupsPerStep = 4;
/// Fewer neighbours than this are read together for many reasons.
constexpr Int MinTellingWidth = 4;

/// The length that the bound was divided out of, when it counts groups.
static Term lengthBehindBound(const GroupedRead &G) {
  const std::optional<Quotient> Q = quotientOf(G.Test.Bound);
  if (Q && Q->Rounds == Quotient::Down && Q->PerBlock.constant() == G.Width &&
      (!G.Length || sym::sameValue(Q->Elements, G.Length)))
    return Q->Elements;
  // A literal bound is half or a third of a length by chance.
  return G.Width >= MinTellingWidth && G.Length &&
                 sym::sameValue(G.Test.limit() * G.Width, G.Length)
             ? G.Length
             : Term();
}

static bool saysEllipsis(const Stmt *S) {
  const auto *Text = dyn_cast_or_null<StringLiteral>(S);
  return Text ? Text->getBytes().contains("...")
              : S && llvm::any_of(S->children(), saysEllipsis);
}

/// A preview, the x, y and z of a record, or rows that a kernel spaced out.
static bool skipsOnPurpose(const HostRun &Host, const GroupedRead &G) {
  const auto Spaces = [&](const Access &A) {
    return A.writes() &&
           llvm::any_of(rowMajorFormsIn(A.Offset), [&](const RowMajor &F) {
             return F.Pitch.constant() == G.Stride &&
                    !F.Pitch.mentions(trait::Extent);
           });
  };
  return G.Width == 3 || saysEllipsis(G.In->Statement) ||
         llvm::any_of(Host.Launches, [&](const Launch &L) {
           return L.Run && llvm::any_of(L.Run->Accesses, Spaces);
         });
}

/// Whether another loop of the same stride reads what lies between the groups.
static bool isReadElsewhere(const HostRun &Host, const GroupedRead &G) {
  return llvm::any_of(Host.Accesses, [&](const Access &A) {
    if (A.Buffer != G.First->Buffer || A.writes() || !A.Within ||
        A.isInside(*G.In))
      return false;
    const sym::Polynomial Form = sym::Polynomial::of(A.Offset);
    return Form.coefficientOf(A.Within->Counter).constant() ==
               G.Stride * A.Size &&
           Form.constantPart() % (G.Stride * A.Size) >= G.Width * A.Size;
  });
}

static Fix fixFor(const CheckContext &C, const HostRun &Host,
                  const GroupedRead &G, Term Length) {
  Edits Change = C.edits();
  const Induction &I = *G.Variable;
  const std::string Width = sym::toString(G.Width);
  Change.require(I.Step.constant() == G.Stride && G.Test.Strict);
  // The width goes in as a number, so no caller may have a say in it.
  const auto Varies = [&](Term T) {
    return dependsOnCaller(T, G.In->Statement);
  };
  Change.require(!Varies(I.Step) && !Varies(G.Last->Offset));
  for (const LoopSummary *Inner = G.Last->Within; Inner != G.In;
       Inner = Inner->Parent)
    Change.require(!Varies(Inner->Test));
  // Another subscript may count on the variable numbering the groups.
  Change.require(llvm::none_of(Host.Accesses, [&](const Access &A) {
    return A.Buffer != G.First->Buffer &&
           sym::contains(A.Offset, G.In->Counter);
  }));
  if (!(Length % Length.context().integer(G.Width)).isFalse() ||
      Varies(G.Test.Bound))
    Change.insertAfter(writtenAs(C.units(), G.Test.Index),
                       " + " + sym::toString(G.Width - 1));
  const Expr *Update = writtenAs(C.units(), I.Update);
  if (isa_and_present<UnaryOperator>(Update))
    Change.replace(Update, I.Variable->Name + " += " + Width);
  else if (G.Stride != G.Width)
    Change.replace(writtenAs(C.units(), I.Step), Width);

  const Expr *Bound = writtenAs(C.units(), G.Test.Bound);
  const auto *Division =
      Bound ? dyn_cast<BinaryOperator>(Bound->IgnoreParenImpCasts()) : nullptr;
  if (sym::sameValue(G.Test.limit(), Length))
    return Change.take();
  if (Division && Division->getOpcode() == BO_Div)
    return Change.require(Division->getRHS()->isEvaluatable(C.ast()))
        .removeOperand(Division, /*Right=*/true)
        .take();
  return Change.require(!Varies(G.Test.Bound))
      .replace(Bound, Change.operand(Bound) + " * " + Width)
      .take();
}

static void checkGroup(CheckContext &C, const HostRun &Host,
                       const GroupedRead &G) {
  if (!G.Printed && G.Width < MinTellingWidth)
    return;
  const Term Counted = lengthBehindBound(G);
  const bool SpansAll = G.Length && sym::sameValue(G.Test.limit(), G.Length) &&
                        G.Variable->Step.constant() == G.Stride;
  const Term Length = Counted ? Counted : G.Length;
  const bool StopsShort = Counted && G.Stride <= G.Width;
  const bool Skips =
      SpansAll && G.Printed && G.Stride > G.Width &&
      G.Stride <= G.Width * MaxGroupsPerStep &&
      !C.excuses("the loop skips on purpose",
                 skipsOnPurpose(Host, G) || isReadElsewhere(Host, G));
  const bool RunsOver = SpansAll && G.Printed && G.Stride < G.Width;
  if (!StopsShort && !Skips && !RunsOver)
    return;

  const Term End = (G.In->Trips - 1) * G.Stride + G.Width;
  // A tail that is shorter than a group may be left out on purpose.
  const Term Fault =
      StopsShort ? End + (G.Stride == G.Width ? G.Width - 1 : 0) < Length
      : RunsOver ? G.Last->When && outOfBounds(*G.Last)
                 : Length > G.Width;
  std::optional<Witness> W =
      C.prover(nullptr).find(G.First->When, Fault && G.In->Trips > 1);
  if (!W)
    return;
  W = C.natural(*W);
  const Int Last = W->valueOf(End) - 1;
  W->Reached = Skips ? G.Width : Last;
  std::string Result;
  if (StopsShort)
    Result = formatv("it reaches only {0} of {1}",
                     std::min(Last + 1, W->valueOf(G.In->Trips) * G.Width),
                     countOf(W->valueOf(Length), "element"));
  else if (Skips)
    Result = formatv("it skips elements {0} to {1} of every {2}", G.Width,
                     G.Stride - 1, G.Stride);
  else
    Result = formatv("it repeats them and reads element {0} of {1}", Last,
                     W->valueOf(Length));

  Finding &F =
      C.report(EvidenceRule::GroupedLoop, G.In->Statement->getBeginLoc(),
               formatv("the loop {0} {1} elements at a time but steps by {2} "
                       "up to {3}, so {4}",
                       G.Printed ? "prints" : "reads", G.Width, G.Stride,
                       C.quote(G.Test.Bound), Result),
               *W);
  F.Host = &Host;
  F.Edits = fixFor(C, Host, G, Length);
  F.OnHost = {.Width = G.Width, .Elements = Length.constant().value_or(0)};
  F.OnHost.of(HostClaim::Skips).loop(*G.In);
  for (const Access &A : Host.Accesses)
    if (A.Buffer == G.First->Buffer && !A.writes() && A.isInside(*G.In))
      F.OnHost.access(&A);
  F.note(G.First->At->getBeginLoc(),
         "each group starts at " + C.quote(G.First->At));
  F.advise(F.Where,
           formatv("step by {0}, up to the number of elements", G.Width));
}

/// The host and a kernel agree on the shape of a matrix, but not on its layout.
static void checkLayout(CheckContext &C, const HostRun &Host,
                        const Matrix &Mine) {
  const Access &A = *Mine.Through;
  SmallVector<Matrix> Theirs;
  SmallVector<const Launch *> LaunchedBy;
  for (const Launch &L : Host.Launches)
    if (L.Run) {
      Prover P = C.prover(L.Run);
      llvm::append_range(Theirs, deviceMatricesOf(*L.Run, P, A.Buffer));
      LaunchedBy.resize(Theirs.size(), &L);
    }
  const bool RowsOverlap = Mine.Columns > Mine.Pitch;
  const auto Agrees = [&](const Matrix &M) {
    return !RowsOverlap && (M.Pitch == Mine.Pitch || M.Through->Size != A.Size);
  };
  const auto *Other = llvm::find_if(Theirs, [&](const Matrix &M) {
    if (RowsOverlap)
      return M.Columns <= M.Pitch && std::minmax(M.Rows, M.Columns) ==
                                         std::minmax(Mine.Rows, Mine.Columns);
    return M.Columns <= M.Pitch && M.Rows == Mine.Rows &&
           M.Through->writes() != A.writes() &&
           (Mine.Columns == Mine.Pitch || Mine.Columns == M.Columns);
  });
  if (Mine.Rows < 2 || Other == Theirs.end() || llvm::any_of(Theirs, Agrees))
    return;
  const std::optional<Witness> W =
      C.prover(nullptr).find(A.When, A.Offset >= Mine.Pitch * A.Size);
  if (!W)
    return;
  Finding &F = C.report(
      EvidenceRule::EveryInput, A.At->getBeginLoc(),
      RowsOverlap
          ? formatv(
                "{0} runs {1} columns into rows of {2}, so the rows overlap",
                C.quote(A.At), Mine.Columns, Mine.Pitch)
                .str()
          : formatv("{0} puts the {1} rows {2} elements apart, but the kernel "
                    "puts them {3} apart",
                    C.quote(A.At), Mine.Rows, Mine.Pitch, Other->Pitch)
                .str(),
      *W);
  F.Host = &Host;
  F.OnHost.Overlaps = RowsOverlap;
  F.OnHost.of(HostClaim::Layout).loop(*A.Within->Parent).access(&A);
  if (!RowsOverlap)
    F.OnHost.call(*LaunchedBy[Other - Theirs.begin()]).access(Other->Through);
  F.note(Other->Through->At->getBeginLoc(),
         formatv("the kernel has {0} rows of {1} here", Other->Rows,
                 Other->Columns));
  F.advise(F.Where,
           formatv("put the rows {0} elements apart here too", Other->Pitch));
}

void checkLoopStride(CheckContext &C) {
  for (const HostRun &Host : C.model().hostRuns()) {
    for (const GroupedRead &G : groupedReadsOf(Host))
      checkGroup(C, Host, G);
    for (const Access &A : Host.Accesses)
      if (const std::optional<Matrix> Shape = hostMatrixOf(A))
        checkLayout(C, Host, *Shape);
  }
}

} // namespace cudatidy
