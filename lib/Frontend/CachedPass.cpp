// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The result cache.

#include "Context.h"
#include "Dialect.h"
#include "Pass.h"
#include "Precompiled.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cudatidy {

static Cache::Key keyOf(const Pass &P, StringRef Target) {
  Cache::Key Name = P.command(P.File, Target);
  // A report names files as seen from here.
  SmallString<256> Here;
  std::ignore = sys::fs::real_path(".", Here);
  append_values(Name, Here.str().str(),
                clang::tidy::configurationAsText(P.Options), utostr(P.Purpose),
                P.Context ? "in context" : "alone");
  for (const clang::tidy::FileFilter &Filter :
       P.Tool.Settings.LineFilter.LineFilter) {
    Name.push_back("lines of " + Filter.Name);
    for (const auto &[First, Last] : Filter.LineRanges)
      append_values(Name, utostr(First), utostr(Last));
  }
  return Name;
}

/// The real files, and those of the replaced ones that no longer exist.
static IntrusiveRefCntPtr<vfs::FileSystem> diskFor(const Linter &Tool) {
  const auto Gone = makeIntrusiveRefCnt<vfs::InMemoryFileSystem>();
  for (const auto &[File, Text] : Tool.Replaced)
    if (!sys::fs::exists(File))
      Gone->addFile(File, 0, MemoryBuffer::getMemBuffer(Text));
  const auto Both = makeIntrusiveRefCnt<vfs::OverlayFileSystem>(
      vfs::createPhysicalFileSystem());
  Both->pushOverlay(Gone);
  return withClangSpellings(Both);
}

PassResult Pass::run(StringRef Target) const {
  const std::optional<Cache> &Store = Tool.Store;
  Footprint Needs;
  // A pipe can be read only once.
  if (!Store ||
      !(sys::fs::is_regular_file(File) || Tool.Replaced.contains(File.str())))
    return parse(Target, {}, diskFor(Tool), Needs);
  if (Inspect || !Tool.Replaced.empty())
    return parse(Target, {*this, Target, diskFor(Tool)}, diskFor(Tool), Needs);

  const Cache::Key Name = keyOf(*this, Target);
  if (const std::optional<Cache::Entry> Stored = Store->load(Name))
    if (std::optional<PassResult> Result = PassResult::decode(Stored->Payload);
        Result && hasSameAnswers(Context, *Result)) {
      Result->Report.CachedResults = 1;
      Result->Report.CachedHeaders = Result->Report.AnalysisMilliseconds = 0;
      return *Result;
    }

  Footprint Read;
  const auto Disk = withClangSpellings(Read.recorder());
  const Precompiled Headers(*this, Target, Disk);
  PassResult Result = parse(Target, Headers, Disk, Needs);
  // A file may have been saved in the meantime.
  if (Read.stillHolds() && !Result.DescribesEnvironment) {
    Needs.add(Read);
    Headers.addNeedsTo(Needs);
    Store->store(Name, Result.encode(), Needs);
  }

  return Result;
}

} // namespace cudatidy
