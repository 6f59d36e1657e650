// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Confirm/Program.h"
#include "Arguments.h"
#include "Oracle.h"
#include "Sites.h"
#include "cuda-tidy/Trace/Written.h"
#include "llvm/Support/Regex.h"

using namespace clang;
using llvm::createStringError;
namespace json = llvm::json;

namespace cudatidy {

/// What the witness leaves open.
constexpr Int AnyNumber = 1;

/// The inputs have the names of what reads them, as in `atoi(argv[1])`.
json::Object programInputsOf(const Finding &F) {
  constexpr Int MaxArguments = 256;
  if (!F.Host || !F.Host->Function->isMain())
    return {};
  const ArrayRef<ParmVarDecl *> Parameters = F.Host->Function->parameters();
  const bool HasArguments = Parameters.size() >= 2 && !F.Host->UsesDefaults;
  const llvm::Regex Element(R"(^[a-z]+\(([^[]+)\[([0-9]+)\]\)$)"),
      Variable(R"re(^[a-z]+\(getenv\("([A-Za-z0-9_]+)"\)\)$)re");
  std::map<Int, Int> Given;
  std::map<std::string, Int> Set;
  std::map<StringRef, Int> ByName;
  for (const auto &[Input, Value] : F.Proof.Values) {
    if (!Input.is(Op::Symbol) || !Input.mentions(trait::Input))
      continue;
    ByName[Input.name()] = Value;
    SmallVector<StringRef> Parts;
    if (unsigned Index = 0; HasArguments &&
                            Element.match(Input.name(), &Parts) &&
                            Parts[1] == Parameters[1]->getName() &&
                            !Parts[2].getAsInteger(10, Index))
      Given[Index] = Value;
    else if (Variable.match(Input.name(), &Parts))
      Set[Parts[1].str()] = Value;
  }
  const auto ValueOf = [](const auto &Map, const auto &Key, Int Otherwise) {
    return Map.contains(Key) ? Map.at(Key) : Otherwise;
  };

  json::Array Arguments, Input, Environment;
  const Int Count = HasArguments
                        ? ValueOf(ByName, Parameters[0]->getName(),
                                  Given.empty() ? 1 : Given.rbegin()->first + 1)
                        : 1;
  for (Int I = 1; I < std::min(Count, MaxArguments); ++I)
    Arguments.push_back(number(ValueOf(Given, I, AnyNumber)));
  for (const Term Read : F.Host->Scanned)
    Input.push_back(
        number(F.Proof.Values.count(Read) ? F.Proof.valueOf(Read) : AnyNumber));
  for (const auto &[Name, Value] : Set)
    if (ValueOf(ByName, StringRef("(getenv(\"" + Name + "\") != NULL)"), 1))
      Environment.push_back(
          json::Object{{"name", Name}, {"value", number(Value)}});
  return json::Object{{"arguments", std::move(Arguments)},
                      {"input", std::move(Input)},
                      {"environment", std::move(Environment)}};
}

static json::Object oracleFor(const HostClaim &Claims) {
  constexpr const char *Kinds[] = {"unordered", "lost-output", "freed",
                                   "fails",     "wrong-size",  "fresh",
                                   "skips",     "layout",      "overflow"};
  json::Object Oracle{{"kind", Kinds[Claims.Harm]}};
  for (const auto &[Key, Value] : {std::pair("unit", Claims.Unit),
                                   {"elementSize", Claims.ElementSize},
                                   {"width", Claims.Width},
                                   {"elements", Claims.Elements}})
    if (Value > 0)
      Oracle[Key] = number(Value);
  if (Claims.Overlaps)
    Oracle["overlaps"] = true;
  if (Claims.Harm == HostClaim::Overflow)
    Oracle["operation"] = operationOf(Claims.Sites.front().At).str();
  return Oracle;
}

/// Asks of each of the program's launches what a replay asks of the witness's.
static llvm::Expected<std::vector<Probe>>
watchKernel(const Finding &F, const Units &Code, json::Object &Experiment) {
  if (F.Claims.Harm == Claim::InHostCode)
    return createStringError("no probe measures the harm that this does");
  llvm::Expected<Claim> Claims = harmOf(F.Proof, F.Claims);
  if (!Claims)
    return Claims.takeError();
  if (llvm::is_contained({Claim::Untouched, Claim::Gap, Claim::Reaches},
                         Claims->Harm))
    return createStringError("the claim is about the witness's own launch");
  const DeviceRun &Run = *F.Proof.Run;
  // The program's data may lead to another stray access than the witness's.
  if (Claims->Harm == Claim::Outside)
    Claims->Number.reset();
  json::Object Oracle = oracleFor(Run, *Claims);
  if (watchesBuffer(*Claims)) {
    const Access &A = *Claims->Touches;
    const Argument *Passed = argumentFor(Run, A.Buffer);
    Oracle["buffer"] = 0;
    Experiment["buffer"] = json::Object{
        {"name", Passed                   ? nameOf(Run.Function, *Passed)
                 : A.Buffer->Name.empty() ? "the buffer"
                                          : A.Buffer->Name},
        {"elementSize",
         Passed
             ? elementSizeOf(Run.Function->getASTContext(), *Passed).value_or(1)
             : std::max<int64_t>(A.Size, 1)}};
  }
  Experiment["oracle"] = std::move(Oracle);
  return probesFor(Code, F.Proof, *Claims, Scope::Program);
}

static bool definesMain(ASTContext &AST) {
  return llvm::any_of(
      AST.getTranslationUnitDecl()->lookup(&AST.Idents.get("main")),
      [](const NamedDecl *D) { return D->hasBody(); });
}

static llvm::Error plan(const Finding &F, const Units &Code, Compilers Parsed,
                        ProgramPlan &Plan) {
  if (F.HasStandIns)
    return createStringError("the template is never instantiated");
  Plan.Experiment = programInputsOf(F);
  const bool IsOnHost = F.OnHost.Harm != HostClaim::None;
  if (IsOnHost)
    Plan.Experiment["hostOracle"] = oracleFor(F.OnHost);
  llvm::Expected<std::vector<Probe>> Probes =
      IsOnHost ? probesFor(Code, F.Proof, F.OnHost)
               : watchKernel(F, Code, Plan.Experiment);
  if (!Probes)
    return Probes.takeError();
  Plan.JudgesOrder = llvm::is_contained(
      {HostClaim::Unordered, HostClaim::LostOutput}, F.OnHost.Harm);
  Plan.Checked.emplace(*Parsed.front());
  Plan.HasMain = definesMain(Code.primary());
  const SourceLocation Start =
      F.Host ? F.Host->Function->getLocation() : F.Where;
  const SourceManager &Sources = Code.sourcesAt(Start);
  Plan.Entry = Sources.getFileEntryRefForID(Sources.getMainFileID())->getName();
  return placeProbes(*Probes, Code).moveInto(Plan.Probes);
}

ProgramPlan planProgram(const Finding &F, const Units &Code, Compilers Parsed) {
  ProgramPlan Plan;
  if (llvm::Error Failure = plan(F, Code, Parsed, Plan))
    Plan.Obstacle = toString(std::move(Failure));
  return Plan;
}

/// The libraries that come with a toolkit, by a call that their users make.
static json::Array librariesOf(const FileTexts &Files) {
  static constexpr std::pair<StringRef, StringRef> Calls[] = {
      {"cublas", "cublasCreate"},
      {"cublasLt", "cublasLtCreate"},
      {"cuda", "cuInit|cuDeviceGet|cuMemCreate|cuTensorMapEncodeTiled"},
      {"cudnn", "cudnnCreate"},
      {"cufft", "cufftCreate|cufftPlan[123]d|cufftPlanMany"},
      {"curand", "curandCreateGenerator"},
      {"cusolver", "cusolver(Dn|Sp)Create"},
      {"cusparse", "cusparseCreate"},
      {"gomp", "omp_[gs]et_[a-z_]+"},
      {"nvrtc", "nvrtcCreateProgram"}};
  json::Array Libraries;
  for (const auto &[Library, Names] : Calls)
    if (const llvm::Regex Call(("(" + Names + ") *\\(").str()); llvm::any_of(
            Files, [&](const auto &File) { return Call.match(File.second); }))
      Libraries.push_back(Library.str());
  return Libraries;
}

/// A call that may order work, and that the watcher does not log, or empty.
static std::string unloggedWaitIn(const FileTexts &Files) {
  const llvm::Regex Call(
      "(cudaLaunchHostFunc|cudaStreamAddCallback|cudaMemcpy(3D|Peer|Batch|[A-"
      "Za-z2]*Array)|"
      "cu(Ctx|Event|Stream)(Synchronize|Query|Wait)|cuMemcpy|"
      "cublas(Get(Vector|Matrix)|[IiSDCZ][sdcz]?(dot|nrm2|asum|am[ai][xn]))|"
      "cusolver[DS][np])"
      "[A-Za-z0-9_]* *\\(");
  for (const std::string &Text : llvm::make_second_range(Files))
    if (SmallVector<StringRef> Parts; Call.match(Text, &Parts))
      return Parts[0].rtrim(" (").str();
  return "";
}

ProgramRun ProgramPlan::complete(ArrayRef<UnitCopy> Copies,
                                 bool HasBuild) const {
  ProgramRun Run{{}, assemble(Copies, Probes), Experiment};
  if (const std::string Call =
          JudgesOrder ? unloggedWaitIn(Run.Source.Files) : "";
      !Call.empty())
    return {"the program calls '" + Call +
            "', which may wait in a way that is not logged"};
  const auto IsCuda = [](const UnitCopy &Copy) {
    return Copy.Build.Language == "cuda";
  };
  Run.Experiment["relocatable"] =
      llvm::any_of(Copies, std::mem_fn(&UnitCopy::IsRelocatable)) ||
      (!HasBuild && llvm::count_if(Copies, IsCuda) > 1);
  Run.Experiment["streamPerThread"] = Checked->HasStreamPerThread;
  Run.Experiment["libraries"] = librariesOf(Run.Source.Files);
  if (!Checked->SpecificTarget.empty())
    Run.Experiment["target"] = Checked->SpecificTarget;
  return Run;
}

} // namespace cudatidy
