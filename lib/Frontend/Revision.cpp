// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Revision.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cudatidy {

/// What git prints, when run in \p Folder.
static Expected<std::string> git(StringRef Folder,
                                 ArrayRef<StringRef> Arguments) {
  const ErrorOr<std::string> Program = sys::findProgramByName("git");
  if (!Program)
    return createStringError("--diff needs git, which is not on PATH");
  SmallString<256> Paths[2];
  FileRemover Removers[2];
  for (auto [Path, Remover] : zip(Paths, Removers)) {
    if (const std::error_code Failure =
            sys::fs::createTemporaryFile("cuda-tidy", "git", Path))
      return createFileError("a temporary file", Failure);
    Remover.setFile(Path);
  }

  std::vector<StringRef> Command = {"git", "-C", Folder};
  append_range(Command, Arguments);
  const bool Failed =
      sys::ExecuteAndWait(*Program, Command, std::nullopt,
                          {StringRef(), Paths[0].str(), Paths[1].str()}) != 0;
  const auto Output = MemoryBuffer::getFile(Paths[Failed]);
  if (!Output)
    return createFileError(Paths[Failed], Output.getError());
  if (Failed)
    return createStringError("git: " + (*Output)->getBuffer().trim());
  return (*Output)->getBuffer().str();
}

Expected<Revision> Revision::find(StringRef Name) {
  Revision Found;
  // Before the first commit, HEAD names a branch that does not exist yet.
  if (Name == "HEAD" &&
      !errorToBool(
          git(repositoryRoot(), {"symbolic-ref", "HEAD"}).takeError()) &&
      errorToBool(
          git(repositoryRoot(), {"rev-parse", "--verify", "HEAD"}).takeError()))
    return Found;
  if (Error Unknown =
          git(repositoryRoot(), {"rev-parse", "--verify", "--end-of-options",
                                 Name.str() + "^{commit}"})
              .moveInto(Found.Commit))
    return createStringError(
        "cannot compare with '" + Name +
        "' (a shallow clone may lack it): " + toString(std::move(Unknown)));
  Found.Commit = StringRef(Found.Commit).trim();
  return Found;
}

namespace {
/// How the work tree differs from a commit, by absolute paths.
struct Changes {
  /// A file as a checkout, or one of its submodules, had it.
  struct Past {
    std::string Checkout, Commit, Name;
    std::string path() const { return under(Checkout, Name); }
  };
  /// The files that were edited, renamed or deleted.
  std::map<std::string, Past> Edited;
  std::set<std::string> Added;

  Error collect(const std::string &Checkout, const std::string &Commit);
  /// \p Now as it was built then, if it existed.
  std::optional<Job> pastOf(const Job &Now) const;
};
} // namespace

static std::string absolute(StringRef File) {
  SmallString<256> Path;
  if (sys::fs::real_path(File, Path))
    std::ignore = sys::fs::make_absolute(Path = File);
  return Path.str().str();
}

Error Changes::collect(const std::string &Checkout, const std::string &Commit) {
  std::string Differences, Untracked;
  if (Error Failure =
          git(Checkout, {"diff", "--name-status", "-z", "-M", Commit, "--"})
              .moveInto(Differences))
    return Failure;
  if (Error Failure =
          git(Checkout, {"ls-files", "-z", "--others", "--exclude-standard"})
              .moveInto(Untracked))
    return Failure;
  for (const StringRef File : split(Untracked, '\0'))
    Added.insert(under(Checkout, File));
  StringRef Rest = Differences;
  const auto Next = [&] {
    return std::exchange(Rest, Rest.split('\0').second).split('\0').first.str();
  };
  while (!Rest.empty()) {
    const std::string Status = Next(), Name = Next(),
                      Path = under(Checkout, Name);
    if (Status == "A") {
      Added.insert(Path);
    } else if (Status == "M" && sys::fs::exists(Path + "/.git")) {
      Expected<std::string> Then =
          git(Checkout, {"rev-parse", (Twine(Commit) + ":" + Name).str()});
      if (Error Failure = Then ? collect(Path, StringRef(*Then).trim().str())
                               : Then.takeError())
        return Failure;
    } else {
      Edited[Path] = {Checkout, Commit, Name};
    }
    if (Status.starts_with("R"))
      Edited[under(Checkout, Next())] = {Checkout, Commit, Name};
  }
  return Error::success();
}

std::optional<Job> Changes::pastOf(const Job &Now) const {
  const std::string Path = absolute(Now.File);
  if (Added.contains(Path))
    return std::nullopt;
  Job Then{Edited.contains(Path) ? Edited.at(Path).path() : Now.File,
           Now.Builds};
  Then.Context = Now.Context;
  for (const Job &Includer : Now.Includers)
    if (std::optional<Job> Old = pastOf(Includer))
      Then.Includers.push_back(std::move(*Old));
  return Then;
}

Expected<Baseline> Revision::findings(Linter Tool, ArrayRef<Job> Jobs,
                                      ArrayRef<FileReport> Now,
                                      unsigned Parallelism) const {
  if (Commit.empty())
    return Baseline();
  Changes Since;
  if (Error Failure = Since.collect(repositoryRoot(), Commit))
    return Failure;
  std::set<std::string> Read, WithFindings;
  for (const FileReport &Report : Now) {
    for (const std::string &File : Report.Files)
      Read.insert(absolute(File));
    for (const Diagnostic &D : Report.Diagnostics)
      WithFindings.insert(D.Main.File);
  }
  // A header that no report names may be a system header, or no longer
  // included.
  const auto IsUnlisted = [&](const std::string &Path) {
    const StringRef Extension = sys::path::extension(Path);
    return !Read.contains(Path) &&
           is_contained({".h", ".hh", ".hpp", ".hxx", ".cuh", ".inc", ".inl"},
                        Extension);
  };
  const bool AllMayDiffer = any_of(make_first_range(Since.Edited), IsUnlisted);

  std::vector<Job> Again;
  std::vector<Diagnostic> Before;
  const Job *NewWithFindings = nullptr;
  for (const auto &[J, Report] : zip(Jobs, Now)) {
    const auto IsChanged = [&](StringRef File) {
      return Since.Edited.contains(absolute(File)) ||
             Since.Added.contains(absolute(File));
    };
    if (none_of(Report.Files,
                [&](const std::string &File) {
                  return WithFindings.contains(File);
                }) &&
        Report.Diagnostics.empty())
      continue;
    if (!AllMayDiffer && none_of(Report.Files, IsChanged))
      append_range(Before, Report.Diagnostics);
    else if (std::optional<Job> Then = Since.pastOf(J))
      Again.push_back(std::move(*Then));
    else
      NewWithFindings = &J;
  }

  // A new file may have taken over the launches of one that is gone.
  if (NewWithFindings)
    for (const auto &[Path, Then] : Since.Edited)
      if (Path.ends_with(".cu") && !sys::fs::exists(Path))
        Again.push_back({Path, NewWithFindings->Builds});

  for (const auto &[Path, Then] : Since.Edited)
    if (!Again.empty() &&
        (Read.contains(Path) || IsUnlisted(Path) || Path.ends_with(".cu")))
      if (Error Failure = git(Then.Checkout, {"cat-file", "--filters",
                                              Then.Commit + ":" + Then.Name})
                              .moveInto(Tool.Replaced[Path]))
        return Failure;
  // A new source gave no context then.
  for (const std::string &Path : Since.Added)
    if (Read.contains(Path) && languageOf(Path))
      Tool.Replaced.try_emplace(Path);
  for (const FileReport &Report : Tool.lint(Again, Parallelism))
    append_range(Before, Report.Diagnostics);

  for (Diagnostic &D : Before)
    for (const auto &[Path, Then] : Since.Edited)
      if (Path != Then.path() && Then.path() == absolute(D.Main.File))
        D.Main.File = displayPath(Path);
  sortAndMerge(Before);
  Baseline Result;
  Result.add(Before);
  return Result;
}

} // namespace cudatidy
