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

  Record &touch(Record::Kind Is, unsigned Block, unsigned Thread,
                uint64_t Address, Record::Space In = Record::Shared) {
    Record &R = add(Is, Block, Thread);
    R.Place = {Address, 0, In};
    return R;
  }
  void arrive(unsigned Block, unsigned Thread, int Threads, int Site = 0) {
    add(Record::Barrier, Block, Thread).Arrival = {Site, Threads};
  }
  /// The verdict on one operation. Negative numbers are logged as signed.
  std::string calculate(const char *Operation, Int A, Int B, Int Result) {
    Log = {};
    for (const Int Operand : {A, B})
      value(Operand < 0 ? Record::SignedOperand : Record::UnsignedOperand, 0, 0,
            Operand);
    value(Result < 0 ? Record::Signed : Record::Unsigned, 0, 0, Result);
    Plan.Question.Operation = Operation;
    const std::string Text = ask(Oracle::Overflow);
    const size_t Where = Text.find("where ");
    return Where == std::string::npos ? Text : Text.substr(Where);
  }
  bool races() { return ask(Oracle::Race).substr(0, 4) == "yes:"; }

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

TEST_F(JudgeTest, MisalignedSaysHowFarOffTheBoundary) {
  Plan.Question.Alignment = 16;
  Log.Inside = 8;
  EXPECT_EQ(ask(Oracle::Misaligned), "no: every address was a multiple of 16");
  touch(Record::Read, 1, 2, 36);
  EXPECT_EQ(ask(Oracle::Misaligned),
            "yes: 1 thread read shared memory at no multiple of 16; the first "
            "was thread 2 of block 1, 4 bytes past one");
}

TEST_F(JudgeTest, UnwrittenNeedsAnEarlierWriteInTheSameBlock) {
  touch(Record::Write, 0, 3, 8);
  touch(Record::Atomic, 0, 1, 8);
  EXPECT_EQ(ask(Oracle::Unwritten),
            "no: every byte was written before it was read");
  touch(Record::Read, 1, 2, 8);
  touch(Record::Write, 1, 0, 8);
  EXPECT_EQ(ask(Oracle::Unwritten), "yes: thread 2 of block 1 read shared "
                                    "memory that no thread had written");
}

TEST_F(JudgeTest, UnwrittenKeepsLocalMemoryToItsThread) {
  touch(Record::Write, 0, 0, 8, Record::Local);
  touch(Record::Read, 0, 1, 8, Record::Local);
  EXPECT_EQ(ask(Oracle::Unwritten), "yes: thread 1 of block 0 read local "
                                    "memory that no thread had written");
}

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

TEST_F(JudgeTest, IdleBlocksProveNoAbsence) {
  value(Record::Signed, 0, 0, 1);
  Plan.Blocks = {{0, 0, 0}};
  EXPECT_EQ(ask(Oracle::Gap), "cannot: only the listed blocks ran");
}

TEST_F(JudgeTest, AnAtomicIsAWriteToTheBufferOracles) {
  Plan.Question.WritesOnly = true;
  access(Record::Atomic, 0, 0, 10);
  EXPECT_EQ(ask(Oracle::Overrun).substr(0, 19), "yes: 1 thread wrote");
}

TEST_F(JudgeTest, RaceGoesByBarriersAndNotByTheOrderOfTheLog) {
  arrive(0, 1, 0);
  touch(Record::Read, 0, 1, 8);
  touch(Record::Write, 0, 0, 8);
  EXPECT_EQ(ask(Oracle::Race), "no: no accesses raced among 2 threads");
  arrive(0, 2, 0);
  touch(Record::Write, 0, 2, 0).Size = 16;
  EXPECT_EQ(ask(Oracle::Race),
            "yes: thread 2 of block 0 wrote and thread 1 of block 0 read one "
            "place in shared memory, both after 1 block barrier");
}

TEST_F(JudgeTest, RaceNeedsAConflict) {
  touch(Record::Read, 0, 0, 0);
  touch(Record::Read, 0, 1, 0);
  touch(Record::Atomic, 0, 0, 4);
  touch(Record::Atomic, 0, 1, 4);
  touch(Record::Read, 0, 2, 8);
  touch(Record::Write, 0, 2, 8);
  EXPECT_FALSE(races());
  touch(Record::Write, 0, 3, 4);
  EXPECT_TRUE(races());
  Plan.Question.ReadWrite = true;
  EXPECT_FALSE(races());
  touch(Record::Atomic, 0, 3, 0);
  EXPECT_TRUE(races());
}

TEST_F(JudgeTest, RaceAcrossBlocksIsForGlobalMemory) {
  for (const unsigned Block : {0, 1}) {
    touch(Record::Write, Block, 0, 8);
    touch(Record::Write, 0, Block, 500, Record::Local);
  }
  touch(Record::Write, 0, 0, 2012, Record::Global);
  arrive(1, 0, -1);
  touch(Record::Read, 1, 0, 2012, Record::Global);
  EXPECT_FALSE(races());
  touch(Record::Read, 1, 1, 2012, Record::Global);
  EXPECT_TRUE(races());
}

TEST_F(JudgeTest, RaceNamesTheElementOfABuffer) {
  Log.Addresses = {1000, 2000};
  touch(Record::Write, 0, 0, 2012, Record::Global);
  arrive(1, 1, 0);
  touch(Record::Atomic, 1, 1, 2012, Record::Global);
  EXPECT_EQ(
      ask(Oracle::Race),
      "yes: thread 0 of block 0 wrote and thread 1 of block 1 atomically "
      "updated index 3 of 'b' in global memory, both after 0 grid barriers");
}

/// The definition of a race, applied to every pair of accesses.
bool racesByDefinition(const std::vector<Record> &All) {
  const auto Interval = [&](const Record &Mine, const Record &Other) {
    std::pair<int, int> Passed;
    for (const Record *R = All.data(); R != &Mine; ++R) {
      if (R->Is != Record::Barrier || R->Block != Mine.Block ||
          R->Thread != Mine.Thread)
        continue;
      const long long Size = R->Arrival.Threads;
      if (Mine.Block != Other.Block)
        Passed.first += Size < 0;
      else if (Size <= 0)
        Passed = {Passed.first + 1, 0};
      else
        Passed.second += Mine.Thread / Size == Other.Thread / Size;
    }
    return Passed;
  };
  for (const Record &A : All)
    for (const Record &B : All)
      if (A.Is != Record::Barrier && B.Is != Record::Barrier &&
          (A.Is != B.Is || A.Is == Record::Write) &&
          (A.Block != B.Block || A.Thread != B.Thread) &&
          A.Place.Address < B.Place.Address + B.Size &&
          B.Place.Address < A.Place.Address + A.Size &&
          Interval(A, B) == Interval(B, A))
        return true;
  return false;
}

TEST_F(JudgeTest, RaceAgreesWithItsDefinition) {
  constexpr Record::Kind Kinds[] = {Record::Read, Record::Write,
                                    Record::Atomic};
  constexpr int Teams[] = {-1, 0, 1, 2, 2, 4, 4, 8};
  uint64_t State = 1;
  const auto Below = [&](unsigned Limit) {
    State = State * 6364136223846793005U + 1442695040888963407U;
    return (State >> 33) % Limit;
  };
  Plan.Block = {8, 1, 1};
  int Raced = 0;
  for (int Trial = 0; Trial < 20000; ++Trial) {
    Log = {};
    for (int Step = 0; Step < 24; ++Step) {
      const unsigned Block = Below(8) == 0, Thread = Below(5);
      if (Below(4))
        arrive(Block, Thread, Teams[Below(8)]);
      else
        touch(Kinds[Below(3)], Block, Thread, Below(8), Record::Global).Size =
            1 + Below(4);
    }
    ASSERT_EQ(races(), racesByDefinition(Log.Records)) << "trial " << Trial;
    Raced += races();
  }
  EXPECT_TRUE(Raced > 5000 && Raced < 15000) << Raced;
}

TEST_F(JudgeTest, RaceRejectsTilesThatMakeNoSense) {
  arrive(0, 0, 4);
  arrive(0, 0, 3);
  EXPECT_EQ(ask(Oracle::Race),
            "cannot: tiles of 4 and of 3 threads do not nest");
  arrive(0, 0, 64, 7);
  EXPECT_EQ(ask(Oracle::Race),
            "cannot: barrier 7 is for 64 threads, not for -1 to 32");
}

TEST_F(JudgeTest, OutsideGoesByTheThreadsLastArray) {
  touch(Record::Array, 0, 0, 0).Place.Bytes = 4;
  touch(Record::Array, 0, 0, 100).Place.Bytes = 16;
  touch(Record::Write, 0, 0, 112);
  touch(Record::Write, 0, 1, 900);
  EXPECT_EQ(ask(Oracle::Outside), "no: no access fell outside the array");
  touch(Record::Read, 0, 0, 114);
  EXPECT_EQ(ask(Oracle::Outside),
            "yes: 1 thread read outside an array of 16 bytes in shared memory; "
            "the first was thread 0 of block 0, at byte offset 14");
  Plan.Question.StrayOffset = 17179869180;
  EXPECT_EQ(ask(Oracle::Outside), "no: 1 thread read outside the array, but "
                                  "none at byte offset 17179869180");
  touch(Record::Read, 0, 0, 96);
  EXPECT_EQ(ask(Oracle::Outside),
            "yes: 1 thread read outside an array of 16 bytes in shared memory; "
            "one was thread 0 of block 0, at byte offset -4");
}

TEST_F(JudgeTest, OverflowComputesInTheIntegers) {
  const std::string None = "no: no result overflowed";
  EXPECT_EQ(calculate("*", -3, 5, -15), None);
  EXPECT_EQ(calculate("*", -3, 0, 0), None);
  EXPECT_EQ(calculate("+", -7, 5, -2), None);
  EXPECT_EQ(calculate("<<", 1, -1, 0), None);
  EXPECT_EQ(calculate("cast", 9, -1, -1), None);
  EXPECT_EQ(calculate("+", INT32_MAX, 1, INT32_MIN),
            "where 2147483647 + 1 gave -2147483648 instead of 2147483648");
  EXPECT_EQ(calculate("*", UINT64_MAX, UINT64_MAX, 1),
            "where 18446744073709551615 * 18446744073709551615 gave 1 instead "
            "of 340282366920938463426481119284349108225");
  EXPECT_EQ(calculate("<<", 1, 200, 0),
            "where 1 << 200 gave 0 instead of 2^128 or more");
  EXPECT_EQ(calculate("cast", 9, UINT32_MAX, -1), "where 4294967295 became -1");
}

TEST_F(JudgeTest, OverflowTakesNoOperandFromAnotherThread) {
  Plan.Question.Operation = "+";
  value(Record::SignedOperand, 0, 0, 1);
  value(Record::SignedOperand, 0, 1, 1);
  value(Record::Signed, 0, 1, 5);
  EXPECT_EQ(ask(Oracle::Overflow), "no: no result overflowed");
}

TEST_F(JudgeTest, RefusedNeedsAConfigurationError) {
  EXPECT_EQ(ask(Oracle::Refused), "no: the driver accepted the launch");
  Log.Refusal = "CUDA_ERROR_INVALID_VALUE";
  EXPECT_EQ(ask(Oracle::Refused),
            "yes: the driver refused the launch with CUDA_ERROR_INVALID_VALUE");
  Log.Refusal = "CUDA_ERROR_OUT_OF_MEMORY";
  EXPECT_EQ(ask(Oracle::Refused),
            "cannot: the launch failed with CUDA_ERROR_OUT_OF_MEMORY, which is "
            "no configuration error");
}

TEST_F(JudgeTest, DivergesCountsThreadsThatNeverCame) {
  for (const unsigned Thread : {0, 1, 2})
    arrive(1, Thread, 0);
  arrive(1, 3, 0, 9);
  EXPECT_EQ(ask(Oracle::Diverges),
            "yes: thread 0 of block 1 arrived at the barrier 1 time, but "
            "thread 3 of block 1 arrived 0 times");
  arrive(1, 3, 0);
  EXPECT_EQ(ask(Oracle::Diverges), "no: 4 threads arrived at the barrier, each "
                                   "as often as those it waits for");
}

TEST_F(JudgeTest, DivergesKeepsToTheTileAndTheMask) {
  arrive(0, 0, 2);
  arrive(0, 1, 2);
  EXPECT_EQ(ask(Oracle::Diverges).substr(0, 3), "no:");
  arrive(0, 2, 2);
  EXPECT_EQ(ask(Oracle::Diverges).substr(0, 4), "yes:");
  Plan.Question.Mask = 7;
  EXPECT_EQ(ask(Oracle::Diverges).substr(0, 3), "no:");
}

TEST_F(JudgeTest, DivergesInAPartialLogNeedsAThreadThatGotThrough) {
  Log.Interruption = "it hung";
  arrive(0, 0, 0);
  EXPECT_EQ(ask(Oracle::Diverges), "cannot: it hung, and a thread that had not "
                                   "arrived may only have been late");
  arrive(0, 0, 0, 9);
  EXPECT_EQ(
      ask(Oracle::Diverges),
      "yes: thread 0 of block 0 arrived at the barrier 1 time, but thread 1 of "
      "block 0 arrived 0 times; the log is partial, because it hung");
}

TEST_F(JudgeTest, InFlightCountsGroupsAndBarriers) {
  const auto Run = [&](unsigned Left, bool WaitsFirst) {
    Log = {};
    touch(Record::Copy, 0, 0, 64);
    add(Record::Commit, 0, 0);
    if (!WaitsFirst)
      arrive(0, 0, 0);
    value(Record::WaitForGroups, 0, 0, Left);
    if (WaitsFirst)
      arrive(0, 0, 0);
    arrive(0, 1, 0);
    touch(Record::Read, 0, 1, 66);
    return ask(Oracle::InFlight);
  };
  EXPECT_EQ(Run(0, true), "no: no access met any of 1 copies in flight");
  EXPECT_EQ(Run(1, true).substr(0, 4), "yes:");
  EXPECT_EQ(Run(0, false).substr(0, 4), "yes:");
}

TEST_F(JudgeTest, UnmaskedLooksForTheCallerOrTheLaneThatIsGiven) {
  value(Record::Unsigned, 0, 1, 3);
  EXPECT_EQ(ask(Oracle::Unmasked).substr(0, 3), "no:");
  Plan.Question.Lane = 2;
  EXPECT_EQ(ask(Oracle::Unmasked), "yes: thread 1 of block 0 gave the mask "
                                   "0x3, which does not name lane 2");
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
