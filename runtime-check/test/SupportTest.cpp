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
}

std::string errorIn(const std::string &Text) {
  return errorOf([&] { Json::parse(Text); });
}

TEST(JsonTest, GivesTheLineAndTheReason) {
  EXPECT_EQ(errorIn("[\n1 2\n]"),
            "invalid JSON on line 2: unexpected number literal; expected ']'");
  EXPECT_EQ(errorIn("[\n1,\n2"),
            "invalid JSON on line 3: unexpected end of input; expected ']'");
  EXPECT_EQ(errorIn("[tru\n]"), "invalid JSON on line 1: invalid literal");
}

TEST(JsonTest, DoesNotQuoteALongToken) {
  const std::string Digits(1000000, '9');
  EXPECT_EQ(errorIn(Digits), "invalid JSON on line 1: a number is too large");
  EXPECT_EQ(errorIn("{\"" + Digits),
            "invalid JSON on line 1: invalid string: missing closing quote; "
            "expected string literal");
}

TEST(JsonTest, NumbersKeepEveryDigit) {
  for (const char *Text :
       {"9007199254740993", "18446744073709551615", "18446744073709551616",
        "-9223372036854775808", "-9223372036854775809", "1.0", "1E2", "1e-999",
        "3.14159265358979323846264338"})
    EXPECT_EQ(Json::parse(Text).text(), Text);
}

TEST(JsonTest, TheFirstOfTwoEqualKeysCounts) {
  EXPECT_EQ(Json::parse(R"({"b":{"a":0},"a":1,"a":2})").find("a")->text(), "1");
}

TEST(JsonTest, LimitsNesting) {
  const auto Nested = [](size_t Depth, const char *Open, char Close) {
    std::string Text = "\n";
    for (size_t I = 0; I < Depth; ++I)
      Text += Open;
    return Text + "0" + std::string(Depth, Close);
  };
  const char *TooDeep = "invalid JSON on line 2: values are nested too deeply";
  EXPECT_EQ(errorIn(Nested(65, "[", ']')), "no error");
  EXPECT_EQ(errorIn(Nested(66, "[", ']')), TooDeep);
  EXPECT_EQ(errorIn(Nested(200000, "[", ']')), TooDeep);
  EXPECT_EQ(errorIn(Nested(200000, "[", ' ')), TooDeep);
  EXPECT_EQ(errorIn(Nested(200000, R"({"a":)", '}')), TooDeep);
}

TEST(JsonTest, RejectsAByteOrderMark) {
  using namespace std::string_literals;
  for (const std::string &Text :
       {"\xEF\xBB\xBF{}"s, "\xFF\xFE{\0}\0"s, "\xFE\xFF\0{\0}"s})
    EXPECT_EQ(errorIn(Text), "invalid JSON on line 1: the text must be UTF-8 "
                             "without a byte order mark");
}

TEST(JsonTest, RejectsBytesThatAreNotUtf8) {
  // Latin-1, cut short, overlong, a surrogate, and beyond U+10FFFF.
  for (const std::string Bytes :
       {"\xE9t", "\xE2\x82", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"})
    EXPECT_EQ(errorIn("\"" + Bytes + "\""),
              "invalid JSON on line 1: invalid string: ill-formed UTF-8 byte");
}

TEST(JsonTest, ANullByteDoesNotEndTheText) {
  EXPECT_EQ(errorIn(std::string("{}\n\0x", 5)),
            "invalid JSON on line 2: the text holds a null byte");
  EXPECT_EQ(Json::parse(R"("a\u0000b")").text(), std::string("a\0b", 3));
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

TEST(ReportTest, AFindingInHostCodeNeedsTheProgram) {
  Bundle Input;
  Finding &F = Input.Findings.emplace_back();
  F.Check = "cuda-loop-stride";
  F.InHostCode = true;
  const Report R = makeReport({}, replayBundle(Input, {}, 1));
  EXPECT_TRUE(contains(R.Text, "cannot replay: the finding is in host code"));
  EXPECT_TRUE(contains(R.Text, "`cuda-tidy confirm --program`"));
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
