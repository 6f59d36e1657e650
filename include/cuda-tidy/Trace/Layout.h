// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// How C++ types look to the model.

#ifndef CUDA_TIDY_TRACE_LAYOUT_H
#define CUDA_TIDY_TRACE_LAYOUT_H

#include "cuda-tidy/Trace/Value.h"
#include "clang/AST/ASTContext.h"

namespace cudatidy {

/// The term type of a number; nothing for a pointer, a record or an array.
std::optional<sym::Type> numberType(const clang::ASTContext &AST,
                                    clang::QualType Type);
bool isAddress(clang::QualType Type);
/// Whether values of \p Type live in memory and are passed round by address.
bool isAggregate(clang::QualType Type);
/// In bytes, or 0 when unknown.
int64_t sizeOf(const clang::ASTContext &AST, clang::QualType Type);
/// Of a type whose size is known.
int64_t alignmentOf(const clang::ASTContext &AST, clang::QualType Type);
int64_t offsetOf(const clang::FieldDecl *Field);
int64_t offsetOf(const clang::CXXRecordDecl *Derived,
                 const clang::CXXRecordDecl *Base);

/// A part of an object: a number, a pointer or a base.
struct Leaf {
  int64_t Offset;
  clang::QualType Type;
  /// How to reach it, as in ".shape[1]".
  std::string Suffix;
};

/// The direct bases, of which a C struct has none.
llvm::SmallVector<Leaf, 2> basesOf(const clang::RecordDecl *Record);

struct Leaves {
  llvm::SmallVector<Leaf> All;
  /// False when long arrays, unions or bit-fields were left out.
  bool Complete = true;
};

Leaves leavesOf(const clang::ASTContext &AST, clang::QualType Type);

/// How to reach the byte at \p Offset of an object, as in ".shape[1]".
std::string suffixAt(const clang::ASTContext &AST, clang::QualType Type,
                     int64_t Offset);

} // namespace cudatidy

#endif // CUDA_TIDY_TRACE_LAYOUT_H
