// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Report/Diagnostic.h"
#include "llvm/ADT/STLExtras.h"

namespace cudatidy {

llvm::ArrayRef<clang::tooling::Replacement>
Diagnostic::edits(bool WithNotes) const {
  if (WithNotes && Main.Edits.empty())
    for (const Message &Note : Notes)
      if (!Note.Edits.empty())
        return Note.Edits;
  return Main.Edits;
}

void sortAndMerge(std::vector<Diagnostic> &Diagnostics) {
  const auto Key = [](const Diagnostic &D) {
    const llvm::StringRef Text =
        D.isFinding() ? llvm::StringRef() : D.Main.Text;
    return std::tuple(llvm::StringRef(D.Main.File), D.Main.Offset,
                      llvm::StringRef(D.Check), Text);
  };
  std::ranges::stable_sort(Diagnostics, {}, Key);
  Diagnostics.erase(std::ranges::unique(Diagnostics, {}, Key).begin(),
                    Diagnostics.end());
}

} // namespace cudatidy
