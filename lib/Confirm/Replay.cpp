// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Turns a witness and a claim into a launch, probes and an oracle.

#include "Linking.h"
#include "Sites.h"
#include "Waits.h"
#include "cuda-tidy/Symbolic/Ranges.h"
#include "cuda-tidy/Trace/Limits.h"
#include "cuda-tidy/Trace/Written.h"
#include "clang/AST/Mangle.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
namespace json = llvm::json;

namespace cudatidy {

/// Bounds on the size given to a buffer whose allocation is not visible.
constexpr Int MinInferredBytes = 1 << 16;
constexpr Int MaxInferredBytes = 1 << 28;
/// A kernel gets to an overflow by way of large offsets that are valid.
constexpr Int MaxOverflowBytes = Int(1) << 33;

static int64_t number(Int Value) { return static_cast<int64_t>(Value); }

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

/// Enough room for all that the kernel could touch.
static Int inferBytes(const Witness &W, const Region *Buffer, Int Most) {
  Int End = MinInferredBytes;
  for (const Access &A : W.Run->Accesses) {
    if (A.Buffer != Buffer)
      continue;
    const auto Bound = [&](Term T) {
      return sym::withValues(T, W.Values, trait::Free);
    };
    sym::Ranges Bounds(Bound(W.Run->threadExists() && A.When));
    End = std::max(End, Bounds.of(Bound(A.Offset + A.Size)).High);
  }
  return std::min(End, Most);
}

/// The low \p Size bytes of \p Bits, in little-endian hexadecimal.
static std::string encode(const llvm::APInt &Bits, unsigned Size) {
  std::string Bytes;
  for (unsigned Byte = 0; Byte < Size; ++Byte)
    Bytes += static_cast<char>(Bits.extractBitsAsZExtValue(8, Byte * 8));
  return llvm::toHex(Bytes, /*LowerCase=*/true);
}

/// An argument that the model cannot tell is 1.
static std::string encode(const ASTContext &AST, QualType Type,
                          const Witness::Passed &Given) {
  llvm::APInt Bits(128, static_cast<uint64_t>(Given.Integer.value_or(1)));
  if (Type->isRealFloatingType()) {
    llvm::APFloat Real(Given.Real.value_or(1));
    bool Inexact = false;
    Real.convert(AST.getFloatTypeSemantics(Type),
                 llvm::APFloat::rmNearestTiesToEven, &Inexact);
    Bits = Real.bitcastToAPInt().zext(128);
  }
  return encode(Bits, AST.getTypeSizeInChars(Type).getQuantity());
}

namespace {
/// The arguments of a launch, and the buffers that they point into.
class Arguments {
public:
  Arguments(const Witness &W, const Claim &Claims) : W(W), Claims(Claims) {
    for (auto [Formal, Given] : llvm::zip(W.Run->Arguments, W.Arguments))
      add(Formal, Given);
  }

  std::optional<int64_t> indexOf(const Region *Buffer) const {
    const auto *Found = llvm::find(Regions, Buffer);
    return Found == Regions.end() ? std::nullopt
                                  : std::optional(Found - Regions.begin());
  }

  json::Array Buffers, Values;

private:
  void add(const Argument &Formal, const Witness::Passed &Given) {
    const ASTContext &AST = W.Run->Function->getASTContext();
    json::Object Entry{{"parameter", Formal.Parameter},
                       {"offset", Formal.Offset}};
    if (!Formal.Given.isPointer()) {
      Entry["bytes"] = encode(AST, Formal.Type, Given);
    } else if (Given.Buffer->Space != Region::Null) {
      if (!indexOf(Given.Buffer))
        addBuffer(Formal, Given);
      Entry["buffer"] = indexOf(Given.Buffer);
      Entry["at"] = number(Given.Integer.value_or(0));
    } else {
      return;
    }
    Values.push_back(std::move(Entry));
  }

  void addBuffer(const Argument &Formal, const Witness::Passed &Given) {
    const bool IsImplied = Claims.Harm == Claim::Overrun && Claims.Number &&
                           Claims.Touches->Buffer == Given.Buffer;
    const std::optional<Int> Known =
        IsImplied ? Claims.Number : Given.BufferBytes;
    const FunctionDecl *Kernel = W.Run->Function;
    Regions.push_back(Given.Buffer);
    Buffers.push_back(json::Object{
        {"name", nameOf(Kernel, Formal)},
        {"bytes",
         number(std::min(Known ? *Known
                               : inferBytes(W, Given.Buffer,
                                            Claims.Harm == Claim::Overflow
                                                ? MaxOverflowBytes
                                                : MaxInferredBytes),
                         sym::I64.max()))},
        {"inferred", IsImplied || !Known},
        {"elementSize",
         elementSizeOf(Kernel->getASTContext(), Formal).value_or(1)},
        {"start", number(Given.Integer.value_or(0))}});
  }

  const Witness &W;
  const Claim &Claims;
  SmallVector<const Region *> Regions;
};
} // namespace

static llvm::Expected<json::Object>
oracleFor(const DeviceRun &Run, const Claim &Claims, const Arguments &Passed) {
  constexpr const char *Kinds[] = {
      "",          "overrun",   "revisit", "untouched", "collision",
      "gap",       "reaches",   "wrap",    "angle",     "race",
      "outside",   "overflow",  "refused", "diverges",  "misaligned",
      "unwritten", "in-flight", "unmasked"};
  json::Object Oracle{{"kind", Kinds[Claims.Harm]}};
  if (llvm::is_contained({Claim::Overrun, Claim::Revisit, Claim::Untouched},
                         Claims.Harm)) {
    const std::optional<int64_t> Buffer =
        Passed.indexOf(Claims.Touches->Buffer);
    if (!Buffer)
      return llvm::createStringError(
          "the buffer is not an argument of the kernel");
    Oracle["buffer"] = *Buffer;
  }
  if (Claims.Harm == Claim::Race && Claims.Touches->At != Claims.Partner->At)
    Oracle["readWrite"] =
        !Claims.Touches->writes() || !Claims.Partner->writes();
  if (Claims.Harm == Claim::Overflow)
    Oracle["operation"] = operationOf(Claims).str();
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

/// The loaded values that the witness chose, where an argument holds them.
static json::Array memoryOf(const Witness &W, const Arguments &Passed) {
  json::Array Stores;
  for (const Term Loaded : W.Chosen) {
    const std::optional<int64_t> Buffer =
        Passed.indexOf(W.Run->loadedFrom(Loaded));
    const Int Offset = Loaded.operands().empty() ? 0 : W.valueOf(Loaded[0]);
    const unsigned Size = llvm::divideCeil(Loaded.type().Bits, 8);
    if (!Buffer || Offset < 0 ||
        Offset + Size >
            Passed.Buffers[*Buffer].getAsObject()->getInteger("bytes").value_or(
                0))
      continue;
    Stores.push_back(json::Object{
        {"buffer", *Buffer},
        {"offset", number(Offset)},
        {"bytes",
         encode(llvm::APInt(128, static_cast<uint64_t>(W.valueOf(Loaded))),
                Size)}});
  }
  return Stores;
}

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
          Claims.Partner->Action == Access::Atomic) ||
         (WarpOf(W.Threads[0]) == WarpOf(W.Threads[1]) &&
          llvm::any_of(W.Run->Barriers, IsPartial));
}

/// A target such as "sm_90a" or "sm_100f", which has instructions of its own.
/// Empty for any other.
static std::string specificTargetOf(const CompilerInstance &Compiler) {
  std::string Target;
  for (const std::string &Macro :
       llvm::make_first_range(Compiler.getPreprocessorOpts().Macros)) {
    const auto [Name, Version] = StringRef(Macro).split('=');
    const bool IsOneCard = Name == "__CUDA_ARCH_SPECIFIC__";
    if (IsOneCard ||
        (Name == "__CUDA_ARCH_FAMILY_SPECIFIC__" && Target.empty()))
      Target = ("sm_" + Version.drop_back() + (IsOneCard ? "a" : "f")).str();
  }
  return Target;
}

static llvm::Error plan(const Witness &W, const Claim &Claims,
                        const Units &Code, Compilers Parsed, Replay &Plan) {
  if (!W.Run)
    return llvm::createStringError("no launch is known that reaches it");
  if (W.Run->isElementWise())
    return llvm::createStringError("the kernel is Thrust's own");
  if (!W.Run->Function->hasAttr<CUDAGlobalAttr>())
    return llvm::createStringError("no kernel in this file calls its function");
  if ((Claims.Harm == Claim::Race || Claims.Harm == Claim::InFlight) &&
      !Claims.Touches)
    return llvm::createStringError("no probe can be put on what races");
  if (Claims.Harm == Claim::Race && turnsOnScope(W, Claims))
    return llvm::createStringError(
        "a replay cannot see the scope of an atomic or a warp's mask");
  if (const FixedShape Fixed = fixedShapeOf(W.Run->Function);
      Fixed.Block && Fixed.Cluster)
    return llvm::createStringError("the kernel's grid counts clusters");
  Arguments Passed(W, Claims);
  json::Object Oracle;
  std::vector<Probe> Probes;
  if (llvm::Error Failure = oracleFor(*W.Run, Claims, Passed).moveInto(Oracle))
    return Failure;
  json::Array Blocks = blocksToRun(W, Claims), Memory = memoryOf(W, Passed);
  if (llvm::Error Failure =
          probesFor(Code, W, Claims, !Blocks.empty()).moveInto(Probes))
    return Failure;

  Plan.Experiment = json::Object{{"kernel", mangledName(W.Run->Function)},
                                 {"grid", extents(W.Grid)},
                                 {"block", extents(W.Block)},
                                 {"sharedBytes", number(W.SharedBytes)},
                                 {"buffers", std::move(Passed.Buffers)},
                                 {"arguments", std::move(Passed.Values)},
                                 {"oracle", std::move(Oracle)}};
  if (Claims.Harm >= Claim::Race || !Memory.empty()) {
    Plan.Version = 2;
    Plan.Experiment["blocks"] = std::move(Blocks);
    Plan.Experiment["memory"] = std::move(Memory);
  }
  if (Claims.Harm == Claim::Refused && Claims.Number > 0)
    Plan.Experiment["optIn"] = number(Claims.Number.value_or(0));
  SmallVector<CompilerInstance *> Linked;
  for (const ASTContext *Unit : unitsToLink(Code, *W.Run))
    Linked.push_back(Parsed[llvm::find(Code.all(), Unit) - Code.all().begin()]);
  if (llvm::Error Failure =
          addProbes(Probes, Code, Linked).moveInto(Plan.Source))
    return Failure;
  if (Linked.size() > 1)
    Plan.Version = 3;
  if (Claims.Harm >= Claim::Misaligned)
    Plan.Version = 4;
  const std::string Target = specificTargetOf(*Linked.front());
  if (!Target.empty())
    Plan.Experiment["target"] = Target;
  if (Claims.Harm >= Claim::InFlight || !Target.empty() ||
      llvm::any_of(Probes, [](const Probe &P) {
        return StringRef(P.Before).contains("::span(");
      }))
    Plan.Version = 5;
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
