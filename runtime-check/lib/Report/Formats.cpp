// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Report/Formats.h"
#include "Support/Text.h"

namespace cudatidy::runtime {

std::string describe(const Machine &Host) {
  return Host.Gpu + " (" + Host.Architecture + "), driver " + Host.Driver +
         ", toolkit " + Host.Toolkit;
}

static std::vector<std::pair<const char *, std::string>>
propertiesOf(const Machine &Host) {
  return {{"gpu", Host.Gpu},
          {"architecture", Host.Architecture},
          {"driver", Host.Driver},
          {"toolkit", Host.Toolkit}};
}

std::string toJson(const Machine &Host, const std::string &Key, Json Results) {
  Json Root(Json::Object);
  Root.set("format", "cuda-runtime-check")
      .set("version", Json(Json::Number, "1"));
  for (const auto &[Name, Value] : propertiesOf(Host))
    Root.set(Name, Value);
  return Root.set(Key, std::move(Results)).print() + "\n";
}

/// XML cannot hold most control characters at all, so they are spelled out.
static std::string escapeXml(std::string_view Text) {
  std::string Escaped;
  for (const char Byte : printable(Text)) {
    switch (Byte) {
    case '&':
      Escaped += "&amp;";
      break;
    case '<':
      Escaped += "&lt;";
      break;
    case '>':
      Escaped += "&gt;";
      break;
    case '"':
      Escaped += "&quot;";
      break;
    default:
      Escaped += Byte;
    }
  }
  return Escaped;
}

static std::string toXml(const TestCase &Case) {
  constexpr const char *Tags[] = {"", "failure", "error", "skipped"};
  const std::string Message = escapeXml(Case.Message);
  const std::string Body =
      Case.State == TestCase::Passed
          ? "<system-out>" + Message + "</system-out>"
          : format("<%s message=\"%s\"/>", Tags[Case.State], Message.c_str());
  return format("    <testcase classname=\"%s\" name=\"%s\">\n      %s\n    "
                "</testcase>\n",
                escapeXml(Case.Class).c_str(), escapeXml(Case.Name).c_str(),
                Body.c_str());
}

std::string toJUnit(const Machine &Host, const std::string &Suite,
                    const std::vector<TestCase> &Cases) {
  size_t Counts[TestCase::Skipped + 1] = {};
  for (const TestCase &Case : Cases)
    ++Counts[Case.State];
  std::string Xml =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
  Xml +=
      format("  <testsuite name=\"%s\" tests=\"%zu\" failures=\"%zu\" "
             "errors=\"%zu\" skipped=\"%zu\">\n",
             escapeXml(Suite).c_str(), Cases.size(), Counts[TestCase::Failed],
             Counts[TestCase::Broken], Counts[TestCase::Skipped]);
  Xml += "    <properties>\n";
  for (const auto &[Name, Value] : propertiesOf(Host))
    Xml += format("      <property name=\"%s\" value=\"%s\"/>\n", Name,
                  escapeXml(Value).c_str());
  Xml += "    </properties>\n";
  for (const TestCase &Case : Cases)
    Xml += toXml(Case);
  return Xml + "  </testsuite>\n</testsuites>\n";
}

} // namespace cudatidy::runtime
