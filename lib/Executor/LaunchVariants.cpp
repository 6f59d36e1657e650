// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "LaunchVariants.h"
#include "cuda-tidy/Symbolic/Ranges.h"

namespace cudatidy {

/// The opaque tests by which one launch is split.
constexpr unsigned MaxSplits = 2;

static Term shapeOf(const Launch &L) {
  Term All = L.Grid[0];
  for (const Term Extent : llvm::concat<const Term>(L.Grid, L.Block))
    All = All + Extent;
  return All.plain();
}

/// The conditions that select a part of the shape of \p L, outermost first.
static sym::TermSet testsIn(const Launch &L) {
  sym::TermSet Tests;
  sym::walk(shapeOf(L), [&](Term T) {
    if (T.is(Op::Select))
      Tests.insert(T[0]);
    return !T.isVariable();
  });
  return Tests;
}

static Launch withOutcomes(Launch L, const sym::Substitution &Outcomes) {
  sym::Substitution Done;
  for (Term &T : llvm::concat<Term>(L.Grid, L.Block, L.RequestedBlock))
    T = sym::substitute(T, Outcomes, Done);
  L.SharedBytes = sym::substitute(L.SharedBytes, Outcomes, Done);
  for (Argument &A : L.Arguments)
    A.Given.Number = sym::substitute(A.Given.Number, Outcomes, Done);
  return L;
}

static Launch assuming(const Launch &L, Term Test, bool Holds) {
  const sym::Substitution Outcome{{Test, Test.context().boolean(Holds)}};
  Launch Result = withOutcomes(L, Outcome);
  Result.When = sym::substitute(L.When, Outcome) && (Holds ? Test : ~Test);
  return Result;
}

static Launch withDecidedTests(const Launch &L) {
  const sym::TermSet Tests = testsIn(L);
  if (Tests.empty())
    return L;
  sym::Ranges Known(L.When);
  sym::Substitution Outcomes;
  for (const Term Test : Tests)
    if (const sym::Interval Range = Known.of(Test); Range.Low == Range.High)
      Outcomes[Test] = Test.context().boolean(Range.Low != 0);
  return Outcomes.empty() ? L : withOutcomes(L, Outcomes);
}

/// `version >= 700` may ask about the card, for which the kernel was compiled
/// too. Its outcomes are not independent of the kernel's constants.
static bool isVersionTest(Term Test) {
  return static_cast<bool>(
      sym::findIn(Test, [](Term T) { return T.is(Op::Less); }));
}

static Term opaqueTestIn(const Launch &L) {
  for (const Term Choice : testsIn(L))
    for (const Term Test : sym::conjunctsOf(Choice))
      if (Test.mentions(trait::Opaque | trait::Loaded) &&
          !Test.mentions(trait::Free | trait::Counter | trait::GaveUp) &&
          !isVersionTest(Test))
        return (Test.is(Op::Not) ? Test[0] : Test).plain();
  return {};
}

/// Returns nothing if no variant shows the shape.
static llvm::SmallVector<Launch, 1> split(const Launch &L, unsigned Splits) {
  if (!shapeOf(L).mentions(trait::Unknown))
    return {L};
  const Term Test = Splits > 0 ? opaqueTestIn(L) : Term();
  llvm::SmallVector<Launch, 1> Variants;
  bool IsShown = false;
  for (const bool Holds : {true, false}) {
    if (!Test)
      break;
    const Launch Way = assuming(L, Test, Holds);
    // `n = known ? size : 0` has nothing to launch.
    if (Way.When.isFalse() ||
        llvm::any_of(llvm::concat<const Term>(Way.Grid, Way.Block),
                     [](Term T) { return T.isFalse(); }))
      continue;
    const llvm::SmallVector<Launch, 1> Parts = split(Way, Splits - 1);
    IsShown |= !Parts.empty();
    llvm::append_range(Variants, Parts.empty() ? llvm::ArrayRef(Way) : Parts);
  }
  return IsShown ? Variants : llvm::SmallVector<Launch, 1>();
}

llvm::SmallVector<Launch, 1> variantsOf(const Launch &L,
                                        const sym::TermSet &LoopEntries) {
  const Launch Decided = withDecidedTests(L);
  Launch Passed = Decided;
  // In `p ? p->size : 0`, the launch is written for a caller that gives `p`.
  for (const Term Test : sym::variablesOf(shapeOf(Decided)))
    if (Test.type().isBool() && Test.mentions(trait::IsPassed))
      Passed = assuming(Passed, Test, /*Holds=*/true);
  // A loop is written to run. Before it, a minimum may still be INT_MAX.
  for (const Term Test : testsIn(Decided))
    if (LoopEntries.contains(Test) || LoopEntries.contains((~Test).plain()))
      Passed = assuming(Passed, Test, LoopEntries.contains(Test));
  llvm::SmallVector<Launch, 1> Variants = split(Passed, MaxSplits);
  if (Variants.empty() || Passed.When.isFalse())
    return {Decided};
  return Variants;
}

} // namespace cudatidy
