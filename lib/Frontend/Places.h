// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Sets of places in a translation unit.

#ifndef CUDA_TIDY_LIB_FRONTEND_PLACES_H
#define CUDA_TIDY_LIB_FRONTEND_PLACES_H

#include "clang/Basic/SourceManager.h"
#include <set>

namespace cudatidy {

/// A place in a macro counts where the macro is used.
class Places {
public:
  void insert(clang::SourceLocation Where,
              const clang::SourceManager &Sources) {
    All.insert(Sources.getExpansionLoc(Where));
  }

  size_t size() const { return All.size(); }

  /// How many lie after the start of \p Range and no later than its end.
  size_t countIn(clang::SourceRange Range,
                 const clang::SourceManager &Sources) const {
    const clang::CharSourceRange InFile = Sources.getExpansionRange(Range);
    // All of a declaration that a macro writes is at one place.
    const auto First = Range.getBegin().isMacroID()
                           ? All.lower_bound(InFile.getBegin())
                           : All.upper_bound(InFile.getBegin());
    return std::distance(First, std::find_if(First, All.end(), [&](auto Where) {
                           return InFile.getEnd() < Where;
                         }));
  }

private:
  std::set<clang::SourceLocation> All;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_PLACES_H
