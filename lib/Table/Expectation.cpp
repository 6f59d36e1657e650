// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Table/Expectation.h"
#include "Sheet.h"
#include "cuda-tidy/Table/Print.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include <cmath>

using namespace llvm;

namespace cudatidy {

/// The columns that say which thread a row is about. The last two are numbers
/// that count along x, then y, then z.
constexpr StringLiteral KeyNames[] = {
    "blockIdx.x",  "blockIdx.y",  "blockIdx.z", "threadIdx.x",
    "threadIdx.y", "threadIdx.z", "block",      "thread"};
constexpr unsigned FlatKeys = 2 * Axes;

/// Spreadsheets capitalise headings.
static std::optional<unsigned> columnOf(StringRef Name, const Table &Values) {
  const std::optional<unsigned> Exact = Values.findColumn(Name);
  return Exact || Name.empty() ? Exact
                               : Values.findColumn(toLower(Name.front()) +
                                                   Name.drop_front().str());
}

static std::optional<unsigned> keyOf(StringRef Name, const Table &Values) {
  for (const auto [Index, Key] : enumerate(KeyNames))
    if (Name.equals_insensitive(Key) && !Values.findColumn(Name))
      return Index;
  return std::nullopt;
}

/// The rows from the header on, which is the one that names the most columns.
static Expected<std::vector<SheetRow>> findSheet(StringRef Text,
                                                 const Table &Values) {
  constexpr size_t MaxTitleLines = 20;
  if (Text.contains('\0'))
    return createStringError("it is not UTF-8 text; save it as CSV");
  Text.consume_front("\xEF\xBB\xBF");
  std::vector<SheetRow> Best;
  ptrdiff_t MostNames = 0;
  std::string Problem;
  for (const char Separator : {',', ';', '\t'}) {
    std::vector<SheetRow> Rows;
    if (Error Failure = splitSheet(Text, Separator).moveInto(Rows))
      Problem = toString(std::move(Failure));
    for (const auto [Index, Row] :
         enumerate(ArrayRef(Rows).take_front(MaxTitleLines)))
      if (const ptrdiff_t Names = count_if(Row.Fields,
                                           [&](StringRef Name) {
                                             return keyOf(Name, Values) ||
                                                    columnOf(Name, Values);
                                           });
          Names > MostNames) {
        MostNames = Names;
        Best = ArrayRef(Rows).drop_front(Index);
      }
  }
  if (Best.size() > 1)
    return Best;
  if (!Problem.empty() || !Best.empty())
    return createStringError(Problem.empty() ? "it has a header and no rows"
                                             : Problem);
  return createStringError(
      "no line names the columns, such as threadIdx.x or one of: " +
      join(map_range(Values.Columns, std::mem_fn(&Table::Column::Name)), ", "));
}

/// \p Field as the table would print it, or nothing if it holds no values.
static std::optional<std::string> normalize(StringRef Field) {
  SmallVector<StringRef> Words;
  SplitString(Field, Words);
  std::vector<std::string> Result;
  for (StringRef Word : Words) {
    Word.consume_front("+");
    APInt Whole;
    double Real = 0;
    // A spreadsheet gives decimals, after a point or a comma. Three could be
    // thousands.
    std::string Decimal = Word.str();
    if (const size_t Point = Word.find_first_of(".,");
        Point != StringRef::npos) {
      if (Word.size() == Point + 4 &&
          (Word[Point] == ',' || Word.ends_with("000")))
        return std::nullopt;
      Decimal[Point] = '.';
    }
    Word = Decimal;
    if (Word.find_first_of(".eE") != StringRef::npos && !Word.contains('x') &&
        to_float(Word, Real) && Real == std::trunc(Real) &&
        std::abs(Real) < 1e15)
      Word = Decimal = itostr(static_cast<int64_t>(Real));
    if (StringRef Digits = Word.ltrim('-');
        !Digits.getAsInteger(Digits.consume_front("0x") ? 16 : 10, Whole))
      Result.push_back((Word.starts_with("-") && !Whole.isZero() ? "-" : "") +
                       toString(Whole, 10, /*Signed=*/false));
    else if (Word == "-" || Word.ends_with("?") || to_float(Word, Real))
      Result.push_back(Word.str());
    else
      return std::nullopt;
  }
  return join(Result, " ");
}

namespace {
/// Which field of a row holds what.
struct Layout {
  std::optional<unsigned> Keys[std::size(KeyNames)];
  std::vector<unsigned> Cells;

  /// The number of the block for a \p Level of 0, and of the thread for 1.
  Expected<int64_t> numberIn(const SheetRow &Row, unsigned Level,
                             ArrayRef<int64_t> Extents) const {
    const auto Read = [&](unsigned Key, int64_t Extent,
                          int64_t &Index) -> Error {
      const std::string Text =
          *Keys[Key] < Row.Fields.size() ? Row.Fields[*Keys[Key]] : "";
      if (to_integer(normalize(Text).value_or(""), Index, 10) && Index >= 0 &&
          Index < Extent)
        return Error::success();
      return createStringError(
          formatv("line {0}: {1} is '{2}', but the launch has 0 to {3}",
                  Row.Line, KeyNames[Key], Text, Extent - 1));
    };
    int64_t Number = 0;
    if (Keys[FlatKeys + Level]) {
      if (Error Failure = Read(FlatKeys + Level,
                               Extents[0] * Extents[1] * Extents[2], Number))
        return Failure;
      return Number;
    }
    for (const unsigned Axis : reverse(EveryAxis)) {
      const unsigned Key = Axes * Level + Axis;
      int64_t Index = 0;
      if (!Keys[Key] && Extents[Axis] > 1)
        return createStringError("it has no column " + KeyNames[Key] +
                                 ", so a row could mean several threads");
      if (Error Failure = Keys[Key] ? Read(Key, Extents[Axis], Index)
                                    : Error(Error::success()))
        return Failure;
      Number = Number * Extents[Axis] + Index;
    }
    return Number;
  }
};
} // namespace

Error Expectation::parse(StringRef Text) {
  Expected<std::vector<SheetRow>> Sheet = findSheet(Text, *Values);
  if (!Sheet)
    return Sheet.takeError();
  Layout Fields;
  const std::vector<std::string> &Header = Sheet->front().Fields;
  for (const auto [Index, Name] : enumerate(Header)) {
    const std::optional<unsigned> Key = keyOf(Name, *Values),
                                  Column = Key ? std::nullopt
                                               : columnOf(Name, *Values);
    if ((Key && Fields.Keys[*Key]) ||
        (Column && is_contained(Columns, Values->Columns[*Column].Name)))
      return createStringError("it has two columns named '" + Name + "'");
    if (Key) {
      Fields.Keys[*Key] = Index;
    } else if (!Name.empty() && Name != "thread state") {
      Fields.Cells.push_back(Index);
      Columns.push_back(Column ? Values->Columns[*Column].Name : Name);
    }
  }
  if (Columns.empty())
    return createStringError("it has no column of values to compare");

  const ArrayRef<SheetRow> Body = ArrayRef(*Sheet).drop_front();
  const int64_t BlockSize = Values->blockSize();
  const bool IsInOrder =
      none_of(Fields.Keys, [](auto Key) { return Key.has_value(); }) &&
      Int{Values->gridSize()} * BlockSize == Int{Body.size()};
  for (const auto [Index, Row] : enumerate(Body)) {
    int64_t Block = static_cast<int64_t>(Index) / BlockSize,
            Thread = static_cast<int64_t>(Index) % BlockSize;
    for (const unsigned Level : {1, 0})
      if (!IsInOrder)
        if (Error Failure =
                Fields
                    .numberIn(Row, Level, Level ? Values->Block : Values->Grid)
                    .moveInto(Level ? Thread : Block))
          return Failure;
    const auto [Entry, IsNew] =
        Rows.try_emplace({Block, Thread}, Wanted{Row.Line, {}});
    if (!IsNew)
      return createStringError(
          formatv("lines {0} and {1} are about the same thread",
                  Entry->second.Line, Row.Line));
    for (const auto [Place, Field] : enumerate(Row.Fields))
      if (!Field.empty() && Place >= Header.size())
        return createStringError(
            formatv("line {0} has more fields than the header", Row.Line));
    for (const unsigned Place : Fields.Cells) {
      const std::string Field =
          Place < Row.Fields.size() ? Row.Fields[Place] : "";
      const std::optional<std::string> Cell = normalize(Field);
      if (!Cell)
        return createStringError(
            formatv("line {0}: '{1}' in the column '{2}' is not a plain number",
                    Row.Line, Field, Header[Place]));
      Entry->second.Cells.push_back(*Cell);
    }
  }
  return Error::success();
}

Expected<Expectation> Expectation::read(StringRef Path, const Table &Values) {
  const auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  Expectation Result(Values);
  if (Error Failure = Result.parse((*File)->getBuffer()))
    return createFileError(Path, std::move(Failure));
  return Result;
}

static bool agrees(StringRef Required, const TableCell &Cell) {
  if (Required.empty() || Required == toText(Cell))
    return true;
  // One number, for a variable that a loop changes, asks for its last value.
  double Real = 0;
  if (Cell.Values.empty() || Cell.IsOpen || !Cell.Values.back().IsCertain ||
      !to_float(Required, Real))
    return false;
  const sym::Number &Last = Cell.Values.back().Value;
  // A float is written with the digits that its author cared about.
  if (Last.Kind == sym::Number::Real)
    return std::abs(Real - Last.Fraction) <= 1e-6 * std::abs(Real);
  return Last.Kind == sym::Number::Integer &&
         Required == sym::toString(Last.Whole);
}

void Expectation::compare(const TableRow &Row) {
  const auto Found = Rows.find({Row.BlockNumber, Row.ThreadNumber});
  if (Found == Rows.end())
    return;
  ++Compared;
  if (std::ranges::equal(Found->second.Cells, Row.Cells, agrees))
    return;
  if (Differences.empty())
    FirstDifference = nameOf(Row, *Values);
  auto &Line = Differences.emplace_back(std::vector{
      toText(Row.Block, Values->Grid), toText(Row.Thread, Values->Block)});
  for (const auto &[Required, Cell] : zip(Found->second.Cells, Row.Cells))
    Line.push_back(agrees(Required, Cell)
                       ? toText(Cell)
                       : "required " + Required + ", obtained " + toText(Cell));
}

bool Expectation::report(size_t MaxRows, raw_ostream &OS) const {
  OS << headingOf(*Values) << "\n\n";
  if (!Differences.empty()) {
    std::vector<std::vector<std::string>> Lines = {{"block", "thread"}};
    append_range(Lines[0], Columns);
    append_range(Lines, ArrayRef(Differences).take_front(MaxRows));
    printAligned(Lines, OS);
    OS << formatv("\n{0} of {1} threads differ; the first is {2}\n",
                  Differences.size(), Compared, FirstDifference);
  } else if (Compared > 0) {
    OS << formatv("all {0} threads have the required values\n", Compared);
  }
  if (Compared < Rows.size())
    OS << formatv("{0} rows are about threads that were not picked\n",
                  Rows.size() - Compared);
  return Differences.empty() && Compared > 0;
}

} // namespace cudatidy
