// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Configuration.h"
#include "clang-tidy/GlobList.h"
#include "cuda-tidy/Frontend/FileReport.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;
using namespace clang::tidy;

namespace cudatidy {

static bool matchesOurs(const Regex &Glob) {
  return any_of(allChecks(),
                [&](const CheckInfo &Check) { return Glob.match(Check.Name); });
}

bool mentionsOurChecks(StringRef Globs) {
  const GlobList List(Globs);
  return any_of(List.getItems(), [](const auto &Glob) {
    return Glob.Text.contains("cuda-") && matchesOurs(Glob.Regex);
  });
}

bool enablesAnyCheck(const ClangTidyOptions &Options) {
  const GlobList Enabled(Options.Checks.value_or(""));
  return any_of(allChecks(), [&](const CheckInfo &Check) {
    return Enabled.contains(Check.Name);
  });
}

Error validateChecks(StringRef Globs, bool OursOnly) {
  const GlobList List(Globs);
  for (const auto &Glob : List.getItems()) {
    if (Glob.Text.empty() || (OursOnly && !Glob.Text.starts_with("cuda-")) ||
        matchesOurs(Glob.Regex))
      continue;
    const CheckInfo Nearest =
        std::ranges::min(allChecks(), {}, [&](const CheckInfo &Check) {
          return Check.Name.edit_distance(Glob.Text);
        });
    return createStringError("unknown check '" + Glob.Text +
                             "'; the nearest is '" + Nearest.Name + "'");
  }
  return Error::success();
}

namespace {
/// clang-tidy goes on without a file that it cannot parse. This remembers why.
class StrictReader : public FileOptionsProvider {
public:
  StrictReader(const ClangTidyGlobalOptions &Global,
               const ClangTidyOptions &Defaults)
      : FileOptionsProvider(Global, Defaults, {}, vfs::getRealFileSystem()) {
    ConfigHandlers = {
        {".clang-tidy", [this](MemoryBufferRef Text) { return parse(Text); }}};
  }

  std::string Problem;

  ErrorOr<ClangTidyOptions> parse(MemoryBufferRef File) {
    // Until version 18, `clang-tidy --dump-config` wrote a key that it now
    // rejects.
    const std::string Text = Regex("^AnalyzeTemporaryDtors *:", Regex::Newline)
                                 .sub("#", File.getBuffer());
    const ErrorOr<ClangTidyOptions> Parsed = parseConfigurationWithDiags(
        {Text, File.getBufferIdentifier()}, [&](const SMDiagnostic &D) {
          if (D.getKind() == SourceMgr::DK_Error && Problem.empty())
            Problem = formatv("{0}:{1}: {2}", D.getFilename(), D.getLineNo(),
                              D.getMessage());
        });
    return Parsed ? Parsed : ClangTidyOptions();
  }
};
} // namespace

/// Finds what clang-tidy would pass over, with findings lost as a result.
static Error validate(const ClangTidyOptions &Options) {
  for (const auto &[Key, Pattern] :
       {std::pair("HeaderFilterRegex", Options.HeaderFilterRegex),
        {"ExcludeHeaderFilterRegex", Options.ExcludeHeaderFilterRegex}})
    if (std::string Problem;
        Pattern && !Pattern->empty() && !Regex(*Pattern).isValid(Problem))
      return createStringError("invalid " + Twine(Key) + ": " + Problem);
  for (const StringRef Key : Options.CheckOptions.keys())
    if ((Key.starts_with("cuda.") || Key.starts_with("cuda-")) &&
        !is_contained(AllOptions, Key))
      return createStringError("unknown option '" + Key +
                               "'; the options are " +
                               join(ArrayRef(AllOptions), ", "));
  return validateChecks(Options.Checks.value_or(""), /*OursOnly=*/true);
}

Expected<ClangTidyOptions> Configuration::optionsFor(StringRef File) const {
  ClangTidyOptions Defaults = ClangTidyOptions::getDefaults();
  Defaults.Checks = "";
  Defaults.HeaderFilterRegex = ".*";

  StrictReader Files(LineFilter, Defaults);
  ClangTidyOptions Options =
      Named ? Defaults.merge(*Files.parse(*Named), /*Order=*/1)
            : Files.getOptions(InPlaceOf.empty() ? File : InPlaceOf);
  if (!Files.Problem.empty())
    return createStringError(Files.Problem);

  const std::string Configured = Options.Checks.value_or("");
  if (Error Invalid = validate(Options))
    return createStringError(
        (Named ? Named->getBufferIdentifier() : ".clang-tidy") + " for '" +
        File + "': " + toString(std::move(Invalid)));
  Options.Checks = "cuda-*";
  if (mentionsOurChecks(Configured))
    *Options.Checks += "," + Configured;
  // The command line adds to the lists in a file.
  ClangTidyOptions Given = Overrides;
  for (const StringRef Key :
       {AllocatorsOption, AssertionsOption, BarriersOption})
    Given.CheckOptions[Key].Value +=
        ";" + Options.CheckOptions.lookup(Key).Value;
  // An order above any file's.
  Options.mergeWith(Given, /*Order=*/1U << 16);
  if (Error Invalid = AnalysisOptions().read([&](StringRef Key) {
        return Options.CheckOptions.lookup(Key).Value;
      }))
    return Invalid;
  return Options;
}

bool Configuration::excludes(StringRef File) const {
  if (Excluded.empty())
    return false;
  const std::string Shown = displayPath(File);
  SmallString<256> Absolute(Shown);
  std::ignore = sys::fs::make_absolute(Absolute);
  const auto Matches = [&](StringRef Path) {
    return any_of(Excluded,
                  [&](const GlobPattern &Glob) { return Glob.match(Path); });
  };
  // Folders above both the file and the working directory are no part of the
  // project.
  SmallString<256> Here;
  std::ignore = sys::fs::real_path(".", Here);
  StringRef Common = Here;
  while (!Common.empty() &&
         !StringRef(Absolute).starts_with(Common.str() + "/"))
    Common = sys::path::parent_path(Common);
  const StringRef Own = StringRef(Absolute).drop_front(Common.size() + 1);
  for (StringRef Rest = Own; !Rest.empty(); Rest = Rest.split('/').second)
    for (StringRef Part = Rest; !Part.empty();
         Part = sys::path::parent_path(Part))
      if (Matches(Part))
        return true;
  for (StringRef Part = Absolute; Part.size() > 1;
       Part = sys::path::parent_path(Part))
    if (Part.size() + Own.size() > Absolute.size() && Matches(Part))
      return true;
  return false;
}

} // namespace cudatidy
