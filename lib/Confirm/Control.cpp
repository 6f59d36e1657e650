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

constexpr llvm::StringLiteral NoneLeft =
    "the changed source has no such expression left";

static std::string identify(const DeviceRun &Run) {
  return (Run.Host ? Run.Host->Function->getQualifiedNameAsString() : "") +
         " " + Run.Function->getQualifiedNameAsString();
}

static unsigned lineOf(const Units &Code, const Stmt *E) {
  return E ? Code.sourcesAt(E->getBeginLoc())
                 .getExpansionLineNumber(E->getBeginLoc())
           : 0;
}

static std::string textOf(const ASTContext &AST, const Stmt *E) {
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
    : OnHost(F.OnHost), ProgramInputs(programInputsOf(F)), Claims(F.Claims) {
  OnHost.Sites.clear();
  OnHost.Buffer = nullptr;
  for (const auto &[Is, At, Touches] : F.OnHost.Sites)
    Sites.push_back({Is, At->getStmtClass(), textOf(M.ast(), At),
                     lineOf(M.units(), At), Touches && Touches->writes()});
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

/// Each claim of this kind that could be made in \p Twin.
std::vector<Claim> ControlReplay::candidatesIn(const Model &M,
                                               const DeviceRun &Twin,
                                               const Witness &W) const {
  std::vector<Claim> Found;
  const auto Add = [&](const Access *Touches, Term Subject) -> Claim & {
    Claim &Next = Found.emplace_back(Claims);
    Next.Touches = Touches;
    Next.Subject = Subject;
    return Next;
  };
  const auto Varies = [](Term T) { return T.dependsOn(trait::Varying); };
  switch (Claims.Harm) {
  case Claim::Collision:
  case Claim::Gap:
    forEachUsedTerm(Twin, Varies, [&](const UsedTerm &U) {
      if (U.Part.is(Op::Add) && exprOf(U.Part) &&
          (U.Part.plain().traits() & Claims.Indices) == Claims.Indices)
        Add(nullptr, U.Part);
    });
    break;
  case Claim::Wrap:
    forEachUsedTerm(Twin, Varies, [&](const UsedTerm &U) {
      if (U.Part.is(Claims.Sink) && exprOf(U.Part))
        for (const Term Operand : U.Part.operands())
          if (Operand.type().isInteger() && Varies(Operand) &&
              sym::peel(Operand).operands().size() == 2)
            Add(nullptr, Operand);
    });
    break;
  case Claim::Angle:
    for (const TrigCall &Call : Twin.TrigCalls)
      if (piFactorOf(Call.Angle))
        Add(nullptr, Call.Angle).Function = "sincos";
    break;
  case Claim::Refused:
    if (const Term Bytes =
            optedInBytes(M.hostRuns(), *Twin.Host, *Twin.LaunchedBy))
      Add(nullptr, {}).Number = W.valueOf(Bytes);
    break;
  case Claim::Diverges:
  case Claim::Unmasked:
    for (const Barrier &B : Twin.Barriers)
      if (B.IsCertain && (B.Mask || Claims.Harm == Claim::Diverges))
        Add(nullptr, {}).Meets = &B;
    break;
  case Claim::Overflow:
    forEachUsedTerm(
        Twin, [](Term) { return true; },
        [&](const UsedTerm &U) {
          if ((U.Part.is(Op::Mul) || U.Part.is(Op::Add)) &&
              isa_and_present<BinaryOperator>(exprOf(U.Part)))
            Add(nullptr, U.Part);
        });
    break;
  case Claim::Race:
  case Claim::InFlight:
    for (const Access &A : Twin.Accesses)
      for (const Access &B : Twin.Accesses)
        if (A.Buffer == B.Buffer && A.writes() == Writes &&
            (A.writes() || B.writes()) &&
            (B.IsAsync || Claims.Harm == Claim::Race) &&
            bufferOf(Twin, A) == Buffer)
          Add(&A, {}).Partner = &B;
    break;
  default:
    for (const Access &A : Twin.Accesses) {
      if (A.writes() != Writes || bufferOf(Twin, A) != Buffer ||
          (Claims.Harm == Claim::Misaligned && A.Alignment < Claims.Number))
        continue;
      if (Claims.Harm != Claim::Reaches)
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

/// Only its witness, its claim and its place are set.
llvm::Expected<Finding> ControlReplay::findInKernel(const Model &M) const {
  if (Run.empty())
    return Finding{.Claims = Claims};
  const DeviceRun *Twin = nullptr;
  unsigned Seen = 0;
  for (const DeviceRun &Candidate : M.deviceRuns())
    if (identify(Candidate) == Run && Seen++ <= Occurrence)
      Twin = &Candidate;
  std::optional<Witness> W = Twin ? withInputs(*Twin, Inputs) : std::nullopt;
  if (!W)
    return llvm::createStringError(
        "the changed source has no such launch for these inputs");

  // The thread that a grid lacks is not in it.
  if (Claims.Harm == Claim::Untouched ||
      llvm::all_of(Threads, [&](const ThreadId &Id) {
        return std::ranges::equal(Id.Block, W->Grid, std::less());
      }))
    W->Threads = Threads;
  const std::vector<Claim> Candidates = candidatesIn(M, *Twin, *W);
  if (Candidates.empty())
    return llvm::createStringError(NoneLeft);
  const auto Distance = [&](const Claim &C) {
    const Expr *At = probedIn(M.units(), C);
    return std::pair(
        StringRef(Text).edit_distance(textOf(M.ast(), At)) +
            StringRef(PartnerText)
                .edit_distance(
                    textOf(M.ast(), C.Partner ? C.Partner->At : nullptr)),
        std::abs(static_cast<int64_t>(lineOf(M.units(), At)) - Line));
  };
  return Finding{.Where = Twin->Function->getLocation(),
                 .Proof = *W,
                 .Claims = std::ranges::min(Candidates, {}, Distance),
                 .Host = Twin->Host};
}

static void collect(const Stmt *Within, Stmt::StmtClass Class,
                    llvm::function_ref<void(const Stmt *)> Add) {
  if (Within->getStmtClass() == Class)
    Add(Within);
  for (const Stmt *Child : Within->children())
    if (Child)
      collect(Child, Class, Add);
}

llvm::Expected<Finding> ControlReplay::findOnHost(const Model &M) const {
  Finding Twin{.OnHost = OnHost};
  for (const Site &Old : Sites) {
    std::vector<HostClaim::Site> Candidates;
    llvm::DenseSet<const Stmt *> Seen;
    const auto Add = [&](const Stmt *At, const Access *Touches = nullptr) {
      if (At && Seen.insert(At).second &&
          !M.units().isInSystemHeader(At->getBeginLoc()))
        Candidates.push_back({Old.Is, At, Touches});
    };
    const auto Search = [&](const Trace &In) {
      for (const Access &A :
           llvm::concat<const Access>(In.Accesses, In.NullAccesses))
        if (Old.Is == HostClaim::Site::Touch && A.writes() == Old.Writes)
          Add(A.At, &A);
      for (const FunctionDecl *Function : In.Entered)
        if (Old.Is != HostClaim::Site::Touch && Function->hasBody())
          collect(Function->getBody(), Old.Class, Add);
    };
    llvm::for_each(M.hostRuns(), Search);
    llvm::for_each(M.deviceRuns(), Search);
    if (Candidates.empty())
      return llvm::createStringError(NoneLeft);
    Twin.OnHost.add(
        std::ranges::min(Candidates, {}, [&](const HostClaim::Site &New) {
          return std::tuple(
              StringRef(Old.Text).edit_distance(textOf(M.ast(), New.At)),
              std::abs(int64_t{lineOf(M.units(), New.At)} - Old.Line),
              New.At->getBeginLoc());
        }));
  }
  Twin.Where = Twin.OnHost.Sites.front().At->getBeginLoc();
  return Twin;
}

Replay ControlReplay::follow(const Model &M, Compilers Parsed) const {
  llvm::Expected<Finding> Twin = findInKernel(M);
  if (!Twin)
    return {.Obstacle = toString(Twin.takeError())};
  return planReplay(Twin->Proof, Twin->Claims, M.units(), Parsed);
}

ProgramPlan ControlReplay::followInProgram(const Model &M,
                                           Compilers Parsed) const {
  llvm::Expected<Finding> Twin =
      Sites.empty() ? findInKernel(M) : findOnHost(M);
  if (!Twin)
    return {.Obstacle = toString(Twin.takeError())};
  ProgramPlan Plan = planProgram(*Twin, M.units(), Parsed);
  for (const char *Key : {"arguments", "input", "environment"})
    if (const llvm::json::Value *Given = ProgramInputs.get(Key))
      Plan.Experiment[Key] = *Given;
    else
      Plan.Experiment.erase(Key);
  return Plan;
}

} // namespace cudatidy
