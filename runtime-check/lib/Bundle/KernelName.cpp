// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Bundle/KernelName.h"
#include "Bundle/Compile.h"
#include "cuda-runtime-check/Error.h"
#include <cstdlib>
#include <cxxabi.h>
#include <regex>

namespace cudatidy::runtime {

static std::string demangle(const std::string &Symbol) {
  // An extern "C" kernel called `f` would come back as the type float.
  if (Symbol.rfind("_Z", 0) != 0)
    return Symbol;
  char *Demangled =
      abi::__cxa_demangle(Symbol.c_str(), nullptr, nullptr, nullptr);
  std::string Name = Demangled ? Demangled : Symbol;
  std::free(Demangled);
  return Name;
}

/// Replaces each stretch from \p Open to the next \p Close, inclusive.
static void replaceAll(std::string &Name, std::string_view Open,
                       std::string_view Close, std::string_view With) {
  for (size_t At = Name.find(Open); At != std::string::npos;
       At = Name.find(Open, At + With.size())) {
    const size_t End = Name.find(Close, At + Open.size());
    if (End == std::string::npos)
      return;
    Name.replace(At, End + Close.size() - At, With);
  }
}

/// In code that is linked, nvcc puts the name of its unit, with that name's
/// length, before a static kernel's. This drops it from those of the kernel's
/// own unit, so that a namesake in another is not taken for it.
static std::string withoutUnit(const std::string &Symbol) {
  const std::regex Prefix(
      std::string("^(__nv_static_([0-9]{1,6})_)_[0-9a-f]+_[0-9]+_") + UnitName +
      "_cu");
  std::smatch Found;
  if (!std::regex_search(Symbol, Found, Prefix))
    return Symbol;
  return Symbol.substr(
      std::min(Symbol.size(), Found.length(1) + std::stoul(Found[2]) + 1));
}

/// Demangling hides how internal linkage and anonymous namespaces are marked.
/// This also drops nvcc's namespace for internal names, and Clang's mark on
/// host stubs.
static std::string normalise(const std::string &Symbol) {
  std::string Name = demangle(withoutUnit(Symbol));
  replaceAll(Name, "_INTERNAL_", "::", "");
  replaceAll(Name, "__device_stub__", "", "");
  return Name;
}

/// Clang calls a local lambda `$_0` where nvcc says `{lambda(int)#1}`.
static std::string withoutLambdaNames(const std::string &Symbol) {
  std::string Name = normalise(Symbol);
  replaceAll(Name, "{lambda(", "}", "$_");
  for (size_t At = Name.find("$_"); At != std::string::npos;
       At = Name.find("$_", At)) {
    At += 2;
    Name.erase(At, Name.find_first_not_of("0123456789", At) - At);
  }
  return Name;
}

size_t findKernel(const std::string &Wanted,
                  const std::vector<std::string> &Symbols) {
  for (const auto Simplify : {normalise, withoutLambdaNames}) {
    std::vector<size_t> Matches;
    for (size_t I = 0; I < Symbols.size(); ++I)
      if (Simplify(Symbols[I]) == Simplify(Wanted))
        Matches.push_back(I);
    if (Matches.size() == 1)
      return Matches.front();
    if (!Matches.empty())
      throw Error("several compiled kernels could be '" + demangle(Wanted) +
                  "'");
  }
  throw Error("the compiled source has no kernel '" + demangle(Wanted) + "'");
}

} // namespace cudatidy::runtime
