// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Arguments.h"
#include "cuda-tidy/Symbolic/Polynomial.h"
#include "cuda-tidy/Symbolic/Ranges.h"
#include "cuda-tidy/Trace/Written.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace clang;
namespace json = llvm::json;

namespace cudatidy {

/// Bounds on the size given to a buffer whose allocation is not visible.
constexpr Int MinInferredBytes = 1 << 16;
constexpr Int MaxInferredBytes = 1 << 28;
/// A kernel gets to an overflow by way of large offsets that are valid.
constexpr Int MaxOverflowBytes = Int(1) << 33;
/// For what one pointer of a table points to.
constexpr Int MaxSliceBytes = 1 << 24;
constexpr Int PointerBytes = 8;

/// Enough room for all that the kernel could touch.
static Int inferBytes(const Witness &W, const Region *Buffer, Int Most) {
  Int End = MinInferredBytes;
  for (const Access &A : W.Run->Accesses) {
    if (A.Buffer != Buffer)
      continue;
    const auto Bound = [&](Term T) {
      return sym::withValues(T, W.Values, trait::Free);
    };
    sym::Ranges Bounds(Bound(W.Run->threadExists() && A.When));
    End = std::max(End, Bounds.of(Bound(A.Offset + A.Size)).High);
  }
  return std::min(End, Most);
}

/// The low \p Size bytes of \p Bits, in little-endian hexadecimal.
static std::string encode(const llvm::APInt &Bits, unsigned Size) {
  std::string Bytes;
  for (unsigned Byte = 0; Byte < Size; ++Byte)
    Bytes += static_cast<char>(Bits.extractBitsAsZExtValue(8, Byte * 8));
  return llvm::toHex(Bytes, /*LowerCase=*/true);
}

/// An argument that the model cannot tell is 1.
static std::string encode(const ASTContext &AST, QualType Type,
                          const Witness::Passed &Given) {
  llvm::APInt Bits(128, static_cast<uint64_t>(Given.Integer.value_or(1)));
  if (Type->isRealFloatingType()) {
    llvm::APFloat Real(Given.Real.value_or(1));
    bool Inexact = false;
    Real.convert(AST.getFloatTypeSemantics(Type),
                 llvm::APFloat::rmNearestTiesToEven, &Inexact);
    Bits = Real.bitcastToAPInt().zext(128);
  }
  return encode(Bits, AST.getTypeSizeInChars(Type).getQuantity());
}

Arguments::Arguments(const Witness &W, const Claim &Claims)
    : W(W), Claims(Claims) {
  for (auto [Formal, Given] : llvm::zip(W.Run->Arguments, W.Arguments))
    add(Formal, Given);
  addLoadedValues();
  addPointerTables();
}

std::optional<int64_t> Arguments::indexOf(const Region *Buffer) const {
  const auto *Found = llvm::find(Regions, Buffer);
  return Found == Regions.end() ? std::nullopt
                                : std::optional(Found - Regions.begin());
}

Int Arguments::bytesOf(int64_t Buffer) const {
  return Buffers[Buffer].getAsObject()->getInteger("bytes").value_or(0);
}

void Arguments::add(const Argument &Formal, const Witness::Passed &Given) {
  const ASTContext &AST = W.Run->Function->getASTContext();
  json::Object Entry{{"parameter", Formal.Parameter},
                     {"offset", Formal.Offset}};
  if (!Formal.Given.isPointer()) {
    Entry["bytes"] = encode(AST, Formal.Type, Given);
  } else if (Given.Buffer->Space != Region::Null) {
    if (!indexOf(Given.Buffer))
      addBuffer(Formal, Given);
    Entry["buffer"] = indexOf(Given.Buffer);
    Entry["at"] = number(Given.Integer.value_or(0));
  } else {
    return;
  }
  Values.push_back(std::move(Entry));
}

void Arguments::addBuffer(const Argument &Formal,
                          const Witness::Passed &Given) {
  const bool IsImplied = Claims.Harm == Claim::Overrun && Claims.Number &&
                         Claims.Touches->Buffer == Given.Buffer;
  const std::optional<Int> Known =
      IsImplied ? Claims.Number : Given.BufferBytes;
  const FunctionDecl *Kernel = W.Run->Function;
  Regions.push_back(Given.Buffer);
  Buffers.push_back(json::Object{
      {"name", nameOf(Kernel, Formal)},
      {"bytes",
       number(std::min(Known ? *Known
                             : inferBytes(W, Given.Buffer,
                                          Claims.Harm == Claim::Overflow
                                              ? MaxOverflowBytes
                                              : MaxInferredBytes),
                       sym::I64.max()))},
      {"inferred", IsImplied || !Known},
      {"elementSize",
       elementSizeOf(Kernel->getASTContext(), Formal).value_or(1)},
      {"start", number(Given.Integer.value_or(0))}});
}

/// The loaded values that the witness chose, where an argument holds them.
void Arguments::addLoadedValues() {
  for (const Term Loaded : W.Chosen) {
    const std::optional<int64_t> Buffer = indexOf(W.Run->loadedFrom(Loaded));
    const Int Offset = Loaded.operands().empty() ? 0 : W.valueOf(Loaded[0]);
    const unsigned Size = llvm::divideCeil(Loaded.type().Bits, 8);
    if (Buffer && Offset >= 0 && Offset + Size <= bytesOf(*Buffer))
      Memory.push_back(json::Object{
          {"buffer", *Buffer},
          {"offset", number(Offset)},
          {"bytes",
           encode(llvm::APInt(128, static_cast<uint64_t>(W.valueOf(Loaded))),
                  Size)}});
  }
}

/// The largest step that all values of \p Offset are apart by, or 0 if it has
/// only one.
static Int strideOf(const sym::Polynomial &Offset, Int Most) {
  const sym::Polynomial Moving =
      Offset - sym::Polynomial(Offset.constantPart());
  if (Moving.constant())
    return 0;
  Int Stride = Most;
  while (Stride > PointerBytes && !Moving.dividedBy(sym::Polynomial(Stride)))
    Stride -= PointerBytes;
  return Stride;
}

/// Where the kernel follows pointers that it loads from an argument's buffer,
/// each gets a slice of a new buffer to point to.
void Arguments::addPointerTables() {
  constexpr Int MaxStride = 1024, MaxCells = 1 << 13, SliceAlignment = 256;
  std::set<std::tuple<int64_t, Int, Int>> Filled;
  for (const Access &A : W.Run->Accesses) {
    const Value Cell = A.Buffer->HeldAt;
    const std::optional<int64_t> Table =
        Cell.Base ? indexOf(Cell.Base) : std::nullopt;
    if (!Table)
      continue;
    const auto Place = sym::Polynomial::of(
        sym::withValues(Cell.Number, W.Values, trait::Free));
    const Int Stride = strideOf(Place, MaxStride);
    const Int Offset = Stride
                           ? (Place.constantPart() % Stride + Stride) % Stride
                           : Place.constantPart();
    const Int Room = bytesOf(*Table) - Offset - PointerBytes;
    if (Offset < 0 || Room < 0 ||
        !Filled.emplace(*Table, Offset, Stride).second)
      continue;
    const Int Count = Stride ? std::min(Room / Stride + 1, MaxCells) : 1;
    const Int Slice = std::min(MaxInferredBytes / Count, MaxSliceBytes) /
                      SliceAlignment * SliceAlignment;
    Tables.push_back(json::Object{{"buffer", *Table},
                                  {"offset", number(Offset)},
                                  {"stride", number(Stride)},
                                  {"count", number(Count)},
                                  {"pointsInto", Buffers.size()}});
    Buffers.push_back(json::Object{{"name", "*" + Buffers[*Table]
                                                      .getAsObject()
                                                      ->getString("name")
                                                      .value_or("")
                                                      .str()},
                                   {"bytes", number(Count * Slice)},
                                   {"inferred", true},
                                   {"elementSize", 1}});
  }
}

} // namespace cudatidy
