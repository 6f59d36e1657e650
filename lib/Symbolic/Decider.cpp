// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Symbolic/Decider.h"
#include "Canonical.h"
#include "Cases.h"
#include "Z3Backend.h"
#include "cuda-tidy/Symbolic/Ranges.h"
#include "llvm/ADT/IntEqClasses.h"

namespace cudatidy::sym {

/// Concrete evaluations that one query may spend on the ends of its ranges.
constexpr Int EarlyTrials = 32;
/// Those that it may spend if they cover every value: at once, before it goes
/// to Z3, and after Z3 has given up.
constexpr Int FewValues = 1 << 8, SomeValues = 1 << 14, ManyValues = 1 << 16;
/// In cases, which take about as long: a query for Z3, and one on which it
/// gives up.
constexpr unsigned CostOfZ3 = 100, CostOfFailure = 300;

/// Tries every value when there are few, and else the ends of each range.
static Answer tryValues(Term Condition, Ranges &Bounds, Int MaxTrials) {
  const TermSet Variables = variablesOf(Condition);
  Int Combinations = 1;
  for (const Term Variable : Variables) {
    const Interval Range = Bounds.of(Variable);
    Combinations =
        std::min(Combinations * (Range.High - Range.Low + 1), MaxTrials + 1);
  }
  const bool Exhaustive = Combinations <= MaxTrials;
  if (!Exhaustive && MaxTrials != FewValues)
    return {Answer::Undecided, {}};
  if (!Exhaustive)
    MaxTrials = EarlyTrials;

  llvm::SmallVector<llvm::SmallVector<Int, 3>> Candidates;
  for (const Term Variable : Variables) {
    const Interval Range = Bounds.of(Variable);
    const Int First =
        Exhaustive ? Range.Low : std::clamp<Int>(0, Range.Low, Range.High);
    const Int Last = Exhaustive ? Range.High : std::min(First + 1, Range.High);
    auto &Values = Candidates.emplace_back();
    for (Int Value = First; Value <= Last; ++Value)
      Values.push_back(Value);
    if (Last < Range.High && Range.High < Variable.type().max())
      Values.push_back(Range.High);
  }

  Evaluator Machine(Condition);
  Assignment Values;
  for (unsigned Trial = 0; Trial < MaxTrials; ++Trial) {
    unsigned Digits = Trial;
    for (auto [Variable, Choices] : llvm::zip(Variables, Candidates)) {
      Values[Variable] = Choices[Digits % Choices.size()];
      Digits /= Choices.size();
    }
    if (Digits != 0)
      break;
    Machine.set(Values);
    if (Machine.run())
      return {Answer::Satisfiable, Values};
  }
  return {Exhaustive ? Answer::Unsatisfiable : Answer::Undecided, {}};
}

/// Groups the conjuncts of \p Condition that are tied by shared variables.
static llvm::SmallVector<Term> partsOf(Term Condition) {
  const llvm::SmallVector<Term> Conjuncts = conjunctsOf(Condition);
  llvm::IntEqClasses Classes(Conjuncts.size());
  llvm::DenseMap<Term, unsigned> FirstUse;
  for (auto [Index, Conjunct] : llvm::enumerate(Conjuncts))
    for (const Term Variable :
         Condition.context().leavesOf(Conjunct, /*InUnknowns=*/false))
      Classes.join(Index, FirstUse.try_emplace(Variable, Index).first->second);
  Classes.compress();
  if (Classes.getNumClasses() == 1)
    return {Condition};
  llvm::SmallVector<Term> Parts(Classes.getNumClasses(),
                                Condition.context().boolean(true));
  for (auto [Index, Conjunct] : llvm::enumerate(Conjuncts))
    Parts[Classes[Index]] = (Parts[Classes[Index]] && Conjunct).plain();
  return Parts;
}

/// Most of the \p Parts of a condition have been seen before.
Answer Decider::decideAll(llvm::ArrayRef<Term> Parts, Assignment Values,
                          Effort Limit) {
  // One part that is plainly false spares the work on the others. The question
  // comes last, after the facts, and is the likeliest to be false.
  llvm::SmallVector<Term> Open(llvm::reverse(Parts));
  unsigned Cost = 0;
  for (const Effort Step : {Effort::Plain, Effort::Linear, Effort::Full}) {
    if (Step > Limit || (Step < Limit && Parts.size() == 1))
      continue;
    for (const Term Part : std::exchange(Open, {})) {
      const Answer Found = decide(Part, Step);
      if (Found.Result != Answer::Undecided || Step == Limit)
        Cost += Found.Cost;
      if (Found.isUnsatisfiable())
        return {Answer::Unsatisfiable, {}, Cost};
      if (!Found.isSatisfiable())
        Open.push_back(Part);
      for (const auto &[Variable, Value] : Found.Values)
        Values[Variable] = Value;
    }
  }
  return Open.empty() ? Answer{Answer::Satisfiable, std::move(Values), Cost}
                      : Answer{Answer::Undecided, {}, Cost};
}

/// Puts in the variables that have only one value, if there are any.
std::optional<Answer> Decider::decidePinned(Term Condition, Ranges &Bounds,
                                            Effort Limit) {
  Assignment Values;
  Substitution Pins;
  bool HasPinned = false;
  for (const Term Variable : variablesOf(Condition)) {
    const Interval Range = Bounds.of(Variable);
    const bool IsPinned = Range.Low == Range.High;
    HasPinned |= IsPinned;
    Values[Variable] = IsPinned ? Range.Low : 0;
    // An unknown keeps its identity, whatever is put in for its operands.
    Pins[Variable] =
        IsPinned ? Variable.context().integer(Range.Low, Variable.type())
                 : Variable;
  }
  if (!HasPinned)
    return std::nullopt;
  return decideAll(substitute(Condition, Pins).plain(), std::move(Values),
                   Limit);
}

Answer Decider::askZ3(Term Condition) {
  Ranges Bounds(Condition);
  Answer Found = tryValues(Condition, Bounds, SomeValues);
  if (Found.Result != Answer::Undecided)
    return Found;
  ++Counts.ReachedZ3;
  Found = decideWithZ3(Condition, Bounds);
  if (!Found.isUnsatisfiable() &&
      !(Found.isSatisfiable() && evaluate(Condition, Found.Values))) {
    Found = tryValues(Condition, Bounds, ManyValues);
    Found.Cost = CostOfFailure;
  }
  Found.Cost += CostOfZ3;
  return Found;
}

/// The costly methods work on a copy in a context of its own, which frees the
/// terms that they make, and serves every launch that asks the same.
Answer Decider::decideCanonical(Term Condition, Effort Method) {
  const CanonicalQuery Query(Condition);
  const llvm::XXH128_hash_t Hash = Query.hash();
  const auto [Entry, IsNew] = CanonicalAnswers.try_emplace(
      {Hash.low64, Hash.high64, static_cast<unsigned>(Method)});
  NumberedAnswer &Known = Entry->second;
  if (IsNew) {
    Context Fresh;
    llvm::SmallVector<Term> Symbols;
    const Term Copy = Query.copyInto(Fresh, Symbols);
    const Answer Found =
        Method == Effort::Linear ? decideByCases(Copy) : askZ3(Copy);
    Known = {Found.Result, Found.Cost, {}};
    if (Found.isSatisfiable())
      for (const Term Symbol : Symbols)
        Known.Values.push_back(Found.Values.lookup(Symbol));
  }
  Known.IsUsed = true;
  Answer Result{Known.Result, {}, Known.Cost};
  for (auto [Variable, Value] : llvm::zip(Query.variables(), Known.Values))
    Result.Values[Variable] = Value;
  return Result;
}

Answer Decider::decideOnce(Term Condition, Effort Limit) {
  if (const llvm::SmallVector<Term> Parts = partsOf(Condition);
      Parts.size() > 1)
    return decideAll(Parts, {}, Limit);
  Answer Cheaper{Answer::Undecided, {}};
  if (Limit != Effort::Plain)
    Cheaper = decide(Condition,
                     Limit == Effort::Full ? Effort::Linear : Effort::Plain);
  if (Cheaper.Result != Answer::Undecided)
    return Cheaper;
  Ranges Bounds(Condition);
  if (Bounds.isContradictory())
    return {Answer::Unsatisfiable, {}};
  if (std::optional<Answer> Pinned = decidePinned(Condition, Bounds, Limit))
    return *Pinned;
  Answer Found = Limit == Effort::Plain
                     ? tryValues(Condition, Bounds, FewValues)
                     : decideCanonical(Condition, Limit);
  Found.Cost += Cheaper.Cost;
  return Found;
}

Answer Decider::decide(Term Condition, Effort Limit) {
  if (Condition.constant())
    return {Condition.isTrue() ? Answer::Satisfiable : Answer::Unsatisfiable,
            {}};
  auto &Known = Answers[static_cast<unsigned>(Limit)];
  if (const auto Earlier = Known.find(Condition); Earlier != Known.end())
    return Earlier->second;
  const Answer Found = decideOnce(Condition, Limit);
  Known[Condition] = Found;
  return Found;
}

std::string Decider::save() const {
  // An answer that went unused may be for code that was skipped this time.
  constexpr size_t MaxWithUnused = 30'000;
  std::vector<Int> Words;
  for (const auto &[Key, Known] : CanonicalAnswers)
    if (const auto [Low, High, Method] = Key;
        Known.IsUsed || CanonicalAnswers.size() <= MaxWithUnused) {
      Words.insert(Words.end(), {Low, High, Method, Known.Result, Known.Cost,
                                 Known.Values.size()});
      llvm::append_range(Words, Known.Values);
    }
  return {reinterpret_cast<const char *>(Words.data()),
          Words.size() * sizeof(Int)};
}

void Decider::restore(llvm::StringRef Saved) {
  const auto Next = [&] {
    const Int Word = llvm::bit_cast<Int>(
        *reinterpret_cast<const std::array<char, sizeof(Int)> *>(Saved.data()));
    Saved = Saved.drop_front(sizeof(Int));
    return Word;
  };
  while (!Saved.empty()) {
    NumberedAnswer &Known = CanonicalAnswers[{Next(), Next(), Next()}];
    Known.Result = static_cast<Answer::Verdict>(Next());
    Known.Cost = Next();
    Known.Values.resize(Next());
    std::ranges::generate(Known.Values, Next);
  }
}

void Decider::forgetTerms() {
  for (auto &Known : Answers)
    Known.clear();
}

} // namespace cudatidy::sym
