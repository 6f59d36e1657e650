// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The `wmma` calls, with which a warp works on a tile of a matrix.

#include "Rows.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cudatidy {

/// A tile lies in memory as lines: its rows, or else its columns.
template <Access::Kind Action>
static std::optional<Value> moveTile(Effects &Run, const Call &C) {
  const unsigned Pointer = Action == Access::Read;
  const auto *Fragment = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      C.Written[1 - Pointer]->getType()->getAsCXXRecordDecl());
  if (!Fragment || !Run.onDevice())
    return std::nullopt;
  const auto Extent = [&](unsigned Index) {
    return Int(
        Fragment->getTemplateArgs()[Index].getAsIntegral().getExtValue());
  };
  const QualType Use = templateArgumentOf(Fragment);
  const Int M = Extent(1), N = Extent(2), K = Extent(3),
            Rows = isNamed(Use, {"matrix_b"}) ? K : M,
            Columns = isNamed(Use, {"matrix_a"}) ? K : N;
  const Term IsRowMajor =
      C.Arguments.size() > 3
          ? sym::equal(C.Arguments[3].Number, 0)
          : Run.terms().boolean(
                isNamed(templateArgumentOf(Fragment, 5), {"row_major"}));
  const QualType Element = pointeeOf(C, Pointer);
  // Elements of less than a byte are passed as `void`.
  if (Element->isVoidType())
    return std::nullopt;
  const Int Size = sizeOf(Run.ast(), Element);
  const auto Touch = [&](Int Lines, Int Length) {
    Run.repeat(Run.terms().integer(Lines), C.At, [&](Term Line) {
      Run.touch(
          Action,
          {C.Arguments[Pointer].advancedBy(Line * C.Arguments[2].Number * Size),
           Length * Size, Size, Access::ByWarp, /*IsAsync=*/false,
           /*IsVolatile=*/false, Access::Tile},
          C.Written[Pointer]);
    });
  };
  meetWarp(Run, C.At);
  Run.when(IsRowMajor, [&] { Touch(Rows, Columns); });
  Run.when(~IsRowMajor, [&] { Touch(Columns, Rows); });
  meetWarp(Run, C.At);
  if (Action == Access::Read)
    Run.wipe(C.Arguments[0]);
  return Value{};
}

static std::optional<Value> setFragment(Effects &Run, const Call &C) {
  Run.wipe(C.Arguments[0]);
  return Value{};
}

ArrayRef<Row> matrixRows() {
  static constexpr Row Rows[] = {
      {"store_matrix_sync", moveTile<Access::Write>},
      {"load_matrix_sync", moveTile<Access::Read>},
      {"fill_fragment mma_sync bmma_sync", setFragment},
  };
  return Rows;
}

} // namespace cudatidy
