// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads and validates manifest.json.

#include "Support/Json.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Bundle.h"
#include "cuda-runtime-check/Error.h"
#include <charconv>
#include <filesystem>

namespace cudatidy::runtime {

namespace fs = std::filesystem;

constexpr int64_t NewestVersion = 5;
/// Keeps sums of sizes and offsets clear of overflow.
constexpr int64_t MaxSize = INT64_MAX / 2;

namespace {
/// A value in the manifest, which knows its own name for error messages.
class Field {
public:
  Field(const Json &Value, std::string Name)
      : Value(&Value), Name(std::move(Name)) {}

  [[noreturn]] void fail(const std::string &Why) const {
    throw Error((Name.empty() ? "the manifest" : Name) + " " + Why);
  }

  bool has(const char *Key) const {
    return as(Json::Object, "an object").find(Key);
  }

  Field operator[](const char *Key) const {
    if (!has(Key))
      fail(format("lacks \"%s\"", Key));
    return {*Value->find(Key), Name.empty() ? Key : Name + "." + Key};
  }

  std::vector<Field> elements() const {
    std::vector<Field> Elements;
    for (const Json &Element : as(Json::Array, "an array").elements())
      Elements.emplace_back(Element, Name + format("[%zu]", Elements.size()));
    return Elements;
  }

  std::string text() const { return as(Json::String, "a string").text(); }

  template <typename T> T number(const char *Wanted) const {
    const std::string &Digits = as(Json::Number, Wanted).text();
    const char *End = Digits.data() + Digits.size();
    T Parsed = 0;
    const std::from_chars_result Result =
        std::from_chars(Digits.data(), End, Parsed);
    if (Result.ec != std::errc() || Result.ptr != End)
      fail(format("must be %s, not %s", Wanted, Digits.c_str()));
    return Parsed;
  }

  Int integer(Int Least = INT64_MIN, Int Most = UINT64_MAX) const {
    const char *Wanted = "a 64-bit integer";
    const Int Parsed = Value->text()[0] == '-' ? Int(number<int64_t>(Wanted))
                                               : Int(number<uint64_t>(Wanted));
    if (Parsed < Least || Parsed > Most)
      fail("is out of range: " + Value->text());
    return Parsed;
  }

  int64_t size(int64_t Least = 0) const {
    return static_cast<int64_t>(integer(Least, MaxSize));
  }

  /// \name Members that may be left out.
  /// @{
  bool flag(const char *Key) const {
    return has(Key) &&
           (*this)[Key].as(Json::Boolean, "true or false").text() == "true";
  }
  int64_t sizeOrZero(const char *Key, int64_t Least = 0) const {
    return has(Key) ? (*this)[Key].size(Least) : 0;
  }
  std::vector<Field> list(const char *Key) const {
    return has(Key) ? (*this)[Key].elements() : std::vector<Field>();
  }
  /// @}

  /// The position of this string among \p Choices.
  size_t oneOf(std::initializer_list<std::string_view> Choices) const {
    std::string All;
    for (const std::string_view &Choice : Choices) {
      if (Choice == text())
        return &Choice - Choices.begin();
      All.append(All.empty() ? "" : ", ").append(Choice);
    }
    fail("is '" + text() + "', not one of " + All);
  }

private:
  const Json &as(Json::Kind Kind, const char *Wanted) const {
    if (Value->kind() != Kind)
      fail(format("must be %s", Wanted));
    return *Value;
  }

  const Json *Value;
  std::string Name;
};
} // namespace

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
    F["operation"].oneOf({"*", "+", "<<", "cast"});
    O.Operation = F["operation"].text();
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
  return Plan;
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
    return Loaded;
  } catch (const std::runtime_error &E) {
    throw Error(Manifest + ": " + E.what());
  }
}

} // namespace cudatidy::runtime
