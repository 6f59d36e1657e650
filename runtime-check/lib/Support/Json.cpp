// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Support/Json.h"
#include "Support/Text.h"
#include "cuda-runtime-check/Error.h"
#include <algorithm>
#include <charconv>

namespace cudatidy::runtime {

namespace {
class Parser {
public:
  explicit Parser(std::string_view Source) : Source(Source) {}

  Json document() {
    Json Value = value(0);
    skipSpace();
    if (Next != Source.size())
      fail("text follows the value");
    return Value;
  }

private:
  static constexpr unsigned MaxDepth = 64;

  [[noreturn]] void fail(const std::string &Why) const {
    const auto Line =
        1 + std::count(Source.begin(), Source.begin() + Next, '\n');
    throw Error("invalid JSON on line " + std::to_string(Line) + ": " + Why);
  }

  bool take(std::string_view Text) {
    const bool Found = Source.substr(Next, Text.size()) == Text;
    Next += Found ? Text.size() : 0;
    return Found;
  }

  bool skipAll(std::string_view Characters) {
    const size_t Start = Next;
    Next = std::min(Source.find_first_not_of(Characters, Next), Source.size());
    return Next != Start;
  }

  void skipSpace() { skipAll(" \t\r\n"); }

  bool takeToken(std::string_view Token) {
    skipSpace();
    return take(Token);
  }

  void expect(const std::string &Token) {
    if (!takeToken(Token))
      fail("expected '" + Token + "'");
  }

  Json value(unsigned Depth) {
    if (Depth > MaxDepth)
      fail("values are nested too deeply");
    if (takeToken("{"))
      return object(Depth);
    if (take("["))
      return array(Depth);
    if (take("\""))
      return Json(Json::String, string());
    for (const char *Word : {"true", "false"})
      if (take(Word))
        return Json(Json::Boolean, Word);
    return take("null") ? Json() : number();
  }

  Json object(unsigned Depth) {
    Json Members(Json::Object);
    if (takeToken("}"))
      return Members;
    do {
      expect("\"");
      std::string Key = string();
      expect(":");
      Members.set(std::move(Key), value(Depth + 1));
    } while (takeToken(","));
    expect("}");
    return Members;
  }

  Json array(unsigned Depth) {
    Json Elements(Json::Array);
    if (takeToken("]"))
      return Elements;
    do
      Elements.append(value(Depth + 1));
    while (takeToken(","));
    expect("]");
    return Elements;
  }

  Json number() {
    constexpr std::string_view Digits = "0123456789";
    const size_t Start = Next;
    take("-");
    bool Valid = take("0") || skipAll(Digits);
    if (Valid && take("."))
      Valid = skipAll(Digits);
    if (Valid && (take("e") || take("E"))) {
      if (!take("+"))
        take("-");
      Valid = skipAll(Digits);
    }
    if (!Valid)
      fail("expected a value");
    return Json(Json::Number, std::string(Source.substr(Start, Next - Start)));
  }

  std::string string() {
    std::string Text;
    while (!take("\"")) {
      if (Next == Source.size() ||
          static_cast<unsigned char>(Source[Next]) < 0x20)
        fail("a string is not closed");
      if (take("\\u"))
        appendUtf8(Text, codePoint());
      else
        Text += take("\\") ? escaped() : Source[Next++];
    }
    return Text;
  }

  char escaped() {
    constexpr std::string_view Names = "\"\\/bfnrt",
                               Meanings = "\"\\/\b\f\n\r\t";
    for (size_t I = 0; I < Names.size(); ++I)
      if (take(Names.substr(I, 1)))
        return Meanings[I];
    fail("unknown escape in a string");
  }

  uint32_t codeUnit() {
    const char *First = Source.data() + Next;
    uint32_t Unit = 0;
    if (Source.size() - Next < 4 ||
        std::from_chars(First, First + 4, Unit, 16).ptr != First + 4)
      fail("expected four hexadecimal digits");
    Next += 4;
    return Unit;
  }

  uint32_t codePoint() {
    const uint32_t High = codeUnit();
    if (High < 0xD800 || High > 0xDFFF)
      return High;
    const uint32_t Low = take("\\u") ? codeUnit() : 0;
    if (High > 0xDBFF || Low < 0xDC00 || Low > 0xDFFF)
      fail("a surrogate is not paired");
    return 0x10000 + ((High - 0xD800) << 10) + (Low - 0xDC00);
  }

  static void appendUtf8(std::string &Text, uint32_t Code) {
    constexpr uint32_t Leads[] = {0, 0xC0, 0xE0, 0xF0};
    int Trailing = (Code >= 0x80) + (Code >= 0x800) + (Code >= 0x10000);
    Text += static_cast<char>(Leads[Trailing] | Code >> (6 * Trailing));
    while (Trailing--)
      Text += static_cast<char>(0x80 | (Code >> (6 * Trailing) & 0x3F));
  }

  std::string_view Source;
  size_t Next = 0;
};
} // namespace

Json Json::parse(std::string_view Source) { return Parser(Source).document(); }

const Json *Json::find(std::string_view Key) const {
  const auto Found = std::find(Keys.begin(), Keys.end(), Key);
  return Found == Keys.end() ? nullptr : &Elements[Found - Keys.begin()];
}

Json &Json::append(Json Element) {
  Elements.push_back(std::move(Element));
  return *this;
}

Json &Json::set(std::string Key, Json Value) {
  Keys.push_back(std::move(Key));
  return append(std::move(Value));
}

Json &Json::set(std::string Key, std::string Value) {
  return set(std::move(Key), Json(String, std::move(Value)));
}

static std::string quote(std::string_view Text) {
  std::string Quoted = "\"";
  for (const char Byte : toValidUtf8(Text)) {
    if (Byte == '"' || Byte == '\\')
      Quoted += '\\';
    if (static_cast<unsigned char>(Byte) < 0x20)
      Quoted += format("\\u%04x", Byte);
    else
      Quoted += Byte;
  }
  return Quoted + '"';
}

std::string Json::print(unsigned Indent) const {
  if (Type == Null)
    return "null";
  if (Type == String)
    return quote(Text);
  if (Type != Array && Type != Object)
    return Text;
  std::string Printed = Type == Array ? "[" : "{";
  for (size_t I = 0; I < Elements.size(); ++I) {
    Printed.append(I ? ",\n" : "\n").append(Indent + 2, ' ');
    if (Type == Object)
      Printed += quote(Keys[I]) + ": ";
    Printed += Elements[I].print(Indent + 2);
  }
  if (!Elements.empty())
    Printed.append("\n").append(Indent, ' ');
  return Printed + (Type == Array ? ']' : '}');
}

} // namespace cudatidy::runtime
