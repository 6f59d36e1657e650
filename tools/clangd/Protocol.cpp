// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Protocol.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "cuda-tidy/Report/Sources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace llvm;

namespace cudatidy {

enum Severity : uint8_t { ErrorSeverity = 1, WarningSeverity };

std::string pathOf(StringRef Uri) {
  std::string Path;
  if (!Uri.consume_front("file://"))
    return Path;
  for (; !Uri.empty(); Uri = Uri.drop_front())
    if (uint8_t Byte = 0; Uri.size() > 2 && Uri[0] == '%' &&
                          tryGetHexFromNibbles(Uri[1], Uri[2], Byte)) {
      Path += static_cast<char>(Byte);
      Uri = Uri.drop_front(2);
    } else {
      Path += Uri[0];
    }
  return Path;
}

/// As clangd shows a message.
static std::string capitalized(StringRef Text) {
  return asUnicode(Text.take_front().upper() + Text.substr(1).str());
}

namespace {
class Converter {
public:
  Converter(StringRef File, StringRef Uri,
            std::map<std::string, std::string> Texts, const Editor &Client)
      : File(File), Uri(Uri), Texts(std::move(Texts)), Client(Client) {}

  std::optional<json::Object> convert(const Diagnostic &D);

private:
  bool isOpen(StringRef Path) const { return realPath(Path) == File; }
  StringRef textOf(StringRef Path);
  json::Object position(StringRef Text, size_t Offset) const;
  json::Object range(StringRef Path, size_t Offset, size_t Length);
  json::Object tokenAt(const Message &M);
  json::Array fixesOf(const Diagnostic &D);

  StringRef File, Uri;
  std::map<std::string, std::string> Texts;
  const Editor &Client;
};
} // namespace

StringRef Converter::textOf(StringRef Path) {
  const auto [Known, IsNew] = Texts.try_emplace(realPath(Path));
  if (IsNew)
    if (const auto Buffer = MemoryBuffer::getFile(Path))
      Known->second = (*Buffer)->getBuffer();
  return Known->second;
}

json::Object Converter::position(StringRef Text, size_t Offset) const {
  const StringRef Before = Text.take_front(Offset);
  int64_t Column = 0;
  for (const unsigned char Byte : Before.substr(Before.rfind('\n') + 1)) {
    const bool Continues = (Byte & 0xC0U) == 0x80, StartsPair = Byte >= 0xF0;
    Column += (!Continues || Client.Encoding == "utf-8") +
              (StartsPair && Client.Encoding == "utf-16");
  }
  return json::Object{{"line", Before.count('\n')}, {"character", Column}};
}

json::Object Converter::range(StringRef Path, size_t Offset, size_t Length) {
  const StringRef Text = textOf(Path);
  return json::Object{{"start", position(Text, Offset)},
                      {"end", position(Text, Offset + Length)}};
}

json::Object Converter::tokenAt(const Message &M) {
  const StringRef Word = textOf(M.File).substr(M.Offset).take_while(
      [](char C) { return isAlnum(C) || C == '_'; });
  return range(M.File, M.Offset, std::max<size_t>(Word.size(), 1));
}

/// Like clangd, it offers no fix that edits another file.
json::Array Converter::fixesOf(const Diagnostic &D) {
  json::Array Actions;
  for (const Message &M : concat<const Message>(ArrayRef(D.Main), D.Notes)) {
    if (M.Edits.empty() || !all_of(M.Edits, [&](const auto &Edit) {
          return isOpen(Edit.getFilePath());
        }))
      continue;
    json::Array Edits;
    for (const clang::tooling::Replacement &Edit : M.Edits)
      Edits.push_back(json::Object{
          {"range", range(File, Edit.getOffset(), Edit.getLength())},
          {"newText", asUnicode(Edit.getReplacementText())}});
    Actions.push_back(json::Object{
        {"title", asUnicode(&M == &D.Main ? D.Why.Remedy : M.Text)},
        {"kind", "quickfix"},
        {"edit", json::Object{{"changes",
                               json::Object{{Uri.str(), std::move(Edits)}}}}}});
  }
  return Actions;
}

std::optional<json::Object> Converter::convert(const Diagnostic &D) {
  std::vector<Message> Notes = D.Notes;
  const Message *Anchor = &D.Main;
  if (!isOpen(D.Main.File)) {
    const auto Found =
        find_if(D.Notes, [&](const Message &M) { return isOpen(M.File); });
    if (Found == D.Notes.end())
      return std::nullopt;
    Anchor = &*Found;
    Notes.insert(Notes.begin(),
                 {D.Main.File, D.Main.Offset, "the fault is here"});
  }
  std::string Text = capitalized(D.Main.Text);
  json::Array Related;
  for (const Message &Note : Notes) {
    if (!Client.ShowsRelated)
      Text += asUnicode(
          formatv("\n\n{0}:{1}: note: {2}", Note.File,
                  textOf(Note.File).take_front(Note.Offset).count('\n') + 1,
                  Note.Text)
              .str());
    else if (!Note.File.empty())
      Related.push_back(json::Object{
          {"location",
           json::Object{
               {"uri", isOpen(Note.File)
                           ? Uri.str()
                           : "file://" + asUriPath(realPath(Note.File))},
               {"range", tokenAt(Note)}}},
          {"message", capitalized(Note.Text)}});
  }
  return json::Object{
      {"range", tokenAt(*Anchor)},
      {"severity", int{D.IsError ? ErrorSeverity : WarningSeverity}},
      {"code", D.Check},
      {"source", "cuda-tidy"},
      {"message", std::move(Text)},
      {"relatedInformation", std::move(Related)},
      {"codeActions", fixesOf(D)}};
}

json::Array toProtocol(ArrayRef<Diagnostic> Findings, StringRef File,
                       StringRef Uri, std::map<std::string, std::string> Texts,
                       const Editor &Client) {
  Converter Each(File, Uri, std::move(Texts), Client);
  json::Array All;
  for (const Diagnostic &D : Findings)
    if (std::optional<json::Object> Shown = Each.convert(D))
      All.push_back(std::move(*Shown));
  return All;
}

} // namespace cudatidy
