// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Probes.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace cudatidy {

/// Where \p Range is spelled. In a copy, a macro's body may be edited too.
static CharSourceRange spellingOf(SourceRange Range, const ASTContext &AST) {
  const SourceManager &Sources = AST.getSourceManager();
  const CharSourceRange InFile = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Range), Sources, AST.getLangOpts());
  if (InFile.isValid())
    return InFile;
  // Climb out of arguments and inner macros until both ends are in one body.
  SourceLocation Begin = Range.getBegin(), End = Range.getEnd();
  while (Begin.isMacroID() && End.isMacroID()) {
    const FileID First = Sources.getFileID(Begin),
                 Last = Sources.getFileID(End);
    if (First == Last)
      return spellingOf({Sources.getImmediateSpellingLoc(Begin),
                         Sources.getImmediateSpellingLoc(End)},
                        AST);
    if (Last < First)
      Begin = Sources.getImmediateExpansionRange(Begin).getBegin();
    else
      End = Sources.getImmediateExpansionRange(End).getEnd();
  }
  return {};
}

llvm::Expected<Insertions> placeProbes(ArrayRef<Probe> Probes,
                                       const Units &Code) {
  // With its end negated, an outer probe comes before those inside it.
  std::map<std::tuple<llvm::sys::fs::UniqueID, unsigned, int64_t>, Probe> Sites;
  for (const Probe &P : Probes) {
    const ASTContext &AST = Code.at(P.Range.getBegin());
    const SourceManager &Sources = AST.getSourceManager();
    const CharSourceRange Range = spellingOf(P.Range, AST);
    const FileEntry *File =
        Range.isInvalid() || Sources.isInSystemHeader(Range.getBegin())
            ? nullptr
            : Sources.getFileEntryForID(Sources.getFileID(Range.getBegin()));
    if (!File)
      return llvm::createStringError(
          "the expression is not spelled out in one place");
    Sites.try_emplace({File->getUniqueID(),
                       Sources.getFileOffset(Range.getBegin()),
                       -int64_t{Sources.getFileOffset(Range.getEnd())}},
                      P);
  }
  Insertions All;
  for (const auto &[Site, P] : Sites) {
    const auto &[File, Begin, NegatedEnd] = Site;
    All[File][Begin] += P.Before;
    All[File][-NegatedEnd].insert(0, P.After);
  }
  return All;
}

bool isUnder(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

ProbedSource assemble(ArrayRef<UnitCopy> Copies, const Insertions &Probes) {
  ProbedSource Result;
  FileTexts Files;
  std::map<std::string, llvm::sys::fs::UniqueID> Identities;
  for (const UnitCopy &Copy : Copies) {
    Result.Units.push_back(Copy.Build);
    Files.insert(Copy.Files.begin(), Copy.Files.end());
    Identities.insert(Copy.Identities.begin(), Copy.Identities.end());
  }
  for (auto &[Path, Text] : Files)
    if (const llvm::sys::fs::UniqueID Id = Identities.at(Path);
        Probes.contains(Id))
      for (const auto &[Offset, Inserted] : llvm::reverse(Probes.at(Id)))
        Text.insert(Offset, Inserted);

  // Keep as little of the paths as the layout needs.
  std::string Root =
      llvm::sys::path::parent_path(Result.Units.front().MainFile).str();
  const auto Cover = [&](StringRef Path) {
    while (!isUnder(Path, Root))
      Root.resize(llvm::sys::path::parent_path(Root).size());
  };
  llvm::for_each(llvm::make_first_range(Files), Cover);
  for (const UnitCopy::Flags &Unit : Result.Units)
    llvm::for_each(Unit.Includes, Cover);
  const auto Relative = [&](StringRef Path) {
    return "src" + Path.drop_front(StringRef(Root).rtrim('/').size()).str();
  };

  for (auto &[Path, Text] : Files)
    Result.Files[Relative(Path)] = std::move(Text);
  for (auto [Index, Unit] : llvm::enumerate(Result.Units)) {
    Unit.MainFile = Relative(Unit.MainFile);
    llvm::transform(Unit.Includes, Unit.Includes.begin(), Relative);
    std::string Forced;
    for (const std::string &Header : Copies[Index].Forced)
      Forced += "#include \"" + Relative(Header) + "\"\n";
    if (Forced.empty())
      continue;
    Forced += "#include \"" + Unit.MainFile + "\"\n";
    Unit.MainFile =
        Index == 0 ? "main.cu" : "linked" + llvm::utostr(Index) + ".cu";
    Result.Files[Unit.MainFile] = std::move(Forced);
  }
  return Result;
}

} // namespace cudatidy
