// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Toolkit.h"
#include "cuda-tidy/Frontend/Flags.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;

namespace cudatidy {

/// Where the files of Headers/ appear.
constexpr StringLiteral Bundled = "/cuda-tidy/include";

std::string installedPath(StringRef Path) {
  const std::string Program = sys::fs::getMainExecutable(nullptr, nullptr);
  return (sys::path::parent_path(sys::path::parent_path(Program)) + "/" + Path)
      .str();
}

/// Clang's own headers: those installed with the program, or else those that it
/// was built with.
static std::string resourceFolder() {
  const std::string Installed = installedPath("libexec/cuda-tidy/clang");
  return sys::fs::exists(Installed) ? Installed : CUDA_TIDY_RESOURCE_DIR;
}

/// The folder in \p Prefix that has the toolkit's `include`, or empty. conda
/// keeps it under `targets` alone.
static std::string rootIn(StringRef Prefix) {
  const Triple Host(sys::getDefaultTargetTriple());
  const std::string Target =
      "/targets/" + (Host.isAArch64() ? "sbsa" : Host.getArchName()).str();
  for (const std::string &Root :
       {Prefix.str(), Prefix.str() + Target + "-linux"})
    if (!Prefix.empty() && sys::fs::exists(Root + "/include/cuda_runtime.h"))
      return Root;
  return "";
}

Toolkit::Toolkit(StringRef Root, bool WasRequested)
    : WasRequested(WasRequested) {
  SmallString<256> Absolute = Root;
  if (!Root.empty())
    std::ignore = sys::fs::make_absolute(Absolute);
  this->Root = Absolute.str();
}

Expected<Toolkit> Toolkit::find(StringRef Requested) {
  if (Requested == "none")
    return Toolkit("", /*WasRequested=*/true);
  if (const std::string Root = rootIn(Requested); !Root.empty())
    return Toolkit(Root, /*WasRequested=*/true);
  if (!Requested.empty())
    return createStringError("'" + Requested +
                             "' is not a CUDA toolkit: it has no "
                             "include/cuda_runtime.h");
  std::vector<std::string> Candidates;
  for (const StringRef Variable : {"CUDA_PATH", "CUDA_HOME"})
    Candidates.push_back(sys::Process::GetEnv(Variable).value_or(""));
  const size_t Named = Candidates.size();
  SmallString<256> Compiler;
  std::string AroundCompiler;
  if (const ErrorOr<std::string> OnPath = sys::findProgramByName("nvcc");
      OnPath && !sys::fs::real_path(*OnPath, Compiler))
    AroundCompiler = sys::path::parent_path(sys::path::parent_path(Compiler));
  // An nvcc with no profile beside it is a wrapper, which says less.
  if (sys::fs::exists(AroundCompiler + "/bin/nvcc.profile"))
    Candidates.push_back(AroundCompiler);
  Candidates.insert(Candidates.end(), {"/usr/local/cuda", "/opt/cuda",
                                       AroundCompiler, CUDA_TIDY_TOOLKIT});
  std::vector<std::string> Empty;
  std::string Root;
  for (size_t I = 0; I < Candidates.size() && Root.empty(); ++I) {
    Root = rootIn(Candidates[I]);
    if (Root.empty() && I < Named && !Candidates[I].empty())
      Empty.push_back(Candidates[I]);
  }
  Toolkit Result(Root, /*WasRequested=*/false);
  Result.PassedOver = std::move(Empty);
  return Result;
}

bool Toolkit::isBundled(StringRef Header) {
  return Header.starts_with(Bundled);
}

Toolkit Toolkit::orAt(StringRef Named) const {
  const std::string Its = WasRequested ? "" : rootIn(Named);
  return Its.empty() ? *this : Toolkit(Its, /*WasRequested=*/false);
}

std::vector<std::string> Toolkit::passedOver(StringRef Named) const {
  if (WasRequested || !rootIn(Named).empty())
    return {};
  std::vector<std::string> All = PassedOver;
  if (!Named.empty() && Named != "none")
    All.push_back(Named.str());
  return All;
}

/// What nvcc defines for the device of an `a` or `f` target, and Clang does
/// not.
static void addFeatureMacros(StringRef Target,
                             std::vector<std::string> &Command) {
  const auto Define = [&](StringRef Name) {
    append_values(Command, "-Xarch_device",
                  "-D" + Name.str() + "=" + archValueOf(Target));
  };
  if (Target.ends_with("a"))
    Define("__CUDA_ARCH_SPECIFIC__");
  if (Target.ends_with("a") || Target.ends_with("f"))
    Define("__CUDA_ARCH_FAMILY_SPECIFIC__");
}

std::vector<std::string> Toolkit::cudaOptions(StringRef Target) const {
  std::vector<std::string> Options = {
      "-x", "cuda", "--cuda-device-only",
      "--cuda-gpu-arch=" + Target.rtrim('f').str(), "-nocudalib", "-fgpu-rdc",
      "-fuse-cuid=none",
      // Without libdevice, Clang does not learn which launch API to call.
      "-Xclang", "-target-sdk-version=12.0"};
  const std::string Fallback = Bundled.str() + "/fallback";
  if (isBuiltIn())
    append_values(Options, "-nocudainc", "-isystem", Fallback, "-include",
                  Fallback + "/cuda_runtime.h");
  else
    Options.push_back("--cuda-path=" + Root);
  Options.push_back("-D__CUDA_TIDY_CUDA_H=\"" +
                    (isBuiltIn() ? Fallback : Root + "/include") + "/cuda.h\"");
  addFeatureMacros(Target, Options);
  return Options;
}

std::vector<std::string> Toolkit::command(StringRef File, StringRef Target,
                                          ArrayRef<std::string> Flags,
                                          Language Written) const {
  // Without its folder, Clang drops its CUDA wrappers and says nothing.
  std::vector<std::string> Command = {"clang++", "-fsyntax-only",
                                      "-resource-dir", resourceFolder()};
  const auto Add = [&](std::initializer_list<std::string> Words) {
    append_range(Command, Words);
  };
  const std::string Own = Bundled.str();
  // The built-in headers are written in CUDA.
  if (Written == Language::Cuda || (Written == Language::Cxx && isBuiltIn()))
    append_range(Command, cudaOptions(Target));
  else
    Add({"-x", Written == Language::C ? "c" : "c++",
         "-D__CUDA_TIDY_CUDA_H=\"" + Root + "/include/cuda.h\""});
  if (Written == Language::Cxx && isBuiltIn())
    Add({"--cuda-host-only"});
  Add({"-include", Prelude.str()});
  // Flags that are given for all files may name a standard of C++.
  copy_if(Flags, std::back_inserter(Command), [&](StringRef Flag) {
    return Written != Language::C || !Flag.starts_with("-std=") ||
           !Flag.contains("++");
  });
  if (!isBuiltIn())
    Add({"-isystem", Root + "/include/cccl"});
  // Clang would look in the system's folders first, where another toolkit may
  // be.
  if (!isBuiltIn() && Root != "/usr")
    Add({"-isystem", Root + "/include"});
  Add({"-idirafter", Own + "/spare"});
  // An assertion says what the programmer expects, in a release build too.
  Add({"-UNDEBUG"});
  // Some of Clang's warnings are errors by default, where nvcc's are not.
  Add({"-w", "-Wno-everything", "-ferror-limit=0", "-fno-spell-checking", "--",
       File.str()});
  return Command;
}

IntrusiveRefCntPtr<vfs::OverlayFileSystem>
Toolkit::withBundledHeaders(IntrusiveRefCntPtr<vfs::FileSystem> Disk) {
  const auto InMemory = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  const auto Add = [&](StringRef Name, StringRef Text) {
    InMemory->addFile(Bundled + "/" + Name, 0,
                      MemoryBuffer::getMemBuffer(Text));
  };
#include "Headers.inc"
  // Clang's wrapper includes this even where cuRAND is not installed.
  Add("spare/curand_mtgp32_kernel.h", "");
  // It looks beside itself first, so a project's own cuda.h cannot mislead it.
  const std::string Clangs = resourceFolder() + "/include/";
  InMemory->addFile(
      Clangs + "cuda.h", 0,
      MemoryBuffer::getMemBuffer("#include __CUDA_TIDY_CUDA_H\n"));
  InMemory->addFile(Clangs + "__clang_cuda_builtin_vars.h", 0,
                    MemoryBuffer::getMemBufferCopy(
                        "#include \"" + Bundled.str() + "/builtin_vars.h\"\n"));
  auto Both = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(std::move(Disk));
  Both->pushOverlay(InMemory);
  return Both;
}

} // namespace cudatidy
