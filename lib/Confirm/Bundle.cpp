// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Confirm/Bundle.h"
#include "cuda-tidy/Report/Json.h"
#include "cuda-tidy/Report/WriteWhole.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cudatidy {

constexpr StringLiteral Format = "cuda-tidy-bundle";
/// The oldest version of the format that can hold a program.
constexpr int ProgramVersion = 6;

static bool isManifest(const Twine &Path) {
  const auto Text = MemoryBuffer::getFile(Path);
  const std::optional<json::Value> Parsed =
      Text ? expectedToOptional(parseJson((*Text)->getBuffer())) : std::nullopt;
  return Parsed && Parsed->getAsObject() &&
         Parsed->getAsObject()->getString("format") == Format;
}

static Error prepare(StringRef Folder, StringRef Manifest) {
  std::error_code Failure = sys::fs::create_directories(Folder);
  const bool IsEmpty =
      Failure || sys::fs::directory_iterator(Folder, Failure) ==
                     sys::fs::directory_iterator();
  if (!Failure && !IsEmpty && !isManifest(Manifest))
    return createFileError(
        Folder, createStringError("it holds files, and is not a bundle"));
  // Old sources could shadow the new ones. Each finding has a numbered folder.
  SmallVector<std::string> Stale;
  for (sys::fs::directory_iterator Entry(Folder, Failure), End;
       !Failure && Entry != End; Entry.increment(Failure))
    if (all_of(sys::path::filename(Entry->path()), isDigit) &&
        (sys::fs::exists(Entry->path() + "/src") ||
         sys::fs::exists(Entry->path() + "/program/src")) &&
        !sys::fs::is_symlink_file(Entry->path()))
      Stale.push_back(Entry->path());
  if (!Failure)
    Failure = sys::fs::remove(Manifest);
  for (const std::string &Sources : Stale)
    if (!Failure)
      Failure = sys::fs::remove_directories(Sources, /*IgnoreErrors=*/false);
  return Failure ? createFileError(Folder, Failure) : Error::success();
}

static Error writeSources(const ProbedSource &Source, const Twine &Root) {
  const auto MakeFolder = [&](const Twine &Path) {
    const std::error_code Failure = sys::fs::create_directories(Path);
    return Failure ? createFileError(Path, Failure) : Error::success();
  };
  for (const UnitCopy::Flags &Unit : Source.Units)
    for (const std::string &Include : Unit.Includes)
      if (Error Failure = MakeFolder(Root + Include))
        return Failure;
  for (const auto &[Name, Text] : Source.Files) {
    const std::string Path = (Root + Name).str();
    if (Error Failure = MakeFolder(sys::path::parent_path(Path)))
      return Failure;
    if (Error Failure = writeWhole(Path, Text))
      return Failure;
  }
  return Error::success();
}

static json::Object describe(const UnitCopy::Flags &Unit,
                             const std::string &Root) {
  json::Array Includes;
  for (const std::string &Include : Unit.Includes)
    Includes.push_back(Root + Include);
  return json::Object{{"source", Root + Unit.MainFile},
                      {"includes", std::move(Includes)},
                      {"defines", Unit.Defines},
                      {"standard", Unit.Standard}};
}

static json::Object describe(const Replay &Plan, const std::string &Root) {
  json::Object Result = describe(Plan.Source.Units.front(), Root);
  for (const auto &[Key, Value] : Plan.Experiment)
    Result[Key] = Value;
  json::Array Linked;
  for (const UnitCopy::Flags &Unit : drop_begin(Plan.Source.Units))
    Linked.push_back(describe(Unit, Root));
  if (!Linked.empty())
    Result["linked"] = std::move(Linked);
  return Result;
}

static json::Object describe(const ProgramRun &Whole, const std::string &Root) {
  if (!Whole.Obstacle.empty())
    return json::Object{{"obstacle", json::fixUTF8(Whole.Obstacle)}};
  json::Array Units;
  for (const UnitCopy::Flags &Unit : Whole.Source.Units) {
    json::Object Described = describe(Unit, Root);
    Described["language"] = Unit.Language;
    Units.push_back(std::move(Described));
  }
  json::Object Result = Whole.Experiment;
  Result["units"] = std::move(Units);
  return Result;
}

Error writeBundle(ArrayRef<BundleEntry> Entries, StringRef Folder) {
  const std::string Manifest = (Folder + "/manifest.json").str();
  if (Error Failure = prepare(Folder, Manifest))
    return Failure;

  json::Array Findings;
  for (const auto &[Index, Entry] : enumerate(Entries)) {
    json::Object Described{{"check", Entry.Check},
                           {"file", json::fixUTF8(Entry.File)},
                           {"line", Entry.Line},
                           {"column", Entry.Column},
                           {"message", json::fixUTF8(Entry.Message)}};
    const Replay &Plan = Entry.Plan;
    const std::string Root = std::to_string(Index + 1) + "/";
    if (Plan.InHostCode)
      Described["host"] = true;
    else if (!Plan.Obstacle.empty())
      Described["obstacle"] = Plan.Obstacle;
    else if (Error Failure = writeSources(Plan.Source, Folder + "/" + Root))
      return Failure;
    else
      Described["replay"] = describe(Plan, Root);
    if (Entry.Whole) {
      if (Error Failure = writeSources(Entry.Whole->Source,
                                       Folder + "/" + Root + "program/"))
        return Failure;
      Described["program"] = describe(*Entry.Whole, Root + "program/");
    }
    Findings.push_back(std::move(Described));
  }
  int Version = 1;
  for (const BundleEntry &Entry : Entries)
    Version =
        std::max(Version, Entry.Whole ? ProgramVersion : Entry.Plan.Version);
  const json::Value All = json::Object{{"format", Format},
                                       {"version", Version},
                                       {"findings", std::move(Findings)}};
  return writeWhole(Manifest, formatv("{0:2}\n", All).str());
}

} // namespace cudatidy
