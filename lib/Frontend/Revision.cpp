// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Revision.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cudatidy {

/// What git prints, when run at the top of the checkout.
static Expected<std::string> git(ArrayRef<StringRef> Arguments) {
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
  const std::string Root = repositoryRoot();
  std::vector<StringRef> Command = {"git", "-C", Root};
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
  if (Error Unknown = git({"rev-parse", "--verify", "--end-of-options",
                           Name.str() + "^{commit}"})
                          .moveInto(Found.Commit))
    return createStringError(
        "cannot compare with '" + Name +
        "' (a shallow clone may lack it): " + toString(std::move(Unknown)));
  Found.Commit = StringRef(Found.Commit).trim();
  return Found;
}

namespace {
/// How the work tree differs from a commit, by paths in the repository.
struct Changes {
  /// For each file that was edited, renamed or deleted, its name in the commit.
  std::map<std::string, std::string> OldNames;
  std::set<std::string> Added;
};
} // namespace

static Expected<Changes> changesSince(StringRef Commit) {
  std::string Differences, Untracked;
  if (Error Failure = git({"diff", "--name-status", "-z", "-M", Commit, "--"})
                          .moveInto(Differences))
    return Failure;
  if (Error Failure = git({"ls-files", "-z", "--others", "--exclude-standard"})
                          .moveInto(Untracked))
    return Failure;
  Changes Result;
  for (const StringRef File : split(Untracked, '\0'))
    Result.Added.emplace(File);
  StringRef Rest = Differences;
  const auto Next = [&] {
    const StringRef Field = Rest.split('\0').first;
    Rest = Rest.split('\0').second;
    return Field.str();
  };
  while (!Rest.empty()) {
    const std::string Status = Next(), File = Next();
    if (Status == "A")
      Result.Added.insert(File);
    else
      Result.OldNames[File] = File;
    if (Status.starts_with("R"))
      Result.OldNames[Next()] = File;
  }
  return Result;
}

Expected<Baseline> Revision::findings(Linter Tool, ArrayRef<Job> Jobs,
                                      ArrayRef<FileReport> Now,
                                      unsigned Parallelism) const {
  Expected<Changes> Since = changesSince(Commit);
  if (!Since)
    return Since.takeError();
  const Sources Files;
  std::vector<Job> Again;
  std::vector<Diagnostic> Before;
  std::set<std::string> Read;
  for (const auto &[J, Report] : zip(Jobs, Now)) {

    const bool IsNew = Since->Added.contains(Files.inRepository(J.File));
    bool Differs = false;
    for (const std::string &File : Report.Files) {
      const std::string Name = *Read.insert(Files.inRepository(File)).first;
      Differs |= Since->OldNames.contains(Name) || Since->Added.contains(Name);
    }
    if (!Differs)
      append_range(Before, Report.Diagnostics);
    else if (!IsNew && !Report.Diagnostics.empty())
      Again.push_back(J);
  }

  // The old revision may include files that are gone, or no longer included.
  for (const auto &[Name, OldName] : Since->OldNames) {
    const StringRef Extension = sys::path::extension(Name);
    if (!Again.empty() &&
        (Read.contains(Name) || Extension.starts_with(".h") ||
         Extension.starts_with(".cu") || Extension.starts_with(".in")))
      if (Error Failure = git({"cat-file", "--filters", Commit + ":" + OldName})
                              .moveInto(Tool.Replaced[Files.Root + "/" + Name]))
        return Failure;
  }
  for (const FileReport &Report : Tool.lint(Again, Parallelism))
    append_range(Before, Report.Diagnostics);

  for (Diagnostic &D : Before)
    for (const auto &[Name, OldName] : Since->OldNames)
      if (Name != OldName && OldName == Files.inRepository(D.Main.File))
        D.Main.File = displayPath(Files.Root + "/" + Name);

  sortAndMerge(Before);
  Baseline Result;
  Result.add(Before);
  return Result;
}

} // namespace cudatidy
