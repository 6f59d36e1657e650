// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A run is a line: its key, its flag, and then counts with their reasons, all
/// between tabs. A count of 0 marks a reason for being undecided.

#include "cuda-tidy/Checks/CleanRuns.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace cudatidy {

std::string saveCleanRuns(const CleanRuns &All) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (const auto &[Key, Run] : All) {
    OS << Key << '\t' << Run.AskedIfStrict;
    for (const auto &[Reason, Count] : Run.Suppressed)
      OS << '\t' << Count << '\t' << Reason;
    for (const StringRef Reason : Run.Undecided)
      OS << "\t0\t" << Reason;
    OS << '\n';
  }
  return Text;
}

CleanRuns restoreCleanRuns(StringRef Saved) {
  CleanRuns All;
  for (const StringRef Line : split(Saved, '\n')) {
    const SmallVector<StringRef> Fields(split(Line, '\t'));
    if (Fields.size() < 2)
      continue;
    CleanRun &Run = All[Fields[0]];
    Run.AskedIfStrict = Fields[1] == "1";
    for (size_t I = 2; I + 1 < Fields.size(); I += 2)
      if (Fields[I] == "0")
        Run.Undecided.insert(Fields[I + 1]);
      else
        to_integer(Fields[I], Run.Suppressed[Fields[I + 1]]);
  }
  return All;
}

} // namespace cudatidy
