// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Which threads touch each element of a buffer.

#ifndef CUDA_TIDY_TABLE_USAGE_H
#define CUDA_TIDY_TABLE_USAGE_H

#include "llvm/ADT/DenseMap.h"
#include <array>
#include <memory>
#include <optional>
#include <string>

namespace cudatidy {

class Usage {
public:
  std::string Name;
  /// In elements, if an allocation is visible.
  std::optional<int64_t> Size;
  /// Each block has its own, and only the first block's is counted.
  bool IsShared = false;
  /// Whether there are also accesses whose place or condition is unknown.
  bool IsIncomplete = false;

  enum Fate : uint8_t { Never, Once, ReadBySeveral, Collision, Outside };
  struct Tally {
    std::array<int64_t, Outside + 1> Elements{};
    /// The lowest and the highest element that is touched, if one is.
    int64_t First = INT64_MAX, Last = INT64_MIN;
  };

  /// All accesses by one \p Thread count as one.
  void touch(int64_t Element, uint32_t Thread, bool Writes);
  Fate fateOf(int64_t Element) const;
  /// With no size, the buffer is taken to end with the last element touched.
  Tally tally() const;

private:
  struct Mark {
    uint32_t Thread : 29, Touched : 1, Several : 1, Written : 1;
  };
  static constexpr unsigned PageBits = 5;
  using Page = std::array<Mark, 1 << PageBits>;
  Fate fateOf(int64_t Element, Mark M) const;

  llvm::DenseMap<int64_t, Page> Pages;
};

} // namespace cudatidy

#endif // CUDA_TIDY_TABLE_USAGE_H
