// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The C and C++ libraries: memory, input and output, exits and std::vector.

#include "Library.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace cudatidy {

static std::optional<Value> allocate(Executor &Run, const Call &C) {
  Term Bytes = Run.Terms.integer(1);
  for (const Value &Factor : C.Arguments)
    Bytes = Bytes * Factor.Number;
  return Run.allocate(Run.Device ? Region::Unknown : Region::Host, Bytes, C.At);
}

static std::optional<Value> release(Executor &, const Call &) {
  return Value{};
}

static std::optional<Value> print(Executor &Run, const Call &C) {
  Run.notePrint(C.At, C.Arguments);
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

static std::optional<Value> insert(Executor &Run, const Call &C) {
  if (!isStream(C.ResultType))
    return std::nullopt;
  Run.notePrint(C.At, C.Arguments.back());
  return streamOf(C);
}

/// Gives the number that argument \p Index points to a value from outside.
static void readInto(Executor &Run, const Call &C, unsigned Index) {
  const QualType Type = pointeeOf(C, Index);
  if (Type.isNull() || Type.isConstQualified())
    return;
  const Value Address = C.Arguments[Index];
  if (Type->isIntegerType() && !Type->isCharType())
    Run.write(Address, Type, Run.Mem.input(Address.Base->Name, Type), C.At);
  else
    Run.wipe(Address);
}

static std::optional<Value> extract(Executor &Run, const Call &C) {
  if (!isStream(C.ResultType))
    return std::nullopt;
  readInto(Run, C, C.Arguments.size() - 1);
  return streamOf(C);
}

static std::optional<Value> scan(Executor &Run, const Call &C) {
  for (unsigned Index = C.Callee->getNumParams(); Index < C.Arguments.size();
       ++Index)
    readInto(Run, C, Index);
  return Run.opaque(C.ResultType);
}

static std::optional<Value> parseNumber(Executor &Run, const Call &C) {
  const Value Text = C.Arguments[0];
  const std::string Source =
      Text.Base && !Text.Base->Name.empty() ? Text.Base->Name : "...";
  return Run.Mem.input(C.Callee->getName() + "(" + Source + ")", C.ResultType);
}

static std::optional<Value> halt(Executor &Run, const Call &) {
  Run.assume(Run.Terms.boolean(false));
  return Value{};
}

static std::optional<Value> exit(Executor &Run, const Call &C) {
  if (Run.Host && Run.isRecording() && C.Arguments[0].Number.isFalse())
    Run.Host->Exits.push_back(Run.event(C.At));
  return halt(Run, C);
}

static std::optional<Value> atExit(Executor &Run, const Call &C) {
  if (Run.Host)
    Run.Host->HasExitHandlers = true;
  return Run.Mem.zero(C.ResultType);
}

/// The other thread may have waited for the device.
static std::optional<Value> join(Executor &Run, const Call &C) {
  Run.noteWait(C.At);
  return std::nullopt;
}

static std::optional<Value> assume(Executor &Run, const Call &C) {
  Run.assume(C.Arguments[0].Number);
  return Value{};
}

static std::optional<Value> firstArgument(Executor &, const Call &C) {
  return C.Arguments[0];
}

static std::optional<Value> swap(Executor &Run, const Call &C) {
  const QualType Type = C.Written[0]->getType();
  const Value Spare = Run.temporary(Type);
  Run.copy(Spare, C.Arguments[0], Type, C.Written[0]);
  Run.copy(C.Arguments[0], C.Arguments[1], Type, C.At);
  Run.copy(C.Arguments[1], Spare, Type, C.Written[1]);
  return Value{};
}

namespace {
/// A std::vector, of which the model keeps the first pointer and the length.
/// The length lives where the second pointer does.
class Vector {
public:
  Vector(Executor &Run, const Call &C, Value Object)
      : Run(Run), At(C.At), Object(Object),
        Element(cast<ClassTemplateSpecializationDecl>(C.Callee->getParent())
                    ->getTemplateArgs()[0]
                    .getAsType()) {}

  Value data() const {
    return Run.read(Object, Run.AST.getPointerType(Element), At);
  }
  Value size() const { return Run.read(lengthCell(), sizeType(), At); }
  Value at(Term Index) const {
    return data().advancedBy(Index * sizeOf(Run.AST, Element));
  }

  /// A null \p Length is an unknown one.
  void reset(Term Length) const {
    const Term Count = Length ? Run.Terms.cast(Length, sym::U64)
                              : Run.opaque(sizeType()).Number;
    Run.write(Object, Run.AST.getPointerType(Element),
              Run.allocate(Region::Host, Count * sizeOf(Run.AST, Element), At),
              At);
    Run.write(lengthCell(), sizeType(), {Count}, At);
  }

  bool isPacked() const { return Element->isBooleanType(); }

private:
  QualType sizeType() const { return Run.AST.UnsignedLongTy; }
  Value lengthCell() const {
    return Object.advancedBy(sizeOf(Run.AST, Run.AST.VoidPtrTy));
  }

  Executor &Run;
  const Expr *At;
  Value Object;
  QualType Element;
};
} // namespace

static std::optional<Value> vectorCall(Executor &Run, const Call &C) {
  const auto *Method = cast<CXXMethodDecl>(C.Callee);
  if (!Method->getParent()->isInStdNamespace() || !C.This.Base)
    return std::nullopt;
  const Vector Self(Run, C, C.This);
  const std::string Name = Method->getNameAsString();
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(Method);
  const Value First = C.Arguments.empty() ? Value() : C.Arguments[0];

  if (Name == "size")
    return Self.size();
  if (Name == "empty")
    return Value{sym::equal(Self.size().Number, 0)};
  if (Name == "data")
    return Self.data();
  if ((Name == "operator[]" || Name == "at") && !Self.isPacked())
    return Self.at(First.Number);

  if (Constructor && Constructor->isCopyOrMoveConstructor())
    Self.reset(Vector(Run, C, First).size().Number);
  else if (Constructor || Name == "resize" || Name == "assign")
    Self.reset(First.isPointer() ? Term() : First.Number);
  else if (llvm::is_contained({"begin", "end", "front", "back"}, Name))
    Run.wipe(Self.data());
  else if (!Method->isConst())
    Self.reset({});
  return Run.opaque(C.ResultType);
}

ArrayRef<Row> standardRows() {
  static constexpr Row Rows[] = {
      {"malloc calloc", allocate},
      {"free", release},
      {"printf fprintf puts", print},
      {"operator<< basic_ostream::operator<<", insert},
      {"operator>> basic_istream::operator>>", extract},
      {"scanf fscanf sscanf", scan},
      {"atoi atol atoll strtol strtoll strtoul strtoull stoi stol stoll stoul "
       "stoull",
       parseNumber},
      {"__assert_fail __trap __builtin_trap __builtin_unreachable", halt},
      {"exit", exit},
      {"atexit", atExit},
      {"thread::join jthread::join future::get __basic_future::wait", join},
      {"__builtin_assume", assume},
      {"__builtin_expect", firstArgument},
      {"vector::*", vectorCall},
      {"swap",
       [](Executor &Run, const Call &C) -> std::optional<Value> {
         return C.Arguments.size() == 2 && !isAggregate(C.Written[0]->getType())
                    ? swap(Run, C)
                    : std::nullopt;
       }},
      {"move forward addressof as_const",
       [](Executor &Run, const Call &C) -> std::optional<Value> {
         return C.Arguments.size() == 1 ? firstArgument(Run, C) : std::nullopt;
       }},
  };
  return Rows;
}

} // namespace cudatidy
