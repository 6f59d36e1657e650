// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Includes.h"
#include "cuda-tidy/Report/Sources.h"
#include "clang/Basic/TokenKinds.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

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

ArrayRef<std::string> IncludeScanner::namesIn(StringRef File) {
  const auto [Entry, IsNew] = Names.try_emplace(File);
  if (!IsNew)
    return Entry->second;
  const auto Buffer = MemoryBuffer::getFile(File);
  if (!Buffer)
    return {};
  const StringRef Text = (*Buffer)->getBuffer();
  SmallVector<scan::Token> Tokens;
  SmallVector<scan::Directive> Directives;
  clang::scanSourceForDependencyDirectives(Text, Tokens, Directives);
  // The tokens are '#', 'include' and the name.
  for (const scan::Directive &D : Directives)
    if (D.Kind == scan::pp_include && D.Tokens.size() > 2 &&
        D.Tokens[2].is(clang::tok::header_name))
      Entry->second.emplace_back(
          Text.substr(D.Tokens[2].Offset, D.Tokens[2].Length));
  return Entry->second;
}

bool IncludeScanner::includes(StringRef File, ArrayRef<std::string> Flags,
                              StringRef Header) {
  const StringRef Goal = locate(Header);
  if (Goal.empty())
    return false;
  std::vector<std::string> Angled, Quoted = valuesOf("-iquote", Flags);
  for (const StringRef Option : {"-I", "-isystem", "-idirafter"})
    append_range(Angled, valuesOf(Option, Flags));
  erase_if(Angled, isToolchainFolder);
  append_range(Quoted, Angled);

  StringSet<> &Seen =
      DeadEnds[(Goal + "\n" + join(Quoted, "\n") + Twine(Angled.size())).str()];
  std::vector<std::string> Pending = {File.str()};
  bool Found = false;
  const auto TryIn = [&](StringRef Folder, StringRef Name) {
    const StringRef Real = locate(under(Folder, Name));
    Found |= Real == Goal;
    if (!Real.empty() && Seen.insert(Real).second)
      Pending.push_back(Real.str());
    return !Real.empty();
  };
  const auto Follow = [&](StringRef Name, bool IsQuoted, StringRef Beside) {
    return (IsQuoted && TryIn(Beside, Name)) ||
           any_of(IsQuoted ? Quoted : Angled,
                  [&](StringRef Folder) { return TryIn(Folder, Name); });
  };

  for (const std::string &Forced : valuesOf("-include", Flags))
    Follow(Forced, /*IsQuoted=*/true, ".");
  while (!Found && !Pending.empty()) {
    const std::string Next = std::move(Pending.back());
    Pending.pop_back();
    for (const StringRef Name : namesIn(Next))
      Follow(Name.drop_front().drop_back(), Name.starts_with("\""),
             sys::path::parent_path(Next));
  }
  // Only a search that ran to its end shows that the files are dead ends.
  if (Found)
    Seen.clear();
  return Found;
}

} // namespace cudatidy
