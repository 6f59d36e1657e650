// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Frontend/Linter.h"
#include "Embedded.h"
#include "Pass.h"
#include "cuda-tidy/Frontend/Inputs.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using clang::tidy::ClangTidyOptions;

namespace cudatidy {

/// A run on no more files than this is taken to come from someone who edits
/// them.
constexpr size_t MaxEditedFiles = 8;

Expected<ParseFlags> allFlags(const Linter &Tool,
                              const ClangTidyOptions &Options,
                              ParseFlags Build) {
  const ClangTidyOptions::ArgList None;
  std::vector<std::string> After = Tool.Flags;
  append_range(After, Options.ExtraArgs.value_or(None));
  ParseFlags All, Last;
  // With no build, the flags that nvcc takes from the environment still count.
  if (Build == ParseFlags())
    if (Error Failure = translateCommand({"nvcc"}, ".").moveInto(Build))
      return Failure;
  if (Error Failure =
          translateFlags(Options.ExtraArgsBefore.value_or(None), ".")
              .moveInto(All))
    return Failure;
  if (Error Failure = translateFlags(After, ".").moveInto(Last))
    return Failure;
  for (const ParseFlags &Later : {Build, Last}) {
    append_range(All.Flags, Later.Flags);
    if (!Later.Targets.empty())
      All.Targets = Later.Targets;
    if (!Later.Toolkit.empty())
      All.Toolkit = Later.Toolkit;
  }
  if (All.Targets.empty())
    All.Targets = {DefaultTarget.str()};
  // Clang lists only the one target that it is given.
  SmallVector<std::string> Values(map_range(reverse(All.Targets), archValueOf));
  Values.erase(llvm::unique(Values), Values.end());
  All.Flags.insert(
      All.Flags.begin(),
      {"-U__CUDA_ARCH_LIST__", "-D__CUDA_ARCH_LIST__=" + join(Values, ",")});
  return All;
}

/// Parses for the highest target, and again for the other targets and the host
/// only if the project's own code can tell them apart.
static PassResult checkAllTargets(Pass P) {
  const ArrayRef<std::string> Targets = P.Build.Targets;
  PassResult First = P.run(Targets.front());
  if (First.ReadsArch)
    for (const std::string &Target : Targets.drop_front())
      First.Report.append(P.run(Target).Report);
  if (First.HostDiffers) {
    P.Build.Flags.emplace_back("--cuda-host-only");
    P.Purpose = First.HostDepends ? Pass::Host : Pass::HostIfItDepends;
    First.Report.append(P.run(Targets.front()).Report);
  }
  return First;
}

static FileReport checkBuilds(const Linter &Tool, const Job &J,
                              Inspector Inspect, bool ExpectsEdits) {
  Expected<ClangTidyOptions> Options = Tool.Settings.optionsFor(J.File);
  if (!Options)
    return FileReport::failure("clang-tidy-config",
                               toString(Options.takeError()));
  FileReport Report;
  for (const ParseFlags &Build : J.Builds) {
    Expected<ParseFlags> Flags = allFlags(Tool, *Options, Build);
    if (!Flags)
      return FileReport::failure(ParseError, toString(Flags.takeError()));
    const Pass P{
        Tool,           J.File,  *Flags,       Tool.Cuda.orAt(Flags->Toolkit),
        *Options,       Inspect, ExpectsEdits, Pass::Device,
        J.Context.get()};
    Report.append(checkAllTargets(P).Report);
  }
  return Report;
}

/// A header is checked alone, which finds what any use of it would suffer from,
/// and within its includers, which it may need in order to parse. A source that
/// others include is judged through them.
static FileReport check(const Linter &Tool, const Job &J, Inspector Inspect,
                        bool ExpectsEdits) {
  if (isPython(J.File))
    return checkEmbedded(Tool, J.File, [&](const Linter &Own, const Job &Part) {
      return checkBuilds(Own, Part, Inspect, ExpectsEdits);
    });
  const bool IsSource = StringRef(J.File).ends_with(".cu");
  FileReport Alone, Report;
  if (!IsSource)
    Alone = checkBuilds(Tool, J, Inspect, ExpectsEdits);
  const std::string Header = displayPath(J.File);
  bool ParsesWithin = false;
  for (const Job &Includer : J.Includers) {
    FileReport Within = checkBuilds(Tool, Includer, Inspect, ExpectsEdits);
    if (!is_contained(Within.Files, Header))
      continue;
    ParsesWithin |= !Within.Failed;
    // The includer's errors are its own business.
    Within.Failed = false;
    erase_if(Within.Diagnostics, std::not_fn(&Diagnostic::isFinding));
    Within.hide([&](StringRef File) { return File != Header; });
    Report.append(std::move(Within));
  }
  if (IsSource && !ParsesWithin)
    Alone = checkBuilds(Tool, J, Inspect, ExpectsEdits);
  if (!Alone.Failed || !ParsesWithin)
    Report.append(std::move(Alone));
  Report.hide([&](StringRef File) { return Tool.Settings.excludes(File); });
  return Report;
}

static FileReport reportLoss(const Job &J, Error Cause) {
  bool RanOut = false;
  std::string Why;
  handleAllErrors(std::move(Cause), [&](const ErrorInfoBase &Info) {
    RanOut = Info.convertToErrorCode() == std::errc::not_enough_memory ||
             Info.convertToErrorCode() == std::errc::timed_out;
    Why = "'" + displayPath(J.File) + "': " + Info.message();
  });
  return RanOut ? FileReport::failure("limit", "gave up on " + Why)
                : FileReport::failure("crash", "crashed while checking " + Why);
}

std::vector<FileReport> Linter::lint(ArrayRef<Job> Jobs, unsigned Parallelism,
                                     function_ref<void()> Progress) const {
  std::vector<FileReport> Reports(Jobs.size());
  runWorkers(
      Jobs.size(), Parallelism, Limits,
      [&](size_t I) {
        return PassResult{
            check(*this, Jobs[I], nullptr, Jobs.size() <= MaxEditedFiles)}
            .encode();
      },
      [&](size_t I, Expected<std::string> Bytes) {
        const std::optional<PassResult> Sent =
            Bytes ? PassResult::decode(*Bytes) : std::nullopt;
        Reports[I] =
            Sent ? Sent->Report : reportLoss(Jobs[I], Bytes.takeError());
        if (Progress)
          Progress();
      });
  if (Store)
    Store->prune();
  return Reports;
}

FileReport Linter::inspect(const Job &J, Inspector Inspect) const {
  FileReport Report;
  runWithLargeStack(
      [&] { Report = check(*this, J, Inspect, /*ExpectsEdits=*/true); });
  return Report;
}

} // namespace cudatidy
