// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Tables as text, CSV and JSON.

#ifndef CUDA_TIDY_TABLE_PRINT_H
#define CUDA_TIDY_TABLE_PRINT_H

#include "cuda-tidy/Table/Table.h"

namespace cudatidy {

/// `?` is unknown, and a `?` after a number says that the thread may not get
/// there.
void print(const Datum &D, llvm::raw_ostream &OS);
/// "-" for no value. Values after the first \p Limit are left out.
std::string toText(const TableCell &Cell, size_t Limit = SIZE_MAX);
/// "24" or "(3,2)", with the axes that \p Extents has.
std::string toText(llvm::ArrayRef<int64_t> Index,
                   llvm::ArrayRef<int64_t> Extents);
/// "thread 24", or "thread (3,2) of block (2,1)".
std::string nameOf(const TableRow &Row, const Table &Values);

std::string headingOf(const Table &Values);
/// A line for the threads, and one for each buffer, once the table has run.
std::vector<std::string> summaryOf(const Table &Values);
/// The first of \p Lines is the header.
void printAligned(llvm::ArrayRef<std::vector<std::string>> Lines,
                  llvm::raw_ostream &OS);

/// Takes the rows of one table, and prints them now or when it is finished.
class TablePrinter {
public:
  virtual ~TablePrinter() = default;
  virtual void add(const TableRow &Row) = 0;
  virtual void finish() = 0;
};

std::unique_ptr<TablePrinter> makeTextPrinter(const Table &Values,
                                              size_t MaxRows,
                                              size_t MaxIterations,
                                              llvm::raw_ostream &OS);
std::unique_ptr<TablePrinter> makeCsvPrinter(const Table &Values,
                                             llvm::raw_ostream &OS);
std::unique_ptr<TablePrinter> makeJsonPrinter(const Table &Values,
                                              llvm::raw_ostream &OS);

} // namespace cudatidy

#endif // CUDA_TIDY_TABLE_PRINT_H
