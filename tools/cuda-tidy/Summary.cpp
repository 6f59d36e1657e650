// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Summary.h"
#include "cuda-tidy/Report/Text.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cudatidy {

void Progress::advance() {
  ++Done;
  IsShown |= errs().is_displayed() && Done < Total &&
             std::chrono::steady_clock::now() - Start > std::chrono::seconds(1);
  if (IsShown)
    errs() << formatv("\rcuda-tidy: checked {0} of {1} files", Done, Total);
}

Progress::~Progress() {
  if (IsShown)
    errs() << "\r\033[K";
}

Sources sourcesOf(const Linter &Tool) {
  Sources Files;
  for (const auto &[File, Text] : Tool.Replaced)
    Files.substitute(displayPath(File), Text);
  return Files;
}

void printCounts(ArrayRef<Diagnostic> Diagnostics, raw_ostream &OS) {
  std::map<StringRef, size_t> Counts;
  for (const Diagnostic &D : Diagnostics)
    if (D.isFinding())
      ++Counts[D.Check];
  std::vector<std::pair<StringRef, size_t>> Rows(Counts.begin(), Counts.end());
  std::ranges::stable_sort(Rows, std::greater(),
                           [](const auto &Row) { return Row.second; });
  for (const auto &[Check, Count] : Rows)
    OS << formatv("{0,6}  {1}\n", Count, Check);
}

bool printErrors(ArrayRef<FileReport> Reports, Sources &Files) {
  std::vector<Diagnostic> Errors;
  for (const FileReport &Report : Reports)
    copy_if(Report.Diagnostics, std::back_inserter(Errors),
            std::not_fn(&Diagnostic::isFinding));
  printText(Errors, Files, outs());
  outs().flush();
  return any_of(Reports, std::mem_fn(&FileReport::Failed));
}

static std::string plural(size_t Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

static void printSuppressed(ArrayRef<FileReport> Reports, raw_ostream &OS) {
  std::map<std::pair<StringRef, StringRef>, size_t> Counts;
  for (const FileReport &Report : Reports)
    for (const SuppressionCount &S : Report.Suppressed)
      Counts[{S.Check, S.Reason}] += S.Count;
  if (!Counts.empty())
    OS << "candidates that were not reported:\n";
  for (const auto &[Key, Count] : Counts)
    OS << formatv("  {0} of {1}: {2}\n", Count, Key.first, Key.second);
}

static void printLostContext(ArrayRef<FileReport> Reports, bool Details,
                             raw_ostream &OS) {
  std::map<StringRef, StringRef> Lost;
  for (const FileReport &Report : Reports)
    for (const auto &[File, Reason] : Report.Lost)
      Lost.emplace(File, Reason);
  if (!Lost.empty())
    OS << formatv("cuda-tidy: {0} could not be used as context{1}\n",
                  plural(Lost.size(), "file"),
                  Details ? ":" : "; --stats says why");
  if (Details)
    for (const auto &[File, Reason] : Lost)
      OS << formatv("  {0}: {1}\n", File, Reason);
}

void printSummary(ArrayRef<FileReport> Reports, size_t Findings, bool Details,
                  raw_ostream &OS) {
  // A kernel in a header counts once, by the file that saw the most of it.
  using Identity = std::pair<StringRef, StringRef>;
  MapVector<Identity, const KernelReport *> Kernels;
  DenseSet<Identity> Launched, Sized;
  sym::QueryStatistics Queries;
  unsigned CachedResults = 0, CachedHeaders = 0;
  for (const FileReport &Report : Reports) {
    for (const KernelReport &K : Report.Kernels) {
      const Identity Key(K.Place, K.Name);
      if (const KernelReport *&Best = Kernels[Key];
          !Best || K.Analysed < Best->Analysed)
        Best = &K;
      if (K.HasLaunch)
        Launched.insert(Key);
      if (K.HasSizes)
        Sized.insert(Key);
    }
    CachedResults += Report.CachedResults;
    CachedHeaders += Report.CachedHeaders;
    Queries.Queries += Report.Queries.Queries;
    Queries.ReachedZ3 += Report.Queries.ReachedZ3;
    Queries.Undecided += Report.Queries.Undecided;
  }

  std::array<unsigned, 3> Counts{};
  for (const KernelReport *K : make_second_range(Kernels)) {
    ++Counts[K->Analysed];
    if (!Details || K->Analysed == KernelCoverage::Full)
      continue;
    OS << formatv("{0}: kernel '{1}' was {2}\n", K->Place, K->Name,
                  K->Analysed == KernelCoverage::None ? "not analysed"
                                                      : "analysed in part");
    for (const std::string &Reason : K->Reasons)
      OS << "  " << Reason << '\n';
  }
  if (Details)
    printSuppressed(Reports, OS);
  if (Details)
    OS << formatv("launches: {0} of {1} ran under a known one, {2} with the "
                  "size of every buffer\n",
                  Launched.size(), plural(Kernels.size(), "kernel"),
                  Sized.size());
  if (Details)
    OS << formatv("queries: {0} asked, {1} reached Z3, {2} out of budget\n",
                  Queries.Queries, Queries.ReachedZ3, Queries.Undecided);

  if (const auto *Slowest = std::ranges::max_element(
          Reports, {}, &FileReport::AnalysisMilliseconds);
      Details && Slowest != Reports.end() &&
      Slowest->AnalysisMilliseconds >= 1000)
    OS << formatv("slowest analysis: {0:f1} s, for {1}\n",
                  Slowest->AnalysisMilliseconds / 1000.0,
                  Slowest->Files.front());
  if (Details && CachedResults + CachedHeaders > 0)
    OS << formatv("cache: {0} spared, {1} shortened\n",
                  plural(CachedResults, "parse"), CachedHeaders);
  size_t Skipped = 0;
  for (const FileReport &Report : Reports)
    Skipped += Report.Skipped.size();
  if (Skipped)
    OS << formatv("cuda-tidy: {0} in Python could not be checked\n",
                  plural(Skipped, "source"));
  printLostContext(Reports, Details, OS);
  if (any_of(Reports, std::mem_fn(&FileReport::UsedBuiltInHeaders)))
    OS << "cuda-tidy: used the built-in CUDA headers in place of a toolkit\n";
  const size_t Failed = count_if(Reports, std::mem_fn(&FileReport::Failed));
  const size_t Unread = count_if(Reports, [](const FileReport &Report) {
    return Report.Failed && all_of(Report.Kernels, [](const KernelReport &K) {
             return K.Analysed == KernelCoverage::None;
           });
  });
  OS << formatv("cuda-tidy: {0} in {1}", plural(Findings, "finding"),
                plural(Reports.size() - Unread, "file"));
  if (Failed > Unread)
    OS << formatv(" ({0} with errors, checked in part)", Failed - Unread);
  if (Unread)
    OS << formatv(" ({0} more could not be checked)", Unread);
  OS << formatv(
      "; kernels analysed: {0} in full, {1} in part, {2} not at all{3}\n",
      Counts[0], Counts[1], Counts[2],
      Findings ? "; 'cuda-tidy explain CHECK' says more" : "");
}

} // namespace cudatidy
