// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Embedded.h"
#include "Dialect.h"
#include "Extension.h"
#include "Extraction.h"
#include "Pass.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "cuda-tidy/Report/Sources.h"

using namespace llvm;
using clang::tooling::Replacement;

namespace cudatidy {

using Source = Extraction::Source;

namespace {
/// A Python file or a notebook, and the files that one of its sources sees.
class Container {
public:
  Container(StringRef File, StringRef Text, const Extraction &Found)
      : Path(realPath(File)), Shown(displayPath(File)), Found(Found) {
    Original.substitute(Shown, Text);
  }

  Message messageAt(unsigned Offset, std::string Text) const {
    return {Shown, Offset, std::move(Text), {}, Found.placeInCell(Offset)};
  }
  /// As in "a.py:3:5" or "a.ipynb:cell 2:3:5".
  std::string placeOf(unsigned Offset);

  /// Puts \p Main, and the files that cells write, among those that \p Tool
  /// reads from memory. Returns the job that checks it.
  Expected<Job> layOut(const Source &Main, Linter &Tool);
  void translate(FileReport &Report,
                 const clang::tidy::ClangTidyGlobalOptions &Filter);
  /// Whether a report that was translated had read \p S.
  bool wasRead(const Source &S) const { return Read.contains(&S); }

private:
  const Source *sourceAt(StringRef File) const { return Laid.lookup(File); }
  void translate(Message &M) const;
  void translatePlace(std::string &Text);
  bool passes(const Message &M, ArrayRef<clang::tidy::FileFilter> Filters);

  std::string Path, Shown;
  const Extraction &Found;
  Sources Original;
  /// By the names that reports give them.
  StringMap<const Source *> Laid;
  DenseSet<const Source *> Read;
};
} // namespace

std::string Container::placeOf(unsigned Offset) {
  if (const CellPlace In = Found.placeInCell(Offset); In.Cell)
    return formatv("{0}:cell {1}:{2}:{3}", Shown, In.Cell, In.Line, In.Column);
  const Position Place = Original.positionOf(Shown, Offset);
  return formatv("{0}:{1}:{2}", Shown, Place.Line, Place.Column);
}

Expected<Job> Container::layOut(const Source &Main, Linter &Tool) {
  const StringRef Folder = sys::path::parent_path(Path);
  const auto PathOf = [&](const Source &S) {
    return realPath(S.Name.empty() ? formatv("{0}.{1}.cu", Path, S.Offset).str()
                                   : under(Folder, S.Name));
  };
  // Of the cells that write one file, the last before this one counts.
  std::map<std::string, const Source *> Files;
  for (const Source &Other : Found.Sources)
    if (!Other.Name.empty() &&
        (Other.Offset < Main.Offset || !Files.contains(PathOf(Other))))
      Files[PathOf(Other)] = &Other;
  const std::string File = PathOf(Main);
  Files[File] = &Main;

  Laid.clear();
  IncludeScanner Scanner;
  for (const auto &[Name, Each] : Files) {
    Laid[displayPath(Name)] = Each;
    Tool.Replaced[Name] = Each->Text;
    Scanner.substitute(Name, Each->Text);
  }
  std::vector<std::string> Command = {"nvcc"};
  append_range(Command, Main.Flags);
  ParseFlags Build, Common;
  if (Error Failure =
          joinErrors(translateCommand(Command, Folder).moveInto(Build),
                     translateFlags(Tool.Flags, ".").moveInto(Common)))
    return Failure;
  append_range(Common.Flags, Build.Flags);
  const ParseFlags Torch =
      extensionBuild(File, Language::Cuda, Common.Flags, Scanner);
  Build.Flags.insert(Build.Flags.begin(), Torch.Flags.begin(),
                     Torch.Flags.end());
  return Job{File, {Build}};
}

void Container::translate(Message &M) const {
  // A fix is whole or absent. Text that serves twice may be right elsewhere.
  std::vector<Replacement> Edits;
  for (const Replacement &Edit : M.Edits) {
    const Source *In = sourceAt(Edit.getFilePath());
    const std::optional<Replacement> Mapped =
        In ? In->toFile(Edit, Shown) : Edit;
    if (!Mapped || (In && Found.usesOf(Mapped->getOffset()) > 1)) {
      Edits.clear();
      break;
    }
    Edits.push_back(*Mapped);
  }
  if (const Source *In = sourceAt(M.File))
    M = messageAt(In->toFile(M.Offset).value_or(In->Offset), M.Text);
  M.Edits = std::move(Edits);
}

/// \p Text starts with a file, a line and a column.
void Container::translatePlace(std::string &Text) {
  for (const auto &[Name, In] : Laid) {
    StringRef Rest = Text;
    unsigned Line = 0, Column = 0;
    if (!Rest.consume_front(Name.str() + ":") ||
        Rest.consumeInteger(10, Line) || !Rest.consume_front(":") ||
        Rest.consumeInteger(10, Column))
      continue;
    size_t Start = 0;
    while (Line-- > 1)
      Start = In->Text.find('\n', Start) + 1;
    Text = placeOf(In->toFile(Start + Column - 1).value_or(In->Offset)) +
           Rest.str();
    return;
  }
}

/// As clang-tidy applies `--line-filter`.
bool Container::passes(const Message &M,
                       ArrayRef<clang::tidy::FileFilter> Filters) {
  const unsigned Line = Original.positionOf(M.File, M.Offset).Line;
  return Filters.empty() ||
         any_of(Filters, [&](const clang::tidy::FileFilter &Filter) {
           return StringRef(realPath(M.File)).ends_with(Filter.Name) &&
                  (Filter.LineRanges.empty() ||
                   any_of(Filter.LineRanges, [&](const auto &Range) {
                     return Range.first <= Line && Line <= Range.second;
                   }));
         });
}

void Container::translate(FileReport &Report,
                          const clang::tidy::ClangTidyGlobalOptions &Filter) {
  const auto Rename = [&](std::string &File) {
    if (sourceAt(File))
      File = Shown;
  };
  for (Diagnostic &D : Report.Diagnostics) {
    D.Extracted = {D.Main.File, D.Main.Offset};
    translate(D.Main);
    for (Message &Note : D.Notes)
      translate(Note);
    for (Anchor &Effect : D.StandsFor)
      Rename(Effect.File);
  }
  erase_if(Report.Diagnostics, [&](const Diagnostic &D) {
    return D.isFinding() && !passes(D.Main, Filter.LineFilter) &&
           none_of(D.Notes, [&](const Message &Note) {
             return passes(Note, Filter.LineFilter);
           });
  });
  for (KernelReport &Kernel : Report.Kernels) {
    Rename(Kernel.File);
    translatePlace(Kernel.Place);
    for (std::string &Reason : Kernel.Reasons)
      translatePlace(Reason);
  }
  for (std::string &File : Report.Files) {
    Read.insert(sourceAt(File));
    Rename(File);
  }
}

FileReport
checkEmbedded(const Linter &Tool, StringRef File,
              function_ref<FileReport(const Linter &, const Job &)> Check) {
  const auto Fail = [&](Error Cause) {
    return FileReport::failure(
        ParseError, toString(createFileError(File, std::move(Cause))));
  };
  const auto Replaced = Tool.Replaced.find(realPath(File));
  const auto Buffer = Replaced == Tool.Replaced.end()
                          ? MemoryBuffer::getFile(File)
                          : MemoryBuffer::getMemBuffer(Replaced->second);
  if (!Buffer)
    return Fail(errorCodeToError(Buffer.getError()));
  const StringRef Text = (*Buffer)->getBuffer();
  Expected<Extraction> Found = Extraction::of(Text, File.ends_with(".ipynb"));
  if (!Found)
    return Fail(Found.takeError());

  Container Whole(File, Text, *Found);
  FileReport Report{.Files = {displayPath(File)}};
  if (const std::optional<Extraction::Remark> &Why = Found->Invalid) {
    Report.Diagnostics = {{ParseError.str(), /*IsError=*/true,
                           Whole.messageAt(Why->Offset, Why->Text)}};
    Report.Failed = true;
  }
  for (const auto &[Offset, Reason] : Found->Skipped)
    Report.Skipped.push_back(Whole.placeOf(Offset) +
                             ": note: this CUDA is not checked: " + Reason);
  // A header is checked through the sources that include it, if there are any.
  for (const bool IsHeader : {false, true})
    for (const Source &Each : Found->Sources) {
      if (Each.IsHeader != IsHeader ||
          (IsHeader && (Whole.wasRead(Each) || !holdsKernels(Each.Text))))
        continue;
      Linter Own = Tool;
      Own.Settings.LineFilter = {};
      Own.Settings.InPlaceOf = File;
      Expected<Job> Planned = Whole.layOut(Each, Own);
      FileReport Part =
          Planned ? Check(Own, *Planned) : Fail(Planned.takeError());
      Whole.translate(Part, Tool.Settings.LineFilter);
      Report.append(std::move(Part));
    }
  return Report;
}

} // namespace cudatidy
