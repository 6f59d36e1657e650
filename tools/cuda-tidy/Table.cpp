// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `cuda-tidy table`.

#include "Command.h"
#include "Summary.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "cuda-tidy/Report/WriteWhole.h"
#include "cuda-tidy/Table/Expectation.h"
#include "cuda-tidy/Table/Map.h"
#include "cuda-tidy/Table/Print.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cudatidy {

namespace {
enum class Layout : uint8_t { Text, Csv, Json };

struct TableOptions : InputOptions {
  cl::OptionCategory Ours{"Table"};
  cl::opt<std::string> Function{
      "function", cl::cat(Ours), cl::value_desc("name"),
      cl::desc("The kernel or device function (default: the only kernel)")};
  cl::opt<std::string> Grid{
      "grid", cl::cat(Ours), cl::value_desc("x,y,z"),
      cl::desc("The blocks of the launch (default: the source's)")};
  cl::opt<std::string> Block{
      "block", cl::cat(Ours), cl::value_desc("x,y,z"),
      cl::desc("The threads of a block (default: the source's)")};
  cl::list<std::string> Arguments{
      "arg", cl::cat(Ours), cl::value_desc("name=value"),
      cl::desc("The value of a parameter (default: the source's)")};
  cl::list<std::string> Show{"show", cl::cat(Ours), cl::value_desc("a,b"),
                             cl::desc("The variables and accesses to show")};
  cl::opt<std::string> Blocks{"blocks", cl::cat(Ours), cl::value_desc("0-3,8"),
                              cl::desc("The blocks to run, by their numbers")};
  cl::opt<std::string> Threads{"threads", cl::cat(Ours),
                               cl::value_desc("0-3,8"),
                               cl::desc("The threads to show of each block")};
  cl::opt<unsigned> Rows{"rows", cl::cat(Ours), cl::value_desc("n"),
                         cl::init(128),
                         cl::desc("The rows of a text table (default: 128)")};
  cl::opt<unsigned> Iterations{
      "iterations", cl::cat(Ours), cl::value_desc("n"), cl::init(4),
      cl::desc("The iterations in a text table (default: 4)")};
  cl::opt<Layout> Format{
      "format", cl::cat(Ours), cl::desc("The form of the table"),
      cl::values(clEnumValN(Layout::Text, "text", "Cut to size (the default)"),
                 clEnumValN(Layout::Csv, "csv", "All of it"),
                 clEnumValN(Layout::Json, "json", "All of it"))};
  cl::opt<std::string> Expect{"expect", cl::cat(Ours),
                              cl::value_desc("file.csv"),
                              cl::desc("Compare with this table")};
  cl::opt<std::string> MapFile{
      "map", cl::cat(Ours), cl::value_desc("file.html"),
      cl::desc("Also draw the threads and the buffers")};
};

/// What the options ask for, parsed.
struct Request {
  Study Wanted{};
  Picks Blocks, Threads;
};
} // namespace

static Error parseExtents(const cl::opt<std::string> &Option,
                          std::optional<Triple> &Result) {
  if (!Option.getNumOccurrences())
    return Error::success();
  SmallVector<StringRef> Parts;
  SplitString(Option, Parts, ",x ()");
  Result = {1, 1, 1};
  bool IsValid = !Parts.empty() && Parts.size() <= Axes;
  for (auto [Extent, Text] : zip(*Result, Parts)) {
    int32_t Number = 0;
    IsValid &= to_integer(Text, Number, 10) && Number > 0;
    Extent = Number;
  }
  if (IsValid)
    return Error::success();
  return createStringError("invalid --" + Option.ArgStr + " '" + Option +
                           "'; write it like 256 or 16,16");
}

static std::optional<sym::Number> parseNumber(StringRef Text) {
  if (Text == "true" || Text == "false")
    return sym::Number{sym::Number::Integer, double(Text == "true"),
                       Text == "true"};
  const unsigned Radix = Text.contains_insensitive("0x") ? 0 : 10;
  if (int64_t Signed = 0; to_integer(Text, Signed, Radix))
    return sym::Number{sym::Number::Integer, static_cast<double>(Signed),
                       Signed};
  if (uint64_t Large = 0; to_integer(Text, Large, Radix))
    return sym::Number{sym::Number::Integer, static_cast<double>(Large), Large};
  if (double Real = 0; !Text.empty() && to_float(Text, Real))
    return sym::Number{sym::Number::Real, Real, 0};
  return std::nullopt;
}

static Expected<Request> parseRequest(const TableOptions &Given) {
  Request R;
  if (Given.Paths.size() != 1 || sys::fs::is_directory(Given.Paths.front()))
    return createStringError(
        "table takes one file; see cuda-tidy table --help");
  if (!Given.Expect.empty() &&
      (Given.Format != Layout::Text || !Given.Show.empty()))
    return createStringError("--expect goes with neither --format nor --show");
  if (!Given.MapFile.empty() &&
      (sys::fs::equivalent(Given.MapFile, Given.Paths.front()) ||
       sys::fs::equivalent(Given.MapFile, Given.Expect)))
    return createStringError("--map would overwrite the input '" +
                             Given.MapFile + "'");
  if (is_contained(
          {".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".svg", ".pdf"},
          sys::path::extension(Given.MapFile).lower()))
    return createStringError("--map writes a web page, not a picture; give it "
                             "a name that ends in .html");
  if (isPython(Given.Paths.front()))
    return createStringError(
        "table does not read Python; save the kernel in a .cu file");
  if (Error Invalid = joinErrors(parseExtents(Given.Grid, R.Wanted.Grid),
                                 parseExtents(Given.Block, R.Wanted.Block)))
    return Invalid;
  for (const StringRef Argument : Given.Arguments) {
    const std::optional<sym::Number> Value =
        parseNumber(Argument.split('=').second.trim());
    if (!Value)
      return createStringError("invalid --arg '" + Argument +
                               "'; write it like n=100");
    R.Wanted.Arguments[Argument.split('=').first.trim().str()] = *Value;
  }
  for (const auto &[Option, Result] :
       {std::pair(&Given.Blocks, &R.Blocks), {&Given.Threads, &R.Threads}}) {
    const std::optional<Picks> Parsed =
        Option->getNumOccurrences() ? Picks::parse(*Option) : Picks();
    if (!Parsed)
      return createStringError("invalid --" + Option->ArgStr + " '" + *Option +
                               "'; write it like 0-3,8");
    *Result = *Parsed;
  }
  return R;
}

/// Splits at the commas that are outside brackets.
static std::vector<std::string> splitNames(StringRef List) {
  std::vector<std::string> Names(1);
  int Depth = 0;
  for (const char C : List) {
    Depth += is_contained({'(', '['}, C) - is_contained({')', ']'}, C);
    if (C == ',' && Depth == 0)
      Names.emplace_back();
    else
      Names.back() += C;
  }
  erase(Names, "");
  return Names;
}

static std::unique_ptr<TablePrinter> makePrinter(const TableOptions &Given,
                                                 const Table &Values) {
  if (Given.Format == Layout::Text)
    return makeTextPrinter(Values, Given.Rows,
                           std::max(Given.Iterations.getValue(), 1U), outs());
  return (Given.Format == Layout::Csv ? makeCsvPrinter
                                      : makeJsonPrinter)(Values, outs());
}

static Expected<Status> tabulate(const TableOptions &Given, const Request &R,
                                 Table &Values) {
  std::optional<Expectation> Required;
  if (!Given.Expect.empty())
    if (Error Unread =
            Expectation::read(Given.Expect, Values).moveInto(Required))
      return Unread;
  if (Error Unknown = Values.show(Required ? Required->Columns
                                           : splitNames(join(Given.Show, ","))))
    return Unknown;
  if (Error TooLarge = Values.pick(R.Blocks))
    return TooLarge;
  for (const auto &[First, Last] : R.Threads.Ranges)
    if (First >= Values.blockSize())
      return createStringError("--threads: a block ends with thread " +
                               Twine(Values.blockSize() - 1));
  std::optional<Map> Picture;
  if (!Given.MapFile.empty())
    if (Error TooLarge = Map::of(Values).moveInto(Picture))
      return TooLarge;

  const std::unique_ptr<TablePrinter> Printer =
      Required ? nullptr : makePrinter(Given, Values);
  if (Error TooLarge = Values.run([&](const TableRow &Row) {
        if (Picture)
          Picture->add(Row);
        if (R.Threads.contains(Row.ThreadNumber))
          Required ? Required->compare(Row) : Printer->add(Row);
      }))
    return TooLarge;
  if (Printer)
    Printer->finish();
  const bool Agrees = !Required || Required->report(Given.Rows, outs());
  outs().flush();
  if (Picture) {
    Expected<std::string> Page = Picture->page();
    if (Error Failure =
            Page ? writeWhole(Given.MapFile, *Page) : Page.takeError())
      return Failure;
  }
  return Agrees ? Clean : Found;
}

Status runTable(ArrayRef<const char *> Words) {
  TableOptions Given;
  if (!Given.parse(Words,
                   "shows which thread gets which index, with no GPU.\n"))
    return Failed;
  Expected<Request> R = parseRequest(Given);
  if (!R)
    return fail(R.takeError());
  Configuration NoChecks;
  NoChecks.Overrides.Checks = "-*";
  Expected<Linter> Tool = Given.makeLinter(NoChecks);
  if (!Tool)
    return fail(Tool.takeError());
  // A table takes its values from the file, or from the command line.
  Given.NoContext = true;
  std::vector<Job> Jobs;
  if (Error Failure = Given.plan(*Tool, Jobs))
    return fail(std::move(Failure));
  if (Jobs.empty())
    return fail(createStringError("the file is excluded"));

  // A header is parsed alone and then within a file that includes it, which
  // may be what has the launch. The first parse that yields a table is used.
  std::optional<Status> Result;
  std::string Problem = "the file could not be parsed";
  const FileReport Report =
      Tool->inspect(Jobs.front(), [&](const Analysis &Parsed,
                                      ArrayRef<clang::CompilerInstance *>) {
        const Model &Plain = Parsed.model();
        if (Result || !Plain.ast().getLangOpts().CUDAIsDevice)
          return;
        if (Error Failure = Table::findFunction(Plain, Given.Function)
                                .moveInto(R->Wanted.Function)) {
          Problem = toString(std::move(Failure));
          return;
        }
        const Model Studied(Plain.units(), Plain.library(), &R->Wanted);
        Expected<Table> Values = Table::of(Studied);
        if (!Values) {
          Problem = toString(Values.takeError());
          return;
        }
        Expected<Status> Outcome = tabulate(Given, *R, *Values);
        Result = Outcome ? *Outcome : fail(Outcome.takeError());
      });
  if (Tool->Store)
    Tool->Store->prune();
  if (Result && Report.Failed)
    errs() << "cuda-tidy: the file has errors, so functions that did not parse "
              "count as unknown\n";
  if (Result)
    return *Result;
  Sources Files = sourcesOf(*Tool);
  printErrors(Report, Files);
  return fail(createStringError(Problem));
}

} // namespace cudatidy
