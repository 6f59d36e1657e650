// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Predicts which system headers a file includes, without reading them.

#ifndef CUDA_TIDY_LIB_FRONTEND_SYSTEMINCLUDES_H
#define CUDA_TIDY_LIB_FRONTEND_SYSTEMINCLUDES_H

#include "Hoisting.h"
#include "Pass.h"

namespace cudatidy {

struct SystemInclude {
  /// As it is written, and where it is found.
  std::string Name, Path;
  /// Those that the project has defined by then.
  Macros Before;
  /// The same for headers with no code, macro or condition between them.
  unsigned Block;
  /// The paths of the headers that it has been moved ahead of.
  std::vector<std::string> Passed;

  /// Whether it is of the C or C++ library, whose headers come in any order.
  bool isStandard() const;
  /// Unless it is known to be of those, or of the toolkit.
  bool isThirdPartys() const;
};

/// Those that the file of \p P and the project's headers include, up to one
/// that stands inside braces, in an order that has the same effect. The
/// project's code is preprocessed as if they were empty, so a condition on one
/// of their macros may mislead.
std::vector<SystemInclude>
predictSystemIncludes(const Pass &P, llvm::StringRef Target,
                      llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_SYSTEMINCLUDES_H
