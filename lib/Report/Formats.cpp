// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Report/Formats.h"
#include "cuda-tidy/Report/Baseline.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace cudatidy {

static StringRef levelOf(const Diagnostic &D) {
  return D.IsError ? "error" : "warning";
}

static json::Object toJson(const Message &M, Sources &Files) {
  json::Array Edits;
  for (const clang::tooling::Replacement &Edit : M.Edits)
    Edits.push_back(
        json::Object{{"file", asUnicode(Edit.getFilePath())},
                     {"offset", Edit.getOffset()},
                     {"length", Edit.getLength()},
                     {"text", asUnicode(Edit.getReplacementText())}});
  const Position Place = Files.positionOf(M.File, M.Offset);
  const bool IsInCell = M.InCell.Cell > 0;
  json::Object Result{{"file", asUnicode(M.File)},
                      {"line", IsInCell ? M.InCell.Line : Place.Line},
                      {"column", IsInCell ? M.InCell.Column : Place.Column},
                      {"message", asUnicode(M.Text)},
                      {"edits", std::move(Edits)}};
  if (IsInCell)
    Result["cell"] = M.InCell.Cell;
  return Result;
}

json::Object toJson(const Grounds &Why) {
  json::Array Assumptions;
  for (const std::string &Text : Why.Assumptions)
    Assumptions.push_back(asUnicode(Text));
  return json::Object{{"evidence", Why.Level},
                      {"rule", Why.Rule},
                      {"assumptions", std::move(Assumptions)},
                      {"remedy", asUnicode(Why.Remedy)}};
}

void printJson(ArrayRef<Diagnostic> Diagnostics, Sources &Files,
               raw_ostream &OS) {
  const std::vector<std::string> Fingerprints =
      fingerprintsOf(Diagnostics, Files);
  json::Array Findings, Errors;
  for (const auto &[D, Fingerprint] : zip(Diagnostics, Fingerprints)) {
    json::Array Notes;
    for (const Message &Note : D.Notes)
      Notes.push_back(toJson(Note, Files));
    json::Object Entry = toJson(D.Main, Files);
    Entry["check"] = D.Check;
    Entry["level"] = levelOf(D);
    Entry["function"] = asUnicode(D.Function);
    Entry["fingerprint"] = Fingerprint;
    Entry["notes"] = std::move(Notes);
    if (D.isFinding())
      for (const auto &[Key, Value] : toJson(D.Why))
        Entry[Key] = Value;
    (D.isFinding() ? Findings : Errors).push_back(std::move(Entry));
  }
  OS << formatv("{0:2}\n",
                json::Value(json::Object{{"format", "cuda-tidy"},
                                         {"version", 1},
                                         {"findings", std::move(Findings)},
                                         {"errors", std::move(Errors)}}));
}

/// The finding and its notes, a line each.
static std::string withNotes(const Diagnostic &D, Sources &Files) {
  std::string Text = D.Main.Text;
  for (const Message &Note : D.Notes)
    Text += formatv("\n{0}:{1}: {2}", Files.inRepository(Note.File),
                    Files.positionOf(Note.File, Note.Offset).Line, Note.Text);
  return asUnicode(Text);
}

static std::string escape(StringRef Text, StringRef Special) {
  std::string Result;
  for (const char C : Text)
    Result += Special.contains(C) ? formatv("%{0:X-2}", int{C}).str()
                                  : std::string{C};
  return Result;
}

/// GitHub keeps this many of a step's annotations at each level, and drops the
/// rest without a word.
constexpr size_t AnnotationsShown = 10;

/// \p Text as one line of a step's log that holds no workflow command. The
/// runner looks for `::` at the start of a line, and for `##[` anywhere in it.
static std::string logLine(StringRef Text) {
  SmallVector<StringRef> Parts;
  Text.split(Parts, "##[");
  return "| " + escape(asUnicode(join(Parts, "## [")), "\r\n") + '\n';
}

/// Says so if GitHub will drop annotations of \p Level, and lists them all. The
/// log has an annotation's message already, but not its place.
static void printOverflow(ArrayRef<Diagnostic> Diagnostics, StringRef Level,
                          Sources &Files, raw_ostream &OS) {
  auto OfLevel = make_filter_range(
      Diagnostics, [&](const Diagnostic &D) { return levelOf(D) == Level; });
  const size_t Count = range_size(OfLevel);
  if (Count <= AnnotationsShown)
    return;
  OS << formatv("::group::All {0} {1}s\n", Count, Level);
  for (const Diagnostic &D : OfLevel) {
    std::string Where;
    if (const Position Place = Files.positionOf(D.Main.File, D.Main.Offset);
        Place.Line)
      Where = formatv("{0}:{1}:{2}: ", Files.inRepository(D.Main.File),
                      Place.Line, Place.Character);
    OS << logLine(Where + D.Main.Text + " [" + D.Check + "]");
  }
  OS << "::endgroup::\n"
     << formatv("::notice title=cuda-tidy::GitHub shows only {0} of the {1} "
                "{2}s; the step's log lists them all\n",
                AnnotationsShown, Count, Level);
}

void printGitHub(ArrayRef<Diagnostic> Diagnostics, Sources &Files,
                 raw_ostream &OS) {
  for (const Diagnostic &D : Diagnostics) {
    OS << "::" << levelOf(D) << ' ';
    if (const Position Place = Files.positionOf(D.Main.File, D.Main.Offset);
        Place.Line)
      OS << formatv(
          "file={0},line={1},col={2},",
          escape(asUnicode(Files.inRepository(D.Main.File)), "%\r\n:,"),
          Place.Line, Place.Character);
    OS << "title=" << D.Check << "::" << escape(withNotes(D, Files), "%\r\n")
       << '\n';
  }
  for (const StringRef Level : {"warning", "error"})
    printOverflow(Diagnostics, Level, Files, OS);
}

void printGitLab(ArrayRef<Diagnostic> Diagnostics, Sources &Files,
                 raw_ostream &OS) {
  const std::vector<std::string> Fingerprints =
      fingerprintsOf(Diagnostics, Files);
  json::Array Issues;
  for (const auto &[D, Fingerprint] : zip(Diagnostics, Fingerprints)) {
    const unsigned Line = Files.positionOf(D.Main.File, D.Main.Offset).Line;
    Issues.push_back(json::Object{
        {"check_name", D.Check},
        {"description", withNotes(D, Files)},
        {"fingerprint", Fingerprint},
        {"severity", D.IsError ? "critical" : "major"},
        {"location",
         json::Object{
             {"path", Line ? asUnicode(Files.inRepository(D.Main.File)) : "."},
             {"lines", json::Object{{"begin", std::max(Line, 1U)}}}}}});
  }
  OS << formatv("{0:2}\n", json::Value(std::move(Issues)));
}

} // namespace cudatidy
