// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Project.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace cudatidy {

constexpr size_t MaxIncluders = 8;

static std::string realPath(StringRef File) {
  SmallString<256> Path;
  return fs::real_path(File, Path) ? File.str() : Path.str().str();
}

Expected<const Database *> Project::databaseFor(StringRef File) {
  const std::string Path = Given || !Searches ? "" : Database::find(File);
  if (Path.empty())
    return Given;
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
  for_each(Inputs, Consider);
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

Expected<Job> Project::jobFor(StringRef File) {
  const Database *Commands = nullptr;
  if (Error Failure = databaseFor(File).moveInto(Commands))
    return Failure;
  const auto BuildsOf = [&](StringRef Source) {
    return Commands ? Commands->flagsFor(Source) : std::vector<ParseFlags>();
  };
  Expected<std::vector<ParseFlags>> Own = BuildsOf(File);
  if (!Own)
    return Own.takeError();
  if (!Own->empty())
    return Job{File.str(), std::move(*Own)};
  if (!Commands && File.ends_with(".cu"))
    return Job{File.str()};

  Job Result{File.str()};
  bool WantsNearest = Given != nullptr;
  for (const std::string &Neighbour : neighboursOf(File, Commands)) {
    // Another file's faulty command is reported if that file is checked.
    std::vector<ParseFlags> Builds =
        expectedToOptional(BuildsOf(Neighbour)).value_or(Job().Builds);
    if (Builds.empty())
      Builds = Job().Builds;
    if (std::exchange(WantsNearest, false))
      Result.Builds = Builds;
    erase_if(Builds, [&](const ParseFlags &Build) {
      std::vector<std::string> Flags = Build.Flags;
      append_range(Flags, CommonFlags);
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

} // namespace cudatidy
