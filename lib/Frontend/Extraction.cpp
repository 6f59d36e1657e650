// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Extraction.h"
#include "cuda-tidy/Frontend/Toolkit.h"
#include "cuda-tidy/Report/WriteWhole.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"

using namespace llvm;
using clang::tooling::Replacement;

namespace cudatidy {

using Run = MappedText::Run;

static bool isExact(const Run &R) { return R.Length == R.FileLength; }

std::optional<unsigned> MappedText::toFile(unsigned Offset) const {
  for (const Piece &P : Pieces)
    for (const Run &R : P.Runs)
      if (R.Offset <= Offset && Offset < R.Offset + R.Length)
        return R.FileOffset + (isExact(R) ? Offset - R.Offset : 0);
  return std::nullopt;
}

std::optional<unsigned> MappedText::fromFile(unsigned FileOffset) const {
  for (const Piece &P : Pieces)
    for (const Run &R : P.Runs)
      if (R.FileOffset <= FileOffset &&
          FileOffset < R.FileOffset + R.FileLength)
        return R.Offset + (isExact(R) ? FileOffset - R.FileOffset : 0);
  return std::nullopt;
}

/// The place in the file between two bytes of the text. Where the file has a
/// gap between two runs, the end of an edit stays before it.
static std::optional<unsigned> boundaryIn(ArrayRef<Run> Runs, unsigned Offset,
                                          bool IsEnd) {
  std::optional<unsigned> Found;
  for (const Run &R : Runs) {
    if (Offset == R.Offset + R.Length)
      Found = R.FileOffset + R.FileLength;
    else if (Offset == R.Offset ||
             (isExact(R) && R.Offset < Offset && Offset < R.Offset + R.Length))
      Found = R.FileOffset + Offset - R.Offset;
    if (Found && IsEnd)
      break;
  }
  return Found;
}

std::optional<Replacement> MappedText::toFile(const Replacement &Edit,
                                              StringRef File) const {
  for (const Piece &P : Pieces) {
    const std::optional<unsigned> Begin = boundaryIn(P.Runs, Edit.getOffset(),
                                                     /*IsEnd=*/false),
                                  End = boundaryIn(P.Runs,
                                                   Edit.getOffset() +
                                                       Edit.getLength(),
                                                   Edit.getLength() > 0);
    if (!P.Escapes || !Begin || !End || *End < *Begin)
      continue;
    std::string Spelled;
    for (const char C : Edit.getReplacementText()) {
      const auto Escape = P.Escapes->find({C});
      const std::optional<std::string> As =
          Escape == P.Escapes->end() ? std::string{C} : Escape->second;
      if (!As)
        return std::nullopt;
      Spelled += *As;
    }
    return Replacement(File, *Begin, *End - *Begin, Spelled);
  }
  return std::nullopt;
}

unsigned Extraction::usesOf(unsigned FileOffset) const {
  unsigned Count = 0;
  for (const Source &Each : Sources)
    for (const MappedText::Piece &P : Each.Pieces)
      Count += any_of(P.Runs, [&](const Run &R) {
        return R.FileLength > 0 && R.FileOffset <= FileOffset &&
               FileOffset <= R.FileOffset + R.FileLength;
      });
  return Count;
}

CellPlace Extraction::placeInCell(unsigned FileOffset) const {
  for (const Cell &Each : Cells)
    if (const std::optional<unsigned> Offset = Each.fromFile(FileOffset)) {
      const StringRef Before = StringRef(Each.Text).take_front(*Offset);
      const size_t Start = Before.rfind('\n') + 1;
      return {static_cast<unsigned>(Each.Number),
              static_cast<unsigned>(Before.count('\n') + 1),
              static_cast<unsigned>(*Offset - Start + 1),
              StringRef(Each.Text)
                  .substr(Start)
                  .split('\n')
                  .first.rtrim('\r')
                  .str()};
    }
  return {};
}

static bool fromJSON(const json::Value &From, Run &To, json::Path Where) {
  std::vector<uint64_t> Numbers;
  if (!json::fromJSON(From, Numbers, Where) || Numbers.size() != 4)
    return false;
  To = {Numbers[0], Numbers[1], Numbers[2], Numbers[3]};
  return true;
}

static bool fromJSON(const json::Value &From, MappedText::Piece &To,
                     json::Path Where) {
  json::ObjectMapper Fields(From, Where);
  return Fields && Fields.map("runs", To.Runs) &&
         Fields.map("escapes", To.Escapes);
}

static bool fromJSON(const json::Value &From, Extraction::Source &To,
                     json::Path Where) {
  json::ObjectMapper Fields(From, Where);
  return Fields && Fields.map("text", To.Text) &&
         Fields.map("pieces", To.Pieces) && Fields.map("name", To.Name) &&
         Fields.map("isHeader", To.IsHeader) &&
         Fields.map("offset", To.Offset) && Fields.map("flags", To.Flags);
}

static bool fromJSON(const json::Value &From, Extraction::Cell &To,
                     json::Path Where) {
  json::ObjectMapper Fields(From, Where);
  return Fields && Fields.map("text", To.Text) &&
         Fields.map("pieces", To.Pieces) && Fields.map("number", To.Number);
}

static bool fromJSON(const json::Value &From, Extraction::Remark &To,
                     json::Path Where) {
  json::ObjectMapper Fields(From, Where);
  return Fields && Fields.map("offset", To.Offset) &&
         Fields.mapOptional("reason", To.Text) &&
         Fields.mapOptional("message", To.Text);
}

static bool fromJSON(const json::Value &From, Extraction &To,
                     json::Path Where) {
  json::ObjectMapper Fields(From, Where);
  return Fields && Fields.map("error", To.Invalid) &&
         Fields.mapOptional("sources", To.Sources) &&
         Fields.mapOptional("cells", To.Cells) &&
         Fields.mapOptional("skipped", To.Skipped);
}

Expected<Extraction> Extraction::of(StringRef Text, bool IsNotebook) {
  const ErrorOr<std::string> Python = sys::findProgramByName("python3");
  if (!Python)
    return createStringError(
        "reading Python needs python3, which is not on PATH");
  std::array<SmallString<128>, 3> Paths;
  std::array<FileRemover, 3> Removers;
  for (auto [Path, Remover] : zip(Paths, Removers)) {
    if (const std::error_code Failure =
            sys::fs::createTemporaryFile("cuda-tidy", "txt", Path))
      return createFileError("a temporary file", Failure);
    Remover.setFile(Path);
  }
  const auto &[Input, Output, Complaints] = Paths;
  if (Error Failure = writeWhole(Input, Text))
    return Failure;

  // With -I, nothing is imported from the user's folders.
  const std::string Program = installedPath("libexec/cuda-tidy/python");
  SmallVector<StringRef> Command = {*Python, "-I",  "-B",
                                    Program, Input, Output};
  if (IsNotebook)
    Command.push_back("--notebook");
  const bool Failed =
      sys::ExecuteAndWait(*Python, Command, std::nullopt,
                          {StringRef(), StringRef(), Complaints.str()}) != 0;
  const auto Answer = MemoryBuffer::getFile(Failed ? Complaints : Output);
  if (!Answer)
    return createFileError("a temporary file", Answer.getError());
  const StringRef Said = (*Answer)->getBuffer().rtrim();
  if (Failed)
    return createStringError("'" + *Python +
                             "' failed (3.8 or later is needed): " +
                             Said.substr(Said.rfind('\n') + 1));
  return json::parse<Extraction>(Said);
}

} // namespace cudatidy
