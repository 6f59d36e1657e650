// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Carryover.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cudatidy {

Carryover::Carryover(const Pass &P, StringRef Target) : P(P), Target(Target) {
  if (const std::optional<Cache> &Store = P.Tool.Store) {
    Answers = Store->load(nameOf("answers"));
    Clean = Store->load(nameOf("clean runs"));
  }
}

Cache::Key Carryover::nameOf(StringRef Part) const {
  Cache::Key Name = P.command(realPath(P.File), Target);
  Name.emplace_back(Part);
  return Name;
}

void Carryover::offerTo(AnalysisOptions &Options, Cache::Key Parsed) const {
  if (!P.Tool.Store)
    return;
  Options.KnownAnswers = Answers ? Answers->Payload : "";
  Options.KnownCleanRuns = Clean ? Clean->Payload : "";
  Parsed.push_back(clang::tidy::configurationAsText(P.Options));
  Options.Setting = join(Parsed, "\n");
}

void Carryover::replaceWith(const Analysis &Done) const {
  for (const auto &[Part, Bytes] :
       {std::pair("answers", Done.answers()), {"clean runs", Done.cleanRuns()}})
    if (P.Tool.Store && !Bytes.empty())
      P.Tool.Store->store(nameOf(Part), Bytes, {});
}

} // namespace cudatidy
