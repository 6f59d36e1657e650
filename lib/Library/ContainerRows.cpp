// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The vectors of the standard library and of Thrust, their iterators, and
/// maps.

#include "Rows.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace cudatidy {

/// The elements that a vector keeps when it is copied or grows.
constexpr Int MaxKeptElements = 16;

static bool isVector(QualType Type) {
  return isNamed(Type,
                 {"vector", "device_vector", "host_vector", "vector_base"});
}

static bool isThrust(const NamedDecl *D) {
  return StringRef(D->getQualifiedNameAsString()).starts_with("thrust::");
}

/// Whether it is the project's class with a destructor, so that a copy of its
/// bytes would be a second owner.
static bool ownsResources(QualType Type) {
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return Class && !isLibrary(Class) && Type.isDestructedType();
}

namespace {
/// A vector, of which the model keeps a pointer and, after it, the length.
class Vector {
public:
  Vector(Effects &Run, const Call &C, Value Object)
      : Run(Run), C(C), Object(Object),
        Class(cast<CXXMethodDecl>(C.Callee)->getParent()),
        ElementSize(sizeOf(Run.ast(), templateArgumentOf(Class))) {}

  Value data() const { return pointerIn(Run, C, Object); }
  Value size() const { return Run.read(lengthCell(), sizeType(), C.At); }
  Value at(Term Index) const { return data().advancedBy(Index * ElementSize); }
  /// A null \p Length is an unknown one.
  void reset(Term Length) const {
    const Term Count = Length ? Run.terms().cast(Length, sym::U64)
                              : Run.opaque(sizeType()).Number;
    set(Run.allocate(space(), Count * ElementSize, C.At, madeBy()), {Count});
  }
  /// Makes it \p Length long, with the \p Count elements at \p From first.
  void assign(Term Length, Value From, Term Count) const {
    reset(Length);
    const Int Kept = Count.constant().value_or(0);
    for (Int Index = 0; Kept <= MaxKeptElements && Index < Kept && isPlain();
         ++Index)
      Run.copy(data().advancedBy(Index * ElementSize),
               From.advancedBy(Index * ElementSize), elementType(), C.At);
  }
  void set(Value Data, Value Length) const {
    Run.write(Object, Run.ast().VoidPtrTy, Data, C.At);
    Run.write(lengthCell(), sizeType(), Length, C.At);
  }
  void clear() const {
    set(Run.zero(Run.ast().VoidPtrTy), Run.zero(sizeType()));
  }
  QualType elementType() const { return templateArgumentOf(Class); }
  /// Whether it is the standard library's, and its elements have addresses.
  bool isPlain() const { return !isThrust(Class) && !isPacked(); }
  bool isPacked() const {
    return !isThrust(Class) && templateArgumentOf(Class)->isBooleanType();
  }
  Region::Kind space() const {
    const QualType Allocator = templateArgumentOf(Class, 1);
    return !isThrust(Class) || isNamed(Allocator, {"allocator"})
               ? Region::Host
               : Region::Device;
  }

  /// Takes the elements of \p Other, and leaves it empty.
  void takeFrom(const Vector &Other) const {
    set(Other.data(), Other.size());
    Other.clear();
  }
  void destroy() const {
    const Int Count = size().Number.constant().value_or(0);
    for (Int Index = 0; Count <= MaxKeptElements && Index < Count && isPlain();
         ++Index)
      Run.destroy(C.At, data().advancedBy(Index * ElementSize), elementType());
    Run.release(Free::Owner, data(), C.At);
  }

private:
  Region::Allocator madeBy() const {
    return isNamed(templateArgumentOf(Class, 1),
                   {"allocator", "device_allocator"})
               ? Region::Container
               : Region::Unstated;
  }
  QualType sizeType() const { return Run.ast().UnsignedLongTy; }
  Value lengthCell() const {
    return Object.advancedBy(sizeOf(Run.ast(), Run.ast().VoidPtrTy));
  }

  Effects &Run;
  const Call &C;
  Value Object;
  const CXXRecordDecl *Class;
  int64_t ElementSize;
};
} // namespace

static Value append(Effects &Run, const Call &C, const Vector &Self) {
  const Term Length = Self.size().Number;
  Self.assign(Length + 1, Self.data(), Length);
  const Value Last = Self.at(Length);
  const SmallVector<Operand> Given = operandsOf(Run, C);
  const QualType Element = Self.elementType();
  const auto IsPointer = [](QualType Type) {
    return isAddress(Type) || isNamed(Type, {"unique_ptr", "shared_ptr"});
  };
  if (Given.size() == 1 && IsPointer(Element) && IsPointer(Given[0].Type))
    Run.copy(Last, Given[0].Address, Run.ast().VoidPtrTy, C.At);
  else if (Given.size() == 1 &&
           Run.ast().hasSameUnqualifiedType(Given[0].Type, Element) &&
           !ownsResources(Element))
    Run.copy(Last, Given[0].Address, Element, C.At);
  else
    Run.construct(C.At, Last, Element, Given);
  return Last;
}

/// The calls that keep track of the elements of a standard vector.
static std::optional<Value> plainVectorCall(Effects &Run, const Call &C,
                                            const Vector &Self,
                                            StringRef Name) {
  const bool Constructs = isa<CXXConstructorDecl>(C.Callee);
  if (isListed(Name, "begin cbegin front"))
    return Name == "front" ? Self.data() : wrap(Run, C, Self.data());
  if (isListed(Name, "end cend"))
    return wrap(Run, C, Self.at(Self.size().Number));
  if (Name == "back")
    return Self.at(Self.size().Number - 1);
  if (isListed(Name, "push_back emplace_back"))
    return append(Run, C, Self);
  if (Name == "clear" || (Constructs && C.Arguments.empty())) {
    Self.clear();
  } else if (Name == "swap") {
    const Vector Other(Run, C, C.Arguments[0]);
    const Value Data = Self.data(), Length = Self.size();
    Self.set(Other.data(), Other.size());
    Other.set(Data, Length);
  } else if ((Constructs || Name == "operator=") &&
             isNamed(C.Written[0]->getType(), {"vector", "initializer_list"})) {
    // A list has its pointer and its length where the model has a vector's.
    const Vector Other(Run, C, C.Arguments[0]);
    const Term Length = Other.size().Number;
    if (ownsResources(Self.elementType()))
      Self.reset(Length);
    else
      Self.assign(Length, Other.data(), Length);
  } else if (Name == "reserve") {
    if (Self.size().Number.isFalse())
      Self.set(Run.allocate(Region::Host, {}, C.At), Self.size());
  } else {
    return std::nullopt;
  }
  return C.This;
}

static std::optional<Value> vectorCall(Effects &Run, const Call &C) {
  const auto *Method = cast<CXXMethodDecl>(C.Callee);
  if (!(Method->getParent()->isInStdNamespace() || isThrust(Method)) ||
      !C.This.Base)
    return std::nullopt;
  const Vector Self(Run, C, C.This);
  const std::string Name = Method->getNameAsString();
  const bool Constructs = isa<CXXConstructorDecl>(Method);
  const Value First = C.Arguments.empty() ? Value() : C.Arguments[0];
  if (Name == "size")
    return Self.size();
  if (Name == "empty")
    return Value{sym::equal(Self.size().Number, 0)};
  if (Name == "data")
    return wrap(Run, C, Self.data());
  if (Self.space() == Region::Device)
    Run.waitForDevice(C.At);
  if (isa<CXXDestructorDecl>(Method)) {
    Self.destroy();
    return Value{};
  }
  if ((Constructs || Name == "operator=") && C.Written.size() == 1 &&
      C.Written[0]->isXValue() &&
      C.Written[0]->getType()->getAsCXXRecordDecl() == Method->getParent()) {
    Self.takeFrom(Vector(Run, C, First));
    return C.This;
  }
  // Its constructor gives a vector no room to spare.
  if (const Region *Old = Name == "resize" ? Self.data().Base : nullptr;
      Old && isa_and_present<CXXConstructExpr>(Old->Allocation) &&
      (First.Number > Self.size().Number).isTrue())
    Run.release(Free::Owner, Self.data(), C.At);
  if ((Name == "operator[]" || Name == "at") && !Self.isPacked())
    return wrap(Run, C, Self.at(First.Number));

  if (Self.isPlain())
    if (const std::optional<Value> Result = plainVectorCall(Run, C, Self, Name))
      return Result;

  if ((Constructs || Name == "operator=") && First.isPointer() &&
      isVector(C.Written[0]->getType()))
    Self.reset(Vector(Run, C, First).size().Number);
  else if (Constructs || Name == "resize" || Name == "assign")
    Self.reset(First.isPointer() ? Term() : First.Number);
  else if (isListed(Name, "begin end rbegin rend front back"))
    Run.wipe(Self.data());
  else if (!Method->isConst())
    Self.reset({});
  if (Constructs && Self.isPlain() && Self.elementType()->isIntegerType() &&
      First.Number && !First.isPointer() &&
      (C.Arguments.size() < 3 ||
       Run.read(C.Arguments[1], Self.elementType(), C.At).Number.isFalse()))
    Run.fillWithZeros(Self.data());
  if (Name == "swap")
    Vector(Run, C, First).reset({});
  if (Self.space() == Region::Device && isListed(Name, "begin cbegin end cend"))
    return wrap(Run, C,
                Name.ends_with("begin") ? Self.data()
                                        : Self.at(Self.size().Number));
  return Run.opaque(C.ResultType);
}

static bool isIterator(QualType Type) {
  return isNamed(Type, {"__normal_iterator"});
}

static std::optional<Value> dereference(Effects &Run, const Call &C) {
  return pointerIn(Run, C, C.This);
}

static std::optional<Value> increment(Effects &Run, const Call &C) {
  const QualType Pointer =
      templateArgumentOf(cast<CXXMethodDecl>(C.Callee)->getParent());
  const Value Old = pointerIn(Run, C, C.This);
  Run.write(C.This, Pointer,
            Old.advancedBy(sizeOf(Run.ast(), Pointer->getPointeeType())), C.At);
  return C.Arguments.empty() ? C.This : wrap(Run, C, Old);
}

template <bool Equal>
static std::optional<Value> compareIterators(Effects &Run, const Call &C) {
  if (C.Arguments.size() != 2 || !isIterator(C.Written[0]->getType()))
    return std::nullopt;
  const Value A = pointerIn(Run, C, C.Arguments[0]),
              B = pointerIn(Run, C, C.Arguments[1]);
  if (A.Base != B.Base)
    return Run.opaque(C.ResultType);
  const Term Same = sym::equal(A.Number, B.Number);
  return Value{Equal ? Same : ~Same};
}

/// The place of the key in a map's table, which is unknown unless the
/// key is an integer or a literal.
static Term slotOf(Effects &Run, const Call &C) {
  const Expr *Key = C.Written[0]->IgnoreImplicit();
  if (const auto *Construct = dyn_cast<CXXConstructExpr>(Key);
      Construct && Construct->getNumArgs() > 0)
    Key = Construct->getArg(0)->IgnoreImplicit();
  if (const auto *Text = dyn_cast<clang::StringLiteral>(Key))
    return Run.terms().integer(
        static_cast<uint32_t>(llvm::xxh3_64bits(Text->getBytes())));
  const SmallVector<Term, 3> Number = numbersOf(Run, C);
  return !Number.empty() && Number[0].type().isInteger()
             ? Run.terms().cast(Number[0], sym::I64)
             : Run.opaque(Run.ast().LongTy).Number;
}

/// A map is modelled as an endless array.
static std::optional<Value> mapCall(Effects &Run, const Call &C) {
  const auto *Method = cast<CXXMethodDecl>(C.Callee);
  if (!Method->getParent()->isInStdNamespace() || !C.This.Base ||
      Run.onDevice())
    return std::nullopt;
  if (isListed(Method->getNameAsString(), "operator[] at")) {
    const Value Table = pointerIn(Run, C, C.This);
    if (Table.Base->Space != Region::Host)
      return Run.opaque(C.ResultType);
    return Table.advancedBy(
        slotOf(Run, C) * sizeOf(Run.ast(), C.ResultType.getNonReferenceType()));
  }
  if (Method->isConst())
    return std::nullopt;
  Run.write(C.This, Run.ast().VoidPtrTy, Run.allocate(Region::Host, {}, C.At),
            C.At);
  return Run.opaque(C.ResultType);
}

ArrayRef<Row> containerRows() {
  static constexpr Row Rows[] = {
      {"vector::* device_vector::* host_vector::* vector_base::*", vectorCall},
      {"__normal_iterator::operator* __normal_iterator::operator->",
       dereference},
      {"__normal_iterator::operator++", increment},
      {"operator==", compareIterators<true>},
      {"operator!=", compareIterators<false>},
      {"map::* unordered_map::*", mapCall},
  };
  return Rows;
}

} // namespace cudatidy
