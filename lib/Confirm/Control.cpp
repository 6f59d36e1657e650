// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Confirm/Control.h"
#include "cuda-tidy/Checks/Angles.h"
#include "cuda-tidy/Checks/Geometry.h"
#include "cuda-tidy/Evidence/Prover.h"
#include "cuda-tidy/Trace/Limits.h"
#include "cuda-tidy/Trace/Uses.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;

namespace cudatidy {

static std::string identify(const DeviceRun &Run) {
  return (Run.Host ? Run.Host->Function->getQualifiedNameAsString() : "") +
         " " + Run.Function->getQualifiedNameAsString();
}

static unsigned lineOf(const Units &Code, const Expr *E) {
  return E ? Code.sourcesAt(E->getBeginLoc())
                 .getExpansionLineNumber(E->getBeginLoc())
           : 0;
}

static std::string textOf(const ASTContext &AST, const Expr *E) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  if (E)
    E->printPretty(OS, nullptr, AST.getPrintingPolicy());
  return Text;
}

static const Expr *probedIn(const Units &Code, const Claim &C) {
  if (C.Subject)
    return writtenAs(Code, C.Subject);
  if (C.Meets)
    return C.Meets->At;
  return C.Touches ? C.Touches->At : nullptr;
}

static std::string bufferOf(const DeviceRun &Run, const Access &A) {
  const Argument *Passed = argumentFor(Run, A.Buffer);
  return Passed ? nameOf(Run.Function, *Passed) : A.Buffer->Name;
}

ControlReplay::ControlReplay(const Finding &F, const Model &M)
    : Claims(F.Claims) {
  const Witness &W = F.Proof;
  Claims.Touches = Claims.Partner = nullptr;
  Claims.Meets = nullptr;
  Claims.Subject = {};
  Claims.Function = {};
  if (!W.Run || Claims.Harm == Claim::InHostCode)
    return;
  Run = identify(*W.Run);
  for (const DeviceRun &Earlier : M.deviceRuns()) {
    if (&Earlier == W.Run)
      break;
    Occurrence += identify(Earlier) == Run;
  }
  for (const auto &[Variable, Chosen] : W.Values)
    if (Variable.is(Op::Symbol) && Variable.mentions(trait::Free))
      Inputs[Variable.name().str()] = Chosen;
  if (const Access *A = F.Claims.Touches) {
    Buffer = bufferOf(*W.Run, *A);
    Writes = A->writes();
  }
  Threads = W.Threads;
  if (const Access *A = F.Claims.Partner)
    PartnerText = textOf(M.ast(), A->At);
  Text = textOf(M.ast(), probedIn(M.units(), F.Claims));
  Line = lineOf(M.units(), probedIn(M.units(), F.Claims));
}

/// Each claim of the lead's kind that could be made in \p Run.
static std::vector<Claim> candidatesIn(const Model &M, const DeviceRun &Run,
                                       const Witness &W,
                                       const ControlReplay &L) {
  std::vector<Claim> Found;
  const auto Add = [&](const Access *Touches, Term Subject) -> Claim & {
    Claim &Next = Found.emplace_back(L.Claims);
    Next.Touches = Touches;
    Next.Subject = Subject;
    return Next;
  };
  const auto Varies = [](Term T) { return T.dependsOn(trait::Varying); };
  switch (L.Claims.Harm) {
  case Claim::Collision:
  case Claim::Gap:

    forEachUsedTerm(Run, Varies, [&](const UsedTerm &U) {
      if (U.Part.is(Op::Add) && exprOf(U.Part) &&
          (U.Part.plain().traits() & L.Claims.Indices) == L.Claims.Indices)
        Add(nullptr, U.Part);
    });
    break;
  case Claim::Wrap:
    forEachUsedTerm(Run, Varies, [&](const UsedTerm &U) {
      if (U.Part.is(L.Claims.Sink) && exprOf(U.Part))
        for (const Term Operand : U.Part.operands())
          if (Operand.type().isInteger() && Varies(Operand) &&
              sym::peel(Operand).operands().size() == 2)
            Add(nullptr, Operand);
    });

    break;
  case Claim::Angle:
    for (const TrigCall &Call : Run.TrigCalls)
      if (piFactorOf(Call.Angle))
        Add(nullptr, Call.Angle).Function = "sincos";
    break;
  case Claim::Refused:
    if (const Term Bytes =
            optedInBytes(M.hostRuns(), *Run.Host, *Run.LaunchedBy))
      Add(nullptr, {}).Number = W.valueOf(Bytes);
    break;
  case Claim::Diverges:
  case Claim::Unmasked:
    for (const Barrier &B : Run.Barriers)
      if (B.IsCertain && (B.Mask || L.Claims.Harm == Claim::Diverges))
        Add(nullptr, {}).Meets = &B;
    break;
  case Claim::Overflow:
    forEachUsedTerm(
        Run, [](Term) { return true; },
        [&](const UsedTerm &U) {
          if ((U.Part.is(Op::Mul) || U.Part.is(Op::Add)) &&
              isa_and_present<BinaryOperator>(exprOf(U.Part)))
            Add(nullptr, U.Part);
        });
    break;
  case Claim::Race:
  case Claim::InFlight:
    for (const Access &A : Run.Accesses)
      for (const Access &B : Run.Accesses)
        if (A.Buffer == B.Buffer && A.writes() == L.Writes &&
            (A.writes() || B.writes()) &&
            (B.IsAsync || L.Claims.Harm == Claim::Race) &&
            bufferOf(Run, A) == L.Buffer)
          Add(&A, {}).Partner = &B;
    break;
  default:
    for (const Access &A : Run.Accesses) {
      if (A.writes() != L.Writes || bufferOf(Run, A) != L.Buffer ||
          (L.Claims.Harm == Claim::Misaligned && A.Alignment < L.Claims.Number))
        continue;
      if (L.Claims.Harm != Claim::Reaches)
        Add(&A, {});
      else
        for (const RowMajor &Form : rowMajorFormsIn(A.Offset))
          Add(&A, Form.Column).Number = W.valueOf(Form.Pitch);
    }
  }
  return Found;
}

static std::optional<Witness>
withInputs(const DeviceRun &Run, const std::map<std::string, Int> &Inputs) {
  sym::TermSet Symbols = sym::symbolsOf(Run.Facts, trait::Free);
  for (const Argument &A : Run.Arguments)
    Symbols.set_union(sym::symbolsOf(A.Given.Number, trait::Free));
  Term Same = Run.terms().boolean(true);
  for (const Term Symbol : Symbols)
    if (const auto Found = Inputs.find(Symbol.name().str());
        Found != Inputs.end())
      Same = Same && sym::equal(Symbol, Found->second);
  sym::Decider Answers;
  return Prover(Answers, Run).find(Same, Run.terms().boolean(true));
}

Replay ControlReplay::follow(const Model &M, Compilers Parsed) const {
  if (Run.empty())
    return planReplay({}, Claims, M.units(), Parsed);
  const DeviceRun *Twin = nullptr;
  unsigned Seen = 0;
  for (const DeviceRun &Candidate : M.deviceRuns())
    if (identify(Candidate) == Run && Seen++ <= Occurrence)
      Twin = &Candidate;
  std::optional<Witness> W = Twin ? withInputs(*Twin, Inputs) : std::nullopt;
  if (!W)
    return {.Obstacle =
                "the changed source has no such launch for these inputs"};

  if (llvm::all_of(Threads, [&](const ThreadId &Id) {
        return std::ranges::equal(Id.Block, W->Grid, std::less());
      }))
    W->Threads = Threads;
  const std::vector<Claim> Candidates = candidatesIn(M, *Twin, *W, *this);
  if (Candidates.empty())
    return {.Obstacle = "the changed source has no such expression left"};
  const auto Distance = [&](const Claim &C) {
    const Expr *At = probedIn(M.units(), C);
    return std::pair(
        StringRef(Text).edit_distance(textOf(M.ast(), At)) +
            StringRef(PartnerText)
                .edit_distance(
                    textOf(M.ast(), C.Partner ? C.Partner->At : nullptr)),
        std::abs(static_cast<int64_t>(lineOf(M.units(), At)) - Line));
  };
  return planReplay(*W, std::ranges::min(Candidates, {}, Distance), M.units(),
                    Parsed);
}

} // namespace cudatidy
