// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Command.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "cuda-tidy/Report/Sources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/WithColor.h"
#include <set>

using namespace llvm;

namespace cudatidy {

Status fail(Error Failure) {
  if (!Failure)
    return Clean;
  handleAllErrors(std::move(Failure), [](const ErrorInfoBase &Each) {
    WithColor::error(errs(), "cuda-tidy") << Each.message() << '\n';
  });
  return Failed;
}

bool InputOptions::parse(ArrayRef<const char *> Words, StringRef Overview) {
  const auto *Dashes = find(Words, StringRef("--"));
  if (Dashes != Words.end())
    Flags.emplace(Dashes + 1, Words.end());
  return cl::ParseCommandLineOptions(static_cast<int>(Dashes - Words.begin()),
                                     Words.data(), Overview, &errs());
}

/// \p File need not exist.
static std::string absolute(StringRef File) {
  SmallString<256> Here;
  std::ignore = sys::fs::real_path(".", Here);
  SmallString<256> Path(under(Here, File));
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return realPath(Path);
}

Expected<Linter> InputOptions::makeLinter(Configuration Settings) const {
  auto &Lists = Settings.Overrides.CheckOptions;
  Lists[AllocatorsOption].Value = join(Allocators, ";");
  Lists[AssertionsOption].Value = join(Assertions, ";");
  Lists[BarriersOption].Value = join(Barriers, ";");
  for (StringRef Glob : Exclude) {
    Glob.consume_front("./");
    if (Error Invalid =
            GlobPattern::create(Glob.rtrim('/'), /*MaxSubPatterns=*/64)
                .moveInto(Settings.Excluded.emplace_back()))
      return createStringError("invalid --exclude '" + Glob +
                               "': " + toString(std::move(Invalid)));
  }

  Expected<Toolkit> Cuda = Toolkit::find(CudaPath);
  if (!Cuda)
    return Cuda.takeError();
  Linter Tool{*Cuda, std::move(Settings),
              Flags.value_or(std::vector<std::string>())};
  append_range(Tool.Flags, ExtraArgs);
  if (!NoCache && !CacheDir.empty() && CacheSize > 0)
    Tool.Store.emplace(CacheDir, uint64_t{CacheSize} << 20);
  if (StdinName.getNumOccurrences() && !readsStdin())
    return createStringError("--stdin-filename goes with '-'");
  if (readsStdin()) {
    if (!sys::fs::is_directory(sys::path::parent_path(absolute(StdinName))) ||
        sys::fs::is_directory(absolute(StdinName)))
      return createStringError(
          "--stdin-filename must name a file in a folder that exists");
    if (StringRef(StdinName).ends_with(".hip"))
      return createStringError(NotForHip);
    const auto Text = MemoryBuffer::getSTDIN();
    if (!Text)
      return createFileError("standard input", Text.getError());
    Tool.Replaced[absolute(StdinName)] = (*Text)->getBuffer();
  }
  return Tool;
}

/// Another toolkit may declare other things, so the user is told.
static void warnOfMissingToolkits(const Toolkit &Used, ArrayRef<Job> Jobs) {
  std::set<std::string> Named;
  for (const Job &J : Jobs)
    for (const ParseFlags &Build : J.Builds)
      for (const std::string &Folder : Used.passedOver(Build.Toolkit))
        Named.insert(Folder);
  for (const std::string &Folder : Named)
    WithColor::warning(errs(), "cuda-tidy")
        << "'" << Folder << "' holds no CUDA toolkit, so "
        << (Used.isBuiltIn() ? "the built-in headers are"
                             : "'" + Used.root() + "' is")
        << " used\n";
}

static bool isCuda(StringRef File) {
  return File.ends_with(".cu") || File.ends_with(".cuh");
}

Error InputOptions::plan(const Linter &Tool, std::vector<Job> &Jobs) const {
  ParseFlags Common;
  if (Error Invalid = translateFlags(Tool.Flags, ".").moveInto(Common))
    return Invalid;
  std::optional<Database> Commands;
  if (!Build.empty())
    if (Error Unread = Database::load(Build).moveInto(Commands))
      return Unread;
  std::vector<std::string> Named(Paths.begin(), Paths.end()), Files;
  if (Named.empty() && Commands)
    Named = Commands->files();
  if (Named.empty())
    return createStringError(Commands ? "the build compiles no CUDA files"
                                      : "no input files; see cuda-tidy --help");
  const auto IsExcluded = [&](StringRef File) {
    return Tool.Settings.excludes(File);
  };
  erase(Named, "-");
  Error Failures = collectInputs(Named, IsExcluded, Python, Files);
  if (const std::string File = absolute(StdinName);
      readsStdin() && !IsExcluded(File)) {
    erase_if(Files, [&](StringRef Other) { return realPath(Other) == File; });
    Files.push_back(File);
  }

  Project::Setting Chosen{Commands ? &*Commands : nullptr,
                          /*Searches=*/!Flags,
                          !NoContext,
                          Common.Flags,
                          Files,
                          {},
                          IsExcluded};
  copy_if(Named, std::back_inserter(Chosen.Folders),
          [](StringRef Path) { return sys::fs::is_directory(Path); });
  if (Affected)
    Chosen.Folders = {"."};
  Project Sources(Chosen);
  for (const auto &[File, Text] : Tool.Replaced)
    Sources.substitute(File, Text);
  std::set<std::string> Problems;
  const auto Plan = [&](StringRef File) {
    if (Expected<Job> Next = Sources.jobFor(File))
      Jobs.push_back(std::move(*Next));
    else
      Problems.insert(toString(Next.takeError()));
  };
  std::set<std::string> Planned;
  for (const std::string &File : Files)
    if (!Affected || isCuda(File) || (Python && isPythonWithCuda(File))) {
      Plan(File);
      Planned.insert(realPath(File));
    }
  if (Affected) {
    std::vector<std::string> Others;
    if (Error Failure = Sources.affectedBy(Files).moveInto(Others))
      Problems.insert(toString(std::move(Failure)));
    const size_t First = Jobs.size();
    for (const std::string &File : Others)
      if (Planned.insert(File).second)
        Plan(displayPath(File));
    for (Job &J : drop_begin(Jobs, First))
      append_range(J.IfItReads, map_range(Files, displayPath));
  }
  // An includer that is checked anyway reports on all that it includes.
  erase_if(Jobs, [&](const Job &J) {
    return StringRef(J.File).ends_with(".cu") && !Affected &&
           !J.Includers.empty() &&
           all_of(J.Includers, [&](const Job &Includer) {
             return Planned.contains(realPath(Includer.File));
           });
  });
  warnOfMissingToolkits(Tool.Cuda, Jobs);
  for (const std::string &Problem : Problems)
    Failures = joinErrors(std::move(Failures), createStringError(Problem));
  return Failures;
}

} // namespace cudatidy
