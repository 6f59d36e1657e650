// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns the record of a run into the steps that each thread takes.

#include "cuda-tidy/Table/Table.h"
#include "cuda-tidy/Trace/Written.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using namespace llvm;

namespace cudatidy {

class Table::Planner {
public:
  Planner(Table &Out, const Model &M)
      : Out(Out), Run(*Out.Run), AST(M.ast()), Studied(M.study()->Function) {}
  void plan();

private:
  void addVariables();
  void addAccesses();
  void addEffects();
  std::vector<Step> stepsIn(const LoopSummary *L);

  bool isWatched(const Event &E) const {
    return any_of(Run.Visits, [&](const Visit &V) {
      return V.Time <= E.Time && E.Time <= V.Ends;
    });
  }
  Step &add(const Event &E, Step::Kind Action, Term Value = {}) {
    return Steps[E.Within].emplace_back(Step{Action, E.Time, E.When, Value});
  }
  unsigned columnFor(const void *Key, const void *Buffer, std::string Name,
                     SourceLocation Where);
  int64_t elementBytes(const Access &A) const;
  std::optional<unsigned> usageOf(const Access &A);
  int64_t originOf(const Access &A);

  Table &Out;
  const DeviceRun &Run;
  ASTContext &AST;
  const FunctionDecl *Studied;
  DenseMap<const LoopSummary *, std::vector<Step>> Steps;
  DenseMap<std::pair<const void *, const void *>, unsigned> Columns;
  DenseMap<const Region *, unsigned> Buffers;
};

unsigned Table::Planner::columnFor(const void *Key, const void *Buffer,
                                   std::string Name, SourceLocation Where) {
  const auto [Known, IsNew] =
      Columns.try_emplace({Key, Buffer}, Out.Columns.size());
  if (!IsNew)
    return Known->second;
  if (Out.findColumn(Name))
    Name += "@" + utostr(AST.getSourceManager().getExpansionLineNumber(Where));
  while (Out.findColumn(Name))
    Name += '\'';
  Out.Columns.push_back({Name});
  return Known->second;
}

void Table::Planner::addVariables() {
  DenseMap<const ValueDecl *, unsigned> DeclaredAt;
  for (const VariableEvent &S : Run.VariableEvents) {
    if (!isWatched(S) || (S.Action != VariableEvent::Declared &&
                          !DeclaredAt.contains(S.Variable)))
      continue;
    const unsigned Index = columnFor(
        S.Variable, nullptr,
        S.Variable == Studied ? "return" : S.Variable->getNameAsString(),
        S.Variable->getLocation());
    Column &C = Out.Columns[Index];
    Step::Kind Action = Step::Start;
    if (S.Action == VariableEvent::Declared) {
      C.Repeats |= S.Within || DeclaredAt.contains(S.Variable);
      DeclaredAt[S.Variable] = S.LoopDepth;
    } else if (S.Action == VariableEvent::Assigned &&
               S.LoopDepth > DeclaredAt[S.Variable]) {
      // What a loop assigns shows when it is read, so its last step does not.
      C.Repeats = true;
      continue;
    } else {
      Action =
          S.Action == VariableEvent::Assigned ? Step::Replace : Step::Follow;
    }
    add(S, Action, S.Datum).Column = Index;
    const bool IsOwn = S.Variable == Studied ||
                       S.Variable->getParentFunctionOrMethod() == Studied;
    C.IsDefault |= IsOwn && S.Datum && S.Datum.type().isInteger() &&
                   S.Datum.dependsOn(trait::Varying) &&
                   !sym::core(S.Datum.plain()).is(Op::Unknown);
  }
}

int64_t Table::Planner::elementBytes(const Access &A) const {
  if (const Argument *Passed = argumentFor(Run, A.Buffer))
    return elementSizeOf(AST, *Passed).value_or(std::max<int64_t>(A.Size, 1));
  const QualType Type = A.Buffer->Type.isNull()
                            ? QualType()
                            : AST.getBaseElementType(A.Buffer->Type);
  return std::max<int64_t>(Type.isNull() || Type->isIncompleteType()
                               ? A.Size
                               : AST.getTypeSizeInChars(Type).getQuantity(),
                           1);
}

std::optional<unsigned> Table::Planner::usageOf(const Access &A) {
  const Argument *Passed = argumentFor(Run, A.Buffer);
  const std::string Name =
      Passed ? nameOf(Run.Function, *Passed) : A.Buffer->Name;
  if (Name.empty() || A.Buffer->Space == Region::Local)
    return std::nullopt;
  const auto [Known, IsNew] = Buffers.try_emplace(A.Buffer, Out.Buffers.size());
  if (IsNew) {
    Usage &New = Out.Buffers.emplace_back();
    New.Name = Name;
    New.IsShared = A.Buffer->Space == Region::Shared;
    if (A.Buffer->Bytes)
      if (const sym::Number Bytes =
              Out.Machine.get(Out.Machine.add(A.Buffer->Bytes));
          Bytes.Kind == sym::Number::Integer)
        New.Size = static_cast<int64_t>(Bytes.Whole / elementBytes(A));
  }
  return Known->second;
}

/// Where in its buffer the parameter that \p A subscripts points, in bytes.
int64_t Table::Planner::originOf(const Access &A) {
  const auto *Subscript = dyn_cast_or_null<ArraySubscriptExpr>(A.At);
  const auto *Name = dyn_cast_or_null<DeclRefExpr>(
      Subscript ? Subscript->getBase()->IgnoreParenImpCasts() : nullptr);
  for (const Argument &Passed : Run.Arguments)
    if (Name && Name->getDecl() == parameterOf(Run.Function, Passed) &&
        Passed.Given.Base == A.Buffer)
      return static_cast<int64_t>(
          Out.Machine.get(Out.Machine.add(Passed.Given.Number)).Whole);
  return 0;
}

void Table::Planner::addAccesses() {
  const auto IsResult = [&](const Access &A) {
    return A.writes() && A.Buffer->Space != Region::Local && isWatched(A);
  };
  const bool OnlyReads = none_of(Run.Accesses, IsResult);
  DenseSet<unsigned> Seen;
  const Access *Previous = nullptr;
  for (const Access &A : Run.Accesses) {
    if (!isWatched(A))
      continue;
    Step &S = add(A, Step::Subscript, A.Offset);
    S.Buffer = usageOf(A);
    S.Origin = originOf(A);
    S.Bytes = A.Size;
    S.ElementBytes = elementBytes(A);
    S.Writes = A.writes();
    S.Counts = IsResult(A) || (OnlyReads && A.Buffer->Space != Region::Local);
    // `a[i] += x` reads and then writes, and shows once.
    const Access *Before = std::exchange(Previous, &A);
    if (!A.At ||
        (A.writes() && Before && Before->At == A.At && !Before->writes()))
      continue;
    std::string Text;
    raw_string_ostream OS(Text);
    A.At->printPretty(OS, nullptr, AST.getPrintingPolicy());
    S.Column = columnFor(A.At, S.Buffer ? A.Buffer : nullptr, Text,
                         A.At->getBeginLoc());
    Column &C = Out.Columns[*S.Column];
    C.Repeats |= A.Within || !Seen.insert(*S.Column).second;
    C.IsDefault |= A.Buffer->Space != Region::Local;
  }
}

/// A thread is active if it stores, prints, shuffles or calls code out of
/// sight.
void Table::Planner::addEffects() {
  const auto Add = [&](const Event &E) {
    if (isWatched(E))
      add(E, Step::Effect).Counts = true;
  };
  for_each(Run.Prints, Add);
  for_each(Run.Acquires, Add);
  for (const Barrier &B : Run.Barriers)
    if (B.Source || B.CombinesAll)
      Add(B);
  if (none_of(make_second_range(Steps), [](ArrayRef<Step> Some) {
        return any_of(Some, std::mem_fn(&Step::Counts));
      }))
    for_each(Run.Visits, Add);
}

std::vector<Table::Step> Table::Planner::stepsIn(const LoopSummary *L) {
  std::vector<Step> Result = std::move(Steps[L]);
  for (const LoopSummary &Inner : Run.Loops)
    if (Inner.Parent == L)
      if (std::vector<Step> Body = stepsIn(&Inner); !Body.empty())
        Result.push_back({.Action = Step::Repeat,
                          .Time = Inner.Time,
                          .When = Inner.When,
                          .Value = Inner.Completes,
                          .Counter = Inner.Counter,
                          .Body = std::move(Body)});
  std::ranges::stable_sort(Result, {}, &Step::Time);
  return Result;
}

void Table::Planner::plan() {
  addVariables();
  addAccesses();
  addEffects();
  Out.Program = stepsIn(nullptr);
  const auto LineOf = [&](SourceLocation Where) {
    const PresumedLoc Place = AST.getSourceManager().getPresumedLoc(Where);
    return formatv("{0}:{1}", Place.getFilename(), Place.getLine()).str();
  };
  if (Run.LaunchedBy)
    Out.Source = LineOf(Run.LaunchedBy->At->getBeginLoc());
  for (const Limitation &L : Run.Limitations)
    if (const std::string Text = LineOf(L.Where) + ": " + L.Reason;
        !L.Serial && !is_contained(Out.Caveats, Text))
      Out.Caveats.push_back(Text);
}

Expected<Table> Table::of(const Model &M) {
  // The first of the launches that leave the least open.
  const auto Openness = [](const DeviceRun &Run) {
    return count_if(concat<const Term>(Run.GridDim, Run.BlockDim),
                    [](Term T) { return !T.constant(); }) +
           count_if(Run.Arguments, [](const Argument &A) {
             return A.Given.isPointer()
                        ? !A.Given.Base->Bytes
                        : !A.Given.Number.plain().is(Op::Constant);
           });
  };
  Table Result;
  for (const DeviceRun &Run : M.deviceRuns())
    if (!Run.Visits.empty() &&
        (!Result.Run || Openness(Run) < Openness(*Result.Run)))
      Result.Run = &Run;
  if (!Result.Run)
    return createStringError("no thread gets to '" +
                             M.study()->Function->getNameAsString() + "'");
  if (Error Failure = Result.settleLaunch(*M.study()))
    return Failure;
  Planner(Result, M).plan();
  return Result;
}

std::optional<unsigned> Table::findColumn(StringRef Name) const {
  const auto Bare = [](std::string Text) {
    erase(Text, ' ');
    return Text;
  };
  for (const auto [Index, C] : enumerate(Columns))
    if (Bare(C.Name) == Bare(Name.str()))
      return Index;
  return std::nullopt;
}

/// Drops the steps that nothing needs, and compiles the rest.
Error Table::prepare(std::vector<Step> &Steps) {
  for (Step &S : Steps) {
    if (const auto Place = find(Shown, S.Column); Place != Shown.end())
      S.Cell = Place - Shown.begin();
    if (Error Missing = prepare(S.Body))
      return Missing;
  }
  erase_if(Steps, [](const Step &S) {
    return !S.Cell && !S.Buffer && !S.Counts && S.Body.empty();
  });
  for (Step &S : Steps)
    for (const auto &[T, Place] : {std::pair(S.When, &S.WhenSlot),
                                   {S.Value, &S.ValueSlot},
                                   {S.Counter, &S.CounterSlot}}) {
      if (!T)
        continue;
      if (Error Missing = requireKnown(T))
        return Missing;
      *Place = Machine.add(T);
    }
  return Error::success();
}

Error Table::show(ArrayRef<std::string> Names) {
  for (const auto [Index, C] : enumerate(Columns))
    if (Names.empty() && C.IsDefault)
      Shown.push_back(Index);
  for (const std::string &Name : Names) {
    const std::optional<unsigned> Index = findColumn(Name);
    if (!Index)
      return createStringError(
          "'" + Function + "' has no variable or access '" + Name +
          "'; it has: " +
          join(map_range(Columns, std::mem_fn(&Column::Name)), ", "));
    if (!is_contained(Shown, *Index))
      Shown.push_back(*Index);
  }
  return prepare(Program);
}

} // namespace cudatidy
