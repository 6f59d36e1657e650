// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Table/Print.h"
#include "cuda-tidy/Report/Sources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <charconv>

using namespace llvm;

namespace cudatidy {

using sym::Number;

constexpr StringLiteral StateNames[] = {"idle", "?", "active"};

void print(const Datum &D, raw_ostream &OS) {
  const auto &[Kind, Fraction, Whole] = D.Value;
  if (Kind == Number::Real) {
    char Text[32];
    const auto Narrow = static_cast<float>(Fraction);
    OS << StringRef(Text, (Narrow == Fraction
                               ? std::to_chars(Text, std::end(Text), Narrow)
                               : std::to_chars(Text, std::end(Text), Fraction))
                                  .ptr -
                              Text);
  } else if (Kind == Number::Integer && Whole < 0) {
    OS << static_cast<int64_t>(Whole);
  } else if (Kind == Number::Integer) {
    OS << static_cast<uint64_t>(Whole);
  }
  if (Kind == Number::Unknown || !D.IsCertain)
    OS << '?';
}

static void print(const TableCell &Cell, size_t Limit, raw_ostream &OS) {
  interleave(
      ArrayRef(Cell.Values).take_front(Limit),
      [&](const Datum &D) { print(D, OS); }, [&] { OS << ' '; });
  if (Cell.Values.empty())
    OS << '-';
  if (Cell.Values.size() > Limit)
    OS << " ...";
  else if (Cell.IsOpen)
    OS << " ...?";
}

std::string toText(const TableCell &Cell, size_t Limit) {
  std::string Text;
  raw_string_ostream OS(Text);
  print(Cell, Limit, OS);
  return Text;
}

std::string toText(ArrayRef<int64_t> Index, ArrayRef<int64_t> Extents) {
  while (Extents.size() > 1 && Extents.back() == 1)
    Extents = Extents.drop_back();
  const std::string Text =
      join(map_range(Index.take_front(Extents.size()), itostr), ",");
  return Extents.size() == 1 ? Text : "(" + Text + ")";
}

std::string nameOf(const TableRow &Row, const Table &Values) {
  return "thread " + toText(Row.Thread, Values.Block) +
         (Values.gridSize() > 1 ? " of block " + toText(Row.Block, Values.Grid)
                                : "");
}

std::string headingOf(const Table &Values) {
  return formatv("{0} with grid {1} and block {2}{3}", Values.Function,
                 toText(Values.Grid, Values.Grid),
                 toText(Values.Block, Values.Block),
                 Values.Source.empty() ? "" : ", launched at " + Values.Source);
}

static std::string summaryOf(const Usage &Buffer) {
  const auto [Counts, First, Last] = Buffer.tally();
  std::string Text = formatv(
      "{0} ({1}{2}): {3} touched once, {4} more than once", Buffer.Name,
      Buffer.Size
          ? itostr(*Buffer.Size) + (Buffer.Size == 1 ? " element" : " elements")
          : "size unknown",
      Buffer.IsShared ? ", in the first block" : "", Counts[Usage::Once],
      Counts[Usage::Collision] + Counts[Usage::ReadBySeveral]);
  if (Counts[Usage::ReadBySeveral])
    Text += formatv(" ({0} only read)", Counts[Usage::ReadBySeveral]);
  Text +=
      formatv(", {0} never{1}, {2} out of range", Counts[Usage::Never],
              !Buffer.Size && Last > 0 ? " up to element " + itostr(Last) : "",
              Counts[Usage::Outside]);
  return Text +
         (Buffer.IsIncomplete
              ? "; accesses that depend on unknown values are not counted"
              : "");
}

std::vector<std::string> summaryOf(const Table &Values) {
  const auto [Idle, Unknown, Active] = Values.Threads;
  std::vector<std::string> Lines = {
      formatv("threads: {0} launched, {1} active, {2} idle",
              Idle + Unknown + Active, Active, Idle)};
  if (Unknown)
    Lines[0] += formatv(", {0} unknown", Unknown);
  if (Values.BlockCount < Values.gridSize())
    Lines[0] += formatv(", in {0} of the {1} blocks", Values.BlockCount,
                        Values.gridSize());
  for (const Usage &Buffer : Values.Buffers)
    Lines.push_back(summaryOf(Buffer));
  for (const std::string &Caveat : Values.Caveats)
    Lines.push_back("incomplete: " + Caveat);
  return Lines;
}

void printAligned(ArrayRef<std::vector<std::string>> Lines, raw_ostream &OS) {
  std::vector<size_t> Widths(Lines.front().size());
  for (const std::vector<std::string> &Line : Lines)
    for (auto [Width, Text] : zip(Widths, Line))
      Width = std::max(Width, Text.size());
  for (const std::vector<std::string> &Line : Lines) {
    std::string Joined;
    for (auto [Width, Text] : zip(Widths, Line))
      Joined += std::string(Width - Text.size(), ' ') + Text + "  ";
    OS << StringRef(Joined).rtrim() << '\n';
  }
}

namespace {
class TextPrinter : public TablePrinter {
public:
  TextPrinter(const Table &Values, size_t MaxRows, size_t MaxIterations,
              raw_ostream &OS)
      : Values(Values), MaxRows(MaxRows), MaxIterations(MaxIterations), OS(OS) {
    for (const unsigned Index : Values.Shown)
      Lines[0].push_back(Values.Columns[Index].Name);
    Lines[0].emplace_back();
  }

  void add(const TableRow &Row) override {
    if (++Rows > MaxRows)
      return;
    std::vector<std::string> Line = {toText(Row.Block, Values.Grid),
                                     toText(Row.Thread, Values.Block)};
    for (const TableCell &Cell : Row.Cells)
      Line.push_back(toText(Cell, MaxIterations));
    Line.emplace_back(Row.State == TableRow::Active ? ""
                      : Row.State == TableRow::Idle ? "idle"
                                                    : "idle?");
    Lines.push_back(std::move(Line));
  }

  void finish() override {
    OS << headingOf(Values) << "\n\n";
    printAligned(Lines, OS);
    if (Rows > MaxRows)
      OS << formatv("... and {0} more; pick some with --blocks and --threads, "
                    "or use --rows or --format=csv\n",
                    Rows - MaxRows);
    OS << '\n' << join(summaryOf(Values), "\n") << '\n';
  }

private:
  const Table &Values;
  size_t MaxRows, MaxIterations, Rows = 0;
  raw_ostream &OS;
  std::vector<std::vector<std::string>> Lines = {{"block", "thread"}};
};

class CsvPrinter : public TablePrinter {
public:
  CsvPrinter(const Table &Values, raw_ostream &OS) : Values(Values), OS(OS) {
    OS << "blockIdx.x,blockIdx.y,blockIdx.z,threadIdx.x,threadIdx.y,threadIdx."
          "z";
    for (const unsigned Index : Values.Shown) {
      const StringRef Name = Values.Columns[Index].Name;
      // A spreadsheet would take `++p[0]` for a formula.
      const std::string Safe =
          (StringRef("=+-@").contains(Name.front()) ? " " : "") +
          join(split(Name, '"'), "\"\"");
      OS << ','
         << (Safe.find_first_of(",\";") == std::string::npos
                 ? Safe
                 : '"' + Safe + '"');
    }
    OS << ",thread state\n";
  }

  void add(const TableRow &Row) override {
    for (const int64_t Index : concat<const int64_t>(Row.Block, Row.Thread))
      OS << Index << ',';
    for (const TableCell &Cell : Row.Cells) {
      print(Cell, SIZE_MAX, OS);
      OS << ',';
    }
    OS << StateNames[Row.State] << '\n';
  }

  void finish() override {
    OS.flush();
    errs() << join(summaryOf(Values), "\n") << '\n';
  }

private:
  const Table &Values;
  raw_ostream &OS;
};

/// It prints by hand, since a million rows would not fit in memory as values.
class JsonPrinter : public TablePrinter {
public:
  JsonPrinter(const Table &Values, raw_ostream &OS) : Values(Values), OS(OS) {
    json::Array Names;
    for (const unsigned Index : Values.Shown)
      Names.push_back(asUnicode(Values.Columns[Index].Name));
    OS << R"({"format":"cuda-tidy-table","version":1,"function":)"
       << json::Value(asUnicode(Values.Function)) << R"(,"grid":)"
       << json::Array(Values.Grid) << R"(,"block":)"
       << json::Array(Values.Block) << R"(,"columns":)" << std::move(Names)
       << R"(,"rows":[)";
  }

  void add(const TableRow &Row) override {
    OS << Separator << R"({"block":[)";
    interleave(Row.Block, OS, ",");
    OS << R"(],"thread":[)";
    interleave(Row.Thread, OS, ",");
    OS << R"(],"state":")" << StateNames[Row.State] << R"(","values":[)";
    for (const auto [Index, Cell] : enumerate(Row.Cells)) {
      OS << (Index ? "," : "");
      add(Cell, Values.Columns[Values.Shown[Index]].Repeats);
    }
    OS << "]}";
    Separator = ",\n";
  }

  void finish() override {
    json::Array Buffers;
    for (const Usage &Buffer : Values.Buffers) {
      const auto Counts = Buffer.tally().Elements;
      Buffers.push_back(
          json::Object{{"name", asUnicode(Buffer.Name)},
                       {"size", Buffer.Size},
                       {"once", Counts[Usage::Once]},
                       {"collisions", Counts[Usage::Collision]},
                       {"readBySeveral", Counts[Usage::ReadBySeveral]},
                       {"never", Counts[Usage::Never]},
                       {"outOfRange", Counts[Usage::Outside]},
                       {"incomplete", Buffer.IsIncomplete}});
    }
    const auto [Idle, Unknown, Active] = Values.Threads;
    OS << "\n],\"summary\":"
       << json::Object{{"launched", Idle + Unknown + Active},
                       {"active", Active},
                       {"idle", Idle},
                       {"unknown", Unknown},
                       {"buffers", std::move(Buffers)},
                       {"incomplete",
                        json::Array(map_range(Values.Caveats, asUnicode))}}
       << "}\n";
  }

private:
  void add(const TableCell &Cell, bool IsList) {
    OS << (IsList ? "[" : Cell.Values.empty() ? "null" : "");
    const auto Print = [&](const Datum &D) {
      const bool IsNumber = D.IsCertain && D.Value.Kind != Number::Unknown &&
                            std::isfinite(D.Value.Fraction);
      print(D, OS << (IsNumber ? "" : "\""));
      OS << (IsNumber ? "" : "\"");
    };
    interleave(Cell.Values, Print, [&] { OS << ','; });
    if (Cell.IsOpen)
      OS << (Cell.Values.empty() ? "" : ",") << "\"...?\"";
    OS << (IsList ? "]" : "");
  }

  const Table &Values;
  raw_ostream &OS;
  StringRef Separator = "\n";
};
} // namespace

std::unique_ptr<TablePrinter> makeTextPrinter(const Table &Values,
                                              size_t MaxRows,
                                              size_t MaxIterations,
                                              raw_ostream &OS) {
  return std::make_unique<TextPrinter>(Values, MaxRows, MaxIterations, OS);
}

std::unique_ptr<TablePrinter> makeCsvPrinter(const Table &Values,
                                             raw_ostream &OS) {
  return std::make_unique<CsvPrinter>(Values, OS);
}

std::unique_ptr<TablePrinter> makeJsonPrinter(const Table &Values,
                                              raw_ostream &OS) {
  return std::make_unique<JsonPrinter>(Values, OS);
}

} // namespace cudatidy
