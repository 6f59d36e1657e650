// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-runtime-check/Pairs.h"
#include "Gpu/Cuda.h"
#include "Reference/Guarded.h"
#include "Reference/Registry.h"
#include "Support/Process.h"
#include <algorithm>
#include <cstring>

namespace cudatidy::runtime {

std::vector<PairName> listPairs(const std::vector<std::string> &Checks) {
  const Pair *End = Registry + RegistrySize;
  for (const std::string &Check : Checks)
    if (std::none_of(Registry, End,
                     [&](const Pair &P) { return P.Check == Check; }))
      throw Error("no reference kernels for '" + Check +
                  "'; --list shows those there are");
  std::vector<PairName> Names;
  for (const Pair *P = Registry; P != End; ++P)
    if (Checks.empty() || std::count(Checks.begin(), Checks.end(), P->Check))
      Names.push_back({P->Check, P->Kind});
  return Names;
}

static const Pair &findPair(const PairName &Name) {
  for (size_t I = 0; I < RegistrySize; ++I)
    if (Registry[I].Check == Name.Check && Registry[I].Kind == Name.Kind)
      return Registry[I];
  throw Error("no reference pair '" + Name.Check + "/" + Name.Kind + "'");
}

static std::string measureInWorker(const Twin &T) {
  // Loading a kernel at its first launch can wait for the other streams, which
  // would hide a missing order. CUDA reads this when the worker first calls it.
  setenv("CUDA_MODULE_LOADING", "EAGER", /*overwrite=*/1);
  const Measurement Seen = T.InWorker();
  finishKernels();
  freeAllGuarded();
  return {reinterpret_cast<const char *>(&Seen), sizeof Seen};
}

static TwinResult resultOf(const Measurement &Seen) {
  return {Seen.Harmed ? TwinResult::Harmed : TwinResult::Harmless, Seen.Text};
}

static TwinResult resultOf(const JobResult &Job) {
  if (!Job.Succeeded)
    return {TwinResult::Failed, Job.Text};
  Measurement Seen;
  std::memcpy(&Seen, Job.Text.data(), sizeof Seen);
  return resultOf(Seen);
}

static TwinResult measureHere(const Twin &T, unsigned TimeLimitSeconds) {
  try {
    return resultOf(T.BeforeCuda({TimeLimitSeconds}));
  } catch (const Error &E) {
    return {TwinResult::Failed, E.what()};
  }
}

std::vector<PairResult> runPairs(const std::vector<PairName> &Names,
                                 unsigned TimeLimitSeconds) {
  std::vector<Twin> ForWorker;
  for (const PairName &Name : Names)
    for (const Twin &T : {findPair(Name).Faulty, findPair(Name).Fixed})
      if (T.InWorker)
        ForWorker.push_back(T);
  const std::vector<JobResult> Jobs = runIsolated(
      ForWorker.size(), [&](size_t I) { return measureInWorker(ForWorker[I]); },
      TimeLimitSeconds);

  auto NextJob = Jobs.begin();
  const auto Collect = [&](const Twin &T) {
    return T.InWorker ? resultOf(*NextJob++) : measureHere(T, TimeLimitSeconds);
  };
  std::vector<PairResult> Results;
  Results.reserve(Names.size());
  for (const PairName &Name : Names)
    Results.push_back(
        {Name, Collect(findPair(Name).Faulty), Collect(findPair(Name).Fixed)});
  return Results;
}

int exitStatus(const std::vector<PairResult> &Results) {
  int Status = 0;
  for (const PairResult &R : Results) {
    if (R.hasFailed())
      return 2;
    if (!R.isConfirmed())
      Status = 1;
  }
  return Status;
}

} // namespace cudatidy::runtime
