// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Program/Program.h"
#include <gtest/gtest.h>

namespace cudatidy::runtime {
namespace {

/// Logs in which each piece of work is accused of touching the same four bytes.
class StreamOrderTest : public testing::Test {
protected:
  static constexpr Step::QueueData Legacy = {0, 0, Step::Legacy},
                                   First = {1, 0, Step::Blocking},
                                   Second = {2, 0, Step::Blocking},
                                   Apart = {3, 0, Step::NonBlocking};

  void queue(Step::Kind Is, Step::QueueData Queue) {
    Log.Steps.push_back({Is, true, {}});
    Log.Steps.back().Queue = Queue;
  }
  void work(Step::Kind Is, Step::QueueData Queue, uint64_t Address = 64) {
    queue(Step::Enters, Queue);
    queue(Step::Enqueues, Queue);
    Log.Steps.push_back({Is, true, {{Address, 4, 1, 0, {}, false, false}}});
  }
  Verdict::Kind verdict() {
    Program Whole;
    Whole.OnHost.Looks = HostOracle::Unordered;
    return judgeProgram(Whole, Log).Is;
  }

  ProgramLog Log;
};

TEST_F(StreamOrderTest, TwoStreamsConflict) {
  work(Step::Writes, First);
  work(Step::Reads, Second);
  EXPECT_EQ(verdict(), Verdict::Confirmed);
}

TEST_F(StreamOrderTest, ReadsAndNeighboursDoNot) {
  work(Step::Reads, First);
  work(Step::Reads, Second);
  work(Step::Writes, Apart, 68);
  EXPECT_EQ(verdict(), Verdict::NotReproduced);
}

TEST_F(StreamOrderTest, TheLegacyStreamOrdersOnlyBlockingOnes) {
  work(Step::Writes, First);
  work(Step::Writes, Legacy);
  work(Step::Writes, Second);
  EXPECT_EQ(verdict(), Verdict::NotReproduced);
  work(Step::Reads, Apart);
  EXPECT_EQ(verdict(), Verdict::Confirmed);
}

TEST_F(StreamOrderTest, AnEventCoversOnlyWhatCameBeforeIt) {
  queue(Step::RecordsEvent, First);
  work(Step::Writes, First);
  queue(Step::AwaitsEvent, Second);
  work(Step::Reads, Second);
  EXPECT_EQ(verdict(), Verdict::Confirmed);
}

TEST_F(StreamOrderTest, AWaitOfTheHostOrdersLaterWork) {
  work(Step::Writes, First);
  queue(Step::SyncsStream, First);
  work(Step::Reads, Apart);
  EXPECT_EQ(verdict(), Verdict::NotReproduced);
}

TEST_F(StreamOrderTest, PartOfARunAcquitsNothing) {
  work(Step::Writes, First);
  Log.Interruption = "the program was stopped";
  EXPECT_EQ(verdict(), Verdict::CannotReplay);
}

TEST(ProgramBundleTest, Version6OpensWhole) {
  const Bundle Stored = loadBundle(FIXTURES "/bundle-6");
  size_t Programs = 0, Tables = 0, Larger = 0;
  for (const Finding &F : Stored.Findings) {
    Programs += F.Whole.has_value();
    Tables += F.Plan ? F.Plan->Tables.size() : 0;
    Larger += F.Plan && F.Plan->Larger;
  }
  EXPECT_EQ(Programs, 13U);
  EXPECT_EQ(Tables, 1U);
  EXPECT_EQ(Larger, 1U);
}

} // namespace
} // namespace cudatidy::runtime
