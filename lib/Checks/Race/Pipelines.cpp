// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Pipelines.h"
#include "BlockStepper.h"

using namespace clang;

namespace cudatidy {

namespace {
/// The value for sizes, and for an input that only sets the number of blocks.
struct Scale {
  Int Size, Blocks;
};

struct Sample {
  Witness Proof;
  SteppedBlock Seen;
};
} // namespace

/// Multiples of any tile, with enough tiles to fill a pipeline. A kernel that
/// shares out its work takes other paths with few blocks than with many.
constexpr Scale Scales[] = {{256, 32}, {1024, 1024}};

/// The inputs on which the kernel's numbers depend.
static sym::TermSet inputsOf(const DeviceRun &Run) {
  sym::TermSet Inputs;
  const auto Add = [&](Term T) {
    for (const Term Input : sym::symbolsOf(T, trait::Free | trait::Counter))
      if (Input.type().isInteger() && !T.dependsOn(trait::Unknown))
        Inputs.insert(Input);
  };
  for (const Argument &A : Run.Arguments)
    Add(A.Given.Number);
  for (const Term Extent : llvm::concat<const Term>(Run.GridDim, Run.BlockDim))
    Add(Extent);
  return Inputs;
}

/// A launch in which each input is as in \p Wanted, or as near as the host
/// allows.
static std::optional<Witness> launchAt(CheckContext &C, const DeviceRun &Run,
                                       Prover &P, Scale Wanted) {
  Term Chosen = Run.terms().boolean(true);
  for (const Term Fact : sym::conjunctsOf(Run.Facts))
    if (!Fact.mentions(trait::Unknown))
      Chosen = Chosen && Fact;
  Prover Host = C.prover(nullptr);
  const auto Solve = [&](Term Condition) {
    Host.nextCandidate();
    return Host.find(Run.terms().boolean(true), Condition,
                     {.AnySize = true, .AnySign = true});
  };
  const sym::TermSet Inputs = inputsOf(Run);
  for (const Term Input : Inputs) {
    const Int Size =
        llvm::any_of(Run.Arguments,
                     [&](const Argument &A) {
                       return !A.Given.Number.dependsOn(trait::Unknown) &&
                              sym::contains(A.Given.Number, Input);
                     })
            ? Wanted.Size
            : Wanted.Blocks;
    for (const Int Tried : {Size, Size / 4, Size / 16, Int(1)})
      if (const Term Pinned = Chosen && sym::equal(Input, Tried);
          !Input.mentions(trait::Counter) && Solve(Pinned)) {
        Chosen = Pinned;
        break;
      }
  }
  const std::optional<Witness> Found = Solve(Chosen);
  if (!Found)
    return std::nullopt;
  Witness W{.Values = Found->Values, .AsWritten = Inputs.empty()};
  for (const Term Input : Inputs)
    if (W.Values.try_emplace(Input, 0); Input.mentions(trait::Input))
      W.Inputs.push_back(Input);
  P.describeLaunch(W);
  return W;
}

static std::optional<Sample> runSample(CheckContext &C, const DeviceRun &Run,
                                       Prover &P, Scale Wanted) {
  std::optional<Witness> W = launchAt(C, Run, P, Wanted);
  const Int Size = Wanted.Size;
  if (!W)
    return std::nullopt;
  sym::Context &Terms = Run.terms();
  sym::Substitution Constants;
  for (const auto &[Variable, Value] : W->Values)
    if (Variable.is(Op::Symbol) && !Variable.mentions(trait::Thread))
      Constants[Variable] = Terms.integer(Value, Variable.type());
  for (const unsigned Axis : EveryAxis) {
    Constants[Run.BlockIdx[Axis]] = Terms.integer(0, sym::U32);
    if (W->Block[Axis] == 1)
      Constants[Run.ThreadIdx[Axis]] = Terms.integer(0, sym::U32);
  }
  // A size that the host works out out of sight is sampled like an input.
  for (auto [Passed, A] : llvm::zip(W->Arguments, Run.Arguments))
    if (const Term Given = A.Given.Number.plain();
        !A.Given.isPointer() && Given.type().isInteger() &&
        Given.mentions(trait::Unknown) && Size <= Given.type().max()) {
      Constants[Given] = Terms.integer(Size, Given.type());
      Passed.Integer = Size;
      W->AsWritten = false;
    }
  Sample Result{std::move(*W)};
  C.rerun(
      Run, Constants,
      [&](const DeviceRun &Again) { Result.Seen = stepBlock(Again); },
      ExecutionOptions::forSampleBlock());
  return Result;
}

static const Access *accessAt(const DeviceRun &Run, Site Where, bool Writes) {
  const auto Found = llvm::find_if(Run.Accesses, [&](const Access &A) {
    return Site{A.At, A.CalledAt} == Where && A.writes() == Writes &&
           A.Buffer->Space == Region::Shared;
  });
  return Found == Run.Accesses.end() ? nullptr : &*Found;
}

static std::string remedyFor(const DeviceRun &Run, const Hazard &H) {
  if (!H.IsPending)
    return H.EarlierIsAsync
               ? "put a barrier after the wait for the copy"
               : "put a barrier between them, where all threads get to it";
  if (llvm::any_of(Run.CopySteps, [](const CopyStep &S) {
        return S.Action == CopyStep::Starts && S.Object.Base;
      }))
    return "wait at the barrier that the copy signals first";
  return H.LaxWait.At
             ? "a wait counts only the groups that were committed before it: "
               "leave fewer in flight, and refill a stage only after it is read"
             : "wait for the copy first; other threads need a barrier after "
               "that wait too";
}

static void report(CheckContext &C, Witness W, const Hazard &H) {
  const DeviceRun &Run = *W.Run;
  W.Threads.clear();
  for (const Int Rank : H.Ranks)
    W.Threads.push_back({indexOf(Rank, W.Block), {}});
  Access Accused{{H.Later.At}, Access::Read};
  Accused.IsAsync = H.LaterIsAsync;
  Accused.Via = H.LaterVia;
  const std::string Subject = C.describe(Accused);
  const StringRef Verb = H.LaterWrites ? "overwrites" : "reads";
  Finding &F = C.report(
      EvidenceRule::EverySample, H.Later.At->getBeginLoc(),
      H.IsPending
          ? formatv("{0} {1} what an asynchronous copy may still be writing",
                    Subject, Verb)
                .str()
          : formatv("{0} {1} what another thread {2}, with no barrier between",
                    Subject, Verb, H.EarlierWrites ? "writes" : "reads")
                .str(),
      W);
  const Access *Earlier = accessAt(Run, H.Earlier, H.EarlierWrites),
               *Later = accessAt(Run, H.Later, H.LaterWrites);
  F.Claims = {.Harm = H.EarlierIsAsync ? Claim::InFlight : Claim::Race,
              .Touches = Earlier ? Later : nullptr,
              .Partner = Earlier};
  const auto NoteAt = [&](Site Where, std::string Text) {
    F.note(Where.At->getBeginLoc(), std::move(Text));
    CheckContext::noteCall(F, {.CalledAt = Where.CalledAt});
  };
  NoteAt(H.Earlier,
         formatv("{0} {1} byte {2} of '{3}' here", describeThread(W, 0),
                 H.EarlierIsAsync  ? "starts a copy to"
                 : H.EarlierWrites ? "writes"
                                   : "reads",
                 H.Offset, H.Buffer));
  if (H.LaxWait.At)
    NoteAt(H.LaxWait, "this wait leaves that copy in flight");
  NoteAt(H.Later, formatv("{0} {1} it here", describeThread(W, 1),
                          H.LaterWrites ? "writes" : "reads"));
  F.advise(F.Where, remedyFor(Run, H));
}

void checkPipelines(CheckContext &C, const DeviceRun &Run, Prover &P,
                    ArrayRef<const Access *> Known) {
  const bool HasCopies =
      llvm::any_of(Run.Accesses, std::mem_fn(&Access::IsAsync));
  if (!HasCopies && llvm::none_of(Run.Accesses, [](const Access &A) {
        return A.Buffer->Space == Region::Shared && A.Via == Access::Tile;
      }))
    return;
  SmallVector<Sample, 2> Samples;
  for (const Scale Wanted : Scales) {
    if (!Run.LaunchedBy || Run.blockSize().dependsOn(trait::UnknownExtent))
      break;
    if (std::optional<Sample> Next = runSample(C, Run, P, Wanted))
      Samples.push_back(std::move(*Next));
    if (!Samples.empty() && Samples.back().Proof.AsWritten)
      break;
  }
  if (HasCopies && Samples.empty())
    C.giveUpOn(Run,
               "the waits for copies are checked only under a known launch");
  else if (HasCopies && Samples.front().Seen.IsPartial)
    C.giveUpOn(Run, "the waits for copies are not followed to the end");

  SmallVector<const Expr *> Reported;
  for (const Access *A : Known)
    Reported.push_back(A->At);
  for (const Sample &S : Samples)
    for (const Hazard &H : S.Seen.Hazards) {
      const auto Avoids = [&](const Sample &Other) {
        return Other.Seen.Hazards.empty() &&
               llvm::is_contained(Other.Seen.Reached, H.Earlier) &&
               llvm::is_contained(Other.Seen.Reached, H.Later);
      };
      // One copy that is not waited for is one warning, wherever it is read.
      if (llvm::is_contained(Reported, H.Later.At) ||
          llvm::is_contained(Reported, H.Earlier.At) ||
          C.excuses("another size avoids it", llvm::any_of(Samples, Avoids)))
        continue;
      Reported.append({H.Earlier.At, H.Later.At});
      report(C, S.Proof, H);
    }
}

} // namespace cudatidy
