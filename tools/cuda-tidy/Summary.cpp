// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Summary.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace cudatidy {

static std::string plural(size_t Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

void printSummary(ArrayRef<FileReport> Reports, size_t Findings, bool Details,
                  raw_ostream &OS) {
  // A kernel in a header counts once, by the file that saw the most of it.
  MapVector<std::pair<StringRef, StringRef>, const KernelReport *> Kernels;
  sym::Solver::Statistics Queries;
  for (const FileReport &Report : Reports) {
    for (const KernelReport &K : Report.Kernels)
      if (const KernelReport *&Best = Kernels[{K.Place, K.Name}];
          !Best || K.Analysed < Best->Analysed)
        Best = &K;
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
    OS << formatv("queries: {0} asked, {1} reached Z3, {2} out of budget\n",
                  Queries.Queries, Queries.ReachedZ3, Queries.Undecided);

  const size_t Failed = count_if(Reports, std::mem_fn(&FileReport::Failed));
  OS << formatv("cuda-tidy: {0} in {1}", plural(Findings, "finding"),
                plural(Reports.size() - Failed, "file"));
  if (Failed)
    OS << formatv(" ({0} more could not be checked)", Failed);
  OS << formatv(
      "; kernels analysed: {0} in full, {1} in part, {2} not at all\n",
      Counts[0], Counts[1], Counts[2]);
}

} // namespace cudatidy
