// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Compares a table with the one that the user wants.

#ifndef CUDA_TIDY_TABLE_EXPECTATION_H
#define CUDA_TIDY_TABLE_EXPECTATION_H

#include "cuda-tidy/Table/Table.h"

namespace cudatidy {

class Expectation {
public:
  /// Reads a CSV file whose columns are those of \p Values.
  static llvm::Expected<Expectation> read(llvm::StringRef Path,
                                          const Table &Values);

  /// The columns that the table must show, in this order.
  std::vector<std::string> Columns;

  void compare(const TableRow &Row);
  /// Prints the threads that differ, and returns whether there are none.
  bool report(size_t MaxRows, llvm::raw_ostream &OS) const;

private:
  explicit Expectation(const Table &Values) : Values(&Values) {}
  llvm::Error parse(llvm::StringRef Text);

  struct Wanted {
    unsigned Line;
    /// As the table would print them. An empty one asks for nothing.
    std::vector<std::string> Cells;
  };
  const Table *Values;
  /// By block and thread.
  std::map<std::pair<int64_t, int64_t>, Wanted> Rows;
  size_t Compared = 0;
  std::vector<std::vector<std::string>> Differences;
  std::string FirstDifference;
};

} // namespace cudatidy

#endif // CUDA_TIDY_TABLE_EXPECTATION_H
