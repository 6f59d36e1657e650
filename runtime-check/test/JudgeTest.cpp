// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Bundle/Judge.h"
#include "Support/HalfTurns.h"
#include <gtest/gtest.h>

namespace cudatidy::runtime {
namespace {

/// Two blocks of four threads, and a buffer 'a' of ten 4-byte elements.
class JudgeTest : public testing::Test {
protected:
  JudgeTest() {
    Plan.Grid = {2, 1, 1};
    Plan.Block = {4, 1, 1};
    Plan.Buffers = {{"a", 40, false, 4, 0}, {"b", 40, false, 4, 0}};
  }

  Record &add(Record::Kind Is, unsigned Block, unsigned short Thread) {
    return Log.Records.emplace_back(Record{Block, Thread, Is, 4, {}});
  }
  Record &access(Record::Kind Is, unsigned Block, unsigned Thread,
                 long long Index) {
    Record &R = add(Is, Block, Thread);
    R.Access = {0, 4 * Index};
    return R;
  }
  Record &value(Record::Kind Is, unsigned Block, unsigned Thread, Int Value) {
    Record &R = add(Is, Block, Thread);
    R.Value = {static_cast<uint64_t>(Value),
               static_cast<uint64_t>(Value >> 64)};
    return R;
  }

  /// "yes", "no" or "cannot", and the text of the verdict.
  std::string ask(Oracle::Kind Looks) {
    constexpr const char *Names[] = {"yes: ", "no: ", "cannot: "};
    Plan.Question.Looks = Looks;
    const Verdict V = judge(Plan, Log);
    return Names[V.Is] + V.Text;
  }

  Replay Plan;
  ProbeLog Log;
};

TEST_F(JudgeTest, OverrunCountsThreadsAndNamesTheLowest) {
  access(Record::Write, 1, 3, 11);
  access(Record::Write, 1, 2, 10);
  access(Record::Write, 1, 2, 12);
  access(Record::Write, 0, 0, 9);
  EXPECT_EQ(ask(Oracle::Overrun),
            "yes: 2 threads wrote past the end of 'a'; the first was thread 2 "
            "of block 1, at index 10");
}

TEST_F(JudgeTest, OverrunCountsElementsFromTheKernelsPointer) {
  Plan.Buffers[0].Start = 8;
  Plan.Block = {2, 2, 1};
  access(Record::Read, 0, 3, -1);
  EXPECT_EQ(ask(Oracle::Overrun),
            "yes: 1 thread read before the start of 'a'; the first was thread "
            "(1,1) of block 0, at index -3");
}

TEST_F(JudgeTest, OverrunSeesAWideAccessThatStartsInside) {
  access(Record::Read, 0, 0, 8).Size = 16;
  EXPECT_EQ(ask(Oracle::Overrun), "yes: 1 thread read past the end of 'a'; the "
                                  "first was thread 0 of block 0, at index 10");
}

TEST_F(JudgeTest, OverrunIgnoresOtherBuffersAndOwnsUpToAnInferredSize) {
  Plan.Buffers[0].Inferred = true;
  Log.Inside = 1;
  access(Record::Write, 0, 0, 10).Access.Buffer = 1;
  EXPECT_EQ(ask(Oracle::Overrun), "no: no access fell outside 'a'; the size of "
                                  "'a', 40 bytes, was inferred");
}

TEST_F(JudgeTest, RevisitNeedsTwoThreads) {
  Plan.Question.BlockAxes[0] = true;
  access(Record::Write, 0, 1, 5);
  access(Record::Write, 0, 1, 5);
  EXPECT_EQ(ask(Oracle::Revisit),
            "no: no two threads wrote one element of 'a'");
  access(Record::Read, 1, 1, 5);
  EXPECT_EQ(
      ask(Oracle::Revisit),
      "yes: two or more threads read or wrote 1 element of 'a'; the first was "
      "index 5, by thread 1 of block 0 and thread 1 of block 1");
  Plan.Question.WritesOnly = true;
  EXPECT_EQ(ask(Oracle::Revisit),
            "no: no two threads wrote one element of 'a'");
}

TEST_F(JudgeTest, RevisitIgnoresThreadsOfAnotherAxis) {
  Plan.Question.BlockAxes[0] = true;
  access(Record::Read, 0, 0, 5);
  access(Record::Read, 0, 1, 5);
  EXPECT_EQ(ask(Oracle::Revisit), "no: no two threads read one element of 'a'");
}

TEST_F(JudgeTest, UntouchedCountsWhatIsLeft) {
  Plan.Question.Offset = 32;
  access(Record::Write, 0, 0, 0).Size = 16;
  access(Record::Write, 0, 1, 4).Size = 16;
  EXPECT_EQ(ask(Oracle::Untouched), "yes: 2 threads wrote 'a' but left 2 of 10 "
                                    "elements out, among them index 8");
  Plan.Question.Offset = 28;
  EXPECT_EQ(ask(Oracle::Untouched),
            "no: thread 1 of block 0 wrote index 7 of 'a'");
  Plan.Question.Offset = 40;
  EXPECT_EQ(ask(Oracle::Untouched), "no: index 10 lies outside 'a'");
}

TEST_F(JudgeTest, CollisionKeepsToItsAxesAndToFirstValues) {
  Plan.Question.ThreadAxes[0] = true;
  value(Record::Signed, 0, 1, 5);
  value(Record::Signed, 1, 0, 5);
  value(Record::Signed, 0, 2, 6);
  value(Record::Signed, 0, 2, 5);
  EXPECT_EQ(ask(Oracle::Collision), "no: no values collided among 3 threads");
  Plan.Question.BlockAxes[0] = true;
  EXPECT_EQ(ask(Oracle::Collision),
            "yes: 1 of 3 threads got the value of another; the first was "
            "thread 0 of block 1, which got 5 like thread 1 of block 0");
}

TEST_F(JudgeTest, GapAndReachesRespectSigns) {
  value(Record::Signed, 0, 0, -4);
  value(Record::Signed, 0, 1, 20);
  Plan.Question.Value = 21;
  EXPECT_EQ(ask(Oracle::Gap),
            "yes: 2 threads got values from -4 to 20, but none got 21");
  EXPECT_EQ(ask(Oracle::Reaches),
            "no: 2 threads got values from -4 to 20, all below 21");
  Plan.Question.Value = 20;
  EXPECT_EQ(ask(Oracle::Gap), "no: thread 1 of block 0 got 20");
  EXPECT_EQ(ask(Oracle::Reaches), "yes: 1 thread reached 20 or more; the first "
                                  "was thread 1 of block 0, with 20");
}

TEST_F(JudgeTest, AHashIsNoWrap) {
  value(Record::Unsigned, 0, 1, 2654435761);
  EXPECT_EQ(ask(Oracle::Wrap).substr(0, 3), "no:");
}

TEST_F(JudgeTest, WrapLooksAtTheTopOfUnsignedValues) {
  value(Record::Signed, 0, 0, -90);
  value(Record::Unsigned, 0, 1, 4294967206).Size = 8;
  EXPECT_EQ(
      ask(Oracle::Wrap),
      "no: 2 threads got values from -90 to 4294967206, and none wrapped");
  value(Record::Unsigned, 0, 2, 4294967206);
  EXPECT_EQ(ask(Oracle::Wrap),
            "yes: the value wrapped in 1 thread; the first was thread 2 of "
            "block 0, where it is 4294967206 instead of -90");
}

TEST_F(JudgeTest, AngleComparesBothResultsWithTheReference) {
  Plan.Question.Cosine = true;
  add(Record::Sine, 0, 1).Angle = {1000, 1.2e-4, 0};
  add(Record::Cosine, 0, 1).Angle = {1000, 1, 1};
  EXPECT_EQ(ask(Oracle::Angle),
            "no: multiplying by pi cost no accuracy in 1 thread");
  Plan.Question.Sine = true;
  EXPECT_EQ(ask(Oracle::Angle),
            "yes: 1 of 1 thread lost accuracy; the worst was thread 1 of block "
            "0, where sin(pi * 1000) is off by 1.20e-04 and sinpi by 0.00e+00");
}

TEST_F(JudgeTest, AnEmptyLogConfirmsNothing) {
  EXPECT_EQ(ask(Oracle::Gap), "no: the probe logged nothing");
  EXPECT_EQ(ask(Oracle::Untouched), "no: the probe logged nothing for 'a'");
  Log.Interruption = "it faulted";
  EXPECT_EQ(ask(Oracle::Overrun), "cannot: it faulted");
}

TEST_F(JudgeTest, APartialLogProvesNoAbsence) {
  Log.Interruption = "it overflowed";
  value(Record::Signed, 0, 0, 1);
  access(Record::Write, 0, 0, 1);
  for (const auto Looks :
       {Oracle::Gap, Oracle::Untouched, Oracle::Overrun, Oracle::Wrap})
    EXPECT_EQ(ask(Looks), "cannot: it overflowed");
  EXPECT_EQ(ask(Oracle::Reaches),
            "yes: 1 thread reached 0 or more; the first was thread 0 of block "
            "0, with 1; the log is partial, because it overflowed");
}

TEST(HalfTurnsTest, IsExactAtWholeAndHalfTurns) {
  EXPECT_EQ(sinOfHalfTurns(1), 0);
  EXPECT_EQ(sinOfHalfTurns(-2.5), -1);
  EXPECT_EQ(cosOfHalfTurns(1e9 + 0.5), 0);
  EXPECT_EQ(cosOfHalfTurns(3), -1);
  EXPECT_DOUBLE_EQ(sinOfHalfTurns(1.25), -std::sqrt(0.5));
  EXPECT_DOUBLE_EQ(cosOfHalfTurns(-0.75), -std::sqrt(0.5));
}

} // namespace
} // namespace cudatidy::runtime
