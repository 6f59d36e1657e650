// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// JSON, child processes, reports and exit statuses.

#include "ErrorOf.h"
#include "Support/Json.h"
#include "Support/Process.h"
#include "cuda-runtime-check/Report.h"
#include <csignal>
#include <gtest/gtest.h>
#include <unistd.h>

namespace cudatidy::runtime {
namespace {

TEST(JsonTest, ReadsEscapes) {
  EXPECT_EQ(Json::parse(R"("\"\\\n\u00e9\u20ac\ud83d\ude00")").text(),
            "\"\\\n\u00e9\u20ac\U0001F600");
}

TEST(JsonTest, RejectsWhatIsNotJson) {
  for (const char *Text : {"", "{", "[1,]", "01", "1.", "-", "\"a", "\"\\",
                           "\"\\u12", R"("\ud83d")", "{a:1}", "nul"})
    EXPECT_NE(errorOf([&] { Json::parse(Text); }), "no error") << Text;
  EXPECT_EQ(errorOf([] { Json::parse("[\n1 2]"); }),
            "invalid JSON on line 2: expected ']'");
  EXPECT_EQ(errorOf([] { Json::parse(std::string(100000, '[')); }),
            "invalid JSON on line 1: values are nested too deeply");
}

TEST(ProcessTest, LaterJobsOutliveOnesThatFail) {
  const auto Job = [](size_t I) {
    if (I == 1)
      throw Error("refused");
    if (I == 2)
      std::raise(SIGKILL);
    if (I == 3)
      pause();
    return std::string(I * 100000, 'x');
  };
  const std::vector<JobResult> Results = runIsolated(5, Job, 1);
  ASSERT_EQ(Results.size(), 5U);
  EXPECT_TRUE(Results[0].Succeeded);
  EXPECT_FALSE(Results[1].Succeeded);
  EXPECT_EQ(Results[1].Text, "refused");
  EXPECT_EQ(Results[2].Text, "the run crashed (Killed)");
  EXPECT_EQ(Results[3].Text, "the run did not end within 1 second");
  EXPECT_EQ(Results[4].Text.size(), 400000U);
}

bool contains(const std::string &Text, const char *Part) {
  return Text.find(Part) != std::string::npos;
}

TEST(ReportTest, UsersTextStaysText) {
  Finding F;
  F.File = "<a>&\"\x1b\xff.cu";
  const Report R =
      makeReport({"G", "sm_90", "D", "T"}, {{F, {Verdict::Confirmed, "%s <"}}});
  EXPECT_TRUE(
      contains(R.Text, "\\x1b\uFFFD.cu:0:0: note: confirmed on G: %s <\n"));
  EXPECT_TRUE(
      contains(R.JUnit, "name=\"&lt;a&gt;&amp;&quot;\\x1b\uFFFD.cu:0:0\""));
  EXPECT_TRUE(
      contains(R.JUnit, "<failure message=\"confirmed on G: %s &lt;\"/>"));
  const Json Document = Json::parse(R.Json);
  EXPECT_EQ(Document.find("findings")->elements().at(0).find("file")->text(),
            "<a>&\"\x1b\uFFFD.cu");
}

TEST(ReportTest, AFindingInHostCodePointsToTheReferenceKernels) {
  Bundle Input;
  Finding &F = Input.Findings.emplace_back();
  F.Check = "cuda-loop-stride";
  F.InHostCode = true;
  const Report R = makeReport({}, replayBundle(Input, {}, 1));
  EXPECT_TRUE(contains(R.Text, "cannot replay: the finding is in host code"));
  EXPECT_TRUE(contains(R.Text, "`cuda-runtime-check cuda-loop-stride`"));
  EXPECT_TRUE(contains(R.JUnit, "skipped=\"1\""));
}

TEST(ExitStatusTest, OfABundle) {
  const ReplayResult Yes = {{}, {Verdict::Confirmed, ""}},
                     No = {{}, {Verdict::NotReproduced, ""}},
                     Cannot = {{}, {Verdict::CannotReplay, ""}};
  EXPECT_EQ(exitStatus(std::vector<ReplayResult>()), 0);
  EXPECT_EQ(exitStatus(std::vector{Cannot, No}), 0);
  EXPECT_EQ(exitStatus(std::vector{Cannot, No, Yes}), 1);
  EXPECT_EQ(exitStatus(std::vector{Cannot}), 2);
}

TEST(ExitStatusTest, APairNeedsHarmInTheFaultyTwinAlone) {
  const auto StatusOf = [](TwinResult::Outcome Faulty,
                           TwinResult::Outcome Fixed) {
    return exitStatus(std::vector{PairResult{{}, {Faulty, ""}, {Fixed, ""}}});
  };
  EXPECT_EQ(StatusOf(TwinResult::Harmed, TwinResult::Harmless), 0);
  EXPECT_EQ(StatusOf(TwinResult::Harmed, TwinResult::Harmed), 1);
  EXPECT_EQ(StatusOf(TwinResult::Harmless, TwinResult::Harmless), 1);
  EXPECT_EQ(StatusOf(TwinResult::Harmed, TwinResult::Failed), 2);
}

} // namespace
} // namespace cudatidy::runtime
