// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Checks/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace cudatidy {

std::vector<std::string> namesIn(StringRef List) {
  std::vector<std::string> Names;
  for (const auto &Name : split(List, ';'))
    if (!Name.trim().empty())
      Names.push_back(Name.trim().str());
  return Names;
}

/// As in clang-tidy, a number will do for a bool.
static Error readFlag(StringRef Key, const std::string &Text, bool &Flag) {
  if (const std::optional<bool> Parsed = yaml::parseBool(Text))
    Flag = *Parsed;
  else if (int Number = 0; Text.empty() || to_integer(Text, Number))
    Flag = Number != 0;
  else
    return createStringError("invalid value '" + Text + "' for " + Key +
                             "; write true or false");
  return Error::success();
}

Error AnalysisOptions::read(function_ref<std::string(StringRef)> ValueOf) {
  Declared.Assertions = namesIn(ValueOf(AssertionsOption));
  Declared.Barriers = namesIn(ValueOf(BarriersOption));
  Error Failures = joinErrors(
      readFlag(StrictOption, ValueOf(StrictOption), Strict),
      readFlag(PageableOption, ValueOf(PageableOption), PageableMemoryAccess));
  for (const std::string &Text : namesIn(ValueOf(AllocatorsOption)))
    if (auto Parsed = Declarations::Allocator::parse(Text))
      Declared.Allocators.push_back(std::move(*Parsed));
    else
      Failures = joinErrors(std::move(Failures), Parsed.takeError());
  return Failures;
}

} // namespace cudatidy
