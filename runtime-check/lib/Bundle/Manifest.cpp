// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads and validates manifest.json.

#include "Bundle/Field.h"
#include <filesystem>

namespace cudatidy::runtime {

namespace fs = std::filesystem;

constexpr int64_t NewestVersion = 6;

static bool staysInside(const fs::path &Relative) {
  const fs::path Normal = Relative.lexically_normal();
  return !Normal.empty() && Normal.is_relative() && *Normal.begin() != "..";
}

static std::string parsePath(const Field &F) {
  if (F.text().find('\0') != std::string::npos || !staysInside(F.text()))
    F.fail("must be a path inside the bundle, not '" + printable(F.text()) +
           "'");
  return F.text();
}

static std::string parseDefine(const Field &F) {
  std::string Text = F.text();
  if (Text.empty() || Text.find_first_of("\r\n") != std::string::npos ||
      Text.back() == '\\')
    F.fail("must be NAME or NAME=VALUE on one line");
  return Text;
}

static std::string parseStandard(const Field &F) {
  const std::string Text = F.text();
  for (const std::string Dialect : {"c++", "gnu++"})
    if (Text.size() == Dialect.size() + 2 && Text.rfind(Dialect, 0) == 0 &&
        Text.find_first_not_of("0123456789", Dialect.size()) ==
            std::string::npos)
      return "c++" + Text.substr(Dialect.size());
  F.fail("must be like c++17, not '" + Text + "'");
}

static Triple parseTriple(const Field &F) {
  const std::vector<Field> Extents = F.elements();
  Triple Parsed = {};
  if (Extents.size() != Parsed.size())
    F.fail("must hold three extents");
  for (size_t Axis = 0; Axis < Parsed.size(); ++Axis)
    Parsed[Axis] = Extents[Axis].size();
  return Parsed;
}

static std::string parseHex(const Field &F) {
  const std::string Digits = F.text();
  if (Digits.size() % 2 ||
      Digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
    F.fail("must be pairs of hexadecimal digits");
  std::string Bytes;
  for (size_t I = 0; I < Digits.size(); I += 2)
    Bytes += static_cast<char>(std::stoi(Digits.substr(I, 2), nullptr, 16));
  return Bytes;
}

static size_t parseBufferIndex(const Field &F, const Replay &Plan) {
  const size_t Index = F.size();
  if (Index >= Plan.Buffers.size())
    F.fail(format("is %zu, but the replay has %s", Index,
                  countOf(Plan.Buffers.size(), "buffer").c_str()));
  return Index;
}

static Argument parseArgument(const Field &F, const Replay &Plan) {
  Argument A;
  A.Parameter = F["parameter"].size();
  A.Offset = F.sizeOrZero("offset");
  if (F.has("bytes") == F.has("buffer"))
    F.fail(R"(must have exactly one of "bytes" and "buffer")");
  if (F.has("bytes"))
    A.Bytes = parseHex(F["bytes"]);
  else
    A.PointsInto = parseBufferIndex(F["buffer"], Plan);
  A.At = F.sizeOrZero("at", -MaxSize);
  return A;
}

static Triple parseBlock(const Field &F, const Replay &Plan) {
  const Triple Index = parseTriple(F);
  for (size_t Axis = 0; Axis < Index.size(); ++Axis)
    if (Index[Axis] >= Plan.Grid[Axis])
      F.fail("lies outside the grid");
  return Index;
}

static Contents parseContents(const Field &F, const Replay &Plan) {
  Contents C = {parseBufferIndex(F["buffer"], Plan), F.sizeOrZero("offset"),
                parseHex(F["bytes"])};
  const Buffer &B = Plan.Buffers[C.BufferIndex];
  if (C.Offset + static_cast<int64_t>(C.Bytes.size()) > B.Bytes)
    F.fail("does not fit into the " + countOf(B.Bytes, "byte") + " of '" +
           B.Name + "'");
  return C;
}

static PointerTable parseTable(const Field &F, const Replay &Plan) {
  constexpr int64_t PointerBytes = 8;
  const PointerTable Table = {parseBufferIndex(F["buffer"], Plan),
                              F.sizeOrZero("offset"), F.sizeOrZero("stride"),
                              F["count"].size(1),
                              parseBufferIndex(F["pointsInto"], Plan)};
  const Buffer &B = Plan.Buffers[Table.BufferIndex];
  if (Table.Offset + Int(Table.Count - 1) * Table.Stride + PointerBytes >
          B.Bytes ||
      (Table.Count > 1 && Table.Stride < PointerBytes))
    F.fail("does not fit into the " + countOf(B.Bytes, "byte") + " of '" +
           B.Name + "'");
  return Table;
}

static std::string parseOperation(const Field &F) {
  F.oneOf({"*", "+", "<<", "cast"});
  return F.text();
}

static void parseAxes(const Field &Axes, Oracle &O) {
  if (Axes.elements().empty())
    Axes.fail("must not be empty");
  for (const Field &Axis : Axes.elements()) {
    const size_t Index =
        Axis.oneOf({"threadIdx.x", "threadIdx.y", "threadIdx.z", "blockIdx.x",
                    "blockIdx.y", "blockIdx.z"});
    (Index < 3 ? O.ThreadAxes : O.BlockAxes)[Index % 3] = true;
  }
}

static Oracle parseOracle(const Field &F, const Replay &Plan, int64_t Version) {
  Oracle O;
  O.Looks = static_cast<Oracle::Kind>(F["kind"].oneOf(
      {"overrun", "revisit", "untouched", "collision", "gap", "reaches", "wrap",
       "angle", "race", "outside", "overflow", "refused", "diverges",
       "misaligned", "unwritten", "in-flight", "unmasked"}));
  const int Needed = O.Looks >= Oracle::InFlight     ? 5
                     : O.Looks >= Oracle::Misaligned ? 4
                     : O.Looks >= Oracle::Race       ? 2
                                                     : 1;
  if (Version < Needed)
    F["kind"].fail("is '" + F["kind"].text() + "', which needs version " +
                   std::to_string(Needed));
  switch (O.Looks) {
  case Oracle::Untouched:
    O.Offset = F["offset"].size(-MaxSize);
    [[fallthrough]];
  case Oracle::Overrun:
  case Oracle::Revisit:
    O.BufferIndex = parseBufferIndex(F["buffer"], Plan);
    O.WritesOnly = F.flag("writesOnly");
    if (O.Looks != Oracle::Revisit)
      break;
    if (F.has("axes"))
      parseAxes(F["axes"], O);
    else
      O.ThreadAxes = O.BlockAxes = {true, true, true};
    break;
  case Oracle::Collision:
    parseAxes(F["axes"], O);
    break;
  case Oracle::Gap:
  case Oracle::Reaches:
    O.Value = F["value"].integer();
    break;
  case Oracle::Wrap:
  case Oracle::Refused:
  case Oracle::Unwritten:
  case Oracle::InFlight:
    break;
  case Oracle::Unmasked:
    if (F.has("lane"))
      O.Lane = F["lane"].integer(0, 31);
    break;
  case Oracle::Misaligned:
    O.Alignment = F["alignment"].size(1);
    break;
  case Oracle::Angle:
    F["function"].oneOf({"sin", "cos", "sincos"});
    O.Sine = F["function"].text() != "cos";
    O.Cosine = F["function"].text() != "sin";
    O.Pi = F["pi"].number<double>("a number");
    if (O.Pi < 3.1 || O.Pi > 3.2)
      F["pi"].fail("must be close to pi");
    break;
  case Oracle::Race:
    O.ReadWrite = F.flag("readWrite");
    break;
  case Oracle::Outside:
    if (F.has("offset"))
      O.StrayOffset = F["offset"].integer(INT64_MIN, INT64_MAX);
    break;
  case Oracle::Overflow:
    O.Operation = parseOperation(F["operation"]);
    break;
  case Oracle::Diverges:
    O.Site = F["site"].size();
    if (F.has("mask"))
      O.Mask = F["mask"].integer(0, UINT32_MAX);
    break;
  }
  return O;
}

static void parseUnit(const Field &F, Unit &Parsed) {
  Parsed.Source = parsePath(F["source"]);
  for (const Field &Include : F.list("includes"))
    Parsed.Includes.push_back(parsePath(Include));
  for (const Field &Define : F.list("defines"))
    Parsed.Defines.push_back(parseDefine(Define));
  Parsed.Standard = F.has("standard") ? parseStandard(F["standard"]) : "c++17";
}

static Replay parseReplay(const Field &F, int64_t Version) {
  Replay Plan;
  parseUnit(F, Plan);
  if (Version >= 3)
    for (const Field &Other : F.list("linked"))
      parseUnit(Other, Plan.Linked.emplace_back());
  Plan.Kernel = F["kernel"].text();
  if (Version >= 5 && F.has("target"))
    Plan.Target = F["target"].text();
  Plan.Grid = parseTriple(F["grid"]);
  Plan.Block = parseTriple(F["block"]);
  Plan.SharedBytes = F.sizeOrZero("sharedBytes");
  for (const Field &B : F.list("buffers"))
    Plan.Buffers.push_back({B["name"].text(), B["bytes"].size(),
                            B.flag("inferred"), B["elementSize"].size(1),
                            B.sizeOrZero("start", -MaxSize)});
  for (const Field &A : F.list("arguments"))
    Plan.Arguments.push_back(parseArgument(A, Plan));
  Plan.Question = parseOracle(F["oracle"], Plan, Version);
  // To version 1 the rest are unknown keys.
  if (Version < 2)
    return Plan;
  if (F.has("optIn"))
    Plan.OptIn = F["optIn"].integer(0, INT32_MAX);
  // A launch that is to be refused runs no block and needs no memory.
  if (Plan.Question.Looks == Oracle::Refused)
    return Plan;
  for (const Field &Block : F.list("blocks"))
    Plan.Blocks.push_back(parseBlock(Block, Plan));
  for (const Field &C : F.list("memory"))
    Plan.Memory.push_back(parseContents(C, Plan));
  if (Version < 6)
    return Plan;
  for (const Field &Table : F.list("tables"))
    Plan.Tables.push_back(parseTable(Table, Plan));
  if (Plan.Question.Looks == Oracle::Untouched && F.has("larger"))
    Plan.Larger = {parseTriple(F["larger"]["grid"]),
                   parseTriple(F["larger"]["block"])};
  return Plan;
}

static HostOracle parseHostOracle(const Field &F) {
  HostOracle O;
  O.Looks = static_cast<HostOracle::Kind>(
      F["kind"].oneOf({"unordered", "lost-output", "freed", "fails",
                       "wrong-size", "fresh", "skips", "layout", "overflow"}));
  O.Unit = F.sizeOrZero("unit");
  O.ElementSize = F.sizeOrZero("elementSize");
  O.Elements = F.sizeOrZero("elements");
  O.Overlaps = F.flag("overlaps");
  if (O.Looks == HostOracle::Skips)
    O.Width = F["width"].size(1);
  if (O.Looks == HostOracle::Overflow)
    O.Operation = parseOperation(F["operation"]);
  return O;
}

/// Only numbers go to the program, and only known names to the linker.
static Program parseProgram(const Field &F, int64_t Version) {
  const auto Spell = [](const Field &Number) {
    const Int Value = Number.integer();
    return Value < 0 ? std::to_string(static_cast<int64_t>(Value))
                     : std::to_string(static_cast<uint64_t>(Value));
  };
  Program Whole;
  for (const Field &Each : F["units"].elements()) {
    Program::Part &Part = Whole.Units.emplace_back();
    parseUnit(Each, Part);
    Part.Written = static_cast<Program::Language>(
        Each["language"].oneOf({"cuda", "c++", "c"}));
  }
  if (Whole.Units.empty())
    F["units"].fail("must not be empty");
  Whole.IsRelocatable = F.flag("relocatable");
  Whole.HasStreamPerThread = F.flag("streamPerThread");
  Whole.Target = F.has("target") ? F["target"].text() : "";
  for (const Field &Library : F.list("libraries")) {
    Library.oneOf({"cublas", "cublasLt", "cuda", "cudnn", "cufft", "curand",
                   "cusolver", "cusparse", "gomp", "nvrtc"});
    Whole.Libraries.push_back(Library.text());
  }
  for (const Field &Number : F.list("arguments"))
    Whole.Arguments.push_back(Spell(Number));
  for (const Field &Number : F.list("input"))
    Whole.Input.push_back(Spell(Number));
  for (const Field &Variable : F.list("environment"))
    Whole.Environment.emplace_back(Variable["name"].text(),
                                   Spell(Variable["value"]));
  if (F.has("oracle") == F.has("hostOracle"))
    F.fail(R"(must have exactly one of "oracle" and "hostOracle")");
  if (F.has("hostOracle")) {
    Whole.OnHost = parseHostOracle(F["hostOracle"]);
    return Whole;
  }
  // The rest hold for the witness's own launch alone.
  F["oracle"]["kind"].oneOf({"overrun", "revisit", "collision", "wrap", "angle",
                             "race", "outside", "overflow", "diverges",
                             "misaligned", "unwritten", "in-flight",
                             "unmasked"});
  if (F.has("buffer")) {
    Whole.Named.Name = F["buffer"]["name"].text();
    Whole.Named.ElementSize = F["buffer"]["elementSize"].size(1);
  }
  Replay OneBuffer;
  OneBuffer.Buffers = {Whole.Named};
  Whole.InKernel = parseOracle(F["oracle"], OneBuffer, Version);
  return Whole;
}

static Finding parseFinding(const Field &F, int64_t Version) {
  Finding Parsed;
  Parsed.Check = F["check"].text();
  Parsed.File = F["file"].text();
  Parsed.Line = F["line"].size();
  Parsed.Column = F["column"].size();
  Parsed.Message = F["message"].text();
  Parsed.InHostCode = F.flag("host");
  if (Parsed.InHostCode + F.has("obstacle") + F.has("replay") != 1)
    F.fail(R"(must have exactly one of "host", "obstacle" and "replay")");
  if (F.has("obstacle"))
    Parsed.Obstacle = F["obstacle"].text();
  if (F.has("replay"))
    Parsed.Plan = parseReplay(F["replay"], Version);
  if (Version >= 6 && F.has("program")) {
    if (F["program"].has("obstacle"))
      Parsed.WholeObstacle = F["program"]["obstacle"].text();
    else
      Parsed.Whole = parseProgram(F["program"], Version);
  }
  return Parsed;
}

std::vector<Finding> parseManifest(const std::string &Text) {
  const Json Document = Json::parse(Text);
  const Field Root(Document, "");
  if (Root["format"].text() != "cuda-tidy-bundle")
    Root["format"].fail("is '" + Root["format"].text() +
                        "', not 'cuda-tidy-bundle'");
  const int64_t Version = Root["version"].size(1);
  if (Version > NewestVersion)
    throw Error("the bundle has version " + std::to_string(Version) +
                " and this program reads up to version " +
                std::to_string(NewestVersion) +
                "; use a newer cuda-runtime-check");
  std::vector<Finding> Findings;
  for (const Field &F : Root["findings"].elements())
    Findings.push_back(parseFinding(F, Version));
  return Findings;
}

/// An include folder may be absent, because archives drop empty ones.
static void checkFiles(const fs::path &Root, const Unit &Checked) {
  std::vector<std::string> Paths = Checked.Includes;
  Paths.push_back(Checked.Source);
  for (const std::string &Path : Paths)
    if (!staysInside(
            fs::weakly_canonical(Root / Path).lexically_relative(Root)))
      throw Error("'" + Path + "' is a link that leaves the bundle");
  if (!fs::is_regular_file(Root / Checked.Source))
    throw Error("the source '" + Checked.Source + "' is not in the bundle");
}

Bundle loadBundle(const std::string &Directory) {
  const std::string Manifest = fs::path(Directory) / "manifest.json";
  const std::string Text = readFile(Manifest);
  try {
    Bundle Loaded = {fs::canonical(Directory), parseManifest(Text)};
    for (const Finding &F : Loaded.Findings)
      if (F.Plan) {
        checkFiles(Loaded.Directory, *F.Plan);
        for (const Unit &Other : F.Plan->Linked)
          checkFiles(Loaded.Directory, Other);
      }
    for (const Finding &F : Loaded.Findings)
      if (F.Whole)
        for (const Unit &Part : F.Whole->Units)
          checkFiles(Loaded.Directory, Part);
    return Loaded;
  } catch (const std::runtime_error &E) {
    throw Error(Manifest + ": " + E.what());
  }
}

} // namespace cudatidy::runtime
