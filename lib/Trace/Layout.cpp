// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Trace/Layout.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/RecordLayout.h"

using namespace clang;

namespace cudatidy {

constexpr size_t MaxLeaves = 96;
constexpr uint64_t MaxArrayLeaves = 16;

std::optional<sym::Type> numberType(const ASTContext &AST, QualType Type) {
  if (Type->isBooleanType())
    return sym::Bool;
  if (Type->isRealFloatingType())
    return AST.getTypeSize(Type) <= 32 ? sym::F32 : sym::F64;
  if (!Type->isIntegralOrEnumerationType() || AST.getTypeSize(Type) > 64)
    return std::nullopt;
  return sym::Type{Type->isSignedIntegerOrEnumerationType()
                       ? sym::Type::Signed
                       : sym::Type::Unsigned,
                   static_cast<uint8_t>(AST.getTypeSize(Type))};
}

bool isAddress(QualType Type) {
  return Type->isPointerType() || Type->isReferenceType() ||
         Type->isNullPtrType();
}

bool isAggregate(QualType Type) {
  return Type->isRecordType() || Type->isArrayType();
}

int64_t alignmentOf(const ASTContext &AST, QualType Type) {
  return AST.getTypeAlignInChars(Type->isReferenceType() ? AST.VoidPtrTy : Type)
      .getQuantity();
}

int64_t sizeOf(const ASTContext &AST, QualType Type) {
  const TagDecl *Tag = Type->getBaseElementTypeUnsafe()->getAsTagDecl();
  if ((Tag && Tag->isInvalidDecl()) || Type->isDependentType() ||
      Type->isIncompleteType() || Type->isFunctionType() ||
      Type->isPlaceholderType() || !Type->isConstantSizeType())
    return 0;
  return Type->isReferenceType()
             ? AST.getTypeSizeInChars(AST.VoidPtrTy).getQuantity()
             : AST.getTypeSizeInChars(Type).getQuantity();
}

int64_t offsetOf(const FieldDecl *Field) {
  const ASTContext &AST = Field->getASTContext();
  return static_cast<int64_t>(AST.getFieldOffset(Field) / AST.getCharWidth());
}

int64_t offsetOf(const CXXRecordDecl *Derived, const CXXRecordDecl *Base) {
  const ASTRecordLayout &Layout =
      Derived->getASTContext().getASTRecordLayout(Derived);
  const bool Virtual =
      llvm::any_of(Derived->vbases(), [&](const CXXBaseSpecifier &Specifier) {
        return declaresSameEntity(Specifier.getType()->getAsCXXRecordDecl(),
                                  Base);
      });
  return (Virtual ? Layout.getVBaseClassOffset(Base)
                  : Layout.getBaseClassOffset(Base))
      .getQuantity();
}

SmallVector<Leaf, 2> basesOf(const RecordDecl *Record) {
  SmallVector<Leaf, 2> Bases;
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    for (const CXXBaseSpecifier &Base : Class->bases())
      Bases.push_back({offsetOf(Class, Base.getType()->getAsCXXRecordDecl()),
                       Base.getType(), ""});
  return Bases;
}

/// A closure's members have no names but those of what they capture.
static std::string nameOf(const FieldDecl *Field) {
  const auto *Record = dyn_cast<CXXRecordDecl>(Field->getParent());
  if (Record && Record->isLambda())
    if (const LambdaCapture &Capture =
            Record->captures_begin()[Field->getFieldIndex()];
        Capture.capturesVariable())
      return Capture.getCapturedVar()->getNameAsString();
  return Field->getNameAsString();
}

static void collect(const ASTContext &AST, const Leaf &Object, Leaves &Found) {
  const auto &[Offset, Type, Suffix] = Object;
  if (Found.All.size() >= MaxLeaves) {
    Found.Complete = false;
    return;
  }
  if (const auto *Array = AST.getAsConstantArrayType(Type);
      Array && Array->getZExtSize() <= MaxArrayLeaves) {
    const QualType Element = Array->getElementType();
    for (int64_t I = 0; I < Array->getSExtSize(); ++I)
      collect(AST,
              {Offset + I * sizeOf(AST, Element), Element,
               Suffix + "[" + std::to_string(I) + "]"},
              Found);
  } else if (const RecordDecl *Record = Type->getAsRecordDecl();
             Record && Record->getDefinition() && !Record->isUnion()) {
    for (const Leaf &Base : basesOf(Record))
      collect(AST, {Offset + Base.Offset, Base.Type, Suffix}, Found);
    for (const FieldDecl *Field : Record->fields()) {
      Found.Complete &= !Field->isBitField();
      if (!Field->isBitField())
        collect(AST,
                {Offset + offsetOf(Field), Field->getType(),
                 Suffix + "." + nameOf(Field)},
                Found);
    }
  } else if (isAddress(Type) || numberType(AST, Type)) {
    Found.All.push_back(Object);
  } else {
    Found.Complete = false;
  }
}

Leaves leavesOf(const ASTContext &AST, QualType Type) {
  Leaves Found;
  collect(AST, {0, Type, ""}, Found);
  return Found;
}

std::string suffixAt(const ASTContext &AST, QualType Type, int64_t Offset) {
  if (const ArrayType *Array = AST.getAsArrayType(Type)) {
    const int64_t Size =
        std::max<int64_t>(sizeOf(AST, Array->getElementType()), 1);
    return "[" + std::to_string(Offset / Size) + "]" +
           suffixAt(AST, Array->getElementType(), Offset % Size);
  }
  const RecordDecl *Record = Type->getAsRecordDecl();
  if (!Record || sizeOf(AST, Type) == 0)
    return {};
  const auto Holds = [&](int64_t Start, QualType Part) {
    return Start <= Offset && Offset < Start + sizeOf(AST, Part);
  };
  for (const FieldDecl *Field : Record->fields())
    if (Holds(offsetOf(Field), Field->getType()))
      return (Field->getIdentifier() ? "." + Field->getNameAsString() : "") +
             suffixAt(AST, Field->getType(), Offset - offsetOf(Field));
  for (const Leaf &Base : basesOf(Record))
    if (Holds(Base.Offset, Base.Type))
      return suffixAt(AST, Base.Type, Offset - Base.Offset);
  return {};
}

} // namespace cudatidy
