// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Confirm/UnitCopy.h"
#include "Probes.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace cudatidy {

/// The driver keeps its prelude and its stand-ins here, in memory.
constexpr StringRef DriversOwnFolder = "/cuda-tidy/include";

/// Links are left alone, since includes are resolved by the names as written.
static std::string absolute(StringRef Path) {
  SmallString<256> Result = Path;
  std::ignore = llvm::sys::fs::make_absolute(Result);
  llvm::sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return Result.str().str();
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

/// Copies what the unit read, apart from system headers outside \p Folders.
static void copyFiles(const SourceManager &Sources,
                      ArrayRef<std::string> Folders, UnitCopy &Into) {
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
    if (Into.Files.contains(Path) || isUnder(Path, DriversOwnFolder))
      continue;
    restoreShared(Into.Files[Path] = Sources.getBufferData(File));
    Into.Identities[Path] = Sources.getFileEntryForID(File)->getUniqueID();
  }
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

/// A target such as "sm_90a" or "sm_100f", which has instructions of its own.
/// Empty for any other.
static std::string specificTargetOf(const CompilerInstance &Compiler) {
  std::string Target;
  for (const std::string &Macro :
       llvm::make_first_range(Compiler.getPreprocessorOpts().Macros)) {
    const auto [Name, Version] = StringRef(Macro).split('=');
    const bool IsOneCard = Name == "__CUDA_ARCH_SPECIFIC__";
    if (IsOneCard ||
        (Name == "__CUDA_ARCH_FAMILY_SPECIFIC__" && Target.empty()))
      Target = ("sm_" + Version.drop_back() + (IsOneCard ? "a" : "f")).str();
  }
  return Target;
}

UnitCopy::UnitCopy(const CompilerInstance &Compiler)
    : SpecificTarget(specificTargetOf(Compiler)) {
  const SourceManager &Sources = Compiler.getSourceManager();
  std::vector<std::string> Folders = includeFolders(Compiler);
  copyFiles(Sources, Folders, *this);
  llvm::erase_if(Folders, [&](StringRef Folder) {
    return llvm::none_of(
        Files, [&](const auto &File) { return isUnder(File.first, Folder); });
  });
  const LangOptions &Language = Compiler.getLangOpts();
  Build = {
      absolute(
          Sources.getFileEntryRefForID(Sources.getMainFileID())->getName()),
      std::move(Folders), definesOf(Compiler),
      Language.CPlusPlus20   ? "c++20"
      : Language.CPlusPlus17 ? "c++17"
                             : "c++14",
      Language.CUDA        ? "cuda"
      : Language.CPlusPlus ? "c++"
                           : "c"};
  for (const std::string &Header : Compiler.getPreprocessorOpts().Includes)
    if (Files.contains(absolute(Header)))
      Forced.push_back(absolute(Header));
  const auto Defines = [&](StringRef Macro) {
    return llvm::any_of(Build.Defines, [&](StringRef Each) {
      return Each.split('=').first == Macro;
    });
  };
  IsRelocatable = Defines("__CUDACC_RDC__");
  HasStreamPerThread = Defines("CUDA_API_PER_THREAD_DEFAULT_STREAM");
}

} // namespace cudatidy
