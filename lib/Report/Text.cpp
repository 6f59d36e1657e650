// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Report/Text.h"
#include "cuda-tidy/Report/Sources.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace cudatidy {

namespace {
class Printer {
public:
  explicit Printer(raw_ostream &OS) : OS(OS) {}

  void print(const Message &M, SourceMgr::DiagKind Kind, const Twine &Text,
             bool WithSource) {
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
  raw_ostream &OS;
  Sources Files;
};
} // namespace

void printText(ArrayRef<Diagnostic> Diagnostics, raw_ostream &OS) {
  Printer Out(OS);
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
