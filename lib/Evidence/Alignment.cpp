// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Makes a witness keep the kernel's vector accesses aligned. With other sizes,
/// the kernel would fault before it got to what the witness is about.

#include "cuda-tidy/Evidence/Prover.h"
#include "cuda-tidy/Symbolic/Polynomial.h"

namespace cudatidy {

/// Whether \p A is aligned once each input is a multiple of its factor.
static bool isAligned(const Access &A,
                      const llvm::MapVector<Term, Int> &Factors) {
  sym::Substitution Scaled;
  for (const auto &[Input, Factor] : Factors)
    Scaled[Input] = Input.context().cast(Input * Factor, Input.type());
  return sym::Polynomial::of(sym::substitute(A.Offset.plain(), Scaled))
      .dividedBy(sym::Polynomial(A.Alignment))
      .has_value();
}

/// That the inputs are multiples of as little as it takes.
static Term alignedInputsOf(const DeviceRun &Run) {
  constexpr int64_t NarrowestVector = 8;
  Term All = Run.terms().boolean(true);
  sym::TermSet Seen;
  for (const Access &A : Run.Accesses) {
    if (A.Alignment < NarrowestVector || !A.Offset.dependsOn(trait::Input) ||
        !Seen.insert(A.Offset.plain()) || isAligned(A, {}))
      continue;
    llvm::MapVector<Term, Int> Factors;
    for (const Term Input : sym::symbolsOf(A.Offset, trait::Input))
      if (Input.type().isInteger())
        Factors[Input] = A.Alignment;
    if (!isAligned(A, Factors))
      continue;
    for (auto &[Input, Factor] : Factors) {
      do
        Factor /= 2;
      while (Factor > 0 && isAligned(A, Factors));
      Factor = std::max<Int>(2 * Factor, 1);
      if (Factor > 1)
        All = All &&
              sym::equal(Input % Input.context().integer(Factor, Input.type()),
                         0);
    }
  }
  return All;
}

Witness Prover::aligned(Witness W) {
  if (!Run || W.Answers->Allowed.AnySign)
    return W;
  if (!AlignedInputs)
    AlignedInputs = alignedInputsOf(*Run);
  if (AlignedInputs.isTrue() || W.valueOf(AlignedInputs))
    return W;
  Question Q = *W.Answers;
  Q.Query = Q.Query && AlignedInputs && factsAbout(AlignedInputs);
  for (const Term Input : sym::symbolsOf(AlignedInputs, trait::Input))
    Q.Query = Q.Query && Input > 0;
  const Term Query = Q.Query;
  const int64_t Unspent = Solver.Allowance;
  sym::Answer Found = Solver.attempt(Query, sym::Effort::Linear);
  const std::optional<Witness> Better =
      Found.isSatisfiable() ? polish(std::make_shared<Question>(std::move(Q)),
                                     Query, std::move(Found.Values))
                            : std::nullopt;
  Solver.Allowance = Unspent;
  return Better.value_or(W);
}

} // namespace cudatidy
