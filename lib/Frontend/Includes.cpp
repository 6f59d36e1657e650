// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Includes.h"
#include "cuda-tidy/Report/Sources.h"
#include "clang/Basic/TokenKinds.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;
namespace scan = clang::dependency_directives_scan;

namespace cudatidy {

/// The values of \p Option, joined to it or in the next word.
static std::vector<std::string> valuesOf(StringRef Option,
                                         ArrayRef<std::string> Flags) {
  std::vector<std::string> Values;
  bool IsValue = false;
  for (StringRef Flag : Flags) {
    if (Flag == "-Xclang" || (!IsValue && !Flag.consume_front(Option)))
      continue;
    IsValue = Flag.empty();
    if (!IsValue)
      Values.push_back(Flag.str());
  }
  return Values;
}

static bool isToolchainFolder(StringRef Folder) {
  return Folder == "/usr/include" || Folder.starts_with("/usr/include/c++") ||
         Folder.contains("/lib/gcc/") || Folder.contains("/lib/clang/") ||
         sys::fs::exists(Folder + "/crt/host_defines.h") ||
         sys::fs::exists(Folder + "/../crt/host_defines.h");
}

StringRef IncludeScanner::locate(const Twine &Path) {
  const auto [Entry, IsNew] = RealPaths.try_emplace(Path.str());
  SmallString<256> Real;
  if (IsNew && sys::fs::is_regular_file(Path) &&
      !sys::fs::real_path(Path, Real))
    Entry->second = Real.str();
  return Entry->second;
}

static std::vector<std::string> scanNames(StringRef Text) {
  SmallVector<scan::Token> Tokens;
  SmallVector<scan::Directive> Directives;
  clang::scanSourceForDependencyDirectives(Text, Tokens, Directives);
  std::vector<std::string> Names;
  // The tokens are '#', 'include' and the name.
  for (const scan::Directive &D : Directives)
    if (D.Kind == scan::pp_include && D.Tokens.size() > 2 &&
        D.Tokens[2].is(clang::tok::header_name))
      Names.emplace_back(Text.substr(D.Tokens[2].Offset, D.Tokens[2].Length));
  return Names;
}

ArrayRef<std::string> IncludeScanner::namesIn(StringRef File) {
  const auto [Entry, IsNew] = Names.try_emplace(File);
  if (IsNew)
    if (const auto Buffer = MemoryBuffer::getFile(File))
      Entry->second = scanNames((*Buffer)->getBuffer());
  return Entry->second;
}

void IncludeScanner::substitute(StringRef File, StringRef Text) {
  RealPaths[File] = File;
  Names[File] = scanNames(Text);
}

IncludeScanner::SearchPath::SearchPath(ArrayRef<std::string> Flags,
                                       bool WithSystem)
    : Quoted(valuesOf("-iquote", Flags)), Angled(valuesOf("-I", Flags)),
      Forced(valuesOf("-include", Flags)) {
  if (WithSystem)
    for (const StringRef Option : {"-isystem", "-idirafter"})
      append_range(Angled, valuesOf(Option, Flags));
  erase_if(Angled, isToolchainFolder);
  append_range(Quoted, Angled);
}

bool IncludeScanner::walk(StringRef File, const SearchPath &Path,
                          StringSet<> &Seen, StringRef Goal) {
  std::vector<std::string> Pending = {File.str()};
  bool Found = false;
  const auto TryIn = [&](StringRef Folder, StringRef Name) {
    const StringRef Real = locate(under(Folder, Name));
    Found |= !Real.empty() && Real == Goal;
    if (!Real.empty() && Seen.insert(Real).second)
      Pending.push_back(Real.str());
    return !Real.empty();
  };
  const auto Follow = [&](StringRef Name, bool IsQuoted, StringRef Beside) {
    return (IsQuoted && TryIn(Beside, Name)) ||
           any_of(IsQuoted ? Path.Quoted : Path.Angled,
                  [&](StringRef Folder) { return TryIn(Folder, Name); });
  };

  for (const std::string &Forced : Path.Forced)
    Follow(Forced, /*IsQuoted=*/true, ".");
  while (!Found && !Pending.empty()) {
    const std::string Next = std::move(Pending.back());
    Pending.pop_back();
    for (const StringRef Name : namesIn(Next))
      Follow(Name.drop_front().drop_back(), Name.starts_with("\""),
             sys::path::parent_path(Next));
  }
  return Found;
}

void IncludeScanner::collect(StringRef File, ArrayRef<std::string> Flags,
                             StringSet<> &Seen) {
  walk(File, {Flags, /*WithSystem=*/false}, Seen);
}

std::vector<std::string>
IncludeScanner::missingFrom(StringRef File, ArrayRef<std::string> Flags) {
  // Reading a pipe would use it up.
  if (locate(File).empty())
    return {};
  StringSet<> Read = {File};
  collect(File, Flags, Read);
  const SearchPath Path(Flags, /*WithSystem=*/true);
  std::set<std::string> Missing;
  for (const StringRef Includer : Read.keys())
    for (const StringRef Written : namesIn(Includer)) {
      const StringRef Name = Written.drop_front().drop_back();
      const auto Has = [&](StringRef Folder) {
        return !locate(under(Folder, Name)).empty();
      };
      if (Written.starts_with("\"") ? !Has(sys::path::parent_path(Includer)) &&
                                          none_of(Path.Quoted, Has)
                                    : none_of(Path.Angled, Has))
        Missing.insert(Name.str());
    }
  return {Missing.begin(), Missing.end()};
}

bool IncludeScanner::includes(StringRef File, ArrayRef<std::string> Flags,
                              StringRef Header) {
  const StringRef Goal = locate(Header);
  if (Goal.empty())
    return false;
  const SearchPath Path(Flags, /*WithSystem=*/true);
  StringSet<> &Seen = DeadEnds[(Goal + "\n" + join(Path.Quoted, "\n") +
                                Twine(Path.Angled.size()))
                                   .str()];
  const bool Found = walk(File, Path, Seen, Goal);
  // Only a search that ran to its end shows that the files are dead ends.
  if (Found)
    Seen.clear();
  return Found;
}

} // namespace cudatidy
