// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Symbolic/Walk.h"
#include "llvm/ADT/DenseSet.h"

namespace cudatidy::sym {

void walk(Term Root, llvm::function_ref<bool(Term)> Visit) {
  llvm::SmallDenseSet<Term, 32> Seen;
  llvm::SmallVector<Term, 32> Pending{Root};
  while (!Pending.empty()) {
    const Term T = Pending.pop_back_val();
    if (Seen.insert(T).second && Visit(T))
      for (const Term Operand : llvm::reverse(T.operands()))
        Pending.push_back(Operand);
  }
}

Term findIn(Term Root, llvm::function_ref<bool(Term)> Matches) {
  Term Found;
  walk(Root, [&](Term T) {
    if (!Found && Matches(T))
      Found = T;
    return !Found;
  });
  return Found;
}

bool contains(Term Whole, Term Part) {
  Part = Part.plain();
  bool Found = false;
  walk(Whole, [&](Term T) {
    Found |= T.plain() == Part;
    // A term cannot hold a variable that is newer than its own newest.
    return !Found && T.node()->Newest >= Part.node()->Newest;
  });
  return Found;
}

llvm::ArrayRef<Term> Context::leavesOf(Term T, bool InUnknowns) {
  auto &Known = Leaves[InUnknowns];
  T = T.plain();
  if (const auto Earlier = Known.find(T.node()); Earlier != Known.end())
    return Earlier->second;
  TermSet Found;
  walk(T, [&](Term Part) {
    if (Part.is(Op::Symbol) || (Part.is(Op::Unknown) && !InUnknowns)) {
      Found.insert(Part);
      return false;
    }
    const auto Earlier =
        Part.depth() > 2 ? Known.find(Part.node()) : Known.end();
    if (Earlier != Known.end())
      Found.insert(Earlier->second.begin(), Earlier->second.end());
    return Earlier == Known.end();
  });
  return Known[T.node()] = Found.getArrayRef().copy(Arenas.back());
}

TermSet variablesOf(Term T) {
  const llvm::ArrayRef<Term> All =
      T.context().leavesOf(T, /*InUnknowns=*/false);
  return {All.begin(), All.end()};
}

TermSet symbolsOf(Term T, Traits Mask) {
  TermSet Symbols;
  if (T.dependsOn(Mask))
    for (const Term Symbol : T.context().leavesOf(T, /*InUnknowns=*/true))
      if (Symbol.mentions(Mask))
        Symbols.insert(Symbol);
  return Symbols;
}

Term substitute(Term T, const Substitution &Replacements, Substitution &Done) {
  if (const Term Known = Done.lookup(T))
    return Known;
  Term Result = Replacements.lookup(T);
  if (!Result && !T.is(Op::Label))
    Result = Replacements.lookup(T.plain());
  if (Result) {
    Result = T.context().cast(Result, T.type());
  } else {
    llvm::SmallVector<Term, 3> Operands;
    for (const Term Operand : T.operands())
      Operands.push_back(substitute(Operand, Replacements, Done));
    Result = T.context().rebuild(T, Operands);
  }
  return Done[T] = Result;
}

Term substitute(Term T, const Substitution &Replacements) {
  Substitution Done;
  return Replacements.empty() ? T : substitute(T, Replacements, Done);
}

Term unlabel(Term T) {
  while (T.is(Op::Label))
    T = T[0];
  return T;
}

static bool isTransparentCast(Term T) {
  return T.is(Op::Cast) && T.type().isInteger() && T.type().Bits >= 32 &&
         T[0].type().isInteger();
}

Term peel(Term T) {
  while (T.is(Op::Label) || isTransparentCast(T))
    T = T[0];
  return T;
}

Term core(Term T) {
  while (T.is(Op::Label) || T.is(Op::Cast))
    T = T[0];
  return T;
}

/// Strips what only restates a condition: labels, negations, and the trip
/// through `int` that C conditions take. Flips \p Holds at each negation.
static Term coreOf(Term Condition, bool &Holds) {
  while (true) {
    Condition = unlabel(Condition);
    if (Condition.is(Op::Not)) {
      Condition = Condition[0];
    } else if (Condition.is(Op::Equal) && Condition[1].isFalse() &&
               peel(Condition[0]).is(Op::Cast) &&
               peel(Condition[0])[0].type().isBool()) {
      Condition = peel(Condition[0])[0];
    } else {
      return Condition;
    }
    Holds = !Holds;
  }
}

llvm::SmallVector<Term> conjunctsOf(Term Condition) {
  llvm::SmallVector<Term> Conjuncts;
  llvm::SmallDenseSet<std::pair<Term, unsigned>, 16> Seen;
  llvm::SmallVector<std::pair<Term, bool>> Pending{{Condition, true}};
  while (!Pending.empty()) {
    auto [Next, Holds] = Pending.pop_back_val();
    const Term Core = coreOf(Next, Holds);
    if (Core.constant() == Holds || !Seen.insert({Core, Holds}).second)
      continue;
    if (Core.is(Holds ? Op::And : Op::Or))
      Pending.append({{Core[1], Holds}, {Core[0], Holds}});
    else if (Holds)
      Conjuncts.push_back(Core);
    else if (Next == Next.plain() && Next.is(Op::Not) && Next[0] == Core)
      Conjuncts.push_back(Next);
    else
      Conjuncts.push_back(~Core);
  }
  return Conjuncts;
}

static void split(Term T, bool Negated, llvm::function_ref<bool(Term)> Enter,
                  llvm::SmallVectorImpl<Summand> &Summands) {
  // Sharing lets a small term spell out an enormous sum.
  constexpr unsigned MaxSummands = 64;
  Term Inner = T;
  while (isTransparentCast(Inner) ||
         (Inner.is(Op::Label) && Enter && Enter(Inner)))
    Inner = Inner[0];
  if ((Inner.is(Op::Add) || Inner.is(Op::Sub)) &&
      Summands.size() < MaxSummands) {
    split(Inner[0], Negated, Enter, Summands);
    split(Inner[1], Negated != Inner.is(Op::Sub), Enter, Summands);
    return;
  }
  while (isTransparentCast(T))
    T = T[0];
  Summands.push_back({T, Negated});
}

llvm::SmallVector<Summand> summandsOf(Term Sum,
                                      llvm::function_ref<bool(Term)> Enter) {
  llvm::SmallVector<Summand> Summands;
  split(Sum, false, Enter, Summands);
  return Summands;
}

Term sumOf(llvm::ArrayRef<Summand> Summands) {
  const Summand &First = Summands.front();
  Term Sum = First.Negated ? First.Value * -1 : First.Value;
  for (const Summand &S : Summands.drop_front())
    Sum = S.Negated ? Sum - S.Value : Sum + S.Value;
  return Sum;
}

std::optional<Inequality> asInequality(Term Condition) {
  bool Holds = true;
  const Term Core = coreOf(Condition, Holds);
  if (!Core.is(Op::Less) || !Core[0].type().isInteger())
    return std::nullopt;
  return Inequality{Core[!Holds], Core[Holds], Holds, Core};
}

} // namespace cudatidy::sym
