// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "LargeInputs.h"
#include "cuda-tidy/Evidence/Loads.h"
#include "cuda-tidy/Evidence/Realism.h"
#include "cuda-tidy/Trace/Limits.h"

using namespace clang;

namespace cudatidy {

/// A size this close to the top of its type is not tried: nearly all code fails
/// there, on its own rounding.
constexpr Int Margin = Int(1) << 24;
/// The blocks of a grid that is not seen, unless a 64-bit variable shows that
/// it may be huge. A loop over such a grid steps by no more than the margin.
constexpr Int UsualGrid = Int(1) << 14;

static Term staysBelowMargin(Term Size) {
  const sym::Type Type = Size.type();
  return Size <=
         std::min(Type.max() - (Type.Bits < 32 ? 0 : Margin), CardBytes);
}

/// Sizes that the host gets through to the kernel.
static Term plausible(const DeviceRun *Run, const NarrowOperation &N,
                      Term Query) {
  Term Limits = Query.context().boolean(true);
  for (const Term Size : sym::symbolsOf(Query, trait::Input))
    if (Size.type().isInteger())
      Limits = Limits && Size >= 1 && staysBelowMargin(Size);
  if (!Run)
    return Limits;
  for (const Argument &A : Run->Arguments) {
    const Term Given = A.Given.Number;
    if (Given.dependsOn(trait::Unknown) || !sym::contains(Query, Given))
      continue;
    for (const NarrowOperation &Earlier : narrowsIn(Given))
      Limits =
          Limits && Earlier.Exact <= Earlier.Operation.type().max() - Margin;
  }
  for (const Term Extent : Run->GridDim) {
    for (const NarrowOperation &Earlier : narrowsIn(Extent))
      Limits = Limits && ~overflows(Earlier);
    const bool IsUnseen = Extent.dependsOn(trait::UnknownExtent) ||
                          (N.Action == NarrowOperation::Step &&
                           sym::core(Extent.plain()).is(Op::Symbol));
    if (IsUnseen && !isa_and_present<CastExpr>(N.Widening))
      Limits = Limits && Extent <= (N.Action == NarrowOperation::Step
                                        ? UsualGrid
                                        : UsualGrid * WarpSize);
  }
  return Limits;
}

std::optional<Witness> findLargeInput(const DeviceRun *Run, Prover &P,
                                      const NarrowOperation &N, Term When) {
  const Term Fault = overflows(N);
  const Term Everything = When && Fault && (Run ? Run->threadExists() : Fault);
  const Term Reach = When && plausible(Run, N, Everything);
  const Int Top = N.Operation.type().max();
  if (P.rangeOf(N.Exact, Reach).High <= Top)
    return std::nullopt;

  const WitnessChoices Allowed{unknownsOf(Fault), /*AnySize=*/true};
  SmallVector<std::pair<Term, sym::Interval>> Sizes;
  const sym::TermSet Inputs = sym::symbolsOf(Everything, trait::Free);
  for (const Term Size :
       llvm::concat<const Term>(Inputs.getArrayRef(), ArrayRef(Allowed.Chosen)))
    if (Size.type().isInteger())
      Sizes.emplace_back(Size, P.rangeOf(Size, Reach));
  const auto Pinned = [&](Int Value) {
    Term Result = Reach;
    for (const auto &[Size, Range] : Sizes) {
      // The grid follows from the data, and a block is 256 threads or fewer.
      const Int Wanted = Run && Range.High <= MaxBlockThreads &&
                                 sym::contains(Run->BlockDim[0], Size)
                             ? 256
                             : Value;
      const bool IsHeight =
          Run &&
          llvm::any_of(llvm::drop_begin(Run->BlockDim), [&](Term Extent) {
            return sym::core(Extent.plain()) == Size;
          });
      Result = Result &&
               sym::equal(Size, std::clamp(IsHeight ? 1 : Wanted, Range.Low,
                                           std::max(Range.Low, Range.High)));
    }
    return Result;
  };
  constexpr unsigned MaxFailures = 3;
  unsigned Failures = 0;
  const auto Overflows = [&](Int Value) {
    if (P.rangeOf(N.Exact, Pinned(Value)).High <= Top)
      return false;
    const bool Does = P.admits(Pinned(Value) && Fault, /*AnySize=*/true);
    Failures += !Does;
    return Does;
  };
  Int High = 4;
  while (!Overflows(High)) {
    // The code may not take equal sizes.
    if (Failures == MaxFailures || High >= CardBytes)
      return P.find(Reach, Fault, Allowed);
    High *= 2;
  }
  for (Int Low = High / 2; Low + 1 < High;) {
    const Int Middle = (Low + High) / 2;
    (Overflows(Middle) ? High : Low) = Middle;
  }
  return P.find(Pinned(High), Fault, Allowed);
}

} // namespace cudatidy
