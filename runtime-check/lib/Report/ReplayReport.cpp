// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Report/Formats.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Report.h"

namespace cudatidy::runtime {

constexpr const char *VerdictNames[] = {"confirmed", "not reproduced",
                                        "cannot replay"};

static std::string locationOf(const Finding &F) {
  return F.File + ":" + std::to_string(F.Line) + ":" + std::to_string(F.Column);
}

static std::string describe(const Machine &Host, const Verdict &V) {
  return VerdictNames[V.Is] +
         (V.Is == Verdict::CannotReplay ? "" : " on " + Host.Gpu) + ": " +
         V.Text;
}

static std::string toText(const Machine &Host,
                          const std::vector<ReplayResult> &Results) {
  std::string Text = describe(Host) + "\n\n";
  size_t Counts[std::size(VerdictNames)] = {};
  for (const auto &[F, Outcome] : Results) {
    Text += printable(locationOf(F) + ": warning: " + F.Message + " [" +
                      F.Check + "]") +
            "\n";
    Text +=
        printable(locationOf(F) + ": note: " + describe(Host, Outcome)) + "\n";
    ++Counts[Outcome.Is];
  }
  return Text + format("%s%s: %zu confirmed, %zu not reproduced, %zu cannot be "
                       "replayed\n",
                       Results.empty() ? "" : "\n",
                       countOf(Results.size(), "finding").c_str(),
                       Counts[Verdict::Confirmed],
                       Counts[Verdict::NotReproduced],
                       Counts[Verdict::CannotReplay]);
}

Report makeReport(const Machine &Host,
                  const std::vector<ReplayResult> &Results) {
  // A confirmed finding is a fault in the user's code, so it fails the test.
  constexpr TestCase::Outcome States[] = {TestCase::Failed, TestCase::Passed,
                                          TestCase::Skipped};
  Json Findings(Json::Array);
  std::vector<TestCase> Cases;
  for (const auto &[F, Outcome] : Results) {
    Findings.append(
        Json(Json::Object)
            .set("check", F.Check)
            .set("file", F.File)
            .set("line", Json(Json::Number, std::to_string(F.Line)))
            .set("column", Json(Json::Number, std::to_string(F.Column)))
            .set("message", F.Message)
            .set("verdict", VerdictNames[Outcome.Is])
            .set("detail", Outcome.Text));
    Cases.push_back(
        {F.Check, locationOf(F), States[Outcome.Is], describe(Host, Outcome)});
  }
  return {toText(Host, Results), toJson(Host, "findings", std::move(Findings)),
          toJUnit(Host, "replay", Cases)};
}

} // namespace cudatidy::runtime
