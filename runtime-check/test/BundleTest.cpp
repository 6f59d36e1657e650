// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reading a bundle, compiling its source and finding its kernel.

#include "Bundle/Compile.h"
#include "Bundle/KernelName.h"
#include "ErrorOf.h"
#include "Support/Text.h"
#include <filesystem>
#include <gtest/gtest.h>
#include <set>

namespace cudatidy::runtime {
namespace {

namespace fs = std::filesystem;

constexpr const char *Manifest = R"({"format":"cuda-tidy-bundle","version":1,
"findings":[{"check":"c","file":"a.cu","line":12,"column":5,"message":"m",
"replay":{"source":"1/a.cu","includes":["1/inc"],"defines":["A=1"],
"standard":"gnu++20","kernel":"k","grid":[3,2,1],"block":[4,3,1],
"buffers":[{"name":"sum","bytes":220,"inferred":true,"elementSize":4,"start":8}],
"arguments":[{"parameter":0,"offset":4,"bytes":"0bFF"},
{"parameter":1,"offset":0,"buffer":0,"at":8}],
"oracle":{"kind":"gap","value":18446744073709551615}}}]})";

constexpr const char *Manifest2 = R"({"format":"cuda-tidy-bundle","version":2,
"findings":[{"check":"c","file":"a.cu","line":12,"column":5,"message":"m",
"replay":{"source":"a.cu","kernel":"k","grid":[3,2,1],"block":[4,3,1],
"blocks":[[2,1,0]],"optIn":65536,"buffers":[{"name":"a","bytes":20,"elementSize":4}],
"memory":[{"buffer":0,"offset":16,"bytes":"1f000000"}],
"oracle":{"kind":"wrap"}}}]})";

/// The replay of Manifest2 once \p From is replaced with \p To.
Replay planWith(const std::string &From, const std::string &To) {
  std::string Text = Manifest2;
  Text.replace(Text.find(From), From.size(), To);
  return parseManifest(Text).at(0).Plan.value_or(Replay());
}

/// Why the manifest is rejected once \p From is replaced with \p To.
std::string rejection(const std::string &From, const std::string &To,
                      std::string Text = Manifest) {
  Text.replace(Text.find(From), From.size(), To);
  return errorOf([&] { parseManifest(Text); });
}

TEST(ManifestTest, ReadsAReplay) {
  const Finding F = parseManifest(Manifest).at(0);
  EXPECT_EQ(F.Line, 12U);
  const Replay Plan = F.Plan.value_or(Replay());
  EXPECT_EQ(Plan.Standard, "c++20");
  EXPECT_EQ(Plan.Grid, (Triple{3, 2, 1}));
  EXPECT_TRUE(Plan.Buffers.at(0).Inferred);
  EXPECT_EQ(Plan.Buffers.at(0).Start, 8);
  EXPECT_EQ(Plan.Arguments.at(0).Bytes, "\x0b\xff");
  EXPECT_EQ(Plan.Arguments.at(1).PointsInto, 0U);
  EXPECT_EQ(Plan.Question.Looks, Oracle::Gap);
  EXPECT_TRUE(Plan.Question.Value == UINT64_MAX);
}

TEST(ManifestTest, RejectsOtherFormatsAndNewerVersions) {
  EXPECT_EQ(rejection("cuda-tidy-bundle", "x"),
            "format is 'x', not 'cuda-tidy-bundle'");
  EXPECT_EQ(
      rejection(":1,", ":7,"),
      "the bundle has version 7 and this program reads up to version 6; use a "
      "newer cuda-runtime-check");
}

TEST(ManifestTest, NamesTheFaultyField) {
  const std::string In = "findings[0].replay";
  EXPECT_EQ(rejection("kernel", "colonel"), In + " lacks \"kernel\"");
  EXPECT_EQ(rejection("[3,2,1]", "[3,2]"),
            In + ".grid must hold three extents");
  EXPECT_EQ(rejection("220", "-1"),
            In + ".buffers[0].bytes is out of range: -1");
  EXPECT_EQ(rejection("220", "2.5"),
            In + ".buffers[0].bytes must be a 64-bit integer, not 2.5");
  EXPECT_EQ(rejection("0bFF", "0bF"),
            In + ".arguments[0].bytes must be pairs of hexadecimal digits");
  EXPECT_EQ(rejection("0,\"at", "1,\"at"),
            In + ".arguments[1].buffer is 1, but the replay has 1 buffer");
  EXPECT_EQ(rejection("gnu++20", "c++17;"),
            In + ".standard must be like c++17, not 'c++17;'");
  EXPECT_EQ(
      rejection("\"m\",", R"("m","host":true,)"),
      R"(findings[0] must have exactly one of "host", "obstacle" and "replay")");
}

TEST(ManifestTest, RejectsAManifestCutAnywhere) {
  for (const std::string Whole : {Manifest, Manifest2})
    for (size_t Size = 0; Size < Whole.size(); ++Size) {
      const std::string Why =
          errorOf([&] { parseManifest(Whole.substr(0, Size)); });
      EXPECT_EQ(Why.find("invalid JSON on line "), 0U) << Size << ": " << Why;
    }
}

TEST(ManifestTest, RejectsWrongTypes) {
  EXPECT_EQ(rejection(Manifest, "[]"), "the manifest must be an object");
  for (const char *Line : {"\"12\"", "null", "true", "[12]", "{}"})
    EXPECT_EQ(rejection("12", Line),
              "findings[0].line must be a 64-bit integer");
  const std::string In = "findings[0].replay";
  EXPECT_EQ(rejection("\"k\"", "1"), In + ".kernel must be a string");
  EXPECT_EQ(rejection("[3,2,1]", "{}"), In + ".grid must be an array");
  EXPECT_EQ(rejection("true", "1"),
            In + ".buffers[0].inferred must be true or false");
}

TEST(ManifestTest, IntegersStayExact) {
  const auto ValueOf = [](const std::string &Digits) {
    return planWith(R"("wrap")", R"("gap","value":)" + Digits).Question.Value;
  };
  EXPECT_TRUE(ValueOf("9007199254740993") == (Int(1) << 53) + 1);
  EXPECT_TRUE(ValueOf("18446744073709551614") == UINT64_MAX - 1);
  EXPECT_TRUE(ValueOf("-9223372036854775807") == INT64_MIN + 1);
  EXPECT_TRUE(ValueOf("-9223372036854775808") == INT64_MIN);
}

TEST(ManifestTest, RejectsNumbersThatDoNotFit) {
  for (const std::string Number :
       {"18446744073709551616", "-9223372036854775809", "1e30", "1.0"})
    EXPECT_EQ(rejection("18446744073709551615", Number),
              "findings[0].replay.oracle.value must be a 64-bit integer, not " +
                  Number);
  for (const std::string Number : {"-1", "18446744073709551615"})
    EXPECT_EQ(rejection("12", Number),
              "findings[0].line is out of range: " + Number);
  EXPECT_EQ(rejection("12", "-1e999"),
            "invalid JSON on line 2: a number is too large");
}

TEST(ManifestTest, ARevisitWithoutAxesComparesAllThreads) {
  using Axes = std::array<bool, 3>;
  const Oracle All = planWith(R"("wrap")", R"("revisit","buffer":0)").Question;
  EXPECT_EQ(All.ThreadAxes, (Axes{true, true, true}));
  EXPECT_EQ(All.BlockAxes, (Axes{true, true, true}));
  const Oracle One =
      planWith(R"("wrap")", R"("revisit","buffer":0,"axes":["blockIdx.y"])")
          .Question;
  EXPECT_EQ(One.ThreadAxes, Axes());
  EXPECT_EQ(One.BlockAxes, (Axes{false, true, false}));
}

TEST(ManifestTest, ReadsTheFieldsOfVersion2) {
  const Replay Plan = planWith("", "");
  EXPECT_EQ(Plan.Blocks.at(0), (Triple{2, 1, 0}));
  EXPECT_EQ(Plan.OptIn, 65536);
  EXPECT_EQ(Plan.Memory.at(0).Offset, 16);
  EXPECT_EQ(Plan.Memory.at(0).Bytes, std::string("\x1f\0\0\0", 4));

  const auto Ask = [](const char *Kind) {
    return planWith(R"("wrap")", Kind).Question;
  };
  EXPECT_TRUE(Ask(R"("race","readWrite":true)").ReadWrite);
  EXPECT_FALSE(Ask(R"("outside")").StrayOffset);
  EXPECT_EQ(Ask(R"("outside","offset":-4)").StrayOffset, -4);
  EXPECT_EQ(Ask(R"("overflow","operation":"<<")").Operation, "<<");
  EXPECT_EQ(Ask(R"("diverges","site":3)").Mask, UINT32_MAX);
  EXPECT_EQ(Ask(R"("diverges","site":3,"mask":255)").Mask, 255U);
}

TEST(ManifestTest, Version1KnowsNoneOfThem) {
  const Replay Plan = planWith(":2,", ":1,");
  EXPECT_TRUE(Plan.Blocks.empty() && Plan.Memory.empty() && !Plan.OptIn);
  EXPECT_EQ(rejection("gap", "race"),
            "findings[0].replay.oracle.kind is 'race', which needs version 2");
}

TEST(ManifestTest, NamesTheFaultyFieldOfVersion2) {
  const std::string In = "findings[0].replay";
  EXPECT_EQ(rejection("[2,1,0]", "[2,2,0]", Manifest2),
            In + ".blocks[0] lies outside the grid");
  EXPECT_EQ(rejection("16", "17", Manifest2),
            In + ".memory[0] does not fit into the 20 bytes of 'a'");
  EXPECT_EQ(rejection("65536", "-1", Manifest2),
            In + ".optIn is out of range: -1");
  EXPECT_EQ(rejection("wrap", R"(overflow","operation":"-)", Manifest2),
            In + ".oracle.operation is '-', not one of *, +, <<, cast");
  EXPECT_EQ(rejection("wrap", "diverges", Manifest2),
            In + ".oracle lacks \"site\"");
}

// The fixtures stand for bundles that users have stored. If one fails to open,
// mend the reader and leave the fixture as it is.
TEST(FixtureTest, BothVersionsOpenAndTheNewProbesCompile) {
  EXPECT_EQ(loadBundle(FIXTURES "/bundle").Findings.size(), 20U);
  const Bundle Second = loadBundle(FIXTURES "/bundle-2");
  EXPECT_EQ(Second.Findings.size(), 36U);
  Replay Plan = Second.Findings.at(0).Plan.value_or(Replay());
  Plan.Standard = "c++11";
  EXPECT_EQ(errorOf([&] { compile(Second.Directory, Plan, "sm_75"); }),
            "no error");
}

/// The names of the kernels and device functions in \p Cubin.
std::vector<std::string> functionsIn(const std::string &Cubin) {
  const std::string Section = std::string(1, '\0') + ".text.";
  std::set<std::string> Names;
  for (size_t At = 0; (At = Cubin.find(Section, At)) != std::string::npos;)
    Names.insert(Cubin.c_str() + (At += Section.size()));
  return {Names.begin(), Names.end()};
}

/// Builds each replay of the bundle in \p Folder, and looks for its kernel.
void expectToLink(const std::string &Folder, size_t Count,
                  const std::string &Card = "sm_75") {
  const Bundle Input = loadBundle(Folder);
  EXPECT_EQ(Input.Findings.size(), Count);
  for (const Finding &F : Input.Findings) {
    if (!F.Plan)
      continue;
    const Replay &Plan = *F.Plan;
    const auto Build = [&] {
      const std::string Cubin =
          compile(Input.Directory, Plan, targetFor(Plan, Card));
      findKernel(Plan.Kernel, functionsIn(Cubin));
      EXPECT_NE(Cubin.find("CudaTidyControl"), std::string::npos);
    };
    EXPECT_EQ(errorOf(Build), "no error") << F.File;
  }
}

TEST(FixtureTest, Version3OpensAndItsUnitsLink) {
  expectToLink(FIXTURES "/bundle-3", 4);
}

TEST(FixtureTest, Version4OpensAndCompiles) {
  expectToLink(FIXTURES "/bundle-4", 6);
}

TEST(FixtureTest, Version5OpensAndCompiles) {
  expectToLink(FIXTURES "/bundle-5", 3, "sm_90");
}

TEST(TargetTest, KeepsItsSuffixOnACardThatHasIt) {
  Replay Plan;
  Plan.Target = "sm_90a";
  EXPECT_EQ(targetFor(Plan, "sm_90"), "sm_90a");
  EXPECT_EQ(targetFor(Plan, "sm_100"), "sm_100");
  Plan.Target = "sm_100f";
  EXPECT_EQ(targetFor(Plan, "sm_103"), "sm_103f");
  EXPECT_EQ(targetFor(Plan, "sm_120"), "sm_120");
}

TEST(ManifestTest, OnlyVersion3HasLinkedUnits) {
  std::string Text = Manifest2;
  Text.insert(Text.find("\"kernel\""),
              R"("linked":[{"source":"b.cu","defines":["B"]}],)");
  EXPECT_TRUE(parseManifest(Text).at(0).Plan.value_or(Replay()).Linked.empty());
  Text.replace(Text.find(":2,"), 3, ":3,");
  const Unit Other =
      parseManifest(Text).at(0).Plan.value_or(Replay()).Linked.at(0);
  EXPECT_EQ(Other.Defines, std::vector<std::string>{"B"});
  EXPECT_EQ(Other.Standard, "c++17");
  EXPECT_EQ(rejection("b.cu", "../b.cu", Text),
            "findings[0].replay.linked[0].source must be a path inside the "
            "bundle, not '../b.cu'");
}

TEST(ManifestTest, RejectsPathsThatLeaveTheBundle) {
  for (const std::string Path : {"/a.cu", "../a.cu", "1/../../a.cu", ""})
    EXPECT_EQ(
        rejection("1/a.cu", Path),
        "findings[0].replay.source must be a path inside the bundle, not '" +
            Path + "'");
}

class BundleTest : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_TRUE(mkdtemp(Root.data()));
    fs::create_directory(Root + "/1");
    writeFile(Root + "/manifest.json", Manifest);
  }
  void TearDown() override { fs::remove_all(Root); }

  std::string Root = testing::TempDir() + "bundle-XXXXXX";
};

TEST_F(BundleTest, NeedsItsSourcesInsideIt) {
  const auto Load = [&] { loadBundle(Root); };
  EXPECT_EQ(errorOf(Load),
            Root + "/manifest.json: the source '1/a.cu' is not in the bundle");
  writeFile(Root + "/1/a.cu", "");
  EXPECT_EQ(errorOf(Load), "no error");
  fs::create_directory_symlink("../..", Root + "/1/inc");
  EXPECT_EQ(errorOf(Load),
            Root + "/manifest.json: '1/inc' is a link that leaves the bundle");
}

TEST_F(BundleTest, CompilesNamesThatAShellWouldMangle) {
  Replay Plan;
  Plan.Source = "1/$(false) a,b.cu";
  Plan.Includes = {"1/`false` $HOME"};
  Plan.Defines = {"TEXT=\"$(false), x\"", "T", "NDEBUG"};
  Plan.Standard = "c++11";
  fs::create_directory(Root + "/" + Plan.Includes[0]);
  writeFile(Root + "/" + Plan.Includes[0] + "/b.h",
            "static_assert(sizeof TEXT == 12 && T, \"\");\n");
  writeFile(Root + "/" + Plan.Source, R"(#include <b.h>
    enum Side { Left };
    __global__ void probed(const volatile short *P, double *Q) {
      assert(undeclared);
      *::cuda_tidy::writes(Q) = ::cuda_tidy::angle(1.0) + ::cuda_tidy::value(Left) +
                                ::cuda_tidy::value(*::cuda_tidy::reads(P));
    })");
  EXPECT_NE(compile(Root, Plan, "sm_75").find("_Z6probedPVKsPd"),
            std::string::npos);
}

TEST_F(BundleTest, QuotesTheFirstErrorOfNvcc) {
  writeFile(Root + "/1/a.cu", "#include \"absent.h\"\n");
  const Replay Plan = parseManifest(Manifest).at(0).Plan.value_or(Replay());
  EXPECT_EQ(errorOf([&] { compile(Root, Plan, "sm_75"); }),
            "nvcc exited with status 1: source/a.cu:1:10: fatal error: "
            "absent.h: No such file or directory");
}

TEST(KernelNameTest, MatchesClangsNamesWithNvccs) {
  const std::vector<std::string> Symbols = {
      "_Z5storePf",
      "_Z5storePi",
      "_ZN42_GLOBAL__N__d60a37b9_10_kernels_cu_farLoad4fillIfEEv6MatrixT_",
      "_Z5applyIZ4mainEUliE_EvPiT_",
      "f",
      "_ZN13_INTERNAL_abc1gEv"};
  EXPECT_EQ(findKernel("_ZL5storePi", Symbols), 1U);
  EXPECT_EQ(findKernel("_Z20__device_stub__storePi", Symbols), 1U);
  EXPECT_EQ(findKernel("_ZN12_GLOBAL__N_14fillIfEEv6MatrixT_", Symbols), 2U);
  EXPECT_EQ(findKernel("_Z5applyIZ4mainE3$_0EvPiT_", Symbols), 3U);
  EXPECT_EQ(findKernel("f", Symbols), 4U);
  EXPECT_EQ(findKernel("_ZL1gv", Symbols), 5U);
  EXPECT_EQ(errorOf([&] { findKernel("_Z5storePd", Symbols); }),
            "the compiled source has no kernel 'store(double*)'");
}

TEST(KernelNameTest, TakesTheStaticKernelOfItsOwnUnit) {
  const std::vector<std::string> Symbols = {
      "__nv_static_24__a5b1dedb_9_unit_1_cu_Ta__Z1kPi",
      "__nv_static_26__0c28d9dc_7_unit_cu__Z1gPi__Z1kPi"};
  EXPECT_EQ(findKernel("_ZL1kPi", Symbols), 1U);
}

TEST(KernelNameTest, DoesNotGuessBetweenLambdas) {
  EXPECT_EQ(errorOf([] {
              findKernel("_Z1kIZ4mainE3$_0EvT_",
                         {"_Z1kIZ4mainEUliE_EvT_", "_Z1kIZ4mainEUliE0_EvT_"});
            }),
            "several compiled kernels could be 'void k<main::$_0>(main::$_0)'");
}

} // namespace
} // namespace cudatidy::runtime
