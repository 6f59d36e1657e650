// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Inputs.h"
#include "Dialect.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include <set>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace cudatidy {

std::string realPath(StringRef File) {
  SmallString<256> Path;
  return fs::real_path(File, Path) ? File.str() : Path.str().str();
}

std::optional<Language> languageOf(StringRef File) {
  const StringRef Extension = sys::path::extension(File);
  if (is_contained({".cpp", ".cc", ".cxx"}, Extension))
    return Language::Cxx;
  if (Extension == ".c")
    return Language::C;
  return Extension == ".cu" ? std::optional(Language::Cuda) : std::nullopt;
}

bool isPython(StringRef File) {
  return File.ends_with(".py") || File.ends_with(".ipynb");
}

bool isPythonWithCuda(StringRef File) {
  if (!isPython(File) || !fs::is_regular_file(File))
    return false;
  // One that cannot be read is reported when it is checked.
  const auto Text = MemoryBuffer::getFile(File);
  return !Text || any_of(std::array{"__global__", "__device__", "RawKernel",
                                    "RawModule", "SourceModule", "cuda_sources",
                                    "nvrtc", "%%cu", "cudaMalloc"},
                         [&](StringRef Word) {
                           return (*Text)->getBuffer().contains(Word);
                         });
}

bool isCxxWithKernels(StringRef File) {
  if (languageOf(File) != Language::Cxx || !fs::is_regular_file(File))
    return false;
  const auto Text = MemoryBuffer::getFile(File);
  return Text && holdsKernels((*Text)->getBuffer());
}

/// Those hold probed copies of the sources.
static bool isBundle(StringRef Folder) {
  const auto Manifest = MemoryBuffer::getFile(Folder + "/manifest.json");
  return Manifest && (*Manifest)->getBuffer().contains("\"cuda-tidy-bundle\"");
}

/// A venv or a conda environment, whose packages bring sources of their own.
static bool isEnvironment(StringRef Folder) {
  return fs::exists(Folder + "/pyvenv.cfg") ||
         fs::exists(Folder + "/conda-meta");
}

namespace {
struct Listing {
  function_ref<bool(StringRef)> IsExcluded;
  bool WithPython = false;
  std::vector<std::string> Sources, Headers, HostSources, Python;
  Error Failures = Error::success();

  void fail(StringRef Path, std::error_code Why) {
    if (!IsExcluded(Path))
      Failures = joinErrors(std::move(Failures), createFileError(Path, Why));
  }
  void addFolder(StringRef Folder);
  void addFile(StringRef Path);
};
} // namespace

void Listing::addFile(StringRef Path) {
  const StringRef Extension = sys::path::extension(Path);
  if (Extension == ".cu") {
    Sources.push_back(Path.str());
  } else if (Extension == ".cuh") {
    Headers.push_back(Path.str());
  } else if (WithPython && isPythonWithCuda(Path)) {
    Python.push_back(Path.str());
  } else if (Extension == ".c") {
    HostSources.push_back(Path.str());
  } else if (languageOf(Path) == Language::Cxx && fs::is_regular_file(Path)) {
    const auto Text = MemoryBuffer::getFile(Path);
    if (!Text)
      fail(Path, Text.getError());
    else
      (holdsKernels((*Text)->getBuffer()) ? Sources : HostSources)
          .push_back(Path.str());
  }
}

/// LLVM's recursive iterator passes over a folder that it cannot open.
void Listing::addFolder(StringRef Folder) {
  std::error_code Failure;
  for (fs::directory_iterator Entry(Folder, Failure), End;
       Entry != End && !Failure; Entry.increment(Failure)) {
    const StringRef Path = Entry->path();
    if (sys::path::filename(Path).starts_with("."))
      continue;
    if (!fs::is_directory(Path))
      addFile(Path);
    else if (!fs::is_symlink_file(Path) && !isBundle(Path) &&
             !isEnvironment(Path))
      addFolder(Path);
  }
  if (Failure)
    fail(Folder, Failure);
}

/// Beside other paths, a folder of host sources \p MayBeContext.
static Error scan(StringRef Folder, bool MayBeContext, bool WithPython,
                  function_ref<bool(StringRef)> IsExcluded,
                  std::vector<std::string> &Files) {
  Listing Found{IsExcluded, WithPython};
  Found.addFolder(Folder);
  // Headers are checked through the files that include them, if there are any.
  Files = std::move(Found.Sources.empty() ? Found.Headers : Found.Sources);
  append_range(Files, Found.Python);
  llvm::sort(Files);
  if (Found.Failures || !Files.empty() ||
      (MayBeContext && !Found.HostSources.empty()))
    return std::move(Found.Failures);
  return createFileError(
      Folder,
      createStringError(
          WithPython ? "no .cu or .cuh files in it, and no Python with CUDA"
                     : "no .cu or .cuh files in it; --python reads Python "
                       "files and notebooks too"));
}

std::map<std::string, Language>
sourcesUnder(StringRef Folder, function_ref<bool(StringRef)> IsExcluded) {
  Listing Found{IsExcluded};
  Found.addFolder(Folder);
  // Where that matters, collectInputs() says so.
  consumeError(std::move(Found.Failures));
  std::map<std::string, Language> Sources;
  for (const auto *Files : {&Found.Sources, &Found.HostSources})
    for (const std::string &File : *Files)
      if (fs::is_regular_file(File) && !IsExcluded(File))
        Sources[realPath(File)] =
            Files == &Found.Sources ? Language::Cuda
                                    : languageOf(File).value_or(Language::Cxx);
  return Sources;
}

/// Opening a named pipe waits for a writer. One under /dev is open already.
static bool mayBlock(StringRef File, const fs::file_status &Status) {
  return fs::is_other(Status) && !File.starts_with("/dev/fd/") &&
         File != "/dev/stdin" && File != "/dev/null";
}

Error collectInputs(ArrayRef<std::string> Paths,
                    function_ref<bool(StringRef)> IsExcluded, bool WithPython,
                    std::vector<std::string> &Files) {
  Error Failures = Error::success();
  const auto Fail = [&](Error E) {
    Failures = joinErrors(std::move(Failures), std::move(E));
  };
  std::set<fs::UniqueID> Seen;
  for (const std::string &Path : Paths) {
    std::vector<std::string> Found;
    if (IsExcluded(Path))
      continue;
    if (fs::is_directory(Path))
      Fail(scan(Path, /*MayBeContext=*/Paths.size() > 1, WithPython, IsExcluded,
                Found));
    else
      Found.push_back(Path);
    erase_if(Found, IsExcluded);
    for (const std::string &File : Found) {
      fs::file_status Status;
      if (const std::error_code Missing = fs::status(File, Status))
        Fail(createFileError(File, Missing));
      else if (StringRef(File).ends_with(".hip"))
        Fail(createFileError(File, createStringError(NotForHip)));
      else if (mayBlock(File, Status))
        Fail(createFileError(File, createStringError("not a regular file")));
      else if (Seen.insert(Status.getUniqueID()).second)
        // The cache knows a file by this name, however it was reached.
        Files.push_back(sys::path::remove_leading_dotslash(File).str());
    }
  }
  if (Files.empty() && Paths.size() > 1 && !Failures &&
      all_of(Paths, [&](StringRef Path) {
        return fs::is_directory(Path) && !IsExcluded(Path);
      }))
    return createStringError("no .cu or .cuh files in these folders");
  return Failures;
}

} // namespace cudatidy
