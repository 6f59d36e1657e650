// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Report/Baseline.h"
#include "cuda-tidy/Report/Formats.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include <map>

using namespace llvm;

namespace cudatidy {

using json::Array;
using json::Object;

static Object text(StringRef Text) { return Object{{"text", asUnicode(Text)}}; }

/// In a message, braces stand for arguments, so literal ones are doubled. A
/// backslash goes before each character of \p Special.
static std::string escape(StringRef Text, StringRef Special) {
  std::string Escaped;
  for (const char C : Text) {
    if (C == '{' || C == '}')
      Escaped += C;
    else if (Special.contains(C))
      Escaped += '\\';
    Escaped += C;
  }
  return Escaped;
}

/// What must be escaped in the text of a link.
constexpr StringLiteral LinkSyntax = "[]\\";

/// Text outside a link. SARIF asks for no backslashes there, and a viewer may
/// show them, so they go only into what could be misread: `table[i](x)` as a
/// link, or `'\\'` as an escape.
static std::string plain(StringRef Text) {
  const bool Ambiguous = Text.contains("](") || Text.contains("\\\\") ||
                         Text.contains("\\[") || Text.contains("\\]");
  return escape(Text, Ambiguous ? StringRef(LinkSyntax) : "");
}

static std::string linkTo(size_t Id, StringRef Text) {
  return formatv("[{0}]({1})", escape(Text, LinkSyntax), Id);
}

static Object message(StringRef Text) { return text(plain(Text)); }

static Object artifact(StringRef File, const Sources &Files) {
  const std::string Uri = asUriPath(Files.inRepository(File));
  return Uri.starts_with("/")
             ? Object{{"uri", "file://" + Uri}}
             : Object{{"uri", Uri}, {"uriBaseId", "%SRCROOT%"}};
}

static Object location(const Message &M, Sources &Files) {
  const Position Place = Files.positionOf(M.File, M.Offset);
  if (!Place.Line)
    return {};
  return Object{{"physicalLocation",
                 Object{{"artifactLocation", artifact(M.File, Files)},
                        {"region", Object{{"startLine", Place.Line},
                                          {"startColumn", Place.Character}}}}}};
}

static Object fix(const Message &M, Sources &Files) {
  std::map<StringRef, Array> ByFile;
  for (const clang::tooling::Replacement &Edit : M.Edits) {
    const Position From =
        Files.positionOf(Edit.getFilePath(), Edit.getOffset());
    const Position To = Files.positionOf(Edit.getFilePath(),
                                         Edit.getOffset() + Edit.getLength());
    ByFile[Edit.getFilePath()].push_back(
        Object{{"deletedRegion", Object{{"startLine", From.Line},
                                        {"startColumn", From.Character},
                                        {"endLine", To.Line},
                                        {"endColumn", To.Character}}},
               {"insertedContent", text(Edit.getReplacementText())}});
  }
  Array Changes;
  for (auto &[File, Edits] : ByFile)
    Changes.push_back(Object{{"artifactLocation", artifact(File, Files)},
                             {"replacements", std::move(Edits)}});
  return Object{{"description", message(M.Text)},
                {"artifactChanges", std::move(Changes)}};
}

std::string Rule::firstParagraph() const {
  StringRef Rest = Page;
  while (Rest.starts_with("#"))
    Rest = Rest.split("\n\n").second;
  std::string Text = Rest.split("\n\n").first.str();
  std::ranges::replace(Text, '\n', ' ');
  return Text;
}

std::string Rule::firstSentence() const {
  return StringRef(firstParagraph()).split(". ").first.rtrim('.').str() + ".";
}

static Object descriptor(const Rule &R) {
  return Object{{"id", R.Name},
                {"shortDescription", text(R.firstSentence())},
                {"fullDescription", text(R.firstParagraph())},
                {"help", Object{{"text", R.Page}, {"markdown", R.Page}}},
                {"defaultConfiguration", Object{{"level", "warning"}}}};
}

static Object result(const Diagnostic &D, Sources &Files) {
  Array Related, Fixes;
  if (!D.Main.Edits.empty())
    Fixes.push_back(fix(D.Main, Files));
  // GitHub shows a related location only if the message links to it. Where room
  // is short it shows the first sentence, so each note is one of its own.
  std::string Text = plain(D.Main.Text);
  for (const Message &Note : D.Notes) {
    Text += ".\n";
    if (Object Place = location(Note, Files); Place.empty()) {
      Text += plain(Note.Text);
    } else {
      const size_t Id = Related.size() + 1;
      Text += linkTo(Id, Note.Text);
      Place["id"] = Id;
      Place["message"] = message(Note.Text);
      Related.push_back(std::move(Place));
    }
    if (!Note.Edits.empty())
      Fixes.push_back(fix(Note, Files));
  }
  return Object{{"ruleId", D.Check},
                {"level", D.IsError ? "error" : "warning"},
                {"message", text(Text)},
                {"locations", Array{location(D.Main, Files)}},
                {"relatedLocations", std::move(Related)},
                {"fixes", std::move(Fixes)}};
}

void printSarif(ArrayRef<Diagnostic> Diagnostics, ArrayRef<Rule> Rules,
                StringRef Version, Sources &Files, raw_ostream &OS) {
  Array Descriptors, Results, Errors;
  for (const Rule &R : Rules)
    Descriptors.push_back(descriptor(R));
  const std::vector<std::string> Fingerprints =
      fingerprintsOf(Diagnostics, Files);
  for (const auto &[D, Fingerprint] : zip(Diagnostics, Fingerprints)) {
    if (!D.isFinding()) {
      Errors.push_back(Object{{"level", "error"},
                              {"message", message(D.Main.Text)},
                              {"locations", Array{location(D.Main, Files)}}});
      continue;
    }
    Object Result = result(D, Files);
    Result["ruleIndex"] =
        std::ranges::find(Rules, StringRef(D.Check), &Rule::Name) -
        Rules.begin();
    Result["properties"] = toJson(D.Why);
    Result["partialFingerprints"] = Object{{"cudaTidy/v1", Fingerprint}};
    Results.push_back(std::move(Result));
  }
  const bool Succeeded = Errors.empty();
  Object Run{
      {"tool", Object{{"driver", Object{{"name", "cuda-tidy"},
                                        {"version", Version},
                                        {"rules", std::move(Descriptors)}}}}},
      {"invocations",
       Array{Object{{"executionSuccessful", Succeeded},
                    {"toolExecutionNotifications", std::move(Errors)}}}},
      {"columnKind", "unicodeCodePoints"},
      {"results", std::move(Results)}};
  OS << formatv(
      "{0:2}\n",
      json::Value(
          Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                             "errata01/os/schemas/sarif-schema-2.1.0.json"},
                 {"version", "2.1.0"},
                 {"runs", Array{std::move(Run)}}}));
}

} // namespace cudatidy
