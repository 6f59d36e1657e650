// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Selection.h"
#include "clang-tidy/GlobList.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace cudatidy {

Expected<Selection> Selection::from(const LintOptions &Given) {
  Selection Result(Given);
  if (const auto [Index, Count] = StringRef(Given.Shard).split('/');
      Given.Shard.getNumOccurrences() &&
      (!to_integer(Index, Result.Shard, 10) ||
       !to_integer(Count, Result.Shards, 10) || Result.Shard < 1 ||
       Result.Shard > Result.Shards))
    return createStringError("invalid --shard '" + Given.Shard +
                             "'; write it like 2/4, counting from 1");
  const bool Compares =
      Given.Accepted.getNumOccurrences() || Given.Diff.getNumOccurrences();
  if (!Given.WriteBaseline.empty() &&
      (Compares || Given.Fix || Given.FixNotes || !Given.ReportFile.empty()))
    return createStringError(
        "--write-baseline does not go with --baseline, --diff, --fix or -o");
  // Reading it first also keeps a file that is no baseline from being
  // overwritten.
  uint64_t Size = 0;
  const bool Updates =
      !sys::fs::file_size(Given.WriteBaseline, Size) && Size > 0;
  if (Updates || Given.Accepted.getNumOccurrences())
    if (Error Unread =
            Baseline::read(Updates ? Given.WriteBaseline : Given.Accepted)
                .moveInto(Result.Accepted))
      return Unread;
  if (Given.Diff.getNumOccurrences())
    if (Error Unknown = Revision::find(Given.Diff).moveInto(Result.Before))
      return Unknown;
  return Result;
}

void Selection::keepShard(std::vector<Job> &Jobs) const {
  if (Shards == 1)
    return;
  // Every machine must deal alike, in whatever order it was given the files.
  std::set<std::string> Names;
  for (const Job &J : Jobs)
    Names.insert(displayPath(J.File));
  StringSet<> Ours;
  for (const auto [Index, Name] : enumerate(Names))
    if (Index % Shards + 1 == Shard)
      Ours.insert(Name);
  erase_if(Jobs,
           [&](const Job &J) { return !Ours.contains(displayPath(J.File)); });
}

static std::vector<Diagnostic> diagnosticsOf(ArrayRef<FileReport> Reports) {
  std::vector<Diagnostic> All;
  for (const FileReport &Report : Reports)
    append_range(All, Report.Diagnostics);
  sortAndMerge(All);
  return All;
}

/// The entries that this run would have found again if they still stood.
Baseline Selection::checkedPartOf(const Baseline &All, const Linter &Tool,
                                  ArrayRef<Job> Jobs,
                                  ArrayRef<FileReport> Reports) const {
  // A finding in a header can need any of the files that include it.
  const auto SeesIncludersOf = [&](const std::string &Header) {
    return Shards == 1 && !Tool.Settings.excludes(Header) &&
           (Given.Paths.empty() || any_of(Given.Paths, [&](StringRef Folder) {
              return sys::fs::is_directory(Folder) &&
                     (sys::fs::equivalent(Folder, ".")
                          ? sys::path::is_relative(Header)
                          : Header.starts_with(displayPath(Folder) + "/"));
            }));
  };
  const Sources Files;
  StringSet<> Checked, Spoiled;
  for (const auto &[J, Report] : zip(Jobs, Reports))
    for (const std::string &File : Report.Files)
      if (Report.Failed)
        Spoiled.insert(asUnicode(Files.inRepository(File)));
      else if ((File == displayPath(J.File) && J.Includers.empty()) ||
               SeesIncludersOf(File))
        Checked.insert(asUnicode(Files.inRepository(File)));

  const clang::tidy::GlobList Enabled("cuda-*," + Given.Checks);
  Baseline Part = All;
  std::erase_if(Part.Entries, [&](const Identity &Entry) {
    if (Checked.contains(Entry.File) || Spoiled.contains(Entry.File))
      return Spoiled.contains(Entry.File) || !Enabled.contains(Entry.Check) ||
             !Given.LineFilter.empty();
    // Outside git, a file may only seem gone, from another working directory.
    return sys::fs::exists(under(Files.Root, Entry.File)) ||
           !sys::fs::exists(Files.Root + "/.git");
  });
  return Part;
}

Expected<std::vector<Diagnostic>>
Selection::select(const Linter &Tool, ArrayRef<Job> Jobs,
                  ArrayRef<FileReport> Reports) const {
  std::vector<Diagnostic> Diagnostics = diagnosticsOf(Reports);
  const size_t Total = Diagnostics.size();
  const Baseline Unmatched = Accepted.subtractFrom(Diagnostics);
  if (!Unmatched.Entries.empty())
    for (const Identity &Entry :
         checkedPartOf(Unmatched, Tool, Jobs, Reports).Entries)
      Given.remarks() << "cuda-tidy: stale baseline entry: "
                      << formatv("{0} in {1} of {2}\n",
                                 json::Value(Entry.Check),
                                 json::Value(Entry.Function),
                                 json::Value(Entry.File));
  if (Before) {
    Expected<Baseline> Old = Before->findings(Tool, Jobs, Reports, Given.Jobs);
    if (!Old)
      return Old.takeError();
    // What the baseline has excused cannot excuse its twin as well.
    for (const Identity &Entry : Accepted.Entries)
      Old->Entries.extract(Entry);
    Old->subtractFrom(Diagnostics);
  }
  if (Diagnostics.size() < Total)
    Given.remarks() << formatv("cuda-tidy: {0} not shown, being in the {1}\n",
                               Total - Diagnostics.size(),
                               !Before ? "baseline"
                               : Accepted.Entries.empty()
                                   ? "earlier revision"
                                   : "baseline or the earlier revision");
  return Diagnostics;
}

Error Selection::writeBaseline(const Linter &Tool, ArrayRef<Job> Jobs,
                               ArrayRef<FileReport> Reports) const {
  std::vector<Diagnostic> New = diagnosticsOf(Reports);
  Baseline Result = Accepted;
  for (const Identity &Stale :
       checkedPartOf(Accepted.subtractFrom(New), Tool, Jobs, Reports).Entries)
    Result.Entries.extract(Stale);
  Result.add(New);
  if (Error Failure = Result.write(Given.WriteBaseline))
    return Failure;
  Given.remarks() << formatv("cuda-tidy: the baseline '{0}' now holds {1}\n",
                             Given.WriteBaseline.getValue(),
                             Result.Entries.size());
  return Error::success();
}

} // namespace cudatidy
