// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Project.h"
#include "Extension.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace cudatidy {

constexpr size_t MaxIncluders = 8;

Expected<const Database *> Project::databaseFor(StringRef File) {
  const std::string Path =
      Chosen.Given || !Chosen.Searches ? "" : Database::find(File);
  if (Path.empty())
    return Chosen.Given;
  if (!Found.contains(Path)) {
    Expected<Database> Loaded = Database::load(Path);
    if (!Loaded)
      return Loaded.takeError();
    Found.emplace(Path, std::move(*Loaded));
  }
  return &Found.at(Path);
}

/// The sources that might include \p File, those with the most similar path
/// first.
std::vector<std::string> Project::neighboursOf(StringRef File,
                                               const Database *Commands) const {
  const std::string Self = realPath(File);
  std::set<std::string> Others;
  const auto Consider = [&](StringRef Path) {
    if (Path.ends_with(".cu") && !File.ends_with(".cu"))
      Others.insert(realPath(Path));
  };
  for_each(Chosen.Inputs, Consider);
  std::error_code Failure;
  for (fs::directory_iterator Entry(sys::path::parent_path(Self), Failure), End;
       Entry != End && !Failure; Entry.increment(Failure))
    Consider(Entry->path());

  std::vector<std::string> All;
  const auto Add = [&](const auto &Files) {
    const size_t First = All.size();
    append_range(All, Files);
    std::ranges::stable_sort(All.begin() + static_cast<ptrdiff_t>(First),
                             All.end(), std::greater(),
                             [&](const std::string &Other) {
                               return std::ranges::mismatch(Self, Other).in1;
                             });
  };
  if (Commands)
    Add(Commands->files());
  Add(Others);
  return All;
}

Expected<Job> Project::planAlone(StringRef File, const Database *Commands) {
  const auto BuildsOf = [&](StringRef Source) {
    return Commands ? Commands->flagsFor(Source) : std::vector<ParseFlags>();
  };
  Expected<std::vector<ParseFlags>> Own = BuildsOf(File);
  if (!Own)
    return Own.takeError();
  if (!Own->empty())
    return Job{File.str(), std::move(*Own)};
  const auto Unlisted = [&](StringRef Source) {
    return std::vector{
        extensionBuild(Source, Language::Cuda, Chosen.CommonFlags, Scanner)};
  };
  Job Result{File.str(), Unlisted(File)};
  if (!Commands && File.ends_with(".cu")) {
    if (const auto Around = workspaceFor(nullptr))
      for (const std::string &Includer : Around->includersOf(realPath(File)))
        Result.Includers.push_back({Includer, Unlisted(Includer)});
    return Result;
  }

  bool WantsNearest = Chosen.Given != nullptr;
  for (const std::string &Neighbour : neighboursOf(File, Commands)) {
    // Another file's faulty command is reported if that file is checked.
    std::vector<ParseFlags> Builds =
        expectedToOptional(BuildsOf(Neighbour)).value_or(Job().Builds);
    if (Builds.empty())
      Builds = Unlisted(Neighbour);
    if (std::exchange(WantsNearest, false))
      Result.Builds = Builds;
    erase_if(Builds, [&](const ParseFlags &Build) {
      std::vector<std::string> Flags = Build.Flags;
      append_range(Flags, Chosen.CommonFlags);
      return !Scanner.includes(Neighbour, Flags, File);
    });
    if (!Builds.empty() && none_of(Result.Includers, [&](const Job &Known) {
          return realPath(Known.File) == realPath(Neighbour);
        }))
      Result.Includers.push_back({Neighbour, Builds});
    if (Result.Includers.size() == MaxIncluders)
      break;
  }
  if (!Result.Includers.empty())
    Result.Builds = {Result.Includers.front().Builds.front()};
  return Result;
}

std::shared_ptr<const Workspace>
Project::workspaceFor(const Database *Commands) {
  const auto [Known, IsNew] = Workspaces.try_emplace(Commands);
  if (!IsNew || !Chosen.GivesContext)
    return Known->second;
  std::map<std::string, Language> Files;
  if (Commands)
    Files = Commands->sources();
  else
    for (const std::string &Folder : Chosen.Folders)
      Files.merge(sourcesUnder(Folder, Chosen.IsExcluded));
  std::erase_if(
      Files, [&](const auto &Entry) { return Chosen.IsExcluded(Entry.first); });
  if (!Files.empty())
    Known->second =
        std::make_shared<Workspace>(Files, Commands, Chosen.CommonFlags);
  return Known->second;
}

Expected<Job> Project::jobFor(StringRef File) {
  if (isPython(File))
    return Job{File.str()};
  const Database *Commands = nullptr;
  if (Error Failure = databaseFor(File).moveInto(Commands))
    return Failure;
  Expected<Job> Result = planAlone(File, Commands);
  // A file that is not built with the others is no part of their program.
  const auto Place = [&](Job &J) {
    if (const auto Around = workspaceFor(Commands);
        Around && Around->contains(realPath(J.File)))
      J.Context = Around;
  };
  if (Result && (!Commands || Commands->lists(File)))
    Place(*Result);
  if (Result)
    for_each(Result->Includers, Place);
  return Result;
}

Expected<std::vector<std::string>>
Project::affectedBy(ArrayRef<std::string> Files) {
  MapVector<const Database *, std::vector<std::string>> ByBuild;
  for (const std::string &File : Files) {
    const Database *Commands = nullptr;
    if (Error Failure = databaseFor(File).moveInto(Commands))
      return Failure;
    ByBuild[Commands].push_back(realPath(File));
  }
  std::vector<std::string> Affected;
  for (const auto &[Commands, Changed] : ByBuild)
    if (const auto Around = workspaceFor(Commands))
      append_range(Affected, Around->affectedBy(Changed));
  return Affected;
}

} // namespace cudatidy
