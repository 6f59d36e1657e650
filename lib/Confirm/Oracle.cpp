// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Oracle.h"
#include "Arguments.h"
#include "Sites.h"
#include "Waits.h"
#include "cuda-tidy/Trace/Written.h"

using namespace clang;
namespace json = llvm::json;

namespace cudatidy {

/// Whether a race is one only because an atomic or a mask is too narrow.
static bool turnsOnScope(const Witness &W, const Claim &Claims) {
  constexpr Int WholeWarp = 0xffffffff;
  const auto WarpOf = [&](const ThreadId &Id) {
    const auto [X, Y, Z] = Id.Thread;
    return std::pair(Id.Block,
                     (X + W.Block[0] * (Y + W.Block[1] * Z)) / WarpSize);
  };
  const auto IsPartial = [&](const Barrier &B) {
    return B.OrdersMemory && B.Mask && B.Mask.constant() != WholeWarp &&
           B.Time > Claims.Partner->Time && B.Time < Claims.Touches->Time;
  };
  return (Claims.Touches->Action == Access::Atomic &&
          Claims.Partner->Action == Access::Atomic &&
          (Claims.Touches->Update.IsBlockScoped ||
           Claims.Partner->Update.IsBlockScoped)) ||
         (WarpOf(W.Threads[0]) == WarpOf(W.Threads[1]) &&
          llvm::any_of(W.Run->Barriers, IsPartial));
}

llvm::Expected<Claim> harmOf(const Witness &W, const Claim &Claims) {
  if (!W.Run)
    return llvm::createStringError("no launch is known that reaches it");
  if ((Claims.Harm == Claim::Race || Claims.Harm == Claim::InFlight) &&
      !Claims.Touches)
    return llvm::createStringError("no probe can be put on what races");
  if (Claims.Harm == Claim::Race && turnsOnScope(W, Claims))
    return llvm::createStringError(
        "a replay cannot see the scope of an atomic or a warp's mask");
  // The threads of a halo share an index on purpose, and only one of them
  // stores through it.
  if (Claims.Harm == Claim::Collision)
    for (const Access &A : W.Run->Accesses)
      if (A.writes() && argumentFor(*W.Run, A.Buffer) &&
          sym::contains(A.Offset, Claims.Subject))
        return Claim{
            .Harm = Claim::Revisit, .Touches = &A, .Indices = Claims.Indices};
  return Claims;
}

bool watchesBuffer(const Claim &Claims) {
  return llvm::is_contained({Claim::Overrun, Claim::Revisit, Claim::Untouched},
                            Claims.Harm);
}

json::Object oracleFor(const DeviceRun &Run, const Claim &Claims) {
  constexpr const char *Kinds[] = {
      "",          "overrun",   "revisit", "untouched", "collision",
      "gap",       "reaches",   "wrap",    "angle",     "race",
      "outside",   "overflow",  "refused", "diverges",  "misaligned",
      "unwritten", "in-flight", "unmasked"};
  json::Object Oracle{{"kind", Kinds[Claims.Harm]}};
  if (Claims.Harm == Claim::Race && Claims.Touches->At != Claims.Partner->At)
    Oracle["readWrite"] =
        !Claims.Touches->writes() || !Claims.Partner->writes();
  if (Claims.Harm == Claim::Overflow)
    Oracle["operation"] = operationOf(exprOf(Claims.Subject)).str();
  if (Claims.Harm == Claim::Diverges) {
    Oracle["site"] = siteOf(Run, *Claims.Meets);
    if (const Term Mask = Claims.Meets->Mask; Mask && Mask.constant())
      Oracle["mask"] = number(Mask.constant().value_or(0));
  }
  if (Claims.Harm == Claim::Untouched ||
      (Claims.Harm == Claim::Outside && Claims.Number))
    Oracle["offset"] = number(Claims.Number.value_or(0));
  if (Claims.Harm == Claim::Gap || Claims.Harm == Claim::Reaches)
    Oracle["value"] = number(Claims.Number.value_or(0));
  if (Claims.Harm == Claim::Unmasked && Claims.Number)
    Oracle["lane"] = number(*Claims.Number);
  if (Claims.Harm == Claim::Misaligned)
    Oracle["alignment"] = number(Claims.Number.value_or(1));
  if (Claims.Harm == Claim::Angle) {
    Oracle["function"] = Claims.Function.str();
    Oracle["pi"] = Claims.Pi;
  }
  if (Claims.Harm == Claim::Collision || Claims.Harm == Claim::Revisit) {
    json::Array Indices;
    for (const auto Index :
         {BuiltinVariable::ThreadIdx, BuiltinVariable::BlockIdx})
      for (const unsigned Axis : EveryAxis)
        if (Claims.Indices & trait::of(Index, Axis))
          Indices.push_back(nameOf(Index, Axis));
    Oracle["axes"] = std::move(Indices);
  }
  return Oracle;
}

} // namespace cudatidy
