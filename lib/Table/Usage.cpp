// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Table/Usage.h"

namespace cudatidy {

void Usage::touch(int64_t Element, uint32_t Thread, bool Writes) {
  Mark &M = Pages[Element >> PageBits][Element & (Page().size() - 1)];
  M.Several |= M.Touched && M.Thread != Thread;
  M.Written |= Writes;
  M.Touched = true;
  M.Thread = Thread;
}

Usage::Fate Usage::fateOf(int64_t Element, Mark M) const {
  if (!M.Touched)
    return Never;
  if (Element < 0 || (Size && Element >= *Size))
    return Outside;
  if (!M.Several)
    return Once;
  return M.Written ? Collision : ReadBySeveral;
}

Usage::Fate Usage::fateOf(int64_t Element) const {
  return fateOf(Element, Pages.lookup(Element >>
                                      PageBits)[Element & (Page().size() - 1)]);
}

Usage::Tally Usage::tally() const {
  Tally Result;
  auto &Counts = Result.Elements;
  for (const auto &[Number, Marks] : Pages)
    for (int64_t Element = Number << PageBits; const Mark M : Marks) {
      if (M.Touched) {
        ++Counts[fateOf(Element, M)];
        Result.First = std::min(Result.First, Element);
        Result.Last = std::max(Result.Last, Element);
      }
      ++Element;
    }
  Counts[Never] = Size.value_or(std::max<int64_t>(Result.Last, -1) + 1) -
                  Counts[Once] - Counts[ReadBySeveral] - Counts[Collision];
  return Result;
}

} // namespace cudatidy
