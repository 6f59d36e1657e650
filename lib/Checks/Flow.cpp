// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Flow.h"

using namespace clang;

namespace cudatidy {

Term sourceIn(Term Root, llvm::function_ref<bool(Term)> IsSource,
              llvm::function_ref<std::optional<bool>(Term)> Decide) {
  llvm::SmallDenseMap<Term, Term, 16> Known;
  const auto Find = [&](const auto &Self, Term T) -> Term {
    if (!T.mentions(trait::Unknown))
      return {};
    if (const auto Earlier = Known.find(T); Earlier != Known.end())
      return Earlier->second;
    const auto InBoth = [&](Term A, Term B) {
      return Self(Self, B) ? Self(Self, A) : Term();
    };
    Term Found;
    if (IsSource(T)) {
      Found = T;
    } else if (T.is(Op::And) || T.is(Op::Or)) {
      Found = InBoth(T[0], T[1]);
    } else if (!T.is(Op::Select)) {
      for (const Term Operand : T.operands())
        Found = Found ? Found : Self(Self, Operand);
    } else if (const auto Holds = Decide ? Decide(T[0]) : std::nullopt) {
      Found = Self(Self, T[*Holds ? 1 : 2]);
    } else {
      Found = Self(Self, T[0]);
      Found = Found ? Found : InBoth(T[1], T[2]);
    }
    return Known[T] = Found;
  };
  return Root ? Find(Find, Root.plain()) : Term();
}

bool needs(Term T, Term Source) {
  return static_cast<bool>(
      sourceIn(T, [&](Term Part) { return Part == Source.plain(); }));
}

/// Whether \p Later happens whenever \p Earlier has.
static bool alwaysFollows(const Event &Later, const Event &Earlier) {
  const SmallVector<Term> Holds = sym::conjunctsOf(Earlier.When.plain());
  return Later.Time > Earlier.Time &&
         llvm::all_of(sym::conjunctsOf(Later.When.plain()),
                      [&](Term T) { return llvm::is_contained(Holds, T); });
}

bool isUsed(const DeviceRun &Run, const Access &Read) {
  if (Read.Action == Access::Atomic)
    return !Read.Update.OnlyStores;
  if (!Read.Datum)
    return false;
  for (const LoopSummary *Loop = Read.Within; Loop; Loop = Loop->Parent)
    for (const CarriedVariable &Sum : Loop->Carried)
      if (needs(Sum.Next, Read.Datum) && needs(Sum.Next, Sum.Current.Number))
        return true;
  return llvm::any_of(Run.Accesses, [&](const Access &A) {
    const bool IsResult =
        A.writes() && (A.Buffer->isGridWide() || A.Buffer == Read.Buffer);
    return A.Time > Read.Time &&
           ((IsResult && (needs(A.Datum, Read.Datum) ||
                          needs(A.Update.Operand, Read.Datum))) ||
            needs(A.Offset, Read.Datum)) &&
           alwaysFollows(A, Read);
  });
}

} // namespace cudatidy
