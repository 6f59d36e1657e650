// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Confirm.h"
#include "Summary.h"
#include "cuda-tidy/Confirm/Control.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "clang/Frontend/CompilerInstance.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace clang;

namespace cudatidy {

namespace {
/// What one finding needs for a replay.
struct Planned {
  BundleEntry Entry;
  std::optional<ProgramPlan> Program;
  ControlReplay Trail;
  /// The parse that found it.
  std::string Pass;
  /// The rest of its project, or null.
  const Workspace *Context;

  /// The fewer, the better.
  int obstacles() const {
    return !Entry.Plan.Obstacle.empty() +
           (Program && !Program->Obstacle.empty());
  }
};

/// What the findings of one job need.
class Plans {
public:
  Plans(const Job &Checked, bool RunsPrograms)
      : Checked(Checked), RunsPrograms(RunsPrograms) {}

  void collect(const Analysis &Result, Compilers Parsed) {
    for (const Finding &F : Result.findings()) {
      const SourceManager &Sources = Result.model().units().sourcesAt(F.Where);
      const FullSourceLoc Where(Sources.getFileLoc(F.Where), Sources);
      const std::string File = displayPath(Sources.getFilename(Where));
      Replay Plan =
          F.HasStandIns
              ? Replay{.Obstacle = "the template is never instantiated"}
              : planReplay(F.Proof, F.Claims, Result.model().units(), Parsed);
      ByPlace.try_emplace(
          {File, Where.getFileOffset(), F.Check.str()},
          BundleEntry{F.Check.str(), File, Where.getLineNumber(),
                      Where.getColumnNumber(), F.Message, std::move(Plan)},
          RunsPrograms
              ? std::optional(planProgram(F, Result.model().units(), Parsed))
              : std::nullopt,
          ControlReplay(F, Result.model()), passOf(*Parsed.front()),
          (Checked.Context || Checked.Includers.empty()
               ? Checked
               : Checked.Includers.front())
              .Context.get());
    }
  }

  void redirect(const Analysis &Changed, Compilers Parsed) {
    for (Planned &Each : llvm::make_second_range(ByPlace)) {
      if (Each.Pass != passOf(*Parsed.front()))
        continue;
      Each.Entry.Plan = Each.Trail.follow(Changed.model(), Parsed);
      if (RunsPrograms)
        Each.Program = Each.Trail.followInProgram(Changed.model(), Parsed);
    }
  }

  const Planned *find(const Diagnostic &D) const {
    const Message &Parsed = D.Extracted.File.empty() ? D.Main : D.Extracted;
    const auto Found = ByPlace.find({Parsed.File, Parsed.Offset, D.Check});
    return Found == ByPlace.end() ? nullptr : &Found->second;
  }

private:
  using Place = std::tuple<std::string, unsigned, std::string>;

  /// Tells apart the parses of one job.
  static std::string passOf(const CompilerInstance &Compiler) {
    return Compiler.getTargetOpts().CPU + " " +
           Compiler.getFrontendOpts().Inputs.front().getFile().str();
  }

  const Job &Checked;
  bool RunsPrograms;
  std::map<Place, Planned> ByPlace;
};

/// Finds the other sources of a finding's program, and reads each once.
class Programs {
public:
  explicit Programs(const Linter &Tool) : Tool(Tool) {}

  ProgramRun complete(const ProgramPlan &Plan, const Workspace *Around) {
    if (!Plan.Obstacle.empty())
      return {Plan.Obstacle};
    const std::string Checked = realPath(Plan.Checked->Build.MainFile);
    std::vector<std::string> Files;
    if (Around && Around->contains(Checked))
      Files = Around->programOf(Checked, realPath(Plan.Entry));
    if (Files.empty() && !Plan.HasMain)
      return {Around ? "no 'main' in the project leads to this file"
                     : "the file has no 'main'; give its folder, or the build "
                       "with -p"};
    std::vector<UnitCopy> Copies = {*Plan.Checked};
    for (const std::string &File : Files) {
      if (File == Checked)
        continue;
      const auto Keep = [&](const CompilerInstance &Compiler) {
        Read.try_emplace(File, Compiler);
      };
      if (!Read.contains(File))
        if (llvm::Error Failure = Tool.preprocess(*Around, File, Keep)) {
          Read.erase(File);
          return {toString(std::move(Failure))};
        }
      Copies.push_back(Read.at(File));
    }
    return Plan.complete(Copies, Around && Around->hasBuild());
  }

private:
  const Linter &Tool;
  std::map<std::string, UnitCopy> Read;
};
} // namespace

static llvm::Expected<int> runHere(const LintOptions &Given,
                                   ArrayRef<BundleEntry> Entries) {
  constexpr llvm::StringLiteral Name = "cuda-runtime-check";
  const std::string Self = llvm::sys::fs::getMainExecutable(nullptr, nullptr);
  auto Runner =
      llvm::sys::findProgramByName(Name, llvm::sys::path::parent_path(Self));
  if (!Runner)
    Runner = llvm::sys::findProgramByName(Name);
  if (!Runner)
    return llvm::createStringError(Name +
                                   " is neither beside cuda-tidy nor on PATH; "
                                   "--emit=DIR writes a bundle without it");

  SmallString<256> Folder;
  if (const std::error_code Failure =
          llvm::sys::fs::createUniqueDirectory("cuda-tidy", Folder))
    return llvm::createFileError(Folder, Failure);
  const auto Remove = llvm::make_scope_exit(
      [&] { std::ignore = llvm::sys::fs::remove_directories(Folder); });
  if (llvm::Error Failure = writeBundle(Entries, Folder))
    return Failure;
  const std::string Seconds = std::to_string(Given.Timeout);
  SmallVector<StringRef> Command = {Name, "--bundle", Folder};
  if (Given.Program)
    Command.push_back("--program");
  if (Given.Timeout.getNumOccurrences())
    Command.append({"--timeout", Seconds});
  std::string Problem;
  const int Verdict = llvm::sys::ExecuteAndWait(*Runner, Command, std::nullopt,
                                                {}, 0, 0, &Problem);
  if (Verdict < 0 || Verdict > Failed)
    return llvm::createStringError(Name + " failed: " + Problem);
  return Verdict;
}

/// A finding inside Python keeps its place there.
static void relocate(BundleEntry &Entry, const Message &At, Sources &Files) {
  const CellPlace &In = At.InCell;
  const Position Place = Files.positionOf(At.File, At.Offset);
  Entry.File = At.File + (In.Cell ? ":cell " + std::to_string(In.Cell) : "");
  Entry.Line = In.Cell ? In.Line : Place.Line;
  Entry.Column = In.Cell ? In.Column : Place.Column;
}

Status confirm(const LintOptions &Given, Linter Tool, ArrayRef<Job> Jobs,
               ArrayRef<FileReport> Reports, ArrayRef<Diagnostic> Diagnostics) {
  Sources Files = sourcesOf(Tool);
  printErrors(Reports, Files);
  Linter Control = Tool;
  llvm::append_range(Control.Flags, Given.ControlArgs);
  if (!Given.ControlArgs.empty() &&
      printErrors(Control.lint(Jobs, Given.Jobs), Files))
    return fail(llvm::createStringError(
        "the source does not parse with --control-arg"));
  // A bundle is made from the macros and the files that a whole parse sees.
  Tool.Store = Control.Store = std::nullopt;

  // A plan needs the AST, so the files with findings are parsed again here.
  std::deque<Plans> Gathered;
  for (const auto &[J, Report] : llvm::zip(Jobs, Reports)) {
    if (llvm::none_of(Report.Diagnostics, std::mem_fn(&Diagnostic::isFinding)))
      continue;
    Plans *Own = &Gathered.emplace_back(J, Given.Program);
    Tool.inspect(J, std::bind_front(&Plans::collect, Own));
    if (!Given.ControlArgs.empty())
      Control.inspect(J, std::bind_front(&Plans::redirect, Own));
  }

  std::vector<BundleEntry> Entries;
  Programs Whole(Control);
  for (const Diagnostic &D : Diagnostics) {
    if (!D.isFinding())
      continue;
    // Of the files that see a finding, the one with the kernel can replay it.
    const Planned *Best = nullptr;
    for (const Plans &Each : Gathered)
      if (const Planned *Own = Each.find(D);
          Own && (!Best || Own->obstacles() < Best->obstacles()))
        Best = Own;
    if (!Best)
      return fail(llvm::createStringError("lost track of a finding in '" +
                                          D.Main.File + "'"));
    Entries.push_back(Best->Entry);
    if (!D.Extracted.File.empty())
      relocate(Entries.back(), D.Main, Files);
    if (Best->Program)
      Entries.back().Whole = Whole.complete(*Best->Program, Best->Context);
  }
  // The GPU job must not take a file that was never checked for a clean one.
  for (const auto &[J, Report] : llvm::zip(Jobs, Reports))
    if (Report.Failed)
      Entries.push_back({"clang-diagnostic-error",
                         displayPath(J.File),
                         1,
                         1,
                         "the file could not be checked",
                         {.Obstacle = "cuda-tidy could not read or parse it"}});
  if (Given.Emit.empty()) {
    llvm::Expected<int> Verdict = runHere(Given, Entries);
    return Verdict ? static_cast<Status>(*Verdict) : fail(Verdict.takeError());
  }
  if (llvm::Error Failure = writeBundle(Entries, Given.Emit))
    return fail(std::move(Failure));
  llvm::errs() << "cuda-tidy: wrote " << Entries.size()
               << (Entries.size() == 1 ? " finding" : " findings") << " to '"
               << Given.Emit << "'\n";
  return Clean;
}

} // namespace cudatidy
