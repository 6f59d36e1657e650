// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "BlockShape.h"
#include "cuda-tidy/Symbolic/Polynomial.h"
#include "cuda-tidy/Symbolic/Walk.h"
#include <set>

namespace cudatidy {

/// `y * 4 + x` is written for four threads along x.
static Term blockFitsPitches(const DeviceRun &Run, const Access &A) {
  const sym::Polynomial Form = sym::Polynomial::of(A.Offset);
  Term Fits = Run.terms().boolean(true);
  for (const unsigned Axis : {0, 1}) {
    const Int
        Step = Form.coefficientOf(Run.ThreadIdx[Axis]).constant().value_or(0),
        Pitch =
            Form.coefficientOf(Run.ThreadIdx[Axis + 1]).constant().value_or(0);
    if (Step > 0 && Pitch >= 2 * Step)
      Fits = Fits && Run.BlockDim[Axis] <= Pitch / Step;
  }
  return Fits;
}

/// `row = y + l` in a loop that steps `l` by 4 is written for four threads
/// along y, also where the row wraps round.
static Term blockFitsLoopSteps(const DeviceRun &Run, const Access &A) {
  Term Fits = Run.terms().boolean(true);
  llvm::SmallVector<Term> Indices{A.Offset};
  for (const Term Atom : sym::Polynomial::of(A.Offset).atoms(trait::ThreadIdx))
    if (Atom.is(Op::Rem))
      Indices.push_back(Atom[0]);
  for (const Term Index : Indices) {
    const sym::Polynomial Form = sym::Polynomial::of(Index);
    for (const LoopSummary *L = A.Within; L; L = L->Parent)
      for (const unsigned Axis : EveryAxis)
        if (const auto Threads =
                Form.coefficientOf(L->Counter)
                    .dividedBy(Form.coefficientOf(Run.ThreadIdx[Axis]));
            Threads && Threads->constant() >= 2)
          Fits = Fits && Run.BlockDim[Axis] <= Threads->constantPart();
  }
  return Fits;
}

/// `if (x == 15)`, beside `if (x == 0)`, picks the far edge of a tile.
static Term blockEndsAtEdges(const DeviceRun &Run) {
  Term Fits = Run.terms().boolean(true);
  if (!(Run.Reads & Run.ThreadIdx[1].traits()))
    return Fits;
  for (const unsigned Axis : EveryAxis) {
    std::set<Int> Picked;
    for (const Access &A : Run.Accesses)
      for (const Term Test : sym::conjunctsOf(A.When.plain()))
        for (const unsigned Side : {0, 1})
          if (Test.is(Op::Equal) && Test[Side].constant() &&
              sym::core(Test[1 - Side]) == Run.ThreadIdx[Axis])
            Picked.insert(*Test[Side].constant());
    if (Picked.size() == 2 && *Picked.begin() == 0 && *Picked.rbegin() > 1 &&
        llvm::isMask_64(*Picked.rbegin()))
      Fits = Fits && Run.BlockDim[Axis] <= *Picked.rbegin() + 1;
  }
  return Fits;
}

Term blockIsAccepted(const DeviceRun &Run) {
  Term Accepted = Run.terms().boolean(true);
  if (Run.Accesses.empty())
    return Accepted;
  for (const Term Test : sym::conjunctsOf(Run.Accesses.front().When))
    if (Test.mentions(trait::BlockDim) && Test.dependsOn(trait::Free) &&
        !Test.mentions(trait::Varying | trait::Unknown |
                       trait::KernelArgument) &&
        llvm::all_of(Run.Accesses, [&](const Access &A) {
          return llvm::is_contained(sym::conjunctsOf(A.When.plain()),
                                    Test.plain());
        }))
      Accepted = Accepted && Test;
  return Accepted;
}

Term blockSuitsCode(const DeviceRun &Run) {
  if (!Run.blockSize().dependsOn(trait::UnknownExtent))
    return Run.terms().boolean(true);
  sym::Substitution First, Last;
  for (const unsigned Axis : EveryAxis) {
    First[Run.ThreadIdx[Axis]] = Run.terms().integer(0);
    Last[Run.ThreadIdx[Axis]] = Run.BlockDim[Axis] - 1;
  }
  Term Fits = blockEndsAtEdges(Run);
  for (const Access &A : Run.Accesses) {
    // A guard on the global index lets the whole of the first block through.
    const auto PicksThreads = [](Term Test) {
      return Test.dependsOn(trait::ThreadIdx) &&
             !Test.dependsOn(trait::BlockIdx);
    };
    if (!A.Offset.dependsOn(trait::ThreadIdx) ||
        llvm::any_of(sym::conjunctsOf(A.When.plain()), PicksThreads))
      continue;
    if (A.writes() || A.Buffer->isGridWide())
      Fits = Fits && blockFitsPitches(Run, A);
    if (A.writes())
      Fits = Fits && blockFitsLoopSteps(Run, A);
    if (A.Buffer->Space == Region::Shared && A.Buffer->Bytes &&
        !A.Offset.dependsOn(trait::Unknown | trait::Input | trait::Counter |
                            trait::BlockIdx))
      // What fails in any block says nothing about the block.
      if (const Term Inside = A.Offset.plain() + A.Size <= A.Buffer->Bytes;
          !sym::substitute(Inside, First).isFalse())
        Fits = Fits && sym::substitute(Inside, Last);
  }
  return Fits.plain();
}

} // namespace cudatidy
