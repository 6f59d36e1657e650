// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// A page that shows the threads beside the elements that they touch.

#ifndef CUDA_TIDY_TABLE_MAP_H
#define CUDA_TIDY_TABLE_MAP_H

#include "cuda-tidy/Table/Table.h"

namespace cudatidy {

class Map {
public:
  /// Fails if \p Values has more threads than a page can show.
  static llvm::Expected<Map> of(const Table &Values);

  void add(const TableRow &Row);
  /// Self-contained HTML, once the table has run.
  llvm::Expected<std::string> page() const;

private:
  explicit Map(const Table &Values) : Values(&Values) {}
  void printThreads(llvm::raw_ostream &OS) const;
  llvm::Error printBuffer(unsigned Index, llvm::raw_ostream &OS) const;
  int64_t rowLength(unsigned Buffer) const;

  const Table *Values;
  std::vector<TableRow> Rows;
  size_t Touches = 0;
};

} // namespace cudatidy

#endif // CUDA_TIDY_TABLE_MAP_H
