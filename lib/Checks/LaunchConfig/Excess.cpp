// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Excess.h"
#include "cuda-tidy/Evidence/Realism.h"
#include "cuda-tidy/Trace/Limits.h"

namespace cudatidy {

/// What the other extents of a tensor are taken to be at least.
constexpr Int ModestSize = 32;
/// A row that fills a block, and the longest side that is tried.
constexpr Int LongRow = 256, LargestSize = Int(1) << 30;

std::optional<Witness> findExcess(Prover &P, const Launch &L, Term Amount,
                                  Term Limit) {
  const Term Always = Amount.context().boolean(true), Fault = Amount > Limit;
  std::optional<Witness> W = P.find(Always, Fault);
  if (Limit.constant() != MaxGridExtent[1] || !Fault.dependsOn(trait::Input))
    return W;
  const auto Stands = [&] {
    return W && !P.excuses("the input would not fit on a card",
                           !fitsOnCard(*W, L, ModestSize));
  };
  if (Stands())
    return W;

  // That search keeps all sizes small enough for their products. One may be
  // large if the rest are not.
  const sym::TermSet Sizes = sym::symbolsOf(Fault.plain(), trait::Input);
  const Term All = L.Grid[0] + L.Grid[1] + L.Grid[2];
  for (const Term Large : Sizes)
    for (const Int Other : {Int(1), LongRow}) {
      Term Pins = Always;
      for (const Term Size : sym::symbolsOf(All.plain(), trait::Input))
        if (Size.type().isInteger())
          Pins = Pins &&
                 (Size == Large
                      ? Term(Size >= 1 && Size <= LargestSize)
                      : sym::equal(Size, Sizes.contains(Size) ? Other : 1));
      P.nextCandidate();
      W = P.find(Pins, Fault, {.AnySize = true});
      if (Stands())
        return W;
    }
  return std::nullopt;
}

} // namespace cudatidy
