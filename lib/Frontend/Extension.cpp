// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Extension.h"
#include "PythonEnvironment.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace cudatidy {

/// `cpp_extension` defines these for nvcc, and many a script undefines them.
constexpr StringLiteral HalfMacros[] = {
    "__CUDA_NO_HALF_OPERATORS__", "__CUDA_NO_HALF_CONVERSIONS__",
    "__CUDA_NO_BFLOAT16_CONVERSIONS__", "__CUDA_NO_HALF2_OPERATORS__"};

bool isTorchs(StringRef Header) {
  return Header.contains('/') &&
         is_contained({"torch", "ATen", "c10", "THC"}, Header.split('/').first);
}

static bool isPybinds(StringRef Header) {
  return Header.starts_with("pybind11/");
}

bool isFromEnvironment(StringRef Header) {
  return isTorchs(Header) || isPybinds(Header) || Header == "Python.h";
}

/// The folders above \p File, nearest first, up to the one with its package's
/// setup.py or pyproject.toml, or else up to the working directory.
static std::vector<std::string> foldersAbove(StringRef File) {
  const std::string Path = realPath(File), Here = realPath(".");
  std::vector<std::string> Folders;
  size_t UpToHere = 1;
  for (StringRef Folder = sys::path::parent_path(Path); !Folder.empty();
       Folder = sys::path::parent_path(Folder)) {
    Folders.push_back(Folder.str());
    if (fs::exists(Folder + "/setup.py") ||
        fs::exists(Folder + "/pyproject.toml"))
      return Folders;
    if (Folder == Here)
      UpToHere = Folders.size();
  }
  Folders.resize(std::min(UpToHere, Folders.size()));
  return Folders;
}

/// The text of the scripts that build with `cpp_extension`, in the nearest of
/// \p Folders that has any.
static std::string buildScripts(ArrayRef<std::string> Folders) {
  std::string All;
  for (const std::string &Folder : Folders) {
    std::error_code Failure;
    for (fs::directory_iterator Entry(Folder, Failure), End;
         Entry != End && !Failure; Entry.increment(Failure))
      if (StringRef(Entry->path()).ends_with(".py") &&
          fs::is_regular_file(Entry->path()))
        if (const auto Text = MemoryBuffer::getFile(Entry->path());
            Text && (*Text)->getBuffer().contains("cpp_extension"))
          All += (*Text)->getBuffer();
    if (!All.empty())
      break;
  }
  return All;
}

/// Code can need the half macros, or need them gone, and only its script knows.
/// With no script in sight they stay undefined, which hides no operator.
static std::vector<std::string> torchFlags(Language Written,
                                           ArrayRef<std::string> Folders) {
  std::vector<std::string> Flags = {"-std=c++17",
                                    "-DTORCH_EXTENSION_NAME=extension",
                                    "-DTORCH_API_INCLUDE_EXTENSION_H"};
  if (Written != Language::Cuda)
    return Flags;
  Flags.emplace_back("--expt-relaxed-constexpr");
  const std::string Scripts = buildScripts(Folders);
  if (Scripts.empty() || StringRef(Scripts).contains("COMMON_NVCC_FLAGS"))
    return Flags;
  for (const StringRef Macro : HalfMacros)
    if (!StringRef(Scripts).contains("-U" + Macro.str()))
      Flags.push_back("-D" + Macro.str());
  return Flags;
}

/// Stands in for a script's `include_dirs`: an -I for one of \p Folders, or its
/// `include`, that has one of the \p Missing headers. Empty if none has.
static std::string ownIncludeFlag(ArrayRef<std::string> Folders,
                                  ArrayRef<std::string> Missing) {
  for (const std::string &Above : Folders)
    for (const std::string &Folder : {Above, Above + "/include"})
      if (any_of(Missing, [&](StringRef Header) {
            return fs::is_regular_file(Folder + "/" + Header);
          }))
        return "-I" + Folder;
  return "";
}

ParseFlags extensionBuild(StringRef File, Language Written,
                          ArrayRef<std::string> Given,
                          IncludeScanner &Scanner) {
  const std::vector<std::string> Folders = foldersAbove(File);
  std::vector<std::string> Flags = Given, Missing;
  // A header that is found in this way may be the one that includes PyTorch's.
  while (true) {
    Missing = Scanner.missingFrom(File, Flags);
    const std::string Own = ownIncludeFlag(Folders, Missing);
    if (Own.empty() || is_contained(Flags, Own))
      break;
    Flags.push_back(Own);
  }
  if (none_of(Missing, isFromEnvironment))
    return {};

  std::vector<std::string> Words = {"nvcc"};
  const bool UsesTorch = any_of(Missing, isTorchs);
  if (UsesTorch)
    append_range(Words, torchFlags(Written, Folders));
  append_range(Words, drop_begin(Flags, Given.size()));
  // A fault in nvcc's environment variables is reported when the file is
  // parsed.
  ParseFlags Build;
  if (errorToBool(translateCommand(Words, ".").moveInto(Build)))
    return {};

  // These are searched after any folder that the user names.
  const auto Search = [&](const std::string &Folder, StringRef Below = "") {
    if (!Folder.empty())
      append_values(Build.Flags, "-cxx-isystem", Folder + Below.str());
  };
  const PythonEnvironment &Active = PythonEnvironment::active();
  Search(Active.Torch);
  Search(Active.Torch, "/torch/csrc/api/include");
  Search(Active.Pybind);
  Search(Active.Python);
  return Build;
}

std::string adviceOnExtensionHeader(StringRef Header) {
  if (!isFromEnvironment(Header))
    return "";
  const PythonEnvironment &Active = PythonEnvironment::active();
  if (Active.Interpreter.empty())
    return "there is no python3 on PATH; activate the environment that builds "
           "the extension";
  if (Header == "Python.h")
    return Active.Python.empty()
               ? formatv("'{0}' has no headers; install them, as with the "
                         "package python3-dev",
                         Active.Interpreter)
                     .str()
               : "";
  if (!Active.Torch.empty() || (isPybinds(Header) && !Active.Pybind.empty()))
    return "";
  return formatv(
      "{0} is not installed for '{1}'; activate the environment that has it",
      isTorchs(Header) ? "PyTorch" : "pybind11", Active.Interpreter);
}

} // namespace cudatidy
