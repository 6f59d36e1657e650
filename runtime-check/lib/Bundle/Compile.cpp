// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Bundle/Compile.h"
#include "Bundle/Nvcc.h"
#include "Support/Text.h"

namespace cudatidy::runtime {

std::string compile(const std::string &BundleDirectory, const Replay &Plan,
                    const std::string &Architecture) {
  const BuildFolder Work;
  const std::string Target = "-arch=" + Architecture;
  Words Flags = {"-cubin", "-w", Target, "--expt-relaxed-constexpr",
                 "--extended-lambda"};
  // The probe's registers must not make a large block too large.
  const Triple &Block = Plan.Larger ? Plan.Larger->second : Plan.Block;
  if (const uint64_t Threads = Block[0] * Block[1] * Block[2];
      Threads > 256 && Plan.Question.Looks != Oracle::Refused)
    Flags.emplace_back(Threads > 512 ? "-maxrregcount=64"
                                     : "-maxrregcount=128");
  if (!Plan.Linked.empty())
    Flags.emplace_back("-rdc=true");
  const auto Compile = [&](const Unit &Wanted, const std::string &Suffix) {
    Words Command = Work.addUnit(BundleDirectory, Wanted, Suffix);
    Command.insert(Command.end(), Flags.begin(), Flags.end());
    Work.nvcc(std::move(Command));
    return UnitName + Suffix + ".cubin";
  };
  const std::string Own = Compile(Plan, "");
  if (Plan.Linked.empty())
    return readFile(Work.Path / Own);

  Words Link = {"-dlink",    "-cubin", "--cudadevrt=none", Target, "-o",
                "all.cubin", Own};
  Flags.emplace_back("-DCUDA_TIDY_LINKED_UNIT");
  for (size_t I = 0; I < Plan.Linked.size(); ++I)
    Link.push_back(Compile(Plan.Linked[I], "-" + std::to_string(I + 1)));
  Work.nvcc(std::move(Link));
  return readFile(Work.Path / "all.cubin");
}

} // namespace cudatidy::runtime
