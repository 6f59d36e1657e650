// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a witness and a claim into a launch, probes and an oracle.

#include "Arguments.h"
#include "Linking.h"
#include "Oracle.h"
#include "Sites.h"
#include "cuda-tidy/Trace/Limits.h"
#include "clang/AST/Mangle.h"

using namespace clang;
namespace json = llvm::json;

namespace cudatidy {

static std::string mangledName(const FunctionDecl *Kernel) {
  const std::unique_ptr<MangleContext> Mangler(
      Kernel->getASTContext().createMangleContext());
  if (!Mangler->shouldMangleDeclName(Kernel))
    return Kernel->getNameAsString();
  std::string Name;
  llvm::raw_string_ostream OS(Name);
  Mangler->mangleName(GlobalDecl(Kernel, KernelReferenceKind::Kernel), OS);
  return Name;
}

static json::Array extents(const Triple &T) {
  return json::Array(llvm::map_range(T, number));
}

/// The blocks of the witness, where the others cannot matter to the verdict.
static json::Array blocksToRun(const Witness &W, const Claim &Claims) {
  json::Array Blocks;
  const bool WaitsForGrid = llvm::any_of(W.Run->Barriers, [](const Barrier &B) {
    return B.Joins == Barrier::Grid;
  });
  if (Claims.Harm >= Claim::Race && Claims.Harm != Claim::Refused &&
      (!WaitsForGrid || Claims.Harm == Claim::Diverges))
    for (const ThreadId &Id : W.Threads)
      if (!llvm::is_contained(Blocks, json::Value(extents(Id.Block))))
        Blocks.push_back(extents(Id.Block));
  return Blocks;
}

/// A launch that has the thread of the witness, which its own lacks.
static json::Object largerLaunch(const Witness &W) {
  Triple Grid = W.Grid, Block = W.Block;
  for (const unsigned Axis : EveryAxis) {
    Grid[Axis] = std::max(Grid[Axis], W.Threads[0].Block[Axis] + 1);
    Block[Axis] = std::max(Block[Axis], W.Threads[0].Thread[Axis] + 1);
  }
  return json::Object{{"grid", extents(Grid)}, {"block", extents(Block)}};
}

static llvm::Error plan(const Witness &W, Claim Claims, const Units &Code,
                        Compilers Parsed, Replay &Plan) {
  if (llvm::Error Failure = harmOf(W, Claims).moveInto(Claims))
    return Failure;
  if (W.Run->isElementWise())
    return llvm::createStringError("the kernel is Thrust's own, which only "
                                   "`cuda-tidy confirm --program` runs");
  if (!W.Run->Function->hasAttr<CUDAGlobalAttr>())
    return llvm::createStringError("no kernel in this file calls its function");
  if (const FixedShape Fixed = fixedShapeOf(W.Run->Function);
      Fixed.Block && Fixed.Cluster)
    return llvm::createStringError("the kernel's grid counts clusters");
  Arguments Passed(W, Claims);
  json::Object Oracle = oracleFor(*W.Run, Claims);
  if (watchesBuffer(Claims)) {
    const std::optional<int64_t> Buffer =
        Passed.indexOf(Claims.Touches->Buffer);
    if (!Buffer)
      return llvm::createStringError(
          "the buffer is not an argument of the kernel");
    Oracle["buffer"] = *Buffer;
  }
  json::Array Blocks = blocksToRun(W, Claims);
  std::vector<Probe> Probes;
  Insertions Placed;
  if (llvm::Error Failure =
          probesFor(Code, W, Claims,
                    Blocks.empty() ? Scope::Launch : Scope::SomeBlocks)
              .moveInto(Probes))
    return Failure;
  if (llvm::Error Failure = placeProbes(Probes, Code).moveInto(Placed))
    return Failure;

  Plan.Experiment = json::Object{{"kernel", mangledName(W.Run->Function)},
                                 {"grid", extents(W.Grid)},
                                 {"block", extents(W.Block)},
                                 {"sharedBytes", number(W.SharedBytes)},
                                 {"buffers", std::move(Passed.Buffers)},
                                 {"arguments", std::move(Passed.Values)},
                                 {"oracle", std::move(Oracle)}};
  if (Claims.Harm >= Claim::Race || !Passed.Memory.empty()) {
    Plan.Version = 2;
    Plan.Experiment["blocks"] = std::move(Blocks);
    Plan.Experiment["memory"] = std::move(Passed.Memory);
  }
  if (Claims.Harm == Claim::Refused && Claims.Number > 0)
    Plan.Experiment["optIn"] = number(Claims.Number.value_or(0));
  std::vector<UnitCopy> Linked;
  for (const ASTContext *Unit : unitsToLink(Code, *W.Run))
    Linked.emplace_back(
        *Parsed[llvm::find(Code.all(), Unit) - Code.all().begin()]);
  Plan.Source = assemble(Linked, Placed);
  if (Linked.size() > 1)
    Plan.Version = 3;
  if (Claims.Harm >= Claim::Misaligned)
    Plan.Version = 4;
  const std::string &Target = Linked.front().SpecificTarget;
  if (!Target.empty())
    Plan.Experiment["target"] = Target;
  if (Claims.Harm >= Claim::InFlight || !Target.empty() ||
      llvm::any_of(Probes, [](const Probe &P) {
        return StringRef(P.Before).contains("::span(");
      }))
    Plan.Version = 5;
  if (Claims.Harm == Claim::Untouched || !Passed.Tables.empty())
    Plan.Version = 6;
  if (Claims.Harm == Claim::Untouched)
    Plan.Experiment["larger"] = largerLaunch(W);
  if (!Passed.Tables.empty())
    Plan.Experiment["tables"] = std::move(Passed.Tables);
  return llvm::Error::success();
}

Replay planReplay(const Witness &W, const Claim &Claims, const Units &Code,
                  Compilers Parsed) {
  Replay Plan;
  Plan.InHostCode = Claims.Harm == Claim::InHostCode;
  if (!Plan.InHostCode)
    handleAllErrors(plan(W, Claims, Code, Parsed, Plan),
                    [&](const llvm::ErrorInfoBase &Obstacle) {
                      Plan.Obstacle = Obstacle.message();
                    });
  return Plan;
}

} // namespace cudatidy
