// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "PtxParser.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace cudatidy::ptx {

bool Instruction::has(StringRef Word) const {
  // `shared::cta` is a kind of `shared`.
  return llvm::any_of(
      Words, [&](StringRef Its) { return Its.split("::").first == Word; });
}

bool Instruction::is(StringRef Prefix) const {
  StringRef Rest = Name;
  return Rest.consume_front(Prefix) && (Rest.empty() || Rest.front() == '.');
}

namespace {
class Parser {
public:
  explicit Parser(StringRef Text) : Rest(Text) {}

  std::vector<Instruction> instructions();

private:
  void skipBlanks();
  bool accept(StringRef Token) {
    skipBlanks();
    return Rest.consume_front(Token);
  }
  StringRef word();
  std::optional<Operand> simpleOperand();
  bool operands(StringRef Separator, std::vector<Operand> &All);
  std::optional<Operand> operand();

  StringRef Rest;
};
} // namespace

void Parser::skipBlanks() {
  for (Rest = Rest.ltrim(); Rest.starts_with("//") || Rest.starts_with("/*");
       Rest = Rest.ltrim())
    Rest = Rest.split(Rest[1] == '/' ? "\n" : "*/").second;
}

StringRef Parser::word() {
  skipBlanks();
  const StringRef Start = Rest;
  // `${:uid}` makes a label unique.
  while (Rest.consume_front("::") || Rest.consume_front("${:uid}") ||
         (!Rest.empty() &&
          (llvm::isAlnum(Rest[0]) || StringRef("_.%$").contains(Rest[0])) &&
          Rest.consume_front(Rest.take_front())))
    ;
  return Start.drop_back(Rest.size());
}

std::optional<Operand> Parser::simpleOperand() {
  Operand Result{.IsNegated = accept("!")};
  const bool IsNegative = accept("-");
  StringRef Text = Result.Name = word();
  uint64_t Number = 0;
  if (Text.size() > 1 && Text[0] == '$' &&
      llvm::to_integer(Text.drop_front(), Number))
    Result.Form = Operand::Argument;
  else if (llvm::to_integer(Text.rtrim('U'), Number))
    Result.Form = Operand::Literal;
  Result.Number = static_cast<int64_t>(IsNegative ? -Number : Number);
  if (Text.empty() || (IsNegative && Result.Form == Operand::Argument))
    return std::nullopt;
  return Result;
}

bool Parser::operands(StringRef Separator, std::vector<Operand> &All) {
  do {
    const std::optional<Operand> Next = simpleOperand();
    if (!Next)
      return false;
    All.push_back(*Next);
  } while (accept(Separator));
  return true;
}

std::optional<Operand> Parser::operand() {
  const bool IsAddress = accept("["), IsBraced = !IsAddress && accept("{");
  Operand Result{IsAddress ? Operand::Address : Operand::List};
  if (!operands(IsAddress ? "+" : IsBraced ? "," : "|", Result.Parts))
    return std::nullopt;
  if (IsAddress || IsBraced)
    return accept(IsAddress ? "]" : "}") ? std::optional(Result) : std::nullopt;
  return Result.Parts.size() == 1 ? Result.Parts[0] : Result;
}

std::vector<Instruction> Parser::instructions() {
  std::vector<Instruction> All;
  for (skipBlanks(); !Rest.empty(); skipBlanks()) {
    if (accept("{") || accept("}") || accept(";"))
      continue;
    Instruction Next;
    if (accept("@"))
      Next.Guard = simpleOperand();
    Next.Name = word();
    if (accept(":"))
      continue;
    if (Next.Name.empty())
      Next.Name = Rest.take_front();
    Next.Name.split(Next.Words, '.');
    const auto Ends = [&] { return accept(";") || Rest.empty(); };
    if (!Ends()) {
      do {
        const std::optional<Operand> Given = operand();
        Next.IsWellFormed &= Given.has_value();
        Next.Operands.push_back(Given.value_or(Operand()));
      } while (Next.IsWellFormed && accept(","));
      if (!Next.IsWellFormed || !Ends()) {
        Next.IsWellFormed = false;
        Rest = Rest.split(';').second;
      }
    }
    if (!Next.Name.starts_with("."))
      All.push_back(std::move(Next));
  }
  return All;
}

std::vector<Instruction> parse(StringRef Text) {
  return Parser(Text).instructions();
}

} // namespace cudatidy::ptx
