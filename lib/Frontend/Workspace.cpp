// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Workspace.h"
#include "Extension.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace cudatidy {

/// The functions in headers that a call may go through on its way to a source.
constexpr unsigned MaxWrappers = 3;

Workspace::Workspace(const std::map<std::string, Language> &Files,
                     const Database *Commands,
                     ArrayRef<std::string> CommonFlags)
    : CommonFlags(CommonFlags), HasBuild(Commands) {
  for (const auto &[File, Written] : Files) {
    // A faulty command is reported if its file is checked.
    const auto Builds =
        Commands ? expectedToOptional(Commands->flagsFor(File)) : std::nullopt;
    Sources[File] = {Written,
                     Builds && !Builds->empty()
                         ? Builds->front()
                         : extensionBuild(File, Written, CommonFlags, Scanner)};
    Names.add(File, /*IsHeader=*/false);
  }
  StringSet<> Seen;
  for (const std::string &File : make_first_range(Files))
    Scanner.collect(File, flagsOf(File), Seen);
  for (const StringRef Header :
       std::set<StringRef>(Seen.keys().begin(), Seen.keys().end()))
    Names.add(Header, /*IsHeader=*/true);
  if (!Commands)
    findIncludedSources();
}

void Workspace::findIncludedSources() {
  std::multimap<StringRef, const std::string *> ByName;
  for (const std::string &File : make_first_range(Sources))
    ByName.emplace(sys::path::filename(File), &File);
  for (const std::string &File : make_first_range(Sources))
    for (const StringRef Name : std::vector<std::string>(Scanner.namesIn(File)))
      for (const auto &Entry : make_range(ByName.equal_range(
               sys::path::filename(Name.drop_front().drop_back()))))
        if (const std::string &Part = *Entry.second;
            Part != File && includes(File, Part) && !includes(Part, File))
          Includers[Part].push_back(File);
}

std::vector<std::string> Workspace::flagsOf(const std::string &File) const {
  std::vector<std::string> Flags = source(File).Build.Flags;
  append_range(Flags, CommonFlags);
  return Flags;
}

bool Workspace::includes(const std::string &File, StringRef Header) const {
  return File == Header || Scanner.includes(File, flagsOf(File), Header);
}

ArrayRef<std::string> Workspace::includersOf(const std::string &File) const {
  const auto Found = Includers.find(File);
  return Found == Includers.end() ? ArrayRef<std::string>()
                                  : ArrayRef(Found->second);
}

bool Workspace::hasMain(const std::string &File) const {
  const Index::File *Known = Names.find(File);
  return Known && Known->HasMain;
}

void Workspace::addUsers(const ContextQuery &Query, unsigned Depth,
                         std::set<std::string> &Found) const {
  for (const auto &[User, Holders] : Names.usesOf(Query.Name)) {
    // It means a definition of its own, or one that is nearer to it.
    const auto IsRival = [&](const Index::File *Definer) {
      return Definer == User || nearness(Definer->Path, User->Path) >
                                    nearness(Query.From, User->Path);
    };
    if (Query.Header.empty() && any_of(Names.definersOf(Query.Name), IsRival))
      continue;
    const auto Sees = [&](const Index::File *Declarer) {
      return Declarer == User ||
             (Declarer->IsHeader && includes(User->Path, Declarer->Path));
    };
    if (!User->IsHeader &&
        (Query.Header.empty() ? any_of(Names.declarersOf(Query.Name), Sees)
                              : includes(User->Path, Query.Header)))
      Found.insert(User->Path);
    for (const std::string &Wrapper : Holders)
      if (Depth < MaxWrappers && Wrapper != Query.Name)
        addUsers({Query.Wanted, Wrapper, Query.From, User->Path}, Depth + 1,
                 Found);
  }
}

std::vector<std::string> Workspace::answer(const ContextQuery &Query) const {
  std::set<std::string> Found;
  if (Query.Wanted == ContextQuery::Users)
    addUsers(Query, 0, Found);
  else if (Query.Header.empty())
    for (const Index::File *Definer : Names.definersOf(Query.Name, Query.From))
      Found.insert(Definer->Path);
  else
    for (const Index::File *Definer : Names.definersOf(Query.Name))
      if (includes(Definer->Path, Query.Header))
        Found.insert(Definer->Path);

  if (Query.Wanted == ContextQuery::StrictDefiners)
    std::erase_if(Found, [&](const std::string &File) {
      return none_of(Names.find(File)->Used, [](StringRef Name) {
        return is_contained({"exit", "abort", "assert", "throw"}, Name);
      });
    });

  std::vector<std::string> Files;
  for (std::string File : Found) {
    while (!includersOf(File).empty() && File != Query.From)
      File = is_contained(includersOf(File), Query.From)
                 ? Query.From
                 : includersOf(File).front();
    // Two files with a `main` are two programs.
    if (File != Query.From && !(hasMain(File) && hasMain(Query.From)) &&
        !is_contained(Files, File))
      Files.push_back(File);
  }
  std::ranges::stable_sort(Files, std::greater(), [&](StringRef File) {
    return nearness(File, Query.From);
  });
  return Files;
}

/// Whether \p File defines for the headers just what one of \p Files does, as
/// the GPU's and the CPU's version of one interface do.
bool Workspace::isRival(const std::string &File,
                        ArrayRef<std::string> Files) const {
  const auto ExportsOf = [&](StringRef Source) {
    std::set<StringRef> Exports;
    for (const StringRef Name : Names.find(Source)->Defined)
      if (any_of(Names.declarersOf(Name), std::mem_fn(&Index::File::IsHeader)))
        Exports.insert(Name);
    return Exports;
  };
  const std::set<StringRef> Own = ExportsOf(File);
  return !Own.empty() && is_contained(map_range(Files, ExportsOf), Own);
}

/// \p Main, and the definers of each name that the sources so far, or their
/// headers, declare. \p Wanted goes before any other definer.
std::vector<std::string>
Workspace::sourcesFor(const std::string &Main,
                      const std::string &Wanted) const {
  std::vector<std::string> Files = {Main};
  for (size_t Next = 0; Next < Files.size(); ++Next) {
    const std::string File = Files[Next];
    StringSet<> Seen = {File};
    Scanner.collect(File, flagsOf(File), Seen);
    std::set<StringRef> Declared;
    for (const StringRef Each : Seen.keys())
      if (const Index::File *Known = Names.find(Each))
        Declared.insert(Known->Declared.begin(), Known->Declared.end());
    for (const StringRef Name : Declared) {
      std::vector<std::string> Definers =
          answer({ContextQuery::Definers, Name.str(), File});
      erase_if(Definers,
               [&](const std::string &Each) { return hasMain(Each); });
      const auto IsIn = [&](const std::string &Each) {
        return is_contained(Files, Each);
      };
      if (is_contained(Definers, Wanted) && !IsIn(Wanted))
        Files.push_back(Wanted);
      // The methods of different classes, and overloads, share a name.
      for (const std::string &Each : Definers)
        if (!IsIn(Each) && !isRival(Each, Files))
          Files.push_back(Each);
    }
  }
  return Files;
}

std::vector<std::string> Workspace::programOf(const std::string &File,
                                              StringRef Near) const {
  if (hasMain(File))
    return sourcesFor(File, File);
  std::vector<std::string> Mains;
  copy_if(make_first_range(Sources), std::back_inserter(Mains),
          [&](const std::string &Each) {
            return hasMain(Each) && includersOf(Each).empty();
          });
  std::ranges::stable_sort(Mains, std::greater(), [&](StringRef Main) {
    return std::pair(Main == Near, nearness(Main, Near));
  });
  for (const std::string &Main : Mains)
    if (std::vector<std::string> Files = sourcesFor(Main, File);
        is_contained(Files, File))
      return Files;
  return {};
}

} // namespace cudatidy
