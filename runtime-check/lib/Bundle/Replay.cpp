// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-runtime-check/Replay.h"
#include "Bundle/Compile.h"
#include "Bundle/Launch.h"
#include "Program/Program.h"
#include "Support/Process.h"
#include "cuda-runtime-check/Error.h"
#include <algorithm>
#include <climits>
#include <stdexcept>
#include <tuple>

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

std::string targetFor(const std::string &Target,
                      const std::string &Architecture) {
  // A family is the cards of one major version.
  const std::string Major = Architecture.substr(0, Architecture.size() - 1);
  if (Target.size() == Architecture.size() + 1 && Target.back() == 'f' &&
      Target.rfind(Major, 0) == 0)
    return Architecture + "f";
  return Target == Architecture + "a" ? Target : Architecture;
}

std::string targetFor(const Replay &Plan, const std::string &Architecture) {
  return targetFor(Plan.Target, Architecture);
}

static Verdict replayKernel(const Bundle &Input, const Replay &Plan,
                            const Machine &Host, unsigned TimeLimitSeconds) {
  const std::string Cubin =
      compile(Input.Directory, Plan, targetFor(Plan, Host.Architecture));
  Verdict Result = launchAndJudge(Plan, Cubin, TimeLimitSeconds);
  if (!Plan.Larger || Result.Is != Verdict::Confirmed)
    return Result;
  // The kernel may leave the element alone on purpose, however many threads
  // run.
  Replay Again = Plan;
  std::tie(Again.Grid, Again.Block) = *Plan.Larger;
  return judgeLargerLaunch(Result,
                           launchAndJudge(Again, Cubin, TimeLimitSeconds));
}

static Verdict runWhole(const Bundle &Input, const Program &Whole,
                        const Machine &Host, unsigned TimeLimitSeconds) {
  const BuildFolder Work;
  const std::string Executable =
      buildProgram(Work, Input.Directory, Whole, Host.Architecture);
  Verdict Result = judgeProgram(
      Whole, watchProgram(Work, Executable, Whole, TimeLimitSeconds));
  if (Result.Is == Verdict::CannotReplay)
    return Result;
  std::string Given;
  for (const auto &[Name, Value] : Whole.Environment)
    Given.append(" ").append(Name).append("=").append(Value);
  for (const std::string &Argument : Whole.Arguments)
    Given += " " + Argument;
  for (const std::string &Number : Whole.Input)
    Given += " " + Number;
  Result.Text.insert(0, "in the program" +
                            (Given.empty() ? "" : ", given" + Given) + ", ");
  return Result;
}

template <typename Function> static Verdict attempt(Function Experiment) {
  try {
    return Experiment();
  } catch (const std::runtime_error &E) {
    return {Verdict::CannotReplay, E.what()};
  }
}

static Verdict replay(const Bundle &Input, const Finding &F,
                      const Machine &Host, unsigned TimeLimitSeconds) {
  Verdict Result = {Verdict::CannotReplay,
                    !F.Plan && !F.WholeObstacle.empty() ? F.WholeObstacle
                    : F.InHostCode ? "the finding is in host code, which only "
                                     "`cuda-tidy confirm --program` runs"
                                   : F.Obstacle};
  if (F.Whole)
    Result = attempt(
        [&] { return runWhole(Input, *F.Whole, Host, TimeLimitSeconds); });
  if (!F.Plan || Result.Is == Verdict::Confirmed)
    return Result;
  // The witness may have sizes that this run of the program does not.
  Verdict Alone = attempt(
      [&] { return replayKernel(Input, *F.Plan, Host, TimeLimitSeconds); });
  if (Alone.Is == Verdict::CannotReplay && Result.Is == Verdict::NotReproduced)
    return Result;
  if (F.Whole)
    Alone.Text +=
        (Result.Is == Verdict::CannotReplay ? "; the program gave no verdict: "
                                            : "; ") +
        Result.Text;
  else if (!F.WholeObstacle.empty())
    Alone.Text += "; the program was not run: " + F.WholeObstacle;
  return Alone;
}

void checkConsent(const Bundle &Input, Programs Consent) {
  for (const Finding &F : Input.Findings)
    if (F.Whole && Consent != Programs::Run)
      throw Error("the bundle builds and runs a whole program, host code and "
                  "all; give --program to allow that");
}

std::vector<ReplayResult> replayBundle(const Bundle &Input, const Machine &Host,
                                       unsigned TimeLimitSeconds,
                                       Programs Consent) {
  checkConsent(Input, Consent);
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
