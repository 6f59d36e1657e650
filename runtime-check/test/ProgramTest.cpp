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

/// A call is accused of counting floats as bytes, and copies 100 bytes.
class ShortCopyTest : public testing::Test {
protected:
  static constexpr uint64_t From = 4096, To = 8192;

  void add(Step::Kind Is, uint64_t Address, uint64_t Bytes) {
    Log.Steps.push_back({Is,
                         Is != Step::Allocates,
                         {{Address, Bytes, 1, 0, {}, false, false}}});
  }
  Verdict::Kind verdict(uint64_t TargetBytes, uint64_t Pieces) {
    add(Step::Allocates, From, 400);
    add(Step::Allocates, To, TargetBytes);
    for (uint64_t Offset = 0; Offset < 100 * Pieces; Offset += 100) {
      add(Step::Enters, 0, 0);
      add(Step::Enqueues, 0, 0);
      add(Step::Reads, From + Offset, 100);
      add(Step::Writes, To + Offset, 100);
    }
    Program Whole;
    Whole.OnHost.Looks = HostOracle::WrongSize;
    Whole.OnHost.Unit = 1;
    Whole.OnHost.ElementSize = 4;
    return judgeProgram(Whole, Log).Is;
  }

  ProgramLog Log;
};

TEST_F(ShortCopyTest, AQuarterIsShort) {
  EXPECT_EQ(verdict(400, 1), Verdict::Confirmed);
}
TEST_F(ShortCopyTest, NotIfItFillsTheTarget) {
  EXPECT_EQ(verdict(100, 1), Verdict::NotReproduced);
}
TEST_F(ShortCopyTest, NorIfTheRestFollows) {
  EXPECT_EQ(verdict(400, 4), Verdict::NotReproduced);
}

TEST(SkipsTest, OneWholeRunClearsTheLoop) {
  Program Whole;
  Whole.OnHost.Looks = HostOracle::Skips;
  Whole.OnHost.Width = 4;
  Whole.OnHost.Elements = 64;
  ProgramLog Log;
  const auto AfterReading = [&](uint64_t Count) {
    for (uint64_t I = 0; I < Count; ++I) {
      Step &Next = Log.Steps.emplace_back(Step{Step::HostSaw, true, {}});
      Next.Seen = {0, 0, cuda_tidy::Record::Read, 4, {}};
      Next.Seen.Place = {4 * I, 0, cuda_tidy::Record::Global};
    }
    Log.Steps.push_back({Step::Leaves, true, {}});
    return judgeProgram(Whole, Log).Is;
  };
  EXPECT_EQ(AfterReading(16), Verdict::Confirmed);
  EXPECT_EQ(AfterReading(64), Verdict::NotReproduced);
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
