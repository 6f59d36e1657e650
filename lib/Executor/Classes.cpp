// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The dynamic types of objects, and virtual calls.

#include "Executor.h"

using namespace clang;

namespace cudatidy {

/// A virtual call on an object of unknown class is followed into this many.
constexpr size_t MaxOverriders = 4;

/// Each part of the object that has a table holds a pointer into the class's,
/// whose offset is that of the part.
void Executor::setDynamicType(Value Object, QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class->isPolymorphic() || Class->getNumVBases() > 0)
    return;

  const auto [Table, IsNew] = Tables.try_emplace(Class);
  if (IsNew)
    Table->second = M.addRegion({.Space = Region::Function, .Type = Type});
  const Region *Own = Table->second;
  const auto Mark = [&](const auto &Self, const Leaf &Part) -> void {
    const CXXRecordDecl *Record = Part.Type->getAsCXXRecordDecl();
    if (!Record->isPolymorphic())
      return;
    store(Object.advancedBy(Part.Offset), AST.VoidPtrTy,
          {Terms.integer(Part.Offset), Own});
    for (const Leaf &Base : basesOf(Record))
      Self(Self, {Part.Offset + Base.Offset, Base.Type});
  };
  Mark(Mark, {0, Type});
}

/// The overrider of \p Called in \p Class, and the offset of the part that it
/// belongs to.
static std::pair<const CXXMethodDecl *, int64_t>
finalOverrider(const CXXRecordDecl *Class, const CXXMethodDecl *Called) {
  for (const CXXMethodDecl *Method : Class->methods())
    if (Method->isVirtual() && overrides(Method, Called))
      return {Method, 0};
  for (const Leaf &Base : basesOf(Class))
    if (const auto [Method, Offset] =
            finalOverrider(Base.Type->getAsCXXRecordDecl(), Called);
        Method)
      return {Method, Base.Offset + Offset};
  return {};
}

Value Executor::callVirtual(Call C) {
  const auto *Called = cast<CXXMethodDecl>(C.Callee);
  const Value Object = C.This;
  if (const Region *Either = Object.Base;
      Either && Either->Space == Region::Choice) {
    const auto On = [&](Value Target) {
      C.This = Target.advancedBy(Object.Number);
      return callVirtual(C);
    };
    return choose(
        Either->Condition, [&] { return On(Either->Then); },
        [&] { return On(Either->Else); });
  }
  if (const Value Table = load(Object, AST.VoidPtrTy);
      Table.Base->Space == Region::Function && !Table.Base->Type.isNull())
    if (const auto [Method, Offset] =
            finalOverrider(Table.Base->Type->getAsCXXRecordDecl(), Called);
        Method) {
      C.Callee = Method;
      C.This = Object.advancedBy(Terms.integer(Offset) - Table.Number);
      return call(C);
    }

  const std::vector<const FunctionDecl *> Overriders =
      Code.overridersOf(Called);
  if (Device || Overriders.empty() || Overriders.size() > MaxOverriders ||
      !Code.seesAllOverridersOf(Called)) {
    C.Callee = nullptr;
    return callUnseen(C);
  }
  // Nothing is known of the fields that a derived class adds.
  escape(Object, Called->getFunctionObjectParameterType(), /*HasBody=*/false,
         {});
  C.This = opaque(AST.VoidPtrTy);
  const auto OneOf = [&](const auto &Self,
                         ArrayRef<const FunctionDecl *> Rest) -> Value {
    return choose(
        Rest.size() == 1 ? Terms.boolean(true) : opaque(AST.BoolTy).Number,
        [&] {
          C.Callee = Rest.front();
          return call(C);
        },
        [&] { return Self(Self, Rest.drop_front()); });
  };
  return OneOf(OneOf, Overriders);
}

void Executor::forgetOpenFields(Value Object, const CXXMethodDecl *Entry) {
  // A null or a 0 waits for a later call to set it.
  for (const Cell &C : Mem.cellsOf(Object.Base)) {
    const Value Place = Object.advancedBy(C.Offset), Held = load(Place, C.Type);
    if (Held.isPointer() ? Held.Base->Space == Region::Null
                         : Held.Number.isFalse())
      store(Place, C.Type, opaque(C.Type));
  }
  const auto Forget = [&](const auto &Self, const RecordDecl *Class,
                          Value Part) -> void {
    for (const FieldDecl *Field : Class->fields())
      if (Field->getType().isTriviallyCopyableType(Field->getASTContext()) &&
          Code.hasOtherWriters(Field, Entry, Out.Entered))
        for (const Leaf &L : leavesOf(AST, Field->getType()).All)
          if (const Value Place =
                  addressOfField(Part, Field).advancedBy(L.Offset);
              !Mem.typeAt(Place).isNull())
            store(Place, L.Type, opaque(L.Type));
    for (const Leaf &Base : basesOf(Class))
      Self(Self, Base.Type->getAsRecordDecl(), Part.advancedBy(Base.Offset));
  };
  Forget(Forget, Entry->getParent(), Object);
}

} // namespace cudatidy
