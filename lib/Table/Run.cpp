// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Takes each thread through its steps.

#include "cuda-tidy/Table/Table.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace cudatidy {

using sym::Number;

/// The events of one thread, whose values are all held at once.
constexpr int64_t MaxEventsPerThread = 1 << 22;

std::optional<Picks> Picks::parse(StringRef Text) {
  Picks Result;
  for (const StringRef Part : split(Text, ',')) {
    const auto [From, To] = Part.split('-');
    auto &[First, Last] = Result.Ranges.emplace_back();
    if (!to_integer(From.trim(), First, 10) ||
        !to_integer(Part.contains('-') ? To.trim() : From.trim(), Last, 10) ||
        Last < First)
      return std::nullopt;
  }
  return Result;
}

bool Picks::contains(int64_t Number) const {
  return Ranges.empty() || any_of(Ranges, [&](auto Range) {
           return Range.first <= Number && Number <= Range.second;
         });
}

class Table::Runner {
public:
  Runner(Table &Owner) : Owner(Owner), Machine(Owner.Machine) {
    Row.Cells.resize(Owner.Shown.size());
    for (const unsigned Axis : EveryAxis) {
      BlockIdx[Axis] = Machine.add(Owner.Run->BlockIdx[Axis]);
      ThreadIdx[Axis] = Machine.add(Owner.Run->ThreadIdx[Axis]);
    }
  }

  /// Fills in Row and Events. With no \p Serial, the buffers are left alone.
  void runThread(int64_t Block, int64_t Thread, std::optional<uint32_t> Serial);

  TableRow Row;
  int64_t Events = 0;

private:
  void execute(ArrayRef<Step> Steps);
  void repeat(const Step &S);
  void leaveOpen(ArrayRef<Step> Steps);
  void subscript(const Step &S, bool IsCertain);
  void variable(const Step &S, bool IsCertain);

  Table &Owner;
  sym::Interpreter &Machine;
  std::array<Slot, Axes> BlockIdx, ThreadIdx;
  std::optional<uint32_t> Serial;
};

void Table::Runner::runThread(int64_t Block, int64_t Thread,
                              std::optional<uint32_t> Serial) {
  this->Serial = Serial;
  Row.BlockNumber = Block;
  Row.ThreadNumber = Thread;
  for (const unsigned Axis : EveryAxis) {
    Row.Block[Axis] =
        std::exchange(Block, Block / Owner.Grid[Axis]) % Owner.Grid[Axis];
    Row.Thread[Axis] =
        std::exchange(Thread, Thread / Owner.Block[Axis]) % Owner.Block[Axis];
    Machine.set(BlockIdx[Axis], {Number::Integer, 0, Row.Block[Axis]});
    Machine.set(ThreadIdx[Axis], {Number::Integer, 0, Row.Thread[Axis]});
  }
  Row.State = TableRow::Idle;
  Row.Touches.clear();
  for (TableCell &Cell : Row.Cells) {
    Cell.Values.clear();
    Cell.IsOpen = false;
  }
  Events = 0;
  execute(Owner.Program);
}

void Table::Runner::execute(ArrayRef<Step> Steps) {
  for (const Step &S : Steps) {
    ++Events;
    const Number &When = Machine.get(S.WhenSlot);
    if (When.isFalse())
      continue;
    if (S.Counts)
      Row.State = std::max(Row.State, When.isTrue() ? TableRow::Active
                                                    : TableRow::Unknown);
    if (S.Action == Step::Repeat)
      repeat(S);
    else if (S.Action == Step::Subscript)
      subscript(S, When.isTrue());
    else if (S.Cell)
      variable(S, When.isTrue());
  }
}

void Table::Runner::repeat(const Step &S) {
  for (Int Count = 0; Events <= MaxEventsPerThread; ++Count) {
    Machine.set(S.CounterSlot, {Number::Integer, 0, Count});
    execute(S.Body);
    const Number &Again = Machine.get(S.ValueSlot);
    if (Again.Kind == Number::Unknown)
      leaveOpen(S.Body);
    if (!Again.isTrue())
      return;
  }
}

void Table::Runner::leaveOpen(ArrayRef<Step> Steps) {
  for (const Step &S : Steps) {
    if (S.Cell && Owner.Columns[*S.Column].Repeats)
      Row.Cells[*S.Cell].IsOpen = true;
    if (S.Buffer && Serial)
      Owner.Buffers[*S.Buffer].IsIncomplete = true;
    if (S.Counts)
      Row.State = std::max(Row.State, TableRow::Unknown);
    leaveOpen(S.Body);
  }
}

void Table::Runner::subscript(const Step &S, bool IsCertain) {
  Number Index = Machine.get(S.ValueSlot);
  // Addresses have 64 bits.
  const auto Offset = static_cast<int64_t>(Index.Whole);
  const int64_t First = divideFloorSigned(Offset, S.ElementBytes);
  Index.Whole =
      S.Origin ? divideFloorSigned(Offset - S.Origin, S.ElementBytes) : First;
  if (S.Cell)
    Row.Cells[*S.Cell].Values.push_back({Index, IsCertain});
  if (!S.Buffer || !Serial)
    return;
  Usage &Buffer = Owner.Buffers[*S.Buffer];
  if (Buffer.IsShared && *Serial >= Owner.blockSize())
    return;
  if (!IsCertain || Index.Kind == Number::Unknown) {
    Buffer.IsIncomplete = true;
    return;
  }
  for (int64_t Covered = First * S.ElementBytes - Offset, Element = First;
       Covered < S.Bytes; Covered += S.ElementBytes, ++Element) {
    Buffer.touch(Element, *Serial, S.Writes);
    Row.Touches.emplace_back(*S.Buffer, Element);
  }
}

void Table::Runner::variable(const Step &S, bool IsCertain) {
  auto &Values = Row.Cells[*S.Cell].Values;
  const Number Value = S.Value ? Machine.get(S.ValueSlot) : Number();
  if (S.Action == Step::Start || Values.empty())
    return Values.push_back({Value, IsCertain});
  Datum &Last = Values.back();
  if (Last.Value == Value)
    return;
  if (S.Action == Step::Replace)
    Last.Value = IsCertain ? Value : Number();
  else if (Owner.Columns[*S.Column].Repeats)
    Values.push_back({Value, IsCertain});
  // A read shows what was stored through a pointer, or by code out of sight.
  else if (IsCertain)
    Last.Value = Value;
}

static Error tooMuch(const Twine &What) {
  return createStringError(What + "; narrow it with --blocks (as in --blocks "
                                  "0-3), a smaller --grid or a smaller --arg");
}

static Error tooManyEvents() {
  return tooMuch("the threads take more than " + Twine(MaxEvents) +
                 " steps in all, or " + Twine(MaxEventsPerThread) + " each");
}

Error Table::pick(Picks Wanted) {
  if (Wanted.Ranges.empty())
    Wanted.Ranges = {{0, gridSize() - 1}};
  llvm::sort(Wanted.Ranges);
  for (int64_t Next = 0; const auto &[First, Last] : Wanted.Ranges) {
    if (First >= gridSize())
      return createStringError("--blocks: the grid ends with block " +
                               Twine(gridSize() - 1));
    Blocks.Ranges.emplace_back(std::max(First, Next),
                               std::min(Last, gridSize() - 1));
    BlockCount += std::max<int64_t>(
        Blocks.Ranges.back().second - Blocks.Ranges.back().first + 1, 0);
    Next = std::max(Next, Blocks.Ranges.back().second + 1);
  }
  if (BlockCount > MaxThreads / blockSize())
    return tooMuch(sym::toString(Int{BlockCount} * blockSize()) +
                   " threads are more than the limit of " + Twine(MaxThreads));
  // The lazier of the first thread and the last stands for all.
  Runner Trial(*this);
  Trial.runThread(Blocks.Ranges.front().first, 0, std::nullopt);
  const int64_t First = Trial.Events;
  Trial.runThread(Blocks.Ranges.back().second, blockSize() - 1, std::nullopt);
  if (First > MaxEventsPerThread ||
      std::min(First, Trial.Events) * BlockCount * blockSize() > MaxEvents)
    return tooManyEvents();
  return Error::success();
}

Error Table::run(function_ref<void(const TableRow &)> Visit) {
  Runner Each(*this);
  uint32_t Serial = 0;
  int64_t Events = 0;
  for (const auto &[First, Last] : Blocks.Ranges)
    for (int64_t Block = First; Block <= Last; ++Block)
      for (int64_t Thread = 0; Thread < blockSize(); ++Thread) {
        Each.runThread(Block, Thread, Serial++);
        Events += Each.Events;
        if (Events > MaxEvents || Each.Events > MaxEventsPerThread)
          return tooManyEvents();
        ++Threads[Each.Row.State];
        Visit(Each.Row);
      }
  return Error::success();
}

} // namespace cudatidy
