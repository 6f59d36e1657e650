// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Evidence/Realism.h"
#include "cuda-tidy/Symbolic/Polynomial.h"

namespace cudatidy {

Int idealValue(const Witness &W, Term T) {
  return W.valueOf(sym::Polynomial::of(T).toTerm(T.context()));
}

bool fitsOnCard(const Witness &W, const Launch &L, Int Least) {
  llvm::SmallDenseSet<const Region *> Buffers;
  Int Bytes = 0;
  for (const Argument &A : L.Arguments)
    if (const Region *Buffer = A.Given.Base;
        Buffer && Buffer->Bytes && !Buffer->Bytes.dependsOn(trait::Unknown) &&
        Buffers.insert(Buffer).second)
      Bytes += idealValue(W, Buffer->Bytes);

  // The elements of a tensor take two bytes or more.
  Int Data = 2;
  for (const Term Size :
       sym::symbolsOf(L.Grid[0] + L.Grid[1] + L.Grid[2], trait::Input))
    if (Size.type().isInteger() && !Size.mentions(trait::Card) &&
        Data <= CardBytes)
      Data *= std::max(W.valueOf(Size), Least);
  return std::max(Bytes, Data) <= CardBytes;
}

bool stretchesOneSide(const Witness &W, llvm::ArrayRef<Argument> Arguments) {
  constexpr Int Long = Int(1) << 29;
  constexpr size_t MaxFlatSizes = 2;
  sym::TermSet Sizes;
  for (const Argument &A : Arguments)
    if (A.Type->isIntegerType() && !A.Type->isBooleanType())
      Sizes.set_union(sym::symbolsOf(A.Given.Number, trait::Input));
  return Sizes.size() > MaxFlatSizes && llvm::any_of(W.Inputs, [&](Term Size) {
           return W.valueOf(Size) >= Long;
         });
}

} // namespace cudatidy
