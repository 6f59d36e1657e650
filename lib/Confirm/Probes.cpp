// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Probes.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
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

/// For each file, the text to insert at each offset. Units may know one header
/// by different names.
using Insertions =
    std::map<llvm::sys::fs::UniqueID, std::map<unsigned, std::string>>;

static llvm::Expected<Insertions> placeProbes(ArrayRef<Probe> Probes,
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

/// Links are left alone, since includes are resolved by the names as written.
static std::string absolute(StringRef Path) {
  SmallString<256> Result = Path;
  std::ignore = llvm::sys::fs::make_absolute(Result);
  llvm::sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return Result.str().str();
}

static bool isUnder(StringRef Path, StringRef Folder) {
  return Path.consume_front(Folder.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

/// The compiler's own folders are system folders too, and stay behind.
static bool isNamedByUser(const CompilerInstance &Compiler, StringRef Folder) {
  const std::string Path = absolute(Folder);
  return !isUnder(Path, absolute(Compiler.getHeaderSearchOpts().ResourceDir)) &&
         !isUnder(Path, "/usr/include") && !Folder.contains("/gcc/") &&
         Path != "/usr/local/include";
}

/// The folders that the user named. A toolkit's are the GPU machine's own.
static std::vector<std::string>
includeFolders(const CompilerInstance &Compiler) {
  std::vector<std::string> Folders;
  for (const HeaderSearchOptions::Entry &Entry :
       Compiler.getHeaderSearchOpts().UserEntries) {
    const auto Has = [&](StringRef Name) {
      return llvm::sys::fs::exists(Entry.Path + "/" + Name);
    };
    const bool IsUsers = Entry.Group == frontend::Quoted ||
                         Entry.Group == frontend::Angled ||
                         Entry.Group == frontend::After ||
                         ((Entry.Group == frontend::System ||
                           Entry.Group == frontend::CXXSystem) &&
                          isNamedByUser(Compiler, Entry.Path));
    if (IsUsers && Has(".") && !Has("cuda_runtime.h") &&
        !Has("../cuda_runtime.h"))
      Folders.push_back(absolute(Entry.Path));
  }
  return Folders;
}

/// The driver hides some shared variables from Clang under another name.
static void restoreShared(std::string &Text) {
  for (size_t At = 0;
       (At = Text.find("__unshared ", At + 1)) != std::string::npos;)
    if (!llvm::isAlnum(Text[At - 1]))
      Text.replace(At, strlen("__unshared"), "__shared__");
}

/// Texts by their absolute paths.
using FileTexts = std::map<std::string, std::string>;

/// Copies what the unit read, apart from system headers outside \p Folders.
static FileTexts copyFiles(const SourceManager &Sources,
                           ArrayRef<std::string> Folders,
                           const Insertions &Probes) {
  FileTexts Files;
  for (unsigned I = 0; I < Sources.local_sloc_entry_size(); ++I) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
    if (!Entry.isFile() || !Entry.getFile().getContentCache().OrigEntry)
      continue;
    const FileID File = Sources.getFileID(
        SourceLocation::getFromRawEncoding(Entry.getOffset()));
    const std::string Path = absolute(Entry.getFile().getName());
    if (SrcMgr::isSystem(Entry.getFile().getFileCharacteristic()) &&
        llvm::none_of(Folders, [&](StringRef F) { return isUnder(Path, F); }))
      continue;
    // The driver's own prelude is in memory only.
    if (Files.contains(Path) || !llvm::sys::fs::exists(Path))
      continue;
    std::string &Text = Files[Path] = Sources.getBufferData(File);
    if (const auto Own =
            Probes.find(Sources.getFileEntryForID(File)->getUniqueID());
        Own != Probes.end())
      for (const auto &[Offset, Inserted] : llvm::reverse(Own->second))
        Text.insert(Offset, Inserted);
    restoreShared(Text);
  }
  return Files;
}

static std::vector<std::string> definesOf(const CompilerInstance &Compiler) {
  std::vector<std::string> Defines;
  const auto IsClangs = [](StringRef Macro) {
    return Macro.starts_with("__CUDA_ARCH_") ||
           Macro.starts_with("__GCC_HAVE_") ||
           Macro.starts_with("__CUDA_TIDY_");
  };
  for (const auto &[Macro, Undefines] : Compiler.getPreprocessorOpts().Macros)
    if (Undefines)
      llvm::erase_if(Defines,
                     [&](StringRef D) { return D.split('=').first == Macro; });
    else if (!IsClangs(Macro))
      Defines.push_back(Macro);
  return Defines;
}

/// Adds the unit's files to \p All. Its paths are still absolute.
static ProbedSource::Unit copyUnit(const CompilerInstance &Compiler,
                                   const Insertions &Probes, FileTexts &All) {
  const SourceManager &Sources = Compiler.getSourceManager();
  std::vector<std::string> Folders = includeFolders(Compiler);
  FileTexts Files = copyFiles(Sources, Folders, Probes);
  llvm::erase_if(Folders, [&](StringRef Folder) {
    return llvm::none_of(
        Files, [&](const auto &File) { return isUnder(File.first, Folder); });
  });
  All.merge(Files);
  const LangOptions &Language = Compiler.getLangOpts();
  return {absolute(
              Sources.getFileEntryRefForID(Sources.getMainFileID())->getName()),
          std::move(Folders), definesOf(Compiler),
          Language.CPlusPlus20   ? "c++20"
          : Language.CPlusPlus17 ? "c++17"
                                 : "c++14"};
}

llvm::Expected<ProbedSource> addProbes(ArrayRef<Probe> Probes,
                                       const Units &Code, Compilers Linked) {
  Insertions Placed;
  if (llvm::Error Failure = placeProbes(Probes, Code).moveInto(Placed))
    return Failure;
  ProbedSource Result;
  FileTexts Files;
  for (const CompilerInstance *Compiler : Linked)
    Result.Units.push_back(copyUnit(*Compiler, Placed, Files));

  // Keep as little of the paths as the layout needs.
  std::string Root =
      llvm::sys::path::parent_path(Result.Units.front().MainFile).str();
  const auto Cover = [&](StringRef Path) {
    while (!isUnder(Path, Root))
      Root.resize(llvm::sys::path::parent_path(Root).size());
  };
  llvm::for_each(llvm::make_first_range(Files), Cover);
  for (const ProbedSource::Unit &Unit : Result.Units)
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
    for (const std::string &Header :
         Linked[Index]->getPreprocessorOpts().Includes)
      if (Files.contains(absolute(Header)))
        Forced += "#include \"" + Relative(absolute(Header)) + "\"\n";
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
