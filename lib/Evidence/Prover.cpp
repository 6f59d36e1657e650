// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The search for a witness, and the questions that need none.

#include "cuda-tidy/Evidence/Prover.h"
#include "Consistency.h"
#include "Policy.h"
#include "llvm/Support/SaveAndRestore.h"

namespace cudatidy {

constexpr Int RoundSize = 256;

/// \name Allowances, in linear cases
/// A candidate gets the full one until the prover has spent its own. Later ones
/// still get the least, without Z3, so hard candidates do not starve easy ones.
/// @{
constexpr int64_t CandidateAllowance = 2000, LeastAllowance = 40,
                  ProverAllowance = 3000;
/// @}

Prover::Prover(sym::Decider &Answers, const DeviceRun &Run, Suppressions *Tally)
    : Prover(Answers, Run.Facts, Tally) {
  this->Run = &Run;
}

Prover::Prover(sym::Decider &Answers, Term Given, Suppressions *Tally)
    : Terms(Given.context()), Solver(Answers), Granted(CandidateAllowance),
      Tally(Tally), Setting(Given.plain()) {
  Solver.Allowance = Granted;
}

void Prover::nextCandidate() {
  Spent += Granted - Solver.Allowance;
  const bool HasPlenty = Spent < ProverAllowance;
  Solver.Allowance = Granted = HasPlenty ? CandidateAllowance : LeastAllowance;
  Solver.Ceiling = HasPlenty ? sym::Effort::Full : sym::Effort::Linear;
}

Term Prover::threadExists(Term Except) const {
  return Run ? Run->threadExists(Except) : Terms.boolean(true);
}

llvm::ArrayRef<Term> Prover::facts() const {
  if (!Facts)
    Facts = sym::conjunctsOf(Setting);
  return *Facts;
}

/// A long host path collects tests of opaque values, which are slow to solve
/// and seldom what rules a fault out.
static bool isSimple(Term Fact) {
  return !Fact.mentions(trait::Unknown) || Fact.depth() <= 4;
}

/// The facts that are tied to \p Subject by a chain of shared variables.
Term Prover::factsAbout(Term Subject, bool SimpleOnly) const {
  sym::TermSet Tied = everythingIn(Subject);
  Term Result = Terms.boolean(true);
  llvm::SmallVector<bool> Taken(facts().size());
  for (bool Grew = true; std::exchange(Grew, false);) {
    for (auto [Done, Fact] : llvm::zip(Taken, facts())) {
      if (Done || (SimpleOnly && !isSimple(Fact)))
        continue;
      const llvm::ArrayRef<Term> Variables =
          Terms.leavesOf(Fact, /*InUnknowns=*/false);
      if (!Variables.empty() && !overlap(Variables, Tied) &&
          !overlap(Terms.leavesOf(Fact, /*InUnknowns=*/true), Tied))
        continue;
      Done = Grew = true;
      Tied.insert(Variables.begin(), Variables.end());
      Result = Result && Fact;
    }
  }
  return Result;
}

/// When the solver gives up, narrows \p Query until it is linear: to the first
/// iteration of each loop, or the second where it must be, and then to a small
/// launch.
sym::Answer Prover::solve(Term &Query) {
  sym::Answer First = Solver.attempt(Query, sym::Effort::Linear);
  if (First.Result != sym::Answer::Undecided)
    return First;
  // Where Z3 cannot even get through the host's code, it is not asked for more.
  const Term Launched = factsAbout(Query && threadExists());
  const llvm::SaveAndRestore Limit(
      Solver.Ceiling,
      Solver.attempt(withoutOverflow(Launched, Terms.boolean(true)))
              .isSatisfiable()
          ? Solver.Ceiling
          : sym::Effort::Linear);
  First = Solver.attempt(Query);
  if (First.Result != sym::Answer::Undecided)
    return First;
  Term Narrowed = Query;
  const auto Pin = [&](Term T, Int Preferred, Int Otherwise) {
    const Term Tried = sym::equal(T, Preferred) && Narrowed;
    Narrowed = sym::Ranges(Tried).isContradictory()
                   ? Term(sym::equal(T, Otherwise) && Narrowed)
                   : Tried;
  };
  for (const Term Counter : sym::symbolsOf(Query, trait::Counter))
    Pin(Counter, 0, 1);
  sym::Answer Next = Solver.attempt(Narrowed);
  if (Run && Next.Result == sym::Answer::Undecided) {
    for (const Term Extent :
         llvm::concat<const Term>(Run->GridDim, Run->BlockDim))
      if (Extent.dependsOn(trait::Free))
        Pin(Extent, 2, 1);
    Next = Solver.attempt(Narrowed);
  }
  // It counts as undecided once, however many ways it was put.
  if (!Next.isSatisfiable())
    return Solver.solve(Query);
  Query = Narrowed;
  return Next;
}

constexpr llvm::StringLiteral NeedsUnknown =
    "it depends on a value that the source does not show";

/// Turns the solution \p Values of \p Query into the smallest witness, if the
/// evidence rule accepts that.
std::optional<Witness> Prover::polish(std::shared_ptr<const Question> Asked,
                                      Term Query, sym::Assignment Values) {
  const Question &Q = *Asked;
  Witness W;
  W.Answers = std::move(Asked);
  W.Chosen = Q.Allowed.Chosen;
  W.Values = std::move(Values);
  // An unknown that no choice can get round needs no smallest witness.
  if (excuses(NeedsUnknown,
              Q.Fault.dependsOn(trait::Unknown) &&
                  !ignoresUnknowns(W, Q.Known, Terms.boolean(true), Q.Fault)))
    return std::nullopt;
  const int64_t Unspent = Solver.Allowance;
  minimize(W, Query);
  if (!W.valueOf(Query) ||
      excuses("it needs an earlier overflow",
              !Q.Allowed.AnySize && needsOverflow(W, Query)) ||
      excuses(NeedsUnknown, !ignoresUnknowns(W, Q.Known, Q.Reach, Q.Fault)))
    return std::nullopt;
  // Work on a witness that stands takes nothing from the search for others.
  Solver.Allowance = Unspent;
  const Term Core = (Q.Exists && Q.Reach && Q.Fault).plain();
  W.Inputs = inputsAtWork(Core, W.Values);
  W.AsWritten = !Core.dependsOn(trait::Free);
  if (Run)
    describeLaunch(W);
  if (Q.Second)
    W.Threads.push_back(W.thread(*Q.Second));
  return W;
}

std::optional<Witness> Prover::search(Question Q) {
  const Term Core = (Q.Exists && Q.Reach && Q.Fault).plain();
  if (Core.isFalse())
    return std::nullopt;
  Q.Known = factsAbout(Core);
  Term Query = Q.Known && Core;
  if (Run)
    Query = Query && unknownsAreConsistent(*Run, Core);
  for (const Term Unknown : Q.Allowed.Chosen)
    if (Unknown.type().isInteger())
      Query = Query && Unknown >= Int(isSize(Unknown, Core));
  if (!Q.Allowed.AnySign)
    Query = Q.Allowed.AnySize
                ? sensibleInputs(Query, Terms.boolean(true), {}) && Query
                : withoutOverflow(Query, Q.Exists && Q.Fault) &&
                      sizesArePositive(Core);
  Q.Query = Query;
  sym::Answer Found = solve(Query);
  if (!Found.isSatisfiable())
    return std::nullopt;
  std::optional<Witness> W = polish(std::make_shared<Question>(std::move(Q)),
                                    Query, std::move(Found.Values));
  return W ? std::optional(aligned(std::move(*W))) : std::nullopt;
}

std::optional<Witness> Prover::find(Question Asked) {
  if (!Asked.Allowed.AnySize && !Asked.Allowed.AnySign &&
      isPlainlyImpossible(Asked.Reach && Asked.Fault))
    return std::nullopt;
  return search(std::move(Asked));
}

std::optional<Witness> Prover::find(Term Reach, Term Fault,
                                    const WitnessChoices &Allowed) {
  return find({threadExists(), Reach, Fault, Allowed});
}

std::optional<Witness> Prover::findBeyond(Term Index, Term Reach, Term Fault) {
  return search({threadExists(Index), Reach,
                 sym::equal(Index, Run->extentOf(Index)) && Fault});
}

std::optional<Witness> Prover::findPair(llvm::ArrayRef<Term> Indices,
                                        Term Reach, Term Mine, Term Theirs,
                                        Term TheirReach) {
  sym::Substitution Second;
  Term Differ = Terms.boolean(false);
  for (const Term Index : Indices) {
    Second[Index] = Terms.symbol(Index.name(), Index.type(), Index.traits());
    Differ = Differ || ~sym::equal(Index, Second[Index]);
  }
  const auto Other = [&](Term T) { return sym::substitute(T.plain(), Second); };
  return search({threadExists() && Other(threadExists()),
                 Reach && Other(TheirReach ? Reach && TheirReach : Reach),
                 Differ && sym::equal(Mine, Other(Theirs)),
                 {},
                 Second});
}

bool Prover::holdsForEveryInput(const Witness &W, Term Reach, Term Fault,
                                Term Given) {
  if (!Given)
    Given = Terms.boolean(true);
  // A test that the faulting thread has no part in only picks a mode.
  const sym::TermSet Faulting = everythingIn(Fault);
  Term Claim = threadExists() && Fault;
  for (const Term Condition : sym::conjunctsOf(Reach.plain())) {
    Term &Side = overlap(everythingIn(Condition), Faulting) &&
                         !Condition.dependsOn(trait::Unknown)
                     ? Claim
                     : Given;
    Side = Side && Condition;
  }
  if (!Claim.dependsOn(trait::Free))
    return true;
  const Term Counterexample = sym::withValues(
      factsAbout(Claim && Given) && Given && ~Claim, W.Values, trait::Varying);
  return Solver
      .solve(sensibleInputs(Counterexample, Claim, LargestInput) &&
             Counterexample)
      .isUnsatisfiable();
}

bool Prover::sparesRoundSizes(Term Reach, Term Fault) {
  Term Claim = threadExists() && Fault;
  for (const Term Condition : sym::conjunctsOf(Reach.plain()))
    if (Condition.dependsOn(trait::Varying))
      Claim = Claim && Condition;
  if (!Claim.dependsOn(trait::Free))
    return false;

  const Term Known = factsAbout(Claim, /*SimpleOnly=*/true);
  const Term Sensible =
      sensibleInputs(Known && Claim, Claim, LargestInput) && Known;
  Term Allowed = Sensible;
  for (const Term Input : sym::symbolsOf(Fault && Claim, trait::Free))
    if (Input.type().isInteger())
      if (const Term Round = sym::equal(Input, RoundSize) && Allowed;
          !sym::Ranges(Round).isContradictory())
        Allowed = Round;
  sym::Answer Sample = Solver.solve(Allowed);
  if (!Sample.isSatisfiable())
    Sample = Solver.solve(Sensible);
  return !Sample.isSatisfiable() ||
         Solver
             .solve(sym::withValues(Known && Claim, Sample.Values, trait::Free))
             .isUnsatisfiable();
}

/// \p Condition with its facts, for inputs that may be 0.
Term Prover::queryFor(Term Condition, bool AnySize, bool SimpleFacts) const {
  const Term Core = (threadExists() && Condition).plain();
  const Term Query = factsAbout(Core, SimpleFacts) && Core;
  return sensibleInputs(Query, Terms.boolean(true),
                        AnySize ? std::nullopt : std::optional(LargestInput)) &&
         Query;
}

bool Prover::admits(Term Condition, bool AnySize) {
  if (!AnySize && isPlainlyImpossible(Condition))
    return false;
  Term Query = queryFor(Condition, AnySize);
  return solve(Query).isSatisfiable();
}

/// A shortcut where some facts are not simple: whether the others rule \p
/// Condition out.
bool Prover::isPlainlyImpossible(Term Condition) {
  return !llvm::all_of(facts(), isSimple) && rulesOut(Condition);
}

bool Prover::rulesOut(Term Condition) {
  // Z3 next to never refutes what the cheaper methods leave open here.
  auto [Known, IsNew] = RuledOut.try_emplace(Condition.plain());
  if (IsNew)
    Known->second = Solver
                        .attempt(queryFor(Condition, /*AnySize=*/false,
                                          /*SimpleFacts=*/true),
                                 sym::Effort::Linear)
                        .isUnsatisfiable();
  return Known->second;
}

Term Prover::limitsOfCounters(Term T) const {
  sym::TermSet Counters = sym::symbolsOf(T, trait::Counter);
  Term Limits = Terms.boolean(true);
  // An inner loop, whose bound may be an outer one's counter, comes later.
  for (const Term Fact : llvm::reverse(facts()))
    if (const sym::TermSet Its = sym::symbolsOf(Fact, trait::Counter);
        !Fact.mentions(trait::Unknown) && !Its.empty() &&
        Counters.contains(*std::ranges::max_element(Its, {}, &Term::id))) {
      Counters.set_union(Its);
      Limits = Limits && Fact;
    }
  return Limits;
}

sym::Interval Prover::rangeOf(Term T, Term Condition) const {
  const Term Core = (threadExists() && Condition).plain();
  const Term Query = factsAbout(Core && T >= 0) && Core;
  return sym::Ranges(sensibleInputs(Query && T >= 0, Terms.boolean(true), {}) &&
                     Query)
      .of(T.plain());
}

bool Prover::isImpossible(Term Condition) {
  const Term Core = (threadExists() && Condition).plain();
  return Solver.solve(withoutOverflow(factsAbout(Core) && Core, Core))
      .isUnsatisfiable();
}

} // namespace cudatidy
