// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The options of linting and of `cuda-tidy confirm`.

#ifndef CUDA_TIDY_TOOLS_LINTOPTIONS_H
#define CUDA_TIDY_TOOLS_LINTOPTIONS_H

#include "Command.h"

namespace cudatidy {

enum class Format : uint8_t { Text, Json, Sarif, GitHub, GitLab };

struct LintOptions : InputOptions {
  cl::OptionCategory Checking{"Checking"};
  cl::opt<std::string> Checks{
      "checks", cl::cat(Checking), cl::value_desc("globs"),
      cl::desc("Checks to turn on, or with '-' off, as in '-*,cuda-sinpi'")};
  cl::opt<bool> ListChecks{"list-checks", cl::cat(Checking),
                           cl::desc("List the enabled checks")};
  cl::opt<std::string> ConfigFile{
      "config-file", cl::cat(Checking), cl::value_desc("file"),
      cl::desc("Read this in place of the .clang-tidy files")};
  cl::opt<bool> DumpConfig{
      "dump-config", cl::cat(Checking),
      cl::desc("Print the configuration that is in effect")};
  cl::opt<bool> Strict{
      "strict", cl::cat(Checking),
      cl::desc(
          "Also report faults for inputs that the code does not rule out")};
  cl::opt<unsigned> Jobs{
      "j", cl::cat(Checking), cl::Prefix, cl::value_desc("n"),
      cl::desc("Files to check at once (default: all cores)")};
  cl::opt<unsigned> MaxMemory{
      "max-memory", cl::cat(Checking), cl::value_desc("MB"),
      cl::init(WorkerLimits().Megabytes),
      cl::desc("The memory that one file may take (default: 4096)")};
  cl::opt<unsigned> MaxTime{
      "max-time", cl::cat(Checking), cl::value_desc("seconds"),
      cl::init(WorkerLimits().Seconds),
      cl::desc("The time that one file may take (default: 300)")};
  cl::opt<std::string> HeaderFilter{
      "header-filter", cl::cat(Checking), cl::value_desc("regex"),
      cl::desc("Headers to report on (default: all but system headers)")};
  cl::opt<std::string> LineFilter{
      "line-filter", cl::cat(Checking), cl::value_desc("json"),
      cl::desc(
          R"(Lines to report on, as in [{"name":"a.cu","lines":[[1,9]]}])")};
  cl::opt<std::string> Accepted{
      "baseline", cl::cat(Checking), cl::value_desc("file"),
      cl::desc("Report only what this baseline lacks")};
  cl::opt<std::string> Diff{
      "diff", cl::cat(Checking), cl::value_desc("rev"),
      cl::desc("Report only what is new since a git revision")};
  cl::opt<std::string> Shard{
      "shard", cl::cat(Checking), cl::value_desc("i/n"),
      cl::desc("Check one of n shares of the files, from 1/n")};

  cl::OptionCategory Output{"Output"};
  cl::opt<Format> Style{
      "format", cl::cat(Output), cl::desc("The form of the report"),
      cl::values(
          clEnumValN(Format::Text, "text", "As a compiler's (the default)"),
          clEnumValN(Format::Json, "json", "For scripts"),
          clEnumValN(Format::Sarif, "sarif", "SARIF 2.1.0"),
          clEnumValN(Format::GitHub, "github", "GitHub annotations"),
          clEnumValN(Format::GitLab, "gitlab", "GitLab Code Quality"))};
  cl::opt<std::string> ReportFile{"o", cl::cat(Output), cl::value_desc("file"),
                                  cl::desc("Write the report here")};
  cl::opt<std::string> WriteBaseline{
      "write-baseline", cl::cat(Output), cl::value_desc("file"),
      cl::desc("Accept the findings into a baseline")};
  cl::opt<bool> Fix{"fix", cl::cat(Output), cl::desc("Apply the fixes")};
  cl::opt<bool> FixNotes{
      "fix-notes", cl::cat(Output),
      cl::desc("Also apply fixes that change rounding or add control flow")};
  cl::opt<std::string> ExportFixes{"export-fixes", cl::cat(Output),
                                   cl::value_desc("file"),
                                   cl::desc("Write the fixes as YAML")};
  cl::opt<bool> Stats{"stats", cl::cat(Output),
                      cl::desc("Say where and why the analysis gave up")};
  cl::opt<bool> Summary{"summary", cl::cat(Output),
                        cl::desc("Also count the findings of each check")};
  cl::opt<bool> Quiet{"quiet", cl::cat(Output),
                      cl::desc("Print only findings and errors")};
  cl::opt<bool> ExitZero{
      "exit-zero", cl::cat(Output),
      cl::desc("Exit with status 0 even if there are findings")};
  cl::opt<std::string> Emit{
      "emit", cl::cat(Output), cl::value_desc("dir"),
      cl::desc("With confirm: write a bundle to replay on another machine")};
  cl::opt<bool> Program{
      "program", cl::cat(Output),
      cl::desc("With confirm: build and run the whole program, host code too")};
  cl::opt<unsigned> Timeout{
      "timeout", cl::cat(Output), cl::value_desc("seconds"),
      cl::desc(
          "With confirm: the time limit of one run on the GPU (default: 30)")};
  cl::list<std::string> ControlArgs{
      "control-arg", cl::cat(Output), cl::value_desc("flag"),
      cl::desc("With confirm: replay on the source as this flag changes it")};

  /// For what is neither a finding nor an error.
  llvm::raw_ostream &remarks() const {
    return Quiet ? llvm::nulls() : llvm::errs();
  }
  /// The file whose configuration is asked for.
  std::string subject() const {
    if (Paths.empty() || readsStdin())
      return StdinName;
    return Paths.front() +
           (llvm::sys::fs::is_directory(Paths.front()) ? "/any.cu" : "");
  }
};

} // namespace cudatidy

#endif // CUDA_TIDY_TOOLS_LINTOPTIONS_H
