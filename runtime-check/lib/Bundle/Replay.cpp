// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-runtime-check/Replay.h"
#include "Bundle/Compile.h"
#include "Bundle/Launch.h"
#include "Support/Process.h"
#include <algorithm>
#include <climits>
#include <stdexcept>

namespace cudatidy::runtime {

static Verdict launchAndJudge(const Replay &Plan, const std::string &Cubin,
                              unsigned TimeLimitSeconds) {
  // Version 1 of the format gives a kernel that does not end no verdict. The
  // later oracles judge what it logged, which takes time of its own.
  constexpr unsigned SecondsToJudge = 30;
  std::optional<std::chrono::seconds> Patience;
  if (Plan.Question.Looks >= Oracle::Race) {
    Patience.emplace(TimeLimitSeconds);
    TimeLimitSeconds += std::min(SecondsToJudge, UINT_MAX - TimeLimitSeconds);
  }
  const auto Job = [&](size_t /*Index*/) {
    const Verdict Result = judge(Plan, launch(Plan, Cubin, Patience));
    return static_cast<char>(Result.Is) + Result.Text;
  };
  const JobResult Run = runIsolated(1, Job, TimeLimitSeconds).front();
  if (!Run.Succeeded)
    return {Verdict::CannotReplay, Run.Text};
  return {static_cast<Verdict::Kind>(Run.Text[0]), Run.Text.substr(1)};
}

std::string targetFor(const Replay &Plan, const std::string &Architecture) {
  // A family is the cards of one major version.
  const std::string Major = Architecture.substr(0, Architecture.size() - 1);
  if (Plan.Target.size() == Architecture.size() + 1 &&
      Plan.Target.back() == 'f' && Plan.Target.rfind(Major, 0) == 0)
    return Architecture + "f";
  return Plan.Target == Architecture + "a" ? Plan.Target : Architecture;
}

static Verdict replay(const Bundle &Input, const Finding &F,
                      const Machine &Host, unsigned TimeLimitSeconds) {
  if (F.InHostCode)
    return {Verdict::CannotReplay, "the finding is in host code; the reference "
                                   "kernels, `cuda-runtime-check " +
                                       F.Check + "`, are all there is for it"};
  if (!F.Plan)
    return {Verdict::CannotReplay, F.Obstacle};
  try {
    return launchAndJudge(*F.Plan,
                          compile(Input.Directory, *F.Plan,
                                  targetFor(*F.Plan, Host.Architecture)),
                          TimeLimitSeconds);
  } catch (const std::runtime_error &E) {
    return {Verdict::CannotReplay, E.what()};
  }
}

std::vector<ReplayResult> replayBundle(const Bundle &Input, const Machine &Host,
                                       unsigned TimeLimitSeconds) {
  std::vector<ReplayResult> Results;
  Results.reserve(Input.Findings.size());
  for (const Finding &F : Input.Findings)
    Results.push_back({F, replay(Input, F, Host, TimeLimitSeconds)});
  return Results;
}

int exitStatus(const std::vector<ReplayResult> &Results) {
  bool AnyReplayed = false;
  for (const ReplayResult &R : Results) {
    if (R.Outcome.Is == Verdict::Confirmed)
      return 1;
    AnyReplayed |= R.Outcome.Is != Verdict::CannotReplay;
  }
  return AnyReplayed || Results.empty() ? 0 : 2;
}

} // namespace cudatidy::runtime
