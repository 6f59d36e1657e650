// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "PythonEnvironment.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace cudatidy {

constexpr unsigned SecondsToAnswer = 20;

/// Only the interpreter knows all the places that it imports from: a venv, the
/// user's site, $PYTHONPATH and .pth files. The empty one is the working
/// directory. A site's own start-up code may print, so the answer has a file.
constexpr StringLiteral Question = R"(import sys
sys.path[:] = filter(None, sys.path)
import importlib.util, os, sysconfig
def headers(package):
    spec = importlib.util.find_spec(package)
    return os.path.dirname(spec.origin) + "/include" if spec and spec.origin else ""
python = sysconfig.get_path("include", "posix_prefix")
with open(sys.argv[1], "wb") as answer:
    answer.write(os.fsencode("\n".join([python, headers("torch"), headers("pybind11")])))
)";

static PythonEnvironment ask() {
  const ErrorOr<std::string> Interpreter = sys::findProgramByName("python3");
  if (!Interpreter)
    return {};
  PythonEnvironment Found{*Interpreter};
  SmallString<128> Output;
  if (sys::fs::createTemporaryFile("cuda-tidy", "txt", Output))
    return Found;
  const FileRemover Remover(Output);
  const std::optional<StringRef> Silence[] = {"", "", ""};
  if (sys::ExecuteAndWait(*Interpreter, {*Interpreter, "-c", Question, Output},
                          std::nullopt, Silence, SecondsToAnswer) != 0)
    return Found;
  const auto Answer = MemoryBuffer::getFile(Output);
  StringRef Folder, Rest = Answer ? (*Answer)->getBuffer() : "";
  for (const auto &[Field, Mark] : {std::pair(&Found.Python, "/Python.h"),
                                    {&Found.Torch, "/ATen"},
                                    {&Found.Pybind, "/pybind11"}}) {
    std::tie(Folder, Rest) = Rest.split('\n');
    if (!Folder.empty() && sys::fs::exists(Folder + Mark))
      *Field = Folder;
  }
  return Found;
}

const PythonEnvironment &PythonEnvironment::active() {
  static const PythonEnvironment Known = ask();
  return Known;
}

} // namespace cudatidy
