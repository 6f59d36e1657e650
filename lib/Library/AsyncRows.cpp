// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Asynchronous copies in device code, and the pipelines and barrier objects
/// that wait for them.

#include "Rows.h"
#include "cuda-tidy/Symbolic/Polynomial.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cudatidy {

/// Bytes in the units in which a copy of any length is taken apart.
constexpr Int LargestUnit = 16;

static void copyUnit(Effects &Run, const AsyncCopy &Copy, Term Offset,
                     ByteRange Unit) {
  const Term Reads = Copy.ReadsAll ? Copy.ReadsAll : Run.terms().boolean(true);
  ByteRange Source = Unit;
  Source.Start = Copy.From.advancedBy(Offset);
  Source.Via = Reads.isTrue() ? Unit.Via : Access::Library;
  Run.when(Reads, [&] {
    Run.use(Run.touch(Access::Read, Source, Copy.FromAt), Copy.FromAt);
  });
  Unit.Start = Copy.To.advancedBy(Offset);
  Unit.IsAsync = true;
  Run.touch(Access::Write, Unit, Copy.ToAt);
}

/// The largest unit that is known to divide \p Bytes.
static Int unitOf(Term Bytes) {
  Int Unit = LargestUnit;
  for (const sym::Polynomial Form = sym::Polynomial::of(Bytes);
       const auto &[Atoms, Coefficient] : Form.monomials())
    while (Coefficient % Unit != 0)
      Unit /= 2;
  return Unit;
}

/// The \p Threads of a group, of which this one is \p Rank, share the copy.
static void startCopy(Effects &Run, const AsyncCopy &Copy, Term Rank,
                      Term Threads) {
  const Int Unit = unitOf(Copy.Bytes);
  const Term Units = Copy.Bytes / Unit;
  const bool IsShared = Threads.constant() != 1;
  Run.stepCopies(Copy.ToAt, {{}, CopyStep::Starts, 0, Copy.Signals});
  Run.repeat((Units + Threads - 1) / Threads, Copy.ToAt, [&](Term Round) {
    const Term Index = Round * Threads + Rank;
    Run.when(Index < Units, [&] {
      copyUnit(Run, Copy, Index * Unit,
               {{}, Unit, 1, IsShared ? Access::ByGroup : Access::Own});
    });
  });
}

void startCopy(Effects &Run, const AsyncCopy &Copy) {
  const Term Zero = Run.terms().integer(0);
  const Int Bytes = Copy.Bytes.constant().value_or(0);
  if (Bytes <= 0 || Bytes > LargestUnit)
    return startCopy(Run, Copy, Zero, Zero + 1);
  Run.stepCopies(Copy.ToAt, {{}, CopyStep::Starts, 0, Copy.Signals});
  copyUnit(Run, Copy, Zero,
           {.Size = Bytes, .Alignment = Bytes, .Via = Copy.Via});
}

void awaitBarrierObject(Effects &Run, const Expr *At, Value Object) {
  // Where only some threads wait, the others may arrive anywhere, as a producer
  // does for its consumers.
  if (Run.isDivergent())
    Run.acquire(At);
  Run.stepCopies(At, {{}, CopyStep::AwaitsObject, 0, Object});
  // One in global memory can join blocks.
  Run.barrier(At, {{},
                   Object.Base && Object.Base->isGridWide() ? Barrier::Grid
                                                            : Barrier::Block,
                   /*IsCertain=*/false});
}

/// A count, which `aligned_size_t` and references hold at their start.
static Term sizeAt(Effects &Run, const Call &C, unsigned Index) {
  const QualType Type = C.Written[Index]->getType();
  return C.Arguments[Index].isPointer()
             ? Run.read(C.Arguments[Index],
                        isAggregate(Type) ? Run.ast().UnsignedLongTy : Type,
                        C.Written[Index])
                   .Number
             : C.Arguments[Index].Number;
}

static std::optional<Value> primitiveCopy(Effects &Run, const Call &C) {
  startCopy(Run, {C.Arguments[0], C.Arguments[1], C.Written[0], C.Written[1],
                  C.Arguments[2].Number,
                  /*Signals=*/{}, sym::equal(C.Arguments[3].Number, 0)});
  return Value{};
}

/// `cg::memcpy_async` and `cuda::memcpy_async`, by a group or by one thread.
static std::optional<Value> libraryCopy(Effects &Run, const Call &C) {
  const auto IsPointer = [&](unsigned Index) {
    return Index < C.Written.size() &&
           C.Written[Index]->getType()->isPointerType();
  };
  // One form counts the elements at each end.
  const unsigned To = !IsPointer(0), From = To + 1 + !IsPointer(To + 1);
  const std::optional<Barrier> Group = barrierOf(C.Written[0]->getType());
  if (!Run.onDevice() || !IsPointer(To) || !IsPointer(From) ||
      (To && (!Group || !Group->IsCertain || Group->Joins == Barrier::Grid)))
    return std::nullopt;
  const auto PointerAt = [&](unsigned Index) {
    return C.Written[Index]->isGLValue()
               ? Run.read(C.Arguments[Index], C.Written[Index]->getType(), C.At)
               : C.Arguments[Index];
  };
  AsyncCopy Copy{PointerAt(To), PointerAt(From), C.Written[To], C.Written[From],
                 sizeAt(Run, C, From + 1)};
  if (From > To + 1) {
    const Term Room = sym::widen(sizeAt(Run, C, To + 1));
    Copy.Bytes = sym::select(Room < Copy.Bytes, Room, sym::widen(Copy.Bytes)) *
                 sizeOf(Run.ast(), C.Written[To]->getType()->getPointeeType());
  }
  if (isNamed(C.Written.back()->getType(), {"barrier"}))
    Copy.Signals = C.Arguments.back();
  Term Threads = Run.terms().integer(Group ? Group->Width : 1);
  if (Group && Group->Joins == Barrier::Block)
    for (const unsigned Axis : EveryAxis)
      Threads = Run.peekBuiltin(BuiltinVariable::BlockDim, Axis) *
                (Axis ? Threads : Run.terms().integer(1));
  if (const Int Bytes = Copy.Bytes.constant().value_or(0);
      !Group && Bytes > 0) {
    // The library makes do with narrower copies where it has to.
    Run.stepCopies(C.At, {{}, CopyStep::Starts, 0, Copy.Signals});
    copyUnit(Run, Copy, Run.terms().integer(0),
             {.Size = Bytes, .Via = Copy.Via});
    return Run.opaque(C.ResultType);
  }
  startCopy(Run, Copy,
            Group && Group->Joins == Barrier::Block ? Run.rank()
                                                    : Run.rank() % Threads,
            Threads);
  // With no pipeline or barrier, each call is a group of its own.
  if (C.Arguments.size() == From + 2)
    Run.stepCopies(C.At, {{}, CopyStep::Commits});
  return Run.opaque(C.ResultType);
}

/// The groups that a wait leaves in flight.
static Int groupsLeft(const Call &C) {
  if (const TemplateArgumentList *Given =
          C.Callee->getTemplateSpecializationArgs();
      Given && Given->get(0).getKind() == TemplateArgument::Integral)
    return Given->get(0).getAsIntegral().getExtValue();
  return C.Arguments.empty() || C.Arguments[0].isPointer()
             ? 0
             : C.Arguments[0].Number.constant().value_or(0);
}

template <CopyStep::Kind Action>
static std::optional<Value> step(Effects &Run, const Call &C) {
  Run.stepCopies(C.At, {{}, Action, groupsLeft(C)});
  return Value{};
}

/// `cg::wait` and `cg::wait_prior`.
static std::optional<Value> awaitAsGroup(Effects &Run, const Call &C) {
  std::optional<Barrier> Meeting =
      C.Written.size() == 1 ? barrierOf(C.Written[0]->getType()) : std::nullopt;
  if (!Meeting)
    return std::nullopt;
  Run.stepCopies(C.At, {{}, CopyStep::AwaitsGroups, groupsLeft(C)});
  Meeting->Callee = C.Callee;
  Run.barrier(C.At, *Meeting);
  return Value{};
}

static bool isLibcudacxx(const Call &C) {
  return isListed(C.Callee->getQualifiedNameAsString(), "cuda::*");
}

/// Threads that share a pipeline wait for each other as they take a stage.
static std::optional<Value> pipelineCall(Effects &Run, const Call &C) {
  if (!isLibcudacxx(C))
    return std::nullopt;
  const auto *Pipeline = cast<ClassTemplateSpecializationDecl>(
      cast<CXXMethodDecl>(C.Callee)->getParent());
  const bool IsOwn =
      enumeratorOf(Pipeline->getTemplateArgs()[0]) == "thread_scope_thread";
  const std::string Name = C.Callee->getNameAsString();
  if (Name == "producer_commit")
    Run.stepCopies(C.At, {{}, CopyStep::Commits});
  if (Name == "consumer_wait")
    Run.stepCopies(C.At, {{}, CopyStep::AwaitsOldest});
  if (!IsOwn && isListed(Name, "producer_acquire consumer_wait")) {
    if (Run.isDivergent())
      Run.acquire(C.At);
    Run.barrier(C.At, {{}, Barrier::Block, /*IsCertain=*/false});
  }
  return Value{};
}

/// The one that is made with no arguments is a thread's own.
static std::optional<Value> makePipeline(Effects &Run, const Call &C) {
  if (!isLibcudacxx(C))
    return std::nullopt;
  if (!C.Arguments.empty())
    Run.barrier(C.At, {{}, Barrier::Block, /*IsCertain=*/false});
  return Run.opaque(C.ResultType);
}

static std::optional<Value> awaitObject(Effects &Run, const Call &C) {
  if (C.This.Base && !isLibcudacxx(C))
    return std::nullopt;
  awaitBarrierObject(Run, C.At, C.This.Base ? C.This : C.Arguments[0]);
  return Run.opaquePerThread(C.ResultType);
}

/// A call on a barrier object that keeps no thread waiting.
static std::optional<Value> passObject(Effects &Run, const Call &C) {
  if (!isLibcudacxx(C) && !isListed(rowName(C.Callee), "__*"))
    return std::nullopt;
  return Run.opaquePerThread(C.ResultType);
}

static std::optional<Value> setUpObject(Effects &Run, const Call &C) {
  const std::optional<Value> Result = passObject(Run, C);
  if (Result && !C.Arguments.empty())
    Run.stepCopies(C.At, {{}, CopyStep::SetsUp, 0, C.Arguments[0]});
  return Result;
}

static std::optional<Value> nativeHandle(Effects &, const Call &C) {
  return C.Arguments[0];
}

static std::optional<Value> sharedAddress(Effects &Run, const Call &C) {
  if (!Run.onDevice())
    return std::nullopt;
  return Value{Run.addressOf(C.Arguments[0], C.At)};
}

static std::optional<Value> genericAddress(Effects &Run, const Call &C) {
  return Run.convert(C.Arguments[0], C.ResultType, C.At);
}

ArrayRef<Row> asyncRows() {
  static constexpr Row Rows[] = {
      {"__pipeline_memcpy_async", primitiveCopy},
      {"memcpy_async", libraryCopy},
      {"__pipeline_commit", step<CopyStep::Commits>},
      {"__pipeline_wait_prior pipeline_consumer_wait_prior",
       step<CopyStep::AwaitsGroups>},
      {"wait wait_prior", awaitAsGroup},
      {"pipeline::producer_acquire pipeline::producer_commit "
       "pipeline::consumer_wait pipeline::consumer_release",
       pipelineCall},
      {"make_pipeline", makePipeline},
      {"barrier::wait barrier::arrive_and_wait barrier::wait_parity "
       "barrier::try_wait* __barrier_base::wait __barrier_base::wait_parity "
       "__barrier_base::arrive_and_wait __mbarrier_test_wait* "
       "__mbarrier_try_wait*",
       awaitObject},
      {"init __mbarrier_init", setUpObject},
      {"barrier::barrier barrier::arrive __barrier_base::arrive "
       "barrier_arrive_tx barrier_expect_tx pipeline_producer_commit "
       "pipeline_shared_state::pipeline_shared_state __pipeline_arrive_on "
       "__mbarrier_inval __mbarrier_arrive*",
       passObject},
      {"barrier_native_handle", nativeHandle},
      {"__cvta_generic_to_shared __cvta_generic_to_global "
       "__nvvm_get_smem_pointer",
       sharedAddress},
      {"__cvta_shared_to_generic __cvta_global_to_generic", genericAddress},
  };
  return Rows;
}

} // namespace cudatidy
