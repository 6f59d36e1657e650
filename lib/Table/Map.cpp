// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Table/Map.h"
#include "cuda-tidy/Report/Sources.h"
#include "cuda-tidy/Table/Print.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace llvm;

namespace cudatidy {

/// The threads of a page, and the elements that it shows of each buffer.
constexpr int64_t MaxSquares = 1 << 16;
constexpr size_t MaxTouches = 1 << 21;
constexpr StringRef FateNames[] = {"gap", "once", "shared", "collision",
                                   "overrun"};

static std::string html(StringRef Text) {
  std::string Escaped;
  raw_string_ostream OS(Escaped);
  printHTMLEscaped(asUnicode(Text), OS);
  return Escaped;
}

static Error tooLarge(int64_t Limit, const Twine &What) {
  return createStringError("a map shows at most " + Twine(Limit) + " " + What +
                           "; narrow it with --blocks (as in --blocks 0-3), or "
                           "a smaller --grid or --arg");
}

Expected<Map> Map::of(const Table &Values) {
  if (Values.BlockCount * Values.blockSize() > MaxSquares)
    return tooLarge(MaxSquares, "threads");
  return Map(Values);
}

void Map::add(const TableRow &Row) {
  Touches += Row.Touches.size();
  if (Touches > MaxTouches)
    return;
  TableRow &Copy = Rows.emplace_back(Row);
  Copy.Cells.clear();
  llvm::sort(Copy.Touches);
  Copy.Touches.erase(std::ranges::unique(Copy.Touches).begin(),
                     Copy.Touches.end());
}

void Map::printThreads(raw_ostream &OS) const {
  const bool IsGrid =
      Values->Grid[1] > 1 && Values->BlockCount == Values->gridSize();
  OS << "<section><h2>Threads</h2><p>" << html(summaryOf(*Values).front())
     << "</p>"
     << (IsGrid ? formatv("<div class=\"blocks grid\" style=\"--n:{0}\">",
                          Values->Grid[0])
                      .str()
                : "<div class=blocks>");
  for (const TableRow &Row : Rows) {
    if (Row.ThreadNumber == 0)
      OS << formatv("<div><small>{0}</small><div class=\"squares grid\" "
                    "style=\"--n:{1}\">",
                    toText(Row.Block, Values->Grid),
                    std::min<int64_t>(Values->Block[0], 32));
    // A thread takes the colour of its worst element.
    Usage::Fate Worst = Usage::Once;
    for (const auto &[Buffer, Element] : Row.Touches)
      if (const Usage::Fate Fate = Values->Buffers[Buffer].fateOf(Element);
          Fate >= Usage::Collision)
        Worst = std::max(Worst, Fate);
    OS << formatv(
        "<i class={0} data-name=\"{1}\" data-touches=\"",
        Row.State == TableRow::Active
            ? FateNames[Worst]
            : StringRef(Row.State == TableRow::Idle ? "idle" : "unknown"),
        nameOf(Row, *Values));
    interleave(
        Row.Touches, OS,
        [&](auto Touch) { OS << Touch.first << ':' << Touch.second; }, " ");
    OS << "\"></i>"
       << (Row.ThreadNumber + 1 == Values->blockSize() ? "</div></div>\n" : "");
  }
  OS << "</div></section>\n";
}

/// The distance between the elements of two threads that are one above the
/// other.
int64_t Map::rowLength(unsigned Buffer) const {
  const auto FirstOf = [&](size_t Thread) {
    const auto &All = Rows[Thread].Touches;
    const auto Found =
        std::ranges::find(All, Buffer, [](auto Touch) { return Touch.first; });
    return Found == All.end() ? 0 : Found->second;
  };
  const int64_t Pitch =
      Values->Block[1] > 1 ? FirstOf(Values->Block[0]) - FirstOf(0) : 0;
  if (Pitch > 1 && Pitch <= 128)
    return Pitch;
  const int64_t Size = Values->Buffers[Buffer].Size.value_or(0);
  return Size <= 400 && Size % 10 == 0 && Size % 32 != 0 ? 20 : 32;
}

Error Map::printBuffer(unsigned Index, raw_ostream &OS) const {
  const Usage &Buffer = Values->Buffers[Index];
  const int64_t Width = rowLength(Index);
  // Whole rows: all that are touched, and the rest of a buffer that is small
  // enough.
  std::set<int64_t> Lines;
  for (const TableRow &Row : Rows)
    for (const auto &[Owner, Element] : Row.Touches)
      if (Owner == Index)
        Lines.insert(divideFloorSigned(Element, Width));
  if (static_cast<int64_t>(Lines.size()) * Width > MaxSquares + 2 * Width)
    return tooLarge(MaxSquares, "elements of '" + Buffer.Name + "'");
  const int64_t End =
      Buffer.Size.value_or(std::max<int64_t>(Buffer.tally().Last, -1) + 1);
  for (int64_t Line = 0; End <= MaxSquares && Line * Width < End; ++Line)
    Lines.insert(Line);

  OS << formatv("<section><h2 id=b{0}>{1}</h2><p>{2}</p><div class=\"squares "
                "grid buffer\" style=\"--n:{3}\">\n",
                Index, html(Buffer.Name), html(summaryOf(*Values)[Index + 1]),
                Width);
  int64_t Next = Lines.empty() ? 0 : *Lines.begin();
  for (const int64_t Line : Lines) {
    if (std::exchange(Next, Line + 1) != Line)
      OS << "<hr>";
    OS << "<small>" << Line * Width << "</small>";
    for (int64_t Element = Line * Width; Element < (Line + 1) * Width;
         ++Element) {
      const Usage::Fate Fate = Buffer.fateOf(Element);
      if (Fate == Usage::Never && (Element < 0 || Element >= End))
        OS << "<b></b>";
      else
        OS << formatv("<i class={0} id={1}:{2}></i>",
                      Fate == Usage::Never && Buffer.IsIncomplete
                          ? StringRef("unknown")
                          : FateNames[Fate],
                      Index, Element);
    }
    OS << '\n';
  }
  OS << "</div></section>\n";
  return Error::success();
}

Expected<std::string> Map::page() const {
  if (Touches > MaxTouches)
    return tooLarge(MaxTouches, "accesses");
  constexpr StringRef Frame =
#include "MapFrame.inc"
      ;
  const auto [Head, Tail] = Frame.split("<!-- map -->");
  std::string Page;
  raw_string_ostream OS(Page);
  OS << Head << "<h1>" << html(headingOf(*Values)) << "</h1>\n";
  for (const std::string &Caveat : Values->Caveats)
    OS << "<p>incomplete: " << html(Caveat) << "</p>\n";
  OS << "<main>\n";
  printThreads(OS);
  for (unsigned Index = 0; Index < Values->Buffers.size(); ++Index)
    if (Error Failure = printBuffer(Index, OS))
      return Failure;
  OS << "</main>" << Tail;
  return Page;
}

} // namespace cudatidy
