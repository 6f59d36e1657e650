// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The CUDA inside a Python file or a notebook, as Python/__main__.py finds it.

#ifndef CUDA_TIDY_LIB_FRONTEND_EXTRACTION_H
#define CUDA_TIDY_LIB_FRONTEND_EXTRACTION_H

#include "cuda-tidy/Report/Diagnostic.h"
#include "llvm/Support/Error.h"
#include <map>

namespace cudatidy {

/// Text that is spelled another way in its file, as a string literal is.
struct MappedText {
  /// It maps byte for byte if its two lengths are equal, and else as a whole.
  struct Run {
    uint64_t Offset, Length, FileOffset, FileLength;
  };
  /// One literal, or one cell.
  struct Piece {
    std::vector<Run> Runs;
    /// How it spells a character, if it can. None if it cannot be edited.
    std::optional<std::map<std::string, std::optional<std::string>>> Escapes;
  };

  std::string Text;
  std::vector<Piece> Pieces;

  std::optional<unsigned> toFile(unsigned Offset) const;
  std::optional<unsigned> fromFile(unsigned FileOffset) const;
  /// The edit of \p File that has the effect of \p Edit on this text.
  std::optional<clang::tooling::Replacement>
  toFile(const clang::tooling::Replacement &Edit, llvm::StringRef File) const;
};

struct Extraction {
  struct Source : MappedText {
    /// The name that a cell saves it under, or empty.
    std::string Name;
    bool IsHeader = false;
    /// The place in the file for what has no better one.
    uint64_t Offset = 0;
    std::vector<std::string> Flags;
  };
  struct Cell : MappedText {
    uint64_t Number = 0;
  };
  struct Remark {
    uint64_t Offset = 0;
    std::string Text;
  };

  std::vector<Source> Sources;
  std::vector<Cell> Cells;
  std::vector<Remark> Skipped;
  /// Why the file is not valid.
  std::optional<Remark> Invalid;

  /// Asks the python3 on PATH, which parses \p Text and does not run it.
  static llvm::Expected<Extraction> of(llvm::StringRef Text, bool IsNotebook);

  /// How many places in the sources come from this one in the file.
  unsigned usesOf(unsigned FileOffset) const;
  CellPlace placeInCell(unsigned FileOffset) const;
};

} // namespace cudatidy

#endif // CUDA_TIDY_LIB_FRONTEND_EXTRACTION_H
