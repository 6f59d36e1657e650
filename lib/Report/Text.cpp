// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Report/Text.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace cudatidy {

namespace {
class Printer {
public:
  Printer(Sources &Files, raw_ostream &OS) : Files(Files), OS(OS) {}

  void print(const Message &M, SourceMgr::DiagKind Kind, const Twine &Text,
             bool WithSource) {
    if (M.InCell.Cell)
      return printInCell(M, Kind, Text,
                         WithSource && Kind != SourceMgr::DK_Note);
    const SMLoc Where = Files.locate(M.File, M.Offset);
    if (!Where.isValid())
      return SMDiagnostic("cuda-tidy", Kind, Text.str()).print(nullptr, OS);
    SmallVector<SMFixIt> Fixes;
    for (const clang::tooling::Replacement &Edit : M.Edits)
      if (Edit.getFilePath() == M.File)
        Fixes.emplace_back(
            SMRange(Files.locate(M.File, Edit.getOffset()),
                    Files.locate(M.File, Edit.getOffset() + Edit.getLength())),
            Edit.getReplacementText());
    const SMDiagnostic Full =
        Files.Manager.GetMessage(Where, Kind, Text, {}, Fixes);
    if (WithSource)
      return Full.print(nullptr, OS);
    const std::string Place = formatv("{0}:{1}:{2}", M.File, Full.getLineNo(),
                                      Full.getColumnNo() + 1);
    SMDiagnostic(Place, Kind, Text.str()).print(nullptr, OS);
  }

private:
  void printInCell(const Message &M, SourceMgr::DiagKind Kind,
                   const Twine &Text, bool WithSource) {
    const auto &[Cell, Line, Column, LineText] = M.InCell;
    const std::string Name = formatv("{0}:cell {1}", M.File, Cell);
    if (WithSource)
      SMDiagnostic(Files.Manager, {}, Name, static_cast<int>(Line),
                   static_cast<int>(Column) - 1, Kind, Text.str(), LineText, {})
          .print(nullptr, OS);
    else
      SMDiagnostic(formatv("{0}:{1}:{2}", Name, Line, Column).str(), Kind,
                   Text.str())
          .print(nullptr, OS);
  }

  Sources &Files;
  raw_ostream &OS;
};
} // namespace

void printText(ArrayRef<Diagnostic> Diagnostics, Sources &Files,
               raw_ostream &OS) {
  Printer Out(Files, OS);
  for (const Diagnostic &D : Diagnostics) {
    Out.print(D.Main, D.IsError ? SourceMgr::DK_Error : SourceMgr::DK_Warning,
              D.Main.Text + " [" + D.Check + "]", /*WithSource=*/true);
    // A note shows its line only to show an edit.
    for (const Message &Note : D.Notes)
      Out.print(Note, SourceMgr::DK_Note, Note.Text,
                llvm::any_of(Note.Edits, [](const auto &Edit) {
                  return !Edit.getReplacementText().contains('\n');
                }));
  }
}

} // namespace cudatidy
