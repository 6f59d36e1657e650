// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Linting, and the commands that take the same options.

#include "Confirm.h"
#include "Selection.h"
#include "Summary.h"
#include "clang-tidy/GlobList.h"
#include "cuda-tidy/Report/Fixes.h"
#include "cuda-tidy/Report/Formats.h"
#include "cuda-tidy/Report/Text.h"
#include "cuda-tidy/Report/WriteWhole.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cudatidy {

static Status listSummaries() {
  std::map<StringRef, std::string> Summaries;
  for (const CheckInfo &Check : allChecks())
    Summaries[Check.Name] =
        Rule{Check.Name, pageOf(Check.Name)}.firstSentence();
  for (const auto &[Name, Summary] : Summaries)
    outs() << formatv("{0,-24}{1}\n", Name, Summary);
  outs() << "\n'cuda-tidy explain CHECK' prints the page of one.\n";
  return Clean;
}

static Status explain(ArrayRef<std::string> Names) {
  if (Names.empty())
    return listSummaries();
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

static Expected<Configuration> configure(const LintOptions &Given) {
  Configuration Settings;
  // It is read once, since it may be a pipe.
  if (!Given.ConfigFile.empty()) {
    auto Text = MemoryBuffer::getFile(Given.ConfigFile);
    if (!Text)
      return createFileError(Given.ConfigFile, Text.getError());
    Settings.Named = std::move(*Text);
  }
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

/// Only the keys that cuda-tidy heeds.
static Status dumpConfig(const Configuration &Settings, StringRef File) {
  Expected<clang::tidy::ClangTidyOptions> Chosen = Settings.optionsFor(File);
  if (!Chosen)
    return fail(Chosen.takeError());
  clang::tidy::ClangTidyOptions Shown;
  Shown.Checks = Chosen->Checks;
  Shown.WarningsAsErrors = Chosen->WarningsAsErrors;
  Shown.HeaderFilterRegex = Chosen->HeaderFilterRegex;
  Shown.ExcludeHeaderFilterRegex = Chosen->ExcludeHeaderFilterRegex;
  Shown.ExtraArgs = Chosen->ExtraArgs;
  Shown.ExtraArgsBefore = Chosen->ExtraArgsBefore;
  for (const StringRef Key : AllOptions)
    if (const std::string Value =
            StringRef(Chosen->CheckOptions.lookup(Key).Value).trim(';').str();
        !Value.empty())
      Shown.CheckOptions[Key].Value = Value;
  outs() << clang::tidy::configurationAsText(Shown);
  return Clean;
}

static Error validate(const LintOptions &Given, bool Confirms) {
  if (!Confirms && (!Given.Emit.empty() || !Given.ControlArgs.empty()))
    return createStringError("--emit and --control-arg go with confirm");
  if (!Confirms && (Given.Program || Given.Timeout.getNumOccurrences()))
    return createStringError("--program and --timeout go with confirm");
  if (Confirms && (Given.Fix || Given.FixNotes || !Given.ExportFixes.empty()))
    return createStringError("confirm does not apply or export fixes");
  if (Confirms && (Given.Style != Format::Text || !Given.ReportFile.empty() ||
                   !Given.WriteBaseline.empty()))
    return createStringError(
        "--format, -o and --write-baseline do not go with confirm");
  if (Given.readsStdin() && (Given.Fix || Given.FixNotes))
    return createStringError(
        "standard input cannot be fixed; --format=json lists the edits");
  if (Given.readsStdin() && Given.Diff.getNumOccurrences())
    return createStringError("--diff does not go with standard input");
  for (const cl::opt<std::string> *Output :
       {&Given.ReportFile, &Given.ExportFixes})
    if (is_contained(
            {".cu", ".cuh", ".h", ".hpp", ".c", ".cc", ".cpp", ".py", ".ipynb"},
            sys::path::extension(*Output)) ||
        sys::fs::equivalent(*Output, Given.Accepted))
      return createStringError(
          "the output would overwrite the source file or baseline '" + *Output +
          "'");
  return Error::success();
}

/// A run that can find nothing would pass for a clean one. A faulty
/// configuration is reported with its file.
static bool hasChecks(const Configuration &Settings, const Job &J) {
  const auto Options = expectedToOptional(Settings.optionsFor(J.File));
  return !Options || enablesAnyCheck(*Options);
}

static void print(ArrayRef<Diagnostic> Diagnostics, Format Style, Sources Files,
                  raw_ostream &OS) {
  std::vector<Rule> Rules;
  for (const CheckInfo &Check : allChecks())
    Rules.push_back({Check.Name, pageOf(Check.Name)});
  switch (Style) {
  case Format::Text:
    return printText(Diagnostics, Files, OS);
  case Format::Json:
    return printJson(Diagnostics, Files, OS);
  case Format::Sarif:
    return printSarif(Diagnostics, Rules, CUDA_TIDY_VERSION, Files, OS);
  case Format::GitHub:
    return printGitHub(Diagnostics, Files, OS);
  case Format::GitLab:
    return printGitLab(Diagnostics, Files, OS);
  }
}

static Status report(const LintOptions &Given, const Linter &Tool,
                     ArrayRef<Diagnostic> Diagnostics,
                     ArrayRef<FileReport> Reports) {
  Status Result = Clean;
  const auto Attempt = [&](Error Failure) {
    Result = std::max(Result, fail(std::move(Failure)));
  };
  std::string Text;
  raw_string_ostream ToFile(Text);
  print(Diagnostics, Given.Style, sourcesOf(Tool),
        Given.ReportFile.empty() ? outs() : static_cast<raw_ostream &>(ToFile));
  outs().flush();
  if (!Given.ReportFile.empty())
    Attempt(writeWhole(Given.ReportFile, Text));
  if (!Given.ExportFixes.empty())
    Attempt(exportFixes(Diagnostics, Given.ExportFixes));
  const size_t Findings =
      count_if(Diagnostics, std::mem_fn(&Diagnostic::isFinding));
  if (FixSummary Fixes; (Given.Fix || Given.FixNotes) && Findings > 0) {
    Attempt(applyFixes(Diagnostics, Given.FixNotes, Fixes));
    Given.remarks() << formatv("cuda-tidy: fixed {0} of {1}", Fixes.Applied,
                               Findings);
    if (Fixes.Overlapping)
      Given.remarks() << formatv("; run again for {0} that overlapped",
                                 Fixes.Overlapping);
    Given.remarks() << '\n';
  }
  if (Given.Summary)
    printCounts(Diagnostics, errs());
  printSummary(Reports, Findings, Given.Stats,
               Given.Stats ? errs() : Given.remarks());
  return std::max(Result, Findings > 0 ? Found : Clean);
}

/// The index can only guess which files a change affects. Their parses know.
static void dropUnaffected(std::vector<Job> &Jobs,
                           std::vector<FileReport> &Reports) {
  for (ptrdiff_t I = std::ssize(Jobs) - 1; I >= 0; --I)
    if (!Jobs[I].IfItReads.empty() && !Reports[I].Files.empty() &&
        none_of(Jobs[I].IfItReads, [&](const std::string &File) {
          return is_contained(Reports[I].Files, File);
        })) {
      Jobs.erase(Jobs.begin() + I);
      Reports.erase(Reports.begin() + I);
    }
}

static Status check(const LintOptions &Given, const Selection &Wanted,
                    const Linter &Tool, std::vector<Job> Jobs,
                    ArrayRef<Diagnostic> Unread, bool Confirms) {
  std::vector<FileReport> Reports;
  {
    Progress Line(Jobs.size());
    Reports = Tool.lint(Jobs, Given.Jobs, [&] {
      if (!Given.Quiet)
        Line.advance();
    });
  }
  dropUnaffected(Jobs, Reports);
  for (const FileReport &Report : Reports)
    for (const std::string &Line : Report.Skipped)
      errs() << Line << '\n';
  const Status Parsing =
      any_of(Reports, std::mem_fn(&FileReport::Failed)) ? Failed : Clean;
  if (!Given.WriteBaseline.empty()) {
    Sources Files = sourcesOf(Tool);
    printErrors(Reports, Files);
    return std::max(Parsing, fail(Wanted.writeBaseline(Tool, Jobs, Reports)));
  }
  Expected<std::vector<Diagnostic>> Diagnostics =
      Wanted.select(Tool, Jobs, Reports);
  if (!Diagnostics)
    return fail(Diagnostics.takeError());
  // A person has seen these on standard error, and a program has not.
  if (Given.Style != Format::Text)
    append_range(*Diagnostics, Unread);
  return std::max(Parsing,
                  Confirms ? confirm(Given, Tool, Jobs, Reports, *Diagnostics)
                           : report(Given, Tool, *Diagnostics, Reports));
}

Status runLint(ArrayRef<const char *> Words) {
  LintOptions Given;
  if (!Given.parse(
          Words,
          "finds index and launch bugs in CUDA code.\n"
          "'cuda-tidy confirm FILE...' replays the findings on a GPU.\n"
          "'cuda-tidy explain [CHECK]' says what the checks are for.\n"
          "'cuda-tidy table FILE' shows which thread gets which index.\n"))
    return Failed;
  const std::string Command = Given.Paths.empty() ? "" : Given.Paths.front();
  if (Command == "explain")
    return explain(ArrayRef<std::string>(Given.Paths).drop_front());
  const bool Confirms = Command == "confirm";
  if (Confirms)
    Given.Paths.erase(Given.Paths.begin());

  Expected<Configuration> Settings = configure(Given);
  if (!Settings)
    return fail(Settings.takeError());
  if (Error Invalid = validate(Given, Confirms))
    return fail(std::move(Invalid));
  Expected<Selection> Wanted = Selection::from(Given);
  if (!Wanted)
    return fail(Wanted.takeError());
  Expected<Linter> Tool = Given.makeLinter(*Settings);
  if (!Tool)
    return fail(Tool.takeError());
  if (Given.ListChecks || Given.DumpConfig)
    return (Given.ListChecks ? listChecks : dumpConfig)(Tool->Settings,
                                                        Given.subject());
  Tool->Limits = {Given.MaxMemory, Given.MaxTime};

  std::vector<Job> Jobs;
  std::vector<Diagnostic> Unread;
  const Status Inputs = fail(handleErrors(
      Given.plan(*Tool, Jobs), [&](std::unique_ptr<ErrorInfoBase> Each) {
        Unread.push_back({"clang-diagnostic-error",
                          /*IsError=*/true,
                          {.Text = Each->message()}});
        return Error(std::move(Each));
      }));
  if (Jobs.empty() && Inputs == Failed)
    return Failed;
  const size_t Planned = Jobs.size();
  erase_if(Jobs, [&](const Job &J) { return !hasChecks(Tool->Settings, J); });
  if (Jobs.empty() && Planned > 0)
    return fail(createStringError("no checks are enabled"));
  if (Jobs.size() < Planned)
    Given.remarks() << formatv(
        "cuda-tidy: {0} of {1} files left out, as no check is enabled there\n",
        Planned - Jobs.size(), Planned);
  Wanted->keepShard(Jobs);
  const Status Result =
      std::max(Inputs, check(Given, *Wanted, *Tool, Jobs, Unread, Confirms));
  return Result == Found && Given.ExitZero ? Clean : Result;
}

} // namespace cudatidy
