// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Toolkit.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cudatidy {

constexpr StringLiteral BundledHeaders = "/cuda-tidy/include";

/// What nvcc gives every file, and Clang does not.
constexpr StringLiteral Prelude = R"(#pragma clang system_header
#include <assert.h>
#include <math.h>
#include <time.h>
#undef __managed__
#define __managed__ __attribute__((device, annotate("managed")))
template <class A, class B> __host__ auto min(A a, B b) -> decltype(a + b);
template <class A, class B> __host__ auto max(A a, B b) -> decltype(a + b);
template <class T> __device__ T __ldca(const T *);
template <class T> __device__ T __ldcg(const T *);
template <class T> __device__ T __ldcs(const T *);
template <class T> __device__ T __ldcv(const T *);
template <class T> __device__ T __ldlu(const T *);
template <class T, class V> __device__ void __stcg(T *, V);
template <class T, class V> __device__ void __stcs(T *, V);
template <class T, class V> __device__ void __stwb(T *, V);
template <class T, class V> __device__ void __stwt(T *, V);
)";

static bool isToolkit(const Twine &Root) {
  return sys::fs::exists(Root + "/include/cuda_runtime.h");
}

Expected<Toolkit> Toolkit::find(StringRef Requested) {
  if (!Requested.empty()) {
    if (isToolkit(Requested))
      return Toolkit(Requested.str());
    return createStringError("'" + Requested +
                             "' is not a CUDA toolkit: it has no "
                             "include/cuda_runtime.h");
  }
  std::vector<std::string> Candidates;
  for (const StringRef Variable : {"CUDA_PATH", "CUDA_HOME"})
    Candidates.push_back(sys::Process::GetEnv(Variable).value_or(""));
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
  for (std::string &Root : Candidates)
    if (!Root.empty() && isToolkit(Root))
      return Toolkit(std::move(Root));
  return createStringError(
      "no CUDA toolkit found: put nvcc on PATH, or give --cuda-path=DIR");
}

std::vector<std::string> Toolkit::command(StringRef File,
                                          ArrayRef<std::string> Flags) const {
  std::vector<std::string> Command = {
      "clang++", "-fsyntax-only", "-x", "cuda", "--cuda-device-only",
      "--cuda-path=" + Root, "-nocudalib", "-fgpu-rdc",
      // Without libdevice, Clang does not learn which launch API to call.
      "-Xclang", "-target-sdk-version=12.9",
      // Without this, Clang drops its CUDA wrappers and says nothing.
      "-resource-dir", CUDA_TIDY_RESOURCE_DIR, "-isystem",
      Root + "/include/cccl", "-idirafter", BundledHeaders.str(), "-include",
      (BundledHeaders + "/nvcc_prelude.h").str()};
  if (none_of(Flags, [](StringRef Flag) {
        return Flag.starts_with("--cuda-gpu-arch") ||
               Flag.starts_with("--offload-arch");
      }))
    Command.emplace_back("--cuda-gpu-arch=sm_90");
  append_range(Command, Flags);
  // An assertion says what the programmer expects, in a release build too.
  append_range(Command, ArrayRef<const char *>{"-UNDEBUG", "-w", "--"});
  Command.push_back(File.str());
  return Command;
}

IntrusiveRefCntPtr<vfs::FileSystem> Toolkit::fileSystem() {
  const auto Bundled = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  const auto Add = [&](StringRef Name, StringRef Text) {
    Bundled->addFile(BundledHeaders + "/" + Name, 0,
                     MemoryBuffer::getMemBuffer(Text));
  };
  Add("nvcc_prelude.h", Prelude);
  // Clang's wrapper includes this even where cuRAND is not installed.
  Add("curand_mtgp32_kernel.h", "");
  auto Both = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
      vfs::createPhysicalFileSystem());
  Both->pushOverlay(Bundled);
  return Both;
}

} // namespace cudatidy
