// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Report/Formats.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Report.h"

namespace cudatidy::runtime {

static const char *verdictOf(const PairResult &R) {
  if (R.hasFailed())
    return "error";
  return R.isConfirmed() ? "confirmed" : "not confirmed";
}

static std::string toTable(const Machine &Host,
                           const std::vector<PairResult> &Results) {
  std::string Table = describe(Host) + "\n\n";
  const auto AddRow = [&](const std::string &Pair, const char *Verdict,
                          const std::string &Seen) {
    Table += format("%-40s %-13s %s\n", Pair.c_str(), Verdict, Seen.c_str());
  };
  AddRow("PAIR", "VERDICT", "MEASURED");
  size_t Confirmed = 0;
  for (const PairResult &R : Results) {
    AddRow(R.Name.Check + "/" + R.Name.Kind, verdictOf(R),
           "faulty: " + R.Faulty.Text);
    AddRow("", "", "fixed:  " + R.Fixed.Text);
    Confirmed += R.isConfirmed();
  }
  return Table + format("\n%zu of %s confirmed\n", Confirmed,
                        countOf(Results.size(), "pair").c_str());
}

static Json toJson(const TwinResult &Twin) {
  constexpr const char *States[] = {"harmless", "harmed", "failed"};
  return Json(Json::Object)
      .set("state", States[Twin.State])
      .set("detail", Twin.Text);
}

static TestCase toTestCase(const PairResult &R) {
  const TestCase::Outcome Unconfirmed =
      R.hasFailed() ? TestCase::Broken : TestCase::Failed;
  return {R.Name.Check, R.Name.Kind,
          R.isConfirmed() ? TestCase::Passed : Unconfirmed,
          "faulty: " + R.Faulty.Text + ". fixed: " + R.Fixed.Text};
}

Report makeReport(const Machine &Host, const std::vector<PairResult> &Results) {
  Json Pairs(Json::Array);
  std::vector<TestCase> Cases;
  for (const PairResult &R : Results) {
    Pairs.append(Json(Json::Object)
                     .set("check", R.Name.Check)
                     .set("kind", R.Name.Kind)
                     .set("verdict", verdictOf(R))
                     .set("faulty", toJson(R.Faulty))
                     .set("fixed", toJson(R.Fixed)));
    Cases.push_back(toTestCase(R));
  }
  return {toTable(Host, Results), toJson(Host, "pairs", std::move(Pairs)),
          toJUnit(Host, "reference kernels", Cases)};
}

} // namespace cudatidy::runtime
