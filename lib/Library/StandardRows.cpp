// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The C and C++ libraries: input and output, exits and utilities.

#include "Rows.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace cudatidy {

static std::optional<Value> print(Effects &Run, const Call &C) {
  Run.print(C.At, C.Arguments);
  return Run.opaque(C.ResultType);
}

static bool isStream(QualType Type) {
  const CXXRecordDecl *Record =
      Type.getNonReferenceType()->getAsCXXRecordDecl();
  return Record && Record->getName().ends_with("stream");
}

static Value streamOf(const Call &C) {
  return C.This.Base ? C.This : C.Arguments.front();
}

static std::optional<Value> insert(Effects &Run, const Call &C) {
  if (!isStream(C.ResultType))
    return std::nullopt;
  Run.print(C.At, C.Arguments.back());
  return streamOf(C);
}

/// Gives the number that argument \p Index points to a value from outside.
static void readInto(Effects &Run, const Call &C, unsigned Index) {
  const QualType Type = pointeeOf(C, Index);
  if (Type.isNull() || Type.isConstQualified())
    return;
  const Value Address = C.Arguments[Index];
  if (Type->isIntegerType() && !Type->isCharType())
    Run.write(Address, Type, Run.scannedInput(Address.Base->Name, Type), C.At);
  else
    Run.wipe(Address);
}

static std::optional<Value> extract(Effects &Run, const Call &C) {
  if (!isStream(C.ResultType))
    return std::nullopt;
  readInto(Run, C, C.Arguments.size() - 1);
  return streamOf(C);
}

static std::optional<Value> scan(Effects &Run, const Call &C) {
  for (unsigned Index = C.Callee->getNumParams(); Index < C.Arguments.size();
       ++Index)
    readInto(Run, C, Index);
  return Run.opaque(C.ResultType);
}

/// One integer from a binary file is an input too.
static std::optional<Value> readBinary(Effects &Run, const Call &C) {
  const QualType Type =
      C.Written[0]->IgnoreParenCasts()->getType()->getPointeeType();
  if (Type.isNull() || !Type->isIntegerType() || Type->isCharType() ||
      (C.Arguments[1].Number * C.Arguments[2].Number).constant() !=
          sizeOf(Run.ast(), Type))
    return std::nullopt;
  std::string Name;
  llvm::raw_string_ostream OS(Name);
  C.Written[0]->IgnoreParenCasts()->printPretty(OS, nullptr,
                                                Run.ast().getPrintingPolicy());
  Run.write(C.Arguments[0], Type, Run.input(StringRef(Name).ltrim('&'), Type),
            C.At);
  return Run.opaque(C.ResultType);
}

static std::optional<Value> parseNumber(Effects &Run, const Call &C) {
  Value Text = C.Arguments[0];
  if (Text.Base && Text.Base->Space == Region::Choice)
    Text = Text.Base->Then;
  const std::string Source =
      Text.Base && !Text.Base->Name.empty() ? Text.Base->Name : "...";
  return Run.input(C.Callee->getName() + "(" + Source + ")", C.ResultType);
}

static std::optional<Value> getEnvironment(Effects &Run, const Call &C) {
  const auto *Name =
      dyn_cast<clang::StringLiteral>(C.Written[0]->IgnoreImplicit());
  return Run.optionalText("getenv(\"" + (Name ? Name->getString() : "...") +
                          "\")");
}

static std::optional<Value> halt(Effects &Run, const Call &) {
  Run.assume(Run.terms().boolean(false));
  return Value{};
}

static std::optional<Value> exit(Effects &Run, const Call &C) {
  if (C.Arguments[0].Number.isFalse())
    Run.exitNormally(C.At);
  return halt(Run, C);
}

static std::optional<Value> atExit(Effects &Run, const Call &C) {
  Run.registerExitHandler();
  return Run.zero(C.ResultType);
}

/// The other thread may have waited for the device.
static std::optional<Value> join(Effects &Run, const Call &C) {
  Run.waitForDevice(C.At);
  return std::nullopt;
}

static std::optional<Value> assume(Effects &Run, const Call &C) {
  Run.assume(C.Arguments[0].Number);
  return Value{};
}

static std::optional<Value> firstArgument(Effects &, const Call &C) {
  return C.Arguments[0];
}

template <bool Equal>
static std::optional<Value> compareTypes(Effects &Run, const Call &C) {
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(C.At);
  SmallVector<QualType, 2> Types;
  for (unsigned I = 0; Operator && I < Operator->getNumArgs(); ++I)
    if (const auto *Id =
            dyn_cast<CXXTypeidExpr>(Operator->getArg(I)->IgnoreParenImpCasts());
        Id && !Id->isPotentiallyEvaluated())
      Types.push_back(Id->isTypeOperand() ? Id->getTypeOperand(Run.ast())
                                          : Id->getExprOperand()->getType());
  if (Types.size() != 2)
    return std::nullopt;
  return Value{Run.terms().boolean(
      Run.ast().hasSameUnqualifiedType(Types[0], Types[1]) == Equal)};
}

static std::optional<Value> swap(Effects &Run, const Call &C) {
  const QualType Type = C.Written[0]->getType();
  const Value Spare = Run.temporary(Type);
  Run.copy(Spare, C.Arguments[0], Type, C.Written[0]);
  Run.copy(C.Arguments[0], C.Arguments[1], Type, C.At);
  Run.copy(C.Arguments[1], Spare, Type, C.Written[1]);
  return Value{};
}

/// An algorithm writes the start of the range at argument \p Index. The rest of
/// what it does is left to the executor.
template <unsigned Index>
static std::optional<Value> writeRange(Effects &Run, const Call &C) {
  if (Index < C.Arguments.size() && C.Written[Index]->isPRValue() &&
      C.Written[Index]->getType()->isPointerType() &&
      C.Arguments[Index].Base->Space == Region::Pinned)
    Run.write(C.Arguments[Index], pointeeOf(C, Index), {}, C.Written[Index]);
  return std::nullopt;
}

ArrayRef<Row> standardRows() {
  static constexpr Row Rows[] = {
      {"printf fprintf puts", print},
      {"operator<< basic_ostream::operator<<", insert},
      {"operator>> basic_istream::operator>>", extract},
      {"fread", readBinary},
      {"fill fill_n iota generate generate_n", writeRange<0>},
      {"copy copy_n", writeRange<2>},
      {"scanf fscanf sscanf", scan},
      {"atoi atol atoll strtol strtoll strtoul strtoull stoi stol stoll stoul "
       "stoull",
       parseNumber},
      {"__assert_fail __trap __builtin_trap __builtin_unreachable", halt},
      {"getenv secure_getenv", getEnvironment},
      {"exit", exit},
      {"atexit", atExit},
      {"thread::join jthread::join future::get __basic_future::wait", join},
      {"__builtin_assume", assume},
      {"__builtin_expect", firstArgument},
      {"type_info::operator==", compareTypes<true>},
      {"type_info::operator!=", compareTypes<false>},
      {"swap",
       [](Effects &Run, const Call &C) -> std::optional<Value> {
         return C.Arguments.size() == 2 &&
                        C.Written[0]->getType().isTriviallyCopyableType(
                            Run.ast())
                    ? swap(Run, C)
                    : std::nullopt;
       }},
      {"move forward addressof as_const",
       [](Effects &Run, const Call &C) -> std::optional<Value> {
         return C.Arguments.size() == 1 ? firstArgument(Run, C) : std::nullopt;
       }},
  };
  return Rows;
}

} // namespace cudatidy
