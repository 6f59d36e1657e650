// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What a witness may choose, and what it may not.

#include "Policy.h"
#include "cuda-tidy/Evidence/Prover.h"

namespace cudatidy {

/// Caps on inputs, of which the first that rules out overflow is used.
constexpr Int InputCaps[] = {LargestInput, 1 << 14, 1 << 10, 1 << 7};

sym::TermSet everythingIn(Term T) {
  sym::TermSet All = sym::variablesOf(T);
  All.set_union(sym::symbolsOf(T));
  return All;
}

Term sensibleInputs(Term Query, Term Sizes, std::optional<Int> Cap) {
  const sym::TermSet Positive = sym::variablesOf(Sizes);
  Term Result = Query.context().boolean(true);
  for (const Term Input : sym::variablesOf(Query)) {
    if (!Input.is(Op::Symbol) || !Input.mentions(trait::Free) ||
        !Input.type().isInteger())
      continue;
    Result = Result && Input >= Int(Positive.contains(Input));
    if (Cap)
      Result = Result && Input <= *Cap;
  }
  return Result;
}

bool isSize(Term Variable, Term Condition) {
  const auto TestsIt = [&](Term T) {
    return T.is(Op::Equal) && T[0].constant() && sym::core(T[1]) == Variable;
  };
  return Variable.type().isInteger() &&
         Variable.mentions(trait::Input | trait::Opaque) &&
         !Variable.mentions(trait::Loaded | trait::Varying) &&
         !sym::findIn(Condition.plain(), TestsIt);
}

Term sizesArePositive(Term Condition) {
  Term Result = Condition.context().boolean(true);
  for (const Term Input : sym::variablesOf(Condition))
    if (Input.is(Op::Symbol) && isSize(Input, Condition))
      Result = Result && Input >= 1;
  return Result;
}

/// The operations in \p Query that involve any of \p Of, and may overflow.
static unsigned countOverflows(Term Query,
                               sym::Traits Of = trait::Free | trait::Thread) {
  sym::Ranges Bounds(Query);
  unsigned Count = 0;
  sym::walk(Query.plain(), [&](Term T) {
    if (T.isVariable() || !T.mentions(Of))
      return false;
    Count +=
        llvm::is_contained({Op::Mul, Op::Add, Op::Shl, Op::Cast}, T.op()) &&
        T.type().Bits >= 32 && Bounds.unwrapped(T).High > T.type().max();
    // A size too small for `(n - 1) / B` makes a huge quotient.
    Count += T.is(Op::Div) && T.type().isUnsigned() &&
             !T.mentions(trait::Varying) && Bounds.unwrapped(T[0]).High < 0;
    return true;
  });
  return Count;
}

bool needsOverflow(const Witness &W, Term Query) {
  Term Pinned = Query;
  for (const auto &[Variable, Chosen] : W.Values)
    if (Variable.type().isInteger())
      Pinned = sym::equal(Variable, Chosen) && Pinned;
  // Unsigned arithmetic on data is a hash, and wraps on purpose.
  bool OverflowsData = false;
  sym::walk(Query.plain(), [&](Term T) {
    if ((T.is(Op::Add) || T.is(Op::Mul)) && !T.type().isUnsigned() &&
        llvm::any_of(W.Chosen, [&](Term U) { return sym::contains(T, U); }))
      OverflowsData |=
          W.valueOf(T) != W.valueOf(T.is(Op::Add) ? T[0] + T[1] : T[0] * T[1]);
    return !T.isVariable() && T.mentions(trait::Loaded);
  });
  return OverflowsData || countOverflows(Pinned, trait::Free) > 0;
}

llvm::SmallVector<Term> inputsAtWork(Term Condition,
                                     const sym::Assignment &Values) {
  sym::Evaluator Machine(Condition);
  Machine.set(Values);
  Machine.run();
  sym::TermSet Seen;
  llvm::SmallVector<Term> Inputs, Pending{Condition.plain()};
  while (!Pending.empty()) {
    const Term T = Pending.pop_back_val();
    if (!T.mentions(trait::Input) || T.is(Op::Unknown) || !Seen.insert(T))
      continue;
    if (T.is(Op::Symbol))
      Inputs.push_back(T);
    else if (T.is(Op::Select))
      Pending.append({T[0], T[Machine.valueOf(T[0]) ? 1 : 2]});
    else
      llvm::append_range(Pending, T.operands());
  }
  llvm::sort(Inputs, sym::precedes);
  return Inputs;
}

Term withoutOverflow(Term Query, Term Sizes) {
  if (!Query.dependsOn(trait::Free))
    return Query;
  const auto Capped = [&](Int Cap) {
    return sensibleInputs(Query, Sizes, Cap) && Query;
  };
  // A cap below what the code demands, such as a block's size, shows nothing.
  Term Tightest = Capped(std::end(InputCaps)[-1]);
  if (const Term Next = Capped(std::end(InputCaps)[-2]);
      sym::Ranges(Tightest).isContradictory() &&
      !sym::Ranges(Next).isContradictory())
    Tightest = Next;
  for (const Int Cap : llvm::ArrayRef(InputCaps).drop_back())
    if (const unsigned Count = countOverflows(Capped(Cap));
        Count == 0 || Count <= countOverflows(Tightest))
      return Capped(Cap);
  return Tightest;
}

/// Whether the fault stands whatever the values that a witness may not choose.
bool Prover::ignoresUnknowns(const Witness &W, Term Known, Term Reach,
                             Term Fault) {
  const sym::TermSet Faulting = everythingIn(Fault);
  const sym::TermSet Used = everythingIn(Fault && Reach && threadExists());
  Term Given = Terms.boolean(true), Needed = Fault;
  for (const Term Condition : sym::conjunctsOf(Reach.plain()))
    if (overlap(everythingIn(Condition), Faulting))
      Needed = Needed && Condition;
  // An opaque test on the host may be what validates a size.
  for (const Term Fact : sym::conjunctsOf(Known.plain())) {
    // So may an opaque bound on a loop.
    const bool Bounds = Fact.mentions(trait::Unknown) &&
                        overlap(sym::symbolsOf(Fact, trait::Counter), Faulting);
    const bool Validates =
        Bounds || llvm::any_of(sym::variablesOf(Fact), [&](Term V) {
          return V.is(Op::Unknown) && !V.mentions(trait::Loaded) &&
                 overlap(sym::symbolsOf(V, trait::Input), Used);
        });
    Term &Side =
        Validates && !W.Answers->Allowed.PassesHostTests ? Needed : Given;
    Side = Side && Fact;
  }
  if (!Needed.dependsOn(trait::Unknown))
    return true;
  // An opaque argument that only gates the fault is taken for a size.
  if (Run)
    for (const Argument &A : Run->Arguments)
      if (const Term Size = A.Given.Number.plain();
          !A.Given.isPointer() && Size.type().isInteger() &&
          W.bind(Size).dependsOn(trait::Unknown) &&
          !overlap(sym::variablesOf(Size), Faulting))
        Given = Given && Size >= 1;
  return Solver.solve(W.bind(Given && ~Needed)).isUnsatisfiable() &&
         !Solver.attempt(W.bind(Given), sym::Effort::Linear).isUnsatisfiable();
}

/// The most that \p Bound can be for certain, by a default or a lower limit.
static Int certainPartOf(Term Bound) {
  Int Most = 0;
  sym::walk(Bound, [&](Term T) {
    if (T.type().isBool())
      return false;
    if (!T.mentions(trait::Unknown))
      Most = std::max(Most, sym::Ranges().of(T).High);
    return T.mentions(trait::Unknown) &&
           llvm::is_contained({Op::Cast, Op::Select, Op::Max}, T.op());
  });
  return Most;
}

Term Prover::withoutOpaqueTrips(Term Reach) const {
  Term Result = Reach;
  const llvm::SmallVector<Term> Conditions = sym::conjunctsOf(Reach.plain());
  for (const Term Fact : llvm::concat<const Term>(facts(), Conditions))
    if (const std::optional<sym::Inequality> Test = sym::asInequality(Fact);
        Test && Test->Larger.mentions(trait::Unknown) &&
        !Test->Smaller.mentions(trait::Unknown))
      for (const Term Counter : sym::symbolsOf(Test->Smaller, trait::Counter))
        Result = Result && Counter <= certainPartOf(Test->Larger);
  return Result;
}

} // namespace cudatidy
