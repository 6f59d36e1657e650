// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Text files as spreadsheets save them.

#ifndef CUDA_TIDY_LIB_TABLE_SHEET_H
#define CUDA_TIDY_LIB_TABLE_SHEET_H

#include "llvm/Support/Error.h"
#include <vector>

namespace cudatidy {

struct SheetRow {
  unsigned Line;
  /// Without quotes, or spaces at their ends.
  std::vector<std::string> Fields;
};

/// The rows of \p Text that are not empty.
llvm::Expected<std::vector<SheetRow>> splitSheet(llvm::StringRef Text,
                                                 char Separator);

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_TABLE_SHEET_H
