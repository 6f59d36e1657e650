// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The cuda-tidy command line.

#include "Confirm.h"
#include "Summary.h"
#include "clang-tidy/GlobList.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "cuda-tidy/Report/Fixes.h"
#include "cuda-tidy/Report/Text.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"
#include <csignal>
#include <set>

using namespace llvm;
using namespace cudatidy;

namespace {
enum Status : uint8_t { Clean, Found, Failed };

struct Options {
  cl::OptionCategory Ours{"cuda-tidy options"};
  cl::list<std::string> Paths{cl::Positional, cl::cat(Ours),
                              cl::desc("FILE|DIR... [-- COMPILER FLAGS]")};
  cl::opt<std::string> Build{
      "p", cl::cat(Ours), cl::value_desc("dir"),
      cl::desc("The build folder, which has compile_commands.json")};
  cl::list<std::string> Exclude{"exclude", cl::cat(Ours),
                                cl::value_desc("glob"),
                                cl::desc("Files or folders to leave out")};
  cl::opt<std::string> Checks{
      "checks", cl::cat(Ours), cl::value_desc("globs"),
      cl::desc("Checks to turn on, or with '-' off, as in '-*,cuda-sinpi'")};
  cl::opt<bool> ListChecks{"list-checks", cl::cat(Ours),
                           cl::desc("List the enabled checks")};
  cl::opt<bool> Fix{"fix", cl::cat(Ours), cl::desc("Apply the fixes")};
  cl::opt<bool> FixNotes{
      "fix-notes", cl::cat(Ours),
      cl::desc("Also apply fixes that change rounding or add control flow")};
  cl::opt<std::string> ExportFixes{"export-fixes", cl::cat(Ours),
                                   cl::value_desc("file"),
                                   cl::desc("Write the fixes as YAML")};
  cl::opt<bool> Strict{
      "strict", cl::cat(Ours),
      cl::desc(
          "Also report faults for inputs that the code does not rule out")};
  cl::opt<bool> Stats{"stats", cl::cat(Ours),
                      cl::desc("Say where and why the analysis gave up")};
  cl::opt<unsigned> Jobs{
      "j", cl::cat(Ours), cl::Prefix, cl::value_desc("n"),
      cl::desc("Files to check at once (default: all cores)")};
  cl::opt<std::string> HeaderFilter{
      "header-filter", cl::cat(Ours), cl::value_desc("regex"),
      cl::desc("Headers to report on (default: all but system headers)")};
  cl::opt<std::string> LineFilter{
      "line-filter", cl::cat(Ours), cl::value_desc("json"),
      cl::desc(
          R"(Lines to report on, as in [{"name":"a.cu","lines":[[1,9]]}])")};
  cl::list<std::string> ExtraArgs{"extra-arg", cl::cat(Ours),
                                  cl::value_desc("flag"),
                                  cl::desc("One more compiler flag")};
  cl::opt<std::string> CudaPath{
      "cuda-path", cl::cat(Ours), cl::value_desc("dir"),
      cl::desc("The CUDA toolkit, or 'none' for the built-in headers")};
  cl::list<std::string> Allocators{
      "allocator", cl::cat(Ours), cl::CommaSeparated,
      cl::value_desc("name[:n]"),
      cl::desc("A function that allocates, with the size in argument n")};
  cl::list<std::string> Assertions{
      "assertion", cl::cat(Ours), cl::CommaSeparated, cl::value_desc("name"),
      cl::desc("A macro or function that insists on its first argument")};
  cl::list<std::string> Barriers{
      "barrier", cl::cat(Ours), cl::CommaSeparated, cl::value_desc("name"),
      cl::desc("A function that waits for the whole block")};
  cl::opt<std::string> CacheDir{
      "cache-dir", cl::cat(Ours), cl::value_desc("dir"),
      cl::init(Cache::defaultFolder()),
      cl::desc("Where to keep parsed headers and results")};
  cl::opt<unsigned> CacheSize{
      "cache-size", cl::cat(Ours), cl::value_desc("MB"), cl::init(1024),
      cl::desc("The most that the cache may hold (default: 1024)")};
  cl::opt<bool> NoCache{"no-cache", cl::cat(Ours),
                        cl::desc("Neither read nor write the cache")};
  cl::opt<std::string> Emit{
      "emit", cl::cat(Ours), cl::value_desc("dir"),
      cl::desc("With confirm: write a bundle to replay on another machine")};
  cl::list<std::string> ControlArgs{
      "control-arg", cl::cat(Ours), cl::value_desc("flag"),
      cl::desc("With confirm: replay on the source as this flag changes it")};
};
} // namespace

/// Prints each error in \p Failure, and returns Failed if there was one.
static Status fail(Error Failure) {
  if (!Failure)
    return Clean;
  handleAllErrors(std::move(Failure), [](const ErrorInfoBase &Each) {
    WithColor::error(errs(), "cuda-tidy") << Each.message() << '\n';
  });
  return Failed;
}

static Status explain(ArrayRef<std::string> Names) {
  if (Names.size() != 1)
    return fail(createStringError("explain takes the name of one check"));
  if (Error Unknown = validateChecks(Names[0], /*OursOnly=*/false))
    return fail(std::move(Unknown));
  if (pageOf(Names[0]).empty())
    return fail(
        createStringError("'" + Names[0] + "' is not one check's name"));
  outs() << pageOf(Names[0]);
  return Clean;
}

static Expected<Configuration> configure(const Options &Given) {
  Configuration Settings;
  if (Error Unknown = validateChecks(Given.Checks, /*OursOnly=*/false))
    return Unknown;
  if (!Given.Checks.empty())
    Settings.Overrides.Checks = Given.Checks;
  if (std::string Problem; Given.HeaderFilter.getNumOccurrences()) {
    if (!Given.HeaderFilter.empty() &&
        !Regex(Given.HeaderFilter).isValid(Problem))
      return createStringError("invalid --header-filter: " + Problem);
    Settings.Overrides.HeaderFilterRegex = Given.HeaderFilter;
  }
  if (Given.Strict)
    Settings.Overrides.CheckOptions[StrictOption] = "true";
  auto &Lists = Settings.Overrides.CheckOptions;
  Lists[AllocatorsOption].Value = join(Given.Allocators, ";");
  Lists[AssertionsOption].Value = join(Given.Assertions, ";");
  Lists[BarriersOption].Value = join(Given.Barriers, ";");
  for (StringRef Glob : Given.Exclude) {
    Glob.consume_front("./");
    if (Error Invalid =
            GlobPattern::create(Glob.rtrim('/'), /*MaxSubPatterns=*/64)
                .moveInto(Settings.Excluded.emplace_back()))
      return createStringError("invalid --exclude '" + Glob +
                               "': " + toString(std::move(Invalid)));
  }
  if (clang::tidy::parseLineFilter(Given.LineFilter, Settings.LineFilter))
    return createStringError("invalid --line-filter");
  return Settings;
}

static Status listChecks(const Configuration &Settings, StringRef File) {
  Expected<clang::tidy::ClangTidyOptions> Chosen = Settings.optionsFor(File);
  if (!Chosen)
    return fail(Chosen.takeError());
  const clang::tidy::GlobList Enabled(Chosen->Checks.value_or(""));
  std::set<StringRef> Names;
  for (const CheckInfo &Check : allChecks())
    if (Enabled.contains(Check.Name))
      Names.insert(Check.Name);
  outs() << "Enabled checks:\n";
  for (const StringRef Name : Names)
    outs() << "    " << Name << '\n';
  return Clean;
}

/// Appends a job for each file to check, and returns what went wrong on the
/// way.
static Error plan(const Options &Given, const Linter &Tool, bool HasFlags,
                  std::vector<Job> &Jobs) {
  ParseFlags Common;
  if (Error Invalid = translateFlags(Tool.Flags, ".").moveInto(Common))
    return Invalid;
  std::optional<Database> Commands;
  if (!Given.Build.empty())
    if (Error Unread = Database::load(Given.Build).moveInto(Commands))
      return Unread;
  std::vector<std::string> Paths(Given.Paths.begin(), Given.Paths.end()), Files;
  if (Paths.empty() && Commands)
    Paths = Commands->files();
  if (Paths.empty())
    return createStringError(Commands ? "the build compiles no CUDA files"
                                      : "no input files; see cuda-tidy --help");
  const auto IsExcluded = [&](StringRef File) {
    return Tool.Settings.excludes(File);
  };
  erase_if(Paths, IsExcluded);
  Error Failures = collectInputs(Paths, Files);
  erase_if(Files, IsExcluded);

  Project Sources(Commands ? &*Commands : nullptr, /*Searches=*/!HasFlags,
                  Common.Flags, Files);
  std::set<std::string> Problems;
  for (const std::string &File : Files)
    if (Expected<Job> Next = Sources.jobFor(File))
      Jobs.push_back(std::move(*Next));
    else
      Problems.insert(toString(Next.takeError()));
  for (const std::string &Problem : Problems)
    Failures = joinErrors(std::move(Failures), createStringError(Problem));
  return Failures;
}

static Status confirm(const Options &Given, const Linter &Tool,
                      ArrayRef<Job> Jobs, const char *Program) {
  Expected<int> Result = confirmFiles(
      Tool, Jobs, {Given.Jobs, Given.Emit, Given.ControlArgs, Program});
  return Result ? static_cast<Status>(*Result) : fail(Result.takeError());
}

static Status lint(const Options &Given, const Linter &Tool,
                   ArrayRef<Job> Jobs) {
  Status Result = Clean;
  const auto Attempt = [&](Error Failure) {
    Result = std::max(Result, fail(std::move(Failure)));
  };
  const std::vector<FileReport> Reports = Tool.lint(Jobs, Given.Jobs);
  std::vector<Diagnostic> Diagnostics;
  for (const FileReport &Report : Reports) {
    append_range(Diagnostics, Report.Diagnostics);
    if (Report.Failed)
      Result = Failed;
  }
  sortAndMerge(Diagnostics);
  printText(Diagnostics, outs());
  outs().flush();

  if (!Given.ExportFixes.empty())
    Attempt(exportFixes(Diagnostics, Given.ExportFixes));
  const size_t Findings =
      count_if(Diagnostics, std::mem_fn(&Diagnostic::isFinding));
  if (FixSummary Fixes; (Given.Fix || Given.FixNotes) && Findings > 0) {
    Attempt(applyFixes(Diagnostics, Given.FixNotes, Fixes));
    errs() << formatv("cuda-tidy: fixed {0} of {1}", Fixes.Applied, Findings);
    if (Fixes.Overlapping)
      errs() << formatv("; run again for {0} that overlapped",
                        Fixes.Overlapping);
    errs() << '\n';
  }
  printSummary(Reports, Findings, Given.Stats, errs());
  return std::max(Result, Findings > 0 ? Found : Clean);
}

int main(int Argc, char **Argv) {
  const InitLLVM Init(Argc, Argv);
  // A file size limit is then an error like a full disk, and not a crash.
  sigset_t Blocked;
  sigemptyset(&Blocked);
  sigaddset(&Blocked, SIGXFSZ);
  sigprocmask(SIG_BLOCK, &Blocked, nullptr);
  const ArrayRef<char *> Words(Argv, Argc);
  const auto *Dashes = find(Words, StringRef("--"));

  // LLVM's library has a --stats of its own.
  if (cl::Option *Theirs = cl::getRegisteredOptions().lookup("stats"))
    Theirs->removeArgument();
  Options Given;
  cl::HideUnrelatedOptions(Given.Ours);
  cl::SetVersionPrinter(
      [](raw_ostream &OS) { OS << "cuda-tidy " CUDA_TIDY_VERSION "\n"; });
  if (!cl::ParseCommandLineOptions(
          static_cast<int>(Dashes - Words.begin()), Argv,
          "finds index and launch bugs in CUDA code.\n"
          "'cuda-tidy confirm FILE...' replays the findings on a GPU.\n"
          "'cuda-tidy explain CHECK' says what a check is for.\n",
          &errs()))
    return Failed;
  if (!Given.Paths.empty() && Given.Paths.front() == "explain")
    return explain(ArrayRef<std::string>(Given.Paths).drop_front());

  const bool Confirms =
      !Given.Paths.empty() && Given.Paths.front() == "confirm";
  if (Confirms)
    Given.Paths.erase(Given.Paths.begin());
  else if (!Given.Emit.empty() || !Given.ControlArgs.empty())
    return fail(createStringError("--emit and --control-arg go with confirm"));

  Expected<Configuration> Settings = configure(Given);
  if (!Settings)
    return fail(Settings.takeError());
  if (Given.ListChecks)
    return listChecks(*Settings,
                      Given.Paths.empty() ? "any.cu" : Given.Paths.front());
  if (Confirms && (Given.Fix || Given.FixNotes || !Given.ExportFixes.empty()))
    return fail(createStringError("confirm does not apply or export fixes"));
  // A run that can find nothing would pass for a clean one.
  if (const clang::tidy::GlobList Enabled("cuda-*," + Given.Checks);
      none_of(allChecks(), [&](const CheckInfo &Check) {
        return Enabled.contains(Check.Name);
      }))
    return fail(createStringError("no checks are enabled"));
  Expected<Toolkit> Cuda = Toolkit::find(Given.CudaPath);
  if (!Cuda)
    return fail(Cuda.takeError());

  Linter Tool{
      *Cuda, *Settings, {std::min(Dashes + 1, Words.end()), Words.end()}};
  append_range(Tool.Flags, Given.ExtraArgs);
  if (!Given.NoCache && !Given.CacheDir.empty() && Given.CacheSize > 0)
    Tool.Store.emplace(Given.CacheDir, uint64_t{Given.CacheSize} << 20);
  std::vector<Job> Jobs;
  const Status Inputs = fail(plan(Given, Tool, Dashes != Words.end(), Jobs));
  if (Jobs.empty() && Inputs == Failed)
    return Failed;
  return std::max(Inputs, Confirms ? confirm(Given, Tool, Jobs, Argv[0])
                                   : lint(Given, Tool, Jobs));
}
