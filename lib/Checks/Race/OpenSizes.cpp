// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "OpenSizes.h"
#include "cuda-tidy/Checks/Geometry.h"
#include "cuda-tidy/Evidence/Samples.h"

namespace cudatidy {

/// How far beyond the least that reaches both accesses a size may go.
constexpr Int Slack = 2;
/// A pitch that nothing bounds is taken to be above this, and so longer than
/// the few columns of a least witness.
constexpr Int LeastPitch = 101;

/// The numbers in \p T that the host leaves open.
static llvm::SmallVector<Term> sizesIn(const ThreadPair &Threads, Term T) {
  llvm::SmallVector<Term> Sizes;
  for (const Term V : sym::variablesOf(T))
    if (V.type().isInteger() && (V.is(Op::Symbol) ? V.mentions(trait::Free)
                                                  : Threads.Data.isFromHost(V)))
      Sizes.push_back(V);
  return Sizes;
}

/// The inputs in \p T that are multiplied or divided by something that is not
/// constant.
static sym::TermSet factorsIn(Term T) {
  sym::TermSet Factors;
  sym::walk(T.plain(), [&](Term Part) {
    if (llvm::is_contained({Op::Mul, Op::Div, Op::Rem}, Part.op()) &&
        !Part[1].constant() && (!Part.is(Op::Mul) || !Part[0].constant()))
      for (const Term Input : sym::variablesOf(Part))
        if (Input.is(Op::Symbol) && Input.mentions(trait::Input) &&
            Input.type().isInteger())
          Factors.insert(Input);
    return !Part.isVariable() && Part.mentions(trait::Input);
  });
  return Factors;
}

/// Whether the host holds \p Size equal to a product of others.
static bool isDerived(const DeviceRun &Run, Term Size) {
  return llvm::any_of(sym::conjunctsOf(Run.Facts), [&](Term Fact) {
    return Fact.is(Op::Equal) &&
           llvm::any_of(std::array{0, 1}, [&](unsigned Side) {
             return sym::core(Fact[Side]) == Size &&
                    sym::core(Fact[1 - Side]).is(Op::Mul);
           });
  });
}

static bool holdsForAllSizes(ThreadPair &Threads, Prover &P,
                             const AccessPair &C) {
  const DeviceRun &Run = Threads.Run;
  const Term Both = C.Earlier->Offset + C.Later->Offset;
  Samples Sizes(Run, P, sizesIn(Threads, Both), Both);
  const auto Shows = [&](Term Pins) {
    return Threads.admits(Pins && C.Reach && C.Fault);
  };
  // Sizes that only multiply into a bound would leave the question nonlinear.
  Term Equal = Sizes.equal();
  for (const Term Size : factorsIn(C.Reach && Run.threadExists()))
    if (const Term Tried = Equal && sym::equal(Size, 64);
        !sym::contains(Equal, Size) && !isDerived(Run, Size) &&
        !Threads.rulesOut(Tried && C.Reach))
      Equal = Tried;
  return Shows(Equal) &&
         !P.excuses(
             "some sizes avoid it",
             !Sizes.allUneven(
                 [&](Term Pins) { return Threads.admits(Pins && C.Reach); },
                 Shows));
}

/// The value at which \p Size fills a block, if the grid is rounded up from it.
/// The code then expects at least that much. Otherwise 0.
static Int fillsOneBlock(const DeviceRun &Run, Term Size) {
  for (const Term Extent : Run.GridDim)
    if (const std::optional<Quotient> Q = quotientOf(Extent);
        Q && Q->Rounds == Quotient::Up && sym::sameValue(Q->Elements, Size))
      return Q->PerBlock.constant().value_or(0);
  return 0;
}

/// Holds the sizes near the least with which both accesses happen. A race that
/// needs more may need more than the kernel was written for. Null if there are
/// no such sizes.
static Term leastSizes(ThreadPair &Threads, const AccessPair &C) {
  const DeviceRun &Run = Threads.Run;
  const Term Always = Run.terms().boolean(true);
  llvm::SmallVector<Term> Reaching =
      sizesIn(Threads, C.Reach && Run.threadExists());
  // The length of a loop that data decides is a size too.
  for (const LoopSummary &L : Run.Loops)
    if (L.Test && L.Test.dependsOn(trait::Unknown))
      for (const Term Counter : {L.Counter, Threads.second(L.Counter)})
        if (sym::contains(C.Fault, Counter))
          Reaching.push_back(Counter);
  Term Limits = Run.BlockSuitsCode;
  llvm::SmallVector<Term> Pitches = sizesIn(Threads, C.Fault);
  llvm::erase_if(Pitches,
                 [&](Term Size) { return llvm::is_contained(Reaching, Size); });
  const auto WithPitchesAbove = [&](Int Least) {
    return Limits &&
           pitchesAbove(Least, Pitches, C.Fault,
                        C.Earlier->Offset - Threads.second(C.Later->Offset));
  };
  Int Largest = LeastPitch;
  if (Reaching.empty())
    return WithPitchesAbove(Largest);
  if (!Run.BlockDim[0].constant() &&
      llvm::any_of(Run.Barriers,
                   [](const Barrier &B) { return B.Joins == Barrier::Tile; }))
    Limits = Limits &&
             sym::equal(Run.BlockDim[0] % Run.terms().integer(WarpSize), 0);
  // A block that is not seen, and has rows, may be meant to be square.
  if (Run.BlockDim[1].dependsOn(trait::Free) &&
      Run.BlockDim[0].dependsOn(trait::Free) &&
      Run.Reads & Run.ThreadIdx[1].traits() &&
      !Threads.rulesOut(Run.BlockDim[1] > 1))
    Limits = Limits && sym::equal(Run.BlockDim[0], Run.BlockDim[1]);
  const std::optional<Witness> Least =
      Threads.find(C.Reach && Limits, Always, C.Allowed);
  if (!Least)
    return {};
  for (const Term Size : Reaching) {
    if (isDerived(Run, Size))
      continue;
    // A longer row would need a longer pitch.
    const Int Expected = Pitches.empty() ? fillsOneBlock(Run, Size) : 0;
    Limits = Limits && Size <= std::max(Least->valueOf(Size) + Slack, Expected);
    Largest = std::max(Largest, Least->valueOf(Size) + Slack);
  }
  return WithPitchesAbove(Largest);
}

static Term smallSizes(const ThreadPair &Threads, const AccessPair &C) {
  const DeviceRun &Run = Threads.Run;
  Term Pins = Run.BlockSuitsCode;
  for (const Term Size : sizesIn(Threads, C.Reach && Run.threadExists()))
    if (!isDerived(Run, Size) && !sym::contains(Run.blockSize(), Size))
      Pins = Pins && sym::equal(Size, 1 + Slack);
  return Pins;
}

std::optional<Witness> findAtEverySize(ThreadPair &Threads, Prover &P,
                                       const AccessPair &C) {
  if (!holdsForAllSizes(Threads, P, C))
    return std::nullopt;
  const Term Limits = leastSizes(Threads, C);
  std::optional<Witness> Least =
      Limits ? Threads.find(C.Reach && Limits, C.Fault, C.Allowed)
             : std::nullopt;
  // The sizes have no part in the addresses, and only make the question hard.
  if (!Least && P.gaveUp() && !C.Fault.dependsOn(trait::Free | trait::Unknown))
    Least = Threads.find(C.Reach && smallSizes(Threads, C), C.Fault, C.Allowed);
  P.excuses("it needs larger sizes than the code shows", !Least);
  if (!Least || Least->Inputs.empty() || C.Fault.dependsOn(trait::Input))
    return Least;
  // The sizes only let the threads in, so the same threads race at larger ones.
  Term Same = C.Reach;
  for (const auto &[Variable, Value] : Least->Values)
    if (Variable.is(Op::Symbol) && !Variable.mentions(trait::Input))
      Same = Same && sym::equal(Variable, Value);
  const std::optional<Witness> Freed = Threads.find(Same, C.Fault, C.Allowed);
  return Freed ? Freed : Least;
}

} // namespace cudatidy
