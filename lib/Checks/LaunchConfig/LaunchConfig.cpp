// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-launch-config: a launch that the driver refuses, or that is not the one
/// its kernel was written for.

#include "Excess.h"
#include "LaunchCheck.h"
#include "Primitives.h"
#include "cuda-tidy/Checks/Geometry.h"
#include "cuda-tidy/Trace/Limits.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;

namespace cudatidy {

/// That an index which the kernel tests along y never gets past 0.
static Claim claimOfLostAxis(const Launch &L, const Witness &W) {
  if (!W.Run || W.Grid[1] * W.Block[1] != 1)
    return {};
  const sym::Traits Along =
      L.Run->ThreadIdx[1].traits() | L.Run->BlockIdx[1].traits();
  for (const Access &A : L.Run->Accesses)
    for (const Guard &G : guardsOf(A.When))
      if (G.Index.dependsOn(Along) && !G.Index.dependsOn(~Along))
        return {.Harm = Claim::Gap, .Subject = G.Index, .Number = 1};
  return {};
}

Finding &LaunchCheck::report(EvidenceRule Rule, std::string Message, Witness W,
                             Term Cause) {
  if (L.Run && !W.Run)
    C.prover(L.Run).describeLaunch(W);
  Finding &F =
      C.report(Rule, L.At->getBeginLoc(), std::move(Message), std::move(W));
  F.Host = &Host;
  F.Launched = &L;
  F.Claims.Harm = Claim::Refused;
  F.OnHost.of(HostClaim::Fails).call(L);
  if (const Expr *Written = Cause ? sourceOf(C.units(), Cause) : nullptr;
      Written && !isa<IntegerLiteral>(Written->IgnoreParenCasts()))
    F.note(Written->getBeginLoc(),
           formatv("{0} is {1}", C.quote(Written), F.Proof.valueOf(Cause)));
  return F;
}

/// Whether the host holds \p Amount, or a part of it, to a limit that is out of
/// sight, such as the device's own.
bool LaunchCheck::isTested(Term Amount) const {
  return llvm::any_of(sym::conjunctsOf(L.When), [&](Term Condition) {
    const std::optional<sym::Inequality> Test = sym::asInequality(Condition);
    return Test && Test->Larger.dependsOn(trait::Unknown) &&
           Test->Smaller.constant().value_or(MaxBlockThreads) >
               MaxBlockExtent[2] &&
           (sym::sameValue(Test->Smaller, Amount) ||
            sym::contains(Amount, sym::peel(Test->Smaller)));
  });
}

/// \p Format is given the amount and the limit. \p Otherwise is the rule if
/// only some inputs go past it.
Finding *LaunchCheck::reportExcess(Term Amount, Term Limit, const char *Format,
                                   EvidenceRule Otherwise) {
  const Term Fault = Amount > Limit;
  if (Fault.dependsOn(trait::Unknown) ||
      (Fault.dependsOn(trait::Free) && isOnlyPossible(Otherwise) &&
       !C.isStrict() && P.rangeOf(Fault, Always).Low == 0))
    return nullptr;
  if (P.excuses("the host tests it against a limit out of sight",
                !Fault.isFalse() && isTested(Amount)))
    return nullptr;
  const std::optional<Witness> W = findExcess(P, L, Amount, Limit);
  if (!W)
    return nullptr;
  Finding &F =
      report(P.holdsForEveryInput(*W, Always, Fault) ? EvidenceRule::EveryInput
                                                     : Otherwise,
             formatv(Format, W->valueOf(Amount), W->valueOf(Limit)), *W, {});
  F.Subject = Amount;
  return &F;
}

/// `dim3 Block = (16, 16)` keeps only the last number.
bool LaunchCheck::checkCommas() {
  bool Found = false;
  for (const Term Extent : {L.Block[0], L.Grid[0]}) {
    Term T = Extent;
    const BinaryOperator *Comma = nullptr;
    for (; !Comma && (T.is(Op::Label) || T.is(Op::Cast)); T = T[0])
      if (const auto *Binary = dyn_cast_or_null<BinaryOperator>(exprOf(T));
          Binary && Binary->isCommaOp())
        Comma = Binary;
    if (!Comma || Comma->getLHS()->HasSideEffects(
                      C.ast(), /*IncludePossibleEffects=*/false))
      continue;
    const std::optional<Witness> W = P.find(Always, Always);
    if (!W)
      continue;
    Finding &F = report(EvidenceRule::EveryInput,
                        formatv("'({0})' is the comma operator, so the {1} has "
                                "only its last number, along x",
                                spell(C.units(), Comma),
                                Extent == L.Block[0] ? "block" : "grid"),
                        *W, {});
    F.Where = F.Key = Comma->getBeginLoc();
    F.Claims = claimOfLostAxis(L, F.Proof);
    F.OnHost = {};
    F.advise(F.Where, formatv("write 'dim3({0})'", spell(C.units(), Comma)));
    // The fix needs the comma to initialize the `dim3` itself.
    const bool IsWhole =
        exprOf(Extent) != writtenAs(C.units(), Extent) &&
        writtenAs(C.units(), Extent)->IgnoreParenImpCasts() == Comma &&
        (Extent == L.Block[0] ? L.Block : L.Grid)[1].constant() == 1;
    F.Edits = C.edits()
                  .require(IsWhole)
                  .insertBefore(Comma, "dim3(")
                  .insertAfter(Comma, ")")
                  .take();
    F.Cause = F.Proof.Run ? F.Proof.Run->ThreadIdx[0] : Term();
    Found = true;
  }
  return Found;
}

/// A bare extent of a `dim3` parameter is for the caller to get right.
static bool isPassedOn(Term Extent) {
  Extent = sym::core(Extent.plain());
  return Extent.is(Op::Symbol) &&
         (Extent.name().ends_with(".y") || Extent.name().ends_with(".z"));
}

/// Where the host compares the grid along \p Axis with the limit of y and z, or
/// null.
const Expr *LaunchCheck::testOfLimit(unsigned Axis) const {
  if (!L.Grid[Axis].dependsOn(trait::Input))
    return nullptr;
  for (const Term Condition : sym::conjunctsOf(L.When))
    if (const std::optional<sym::Inequality> Test =
            sym::asInequality(Condition);
        Test && sym::sameValue(Test->Smaller, L.Grid[Axis]) &&
        (Test->Larger.constant() == MaxGridExtent[Axis] ||
         Test->Larger.constant() == MaxGridExtent[Axis] + 1))
      return exprOf(Test->Comparison);
  return nullptr;
}

bool LaunchCheck::checkBlock() {
  if (isPassedOn(L.Block[1]))
    return false;
  sym::Context &Terms = Always.context();
  const Term Threads = L.Block[0] * L.Block[1] * L.Block[2];
  // A block that is the data divided by the grid grows with the data.
  const std::optional<Quotient> Q = quotientOf(L.Block[0]);
  const bool IsSwapped =
      Q && L.Grid[0].constant() > 1 && sym::sameValue(Q->PerBlock, L.Grid[0]) &&
      L.Grid[0].constant() <= MaxBlockThreads && !quotientOf(L.Grid[0]);
  Finding *F = reportExcess(
      Threads, Terms.integer(MaxBlockThreads),
      IsSwapped ? "the grid and the block look swapped: the block has {0} "
                  "threads, and the limit is {1}"
                : "the block has {0} threads, and the limit is {1}",
      IsSwapped && Q->Rounds == Quotient::Up ? EvidenceRule::RoundedUpGrid
                                             : EvidenceRule::SomeInput);
  const std::string Remedy =
      IsSwapped
          ? "give the number of blocks first, and then the threads in each"
          : "use fewer threads in a block, and more blocks";
  if (const auto *Call = dyn_cast<CUDAKernelCallExpr>(L.At);
      F && IsSwapped && Call) {
    // In a lambda, Clang puts two more arguments in front.
    const unsigned First = Call->getConfig()->getNumArgs() - 4;
    const Expr *Grid = Call->getConfig()->getArg(First),
               *Block = Call->getConfig()->getArg(First + 1);
    Edits Change = C.edits();
    // Otherwise it may be one caller that swapped them.
    Change.require(!dependsOnCaller(L.Grid[0], Call) ||
                   isWrittenIn(L.Caller, exprOf(Q->Division)));
    const std::string GridText = Change.text(Grid),
                      BlockText = Change.text(Block);
    F->Edits = Change.replace(Grid, BlockText).replace(Block, GridText).take();
  }
  if (F)
    F->advise(F->Where, Remedy);
  if (!isReported(F) && L.Block[2].constant() != 1) {
    F = reportExcess(
        L.Block[2], Terms.integer(MaxBlockExtent[2]),
        "the block is {0} threads deep in z, and the limit is {1}");
    if (F)
      F->advise(F->Where, "put the long side of the block along x");
  }
  if (!isReported(F) && L.Kernel && maxThreadsOf(L.Kernel) < MaxBlockThreads) {
    F = reportExcess(
        Threads, Terms.integer(maxThreadsOf(L.Kernel)),
        "the block has {0} threads, and the kernel's launch bounds allow {1}");
    if (F)
      F->advise(
          L.Kernel->getAttr<CUDALaunchBoundsAttr>()->getLocation(),
          "the launch bounds are here; raise them, or use a smaller block");
  }
  if (F)
    for (const Term Extent : L.Block)
      if (const Expr *Written = sourceOf(C.units(), Extent);
          Written && F->Proof.valueOf(Extent) > 1) {
        F->note(Written->getBeginLoc(), "the block is set here");
        break;
      }
  return isReported(F);
}

bool LaunchCheck::checkGrid() {
  constexpr const char *Formats[] = {
      "the grid has {0} blocks along x, and the limit is {1}",
      "the grid has {0} blocks along y, and the limit is {1}",
      "the grid has {0} blocks along z, and the limit is {1}"};
  for (const unsigned Axis : EveryAxis) {
    const Term Extent = sym::core(L.Grid[Axis].plain());
    if ((Axis == 0 && Extent.dependsOn(trait::Free)) || isPassedOn(Extent))
      continue;
    const Expr *OtherTest = Axis > 0 ? testOfLimit(Axes - Axis) : nullptr;
    if (Finding *F = reportExcess(L.Grid[Axis],
                                  Always.context().integer(MaxGridExtent[Axis]),
                                  Formats[Axis],
                                  OtherTest ? EvidenceRule::OtherAxisTested
                                            : EvidenceRule::SomeInput)) {
      // Several launches may share a grid, and each axis is a fault of its own.
      if (!F->Proof.AsWritten &&
          C.move(*F, writtenAs(C.units(), L.Grid[Axis]))) {
        F->Key = F->Where;
        F->Aspect = F->Where.getHashValue();
      } else if (const Expr *Written = sourceOf(C.units(), L.Grid[Axis])) {
        F->note(Written->getBeginLoc(), "the grid is set here");
      }
      if (OtherTest)
        F->note(OtherTest->getBeginLoc(),
                formatv("this tests {0}, but not {1}", "xyz"[Axes - Axis],
                        "xyz"[Axis]));
      F->advise(F->Where, Axis == 0 ? "launch fewer blocks, and let each "
                                      "thread loop over several elements"
                                    : "put the long side of the grid along x, "
                                      "where the limit is 2^31 - 1");
      if (isReported(F))
        return true;
    }
  }
  return false;
}

/// With `__block_size__`, a launch may only repeat that block, or say 1.
bool LaunchCheck::checkFixedBlock() {
  Term IsOne = Always, IsSame = Always;
  for (const unsigned Axis : EveryAxis) {
    IsOne = IsOne && sym::equal(L.RequestedBlock[Axis], 1);
    IsSame = IsSame && sym::equal(L.RequestedBlock[Axis], L.Block[Axis]);
  }
  const std::optional<Witness> W =
      (IsOne || IsSame).isFalse() ? P.find(Always, Always) : std::nullopt;
  if (!W)
    return false;
  const auto Spell = [&](const Dim3 &Block) {
    return formatv("({0},{1},{2})", W->valueOf(Block[0]), W->valueOf(Block[1]),
                   W->valueOf(Block[2]))
        .str();
  };
  Finding &F =
      report(EvidenceRule::EveryInput,
             formatv("the launch asks for the block {0}, but '__block_size__' "
                     "fixes it at {1}",
                     Spell(L.RequestedBlock), Spell(L.Block)),
             *W, {});
  F.Claims = {};
  F.advise(F.Where, "give the launch that block, or 1");
  return true;
}

bool LaunchCheck::checkCluster() {
  for (const unsigned Axis : EveryAxis) {
    const Term Grid = L.Grid[Axis], Cluster = L.Cluster[Axis];
    const Term Fault = Cluster > 1 && ~sym::equal(Grid % Cluster, 0);
    if (Fault.isFalse() || Fault.dependsOn(trait::Unknown))
      continue;
    const std::optional<Witness> W = P.find(Always, Fault);
    if (!W)
      continue;
    Finding &F = report(
        P.holdsForEveryInput(*W, Always, Fault) ? EvidenceRule::EveryInput
                                                : EvidenceRule::SomeInput,
        formatv("the grid has {0} along {1}, which is no multiple of "
                "the cluster's {2}",
                countOf(W->valueOf(Grid), "block"), "xyz"[Axis],
                W->valueOf(Cluster)),
        *W, Grid);
    F.advise(F.Where, "round the grid up to whole clusters");
    // A replay launches with no attributes.
    if (!L.Kernel || !fixedShapeOf(L.Kernel).Cluster)
      F.Claims = {};
    return isReported(&F);
  }
  return false;
}

/// The kernel spreads rows along an axis on which the launch has one thread.
bool LaunchCheck::checkAxes() {
  if (!L.Run || llvm::any_of(Host.Launches, [&](const Launch &Other) {
        return &Other != &L && Other.Kernel == L.Kernel && Other.At == L.At &&
               Other.Run != L.Run;
      }))
    return false;
  const DeviceRun &Run = *L.Run;
  Prover InKernel = C.prover(&Run);
  for (const unsigned Axis : {1, 2}) {
    if (L.Block[Axis].constant() != 1 || L.Grid[Axis].constant() != 1)
      continue;
    const sym::Traits Along =
        Run.ThreadIdx[Axis].traits() | Run.BlockIdx[Axis].traits();
    for (const Access &A : Run.Accesses)
      for (const Guard &G : guardsOf(A.When)) {
        if (!A.writes() || !A.Buffer->isGridWide() ||
            !A.Offset.dependsOn(Along) || !G.Index.dependsOn(Along) ||
            G.Index.dependsOn(~Along) || isChunk(G.Index) ||
            (!G.Bound.mentions(trait::KernelArgument) && !G.Bound.constant()))
          continue;
        std::optional<Witness> W = InKernel.find(A.When, G.limit() > 1);
        if (!W)
          continue;
        W = C.natural(*W);
        Finding &F =
            report(G.Bound.constant() ? EvidenceRule::EveryInput
                                      : EvidenceRule::GuardExpectsMore,
                   formatv("the kernel spreads {0} along {1}, where the launch "
                           "has only one thread",
                           countOf(W->valueOf(G.limit()), "value") + " of " +
                               C.quote(G.Index),
                           "xyz"[Axis]),
                   *W, {});
        F.Cause = G.Index;
        F.Claims = {Claim::Gap, &A, G.Index, 1};
        F.OnHost = {};
        F.note(exprOf(G.Comparison)->getBeginLoc(),
               formatv("{0} is 0 in every thread", C.quote(G.Index)));
        F.advise(
            F.Where,
            formatv(
                "give the grid or the block an extent along {0}, with a dim3",
                "xyz"[Axis]));
        return true;
      }
  }
  return false;
}

bool LaunchCheck::checkEmpty() {
  for (const auto &[Extents, Name] :
       {std::pair(&L.Grid, "grid"), {&L.Block, "block"}})
    for (const Term Extent : *Extents) {
      const std::optional<Quotient> Q = quotientOf(Extent);
      // cuda-grid-coverage explains a quotient that was rounded down to 0.
      const bool IsOpen = Extent.dependsOn(trait::Free);
      if (Extent.dependsOn(trait::Unknown) ||
          (IsOpen && (!C.isStrict() || !Q || Q->Rounds != Quotient::Up ||
                      P.excuses("nobody runs a program on no data",
                                Host.Function->isMain()))))
        continue;
      const Term IsEmpty = sym::equal(Extent, 0);
      if (const std::optional<Witness> W = P.find(
              Always,
              IsOpen ? IsEmpty && sym::equal(Q->Elements, 0) && Q->PerBlock > 0
                     : IsEmpty,
              {.AnySize = true})) {
        Finding &F = report(
            IsOpen ? EvidenceRule::SomeInput : EvidenceRule::EveryInput,
            formatv("the {0} is empty, which is an error", Name), *W, Extent);
        if (IsOpen)
          F.Group = L.Caller->getLocation();
        F.advise(F.Where, Q && Q->Rounds != Quotient::Up
                              ? "round the division up"
                              : "skip the launch when there is nothing to do");
        return true;
      }
    }
  return false;
}

void checkLaunchConfig(CheckContext &C) {
  for (const HostRun &Host : C.model().hostRuns())
    for (const Launch &L : Host.Launches)
      if (!L.IsElementWise && !C.model().isRuledOutByCallers(Host, L) &&
          (C.isStrict() || !C.model().isCoveredByCallers(Host, L)))
        LaunchCheck(C, Host, L).run();
  C.forEachDeviceRun(checkPrimitives);
}

} // namespace cudatidy
