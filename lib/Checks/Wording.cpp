// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Wording.h"
#include "Edits.h"
#include "cuda-tidy/Checks/Geometry.h"
#include "cuda-tidy/Trace/Layout.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cudatidy {

std::string spell(const Units &Code, const Expr *E) {
  if (!E)
    return "...";
  const ASTContext &AST = Code.at(E->getBeginLoc());
  std::string Text =
      Code.isInSystemHeader(E->getBeginLoc()) && Code.all().size() > 1
          ? ""
          : textOf(AST, E).str();
  if (Text.empty() || StringRef(Text).contains("//")) {
    Text.clear();
    llvm::raw_string_ostream OS(Text);
    E->printPretty(OS, nullptr, AST.getPrintingPolicy());
  }
  SmallVector<StringRef> Words;
  llvm::SplitString(Text, Words);
  return llvm::join(Words, " ");
}

std::string countOf(Int Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

/// \p Values along the axes that \p Extents uses.
static std::string tuple(const Triple &Values, const Triple &Extents) {
  if (Extents[2] != 1)
    return formatv("({0},{1},{2})", Values[0], Values[1], Values[2]);
  if (Extents[1] != 1)
    return formatv("({0},{1})", Values[0], Values[1]);
  return sym::toString(Values[0]);
}

std::string describeThread(const Witness &W, unsigned Which) {
  const ThreadId &Id = W.Threads[Which];
  if (W.Run && W.Run->isElementWise())
    return formatv("the call for element {0}", Id.Block[0]);
  const std::string Thread = "thread " + tuple(Id.Thread, W.Block);
  return W.Grid == Triple{1, 1, 1}
             ? Thread
             : Thread + " of block " + tuple(Id.Block, W.Grid);
}

std::string describeLaunch(const Witness &W) {
  if (W.Run->isElementWise())
    return countOf(W.Grid[0], "element");
  const bool GridKnown =
      !W.Run->LaunchedBy || llvm::none_of(W.Run->GridDim, [](Term Extent) {
        return Extent.dependsOn(trait::UnknownExtent);
      });
  return formatv("grid {0}{1} and block {2}", tuple(W.Grid, W.Grid),
                 GridKnown ? "" : " (for example)", tuple(W.Block, W.Block));
}

std::string describeInputs(const Witness &W, const HostRun *Host) {
  // An argument that is given says all that there is to say about their number.
  StringRef Count;
  if (Host && Host->Function->isMain() && Host->Function->getNumParams() > 1) {
    const std::string Vector =
        Host->Function->getParamDecl(1)->getNameAsString() + "[";
    if (llvm::any_of(W.Inputs,
                     [&](Term T) { return T.name().contains(Vector); }))
      Count = Host->Function->getParamDecl(0)->getName();
  }
  SmallVector<std::string> Settings;
  for (const Term Input : W.Inputs)
    if (Count.empty() || Input.name() != Count)
      Settings.push_back(formatv("{0} = {1}", Input.name(), W.valueOf(Input)));
  return llvm::join(Settings, " and ");
}

StringRef verbOf(const Access &A) { return A.writes() ? "writes" : "reads"; }

std::string describeOverrun(const Witness &W, const Access &A) {
  const BufferView Buffer(W, A);
  std::string Text =
      formatv("{0} {1} {2}", describeThread(W), verbOf(A), Buffer.element());
  if (Buffer.extents().size() > 1)
    Text += formatv(
        "; the buffer holds {0:$[ x ]} elements",
        llvm::make_range(Buffer.extents().begin(), Buffer.extents().end()));
  else if (const std::optional<Int> Length = Buffer.length())
    Text += "; the buffer holds " + countOf(*Length, "element");
  return Text;
}

namespace {
/// An element as the source spells it, with the witness's subscripts.
struct WrittenElement {
  /// What follows the buffer's name, as in "[2].tile[-1]".
  std::string Suffix;
  Int Offset = 0;
  /// The same for the last member on the way that is an array.
  std::string ArraySuffix;
  Int ArrayOffset = 0;
  QualType ArrayType;
};
} // namespace

static std::optional<WrittenElement> follow(const Witness &W, const Access &A,
                                            const Expr *E) {
  const ASTContext &AST = W.Run->Function->getASTContext();
  const auto *Subscript =
      dyn_cast<ArraySubscriptExpr>(E->IgnoreParenImpCasts());
  const auto *Member = dyn_cast<MemberExpr>(E->IgnoreParenImpCasts());
  const auto *Field =
      Member ? dyn_cast<FieldDecl>(Member->getMemberDecl()) : nullptr;
  if (!Subscript && !Field)
    return WrittenElement();
  const Expr *Base =
      (Field ? Member->getBase() : Subscript->getBase())->IgnoreParenImpCasts();
  std::optional<WrittenElement> Path =
      Base->getType()->isPointerType() ? WrittenElement() : follow(W, A, Base);
  if (!Path)
    return Path;
  if (Field) {
    if (!Field->isAnonymousStructOrUnion())
      Path->Suffix +=
          (Member->isArrow() && !A.Buffer->Declaration ? "->" : ".") +
          Field->getNameAsString();
    Path->Offset += offsetOf(Field);
    if (Field->getType()->isConstantArrayType())
      Path = {Path->Suffix, Path->Offset, Path->Suffix, Path->Offset,
              Field->getType()};
    return Path;
  }
  const Term Index = subscriptIn(A, Subscript);
  if (!Index)
    return std::nullopt;

  Path->Suffix += formatv("[{0}]", W.valueOf(Index));
  Path->Offset += W.valueOf(Index) * sizeOf(AST, Subscript->getType());
  return Path;
}

BufferView::BufferView(const Witness &W, const Access &A)
    : W(W), A(A), Name(A.Buffer->Name.empty() ? "buffer" : A.Buffer->Name),
      ElementSize(std::max<Int>(A.Size, 1)) {
  if (const Argument *Passed = argumentFor(*W.Run, A.Buffer)) {
    const FunctionDecl *Kernel = W.Run->Function;
    Name = nameOf(Kernel, *Passed);
    Start = W.valueOf(Passed->Given.Number);
    ElementSize =
        elementSizeOf(Kernel->getASTContext(), *Passed).value_or(ElementSize);
  } else if (const ValueDecl *Variable = A.Buffer->Declaration;
             Variable && Variable->getType()->isConstantArrayType()) {
    const ASTContext &AST = Variable->getASTContext();
    QualType Type = Variable->getType();
    while (const ConstantArrayType *Array = AST.getAsConstantArrayType(Type)) {
      Extents.push_back(Array->getZExtSize());
      Type = Array->getElementType();
    }
    ElementSize = std::max<Int>(AST.getTypeSizeInChars(Type).getQuantity(), 1);
  }

  // One subscript alone may be in the units of a cast.
  const std::optional<WrittenElement> Path = follow(W, A, A.At);
  if (!Path || Path->Offset != W.valueOf(A.Offset) - Start ||
      (StringRef(Path->Suffix).count('[') < 2 &&
       Path->Suffix.find_first_of(".>") == std::string::npos))
    return;
  AsWritten = Name + Path->Suffix;
  if (A.Buffer->Declaration && A.Buffer->Type->isRecordType() &&
      !Path->ArrayType.isNull()) {
    const ASTContext &AST = W.Run->Function->getASTContext();
    Name += Path->ArraySuffix;
    Start = Path->ArrayOffset;
    End = Start + sizeOf(AST, Path->ArrayType);
    ElementSize =
        std::max<Int>(sizeOf(AST, AST.getBaseElementType(Path->ArrayType)), 1);
  }
}

Int BufferView::index() const {
  const Int Bytes = W.valueOf(A.Offset) - Start;
  const Int First = Bytes / ElementSize - (Bytes % ElementSize < 0);
  // A wide access can start inside the buffer and end outside it.
  const Int Last = (Bytes + A.Size - 1) / ElementSize;
  const Int Length = length().value_or(First);
  return First < Length && Last >= Length ? Length : First;
}

std::string BufferView::element() const {
  if (!AsWritten.empty())
    return AsWritten;
  const QualType Declared = A.Buffer->Declaration ? A.Buffer->Type : QualType();
  if (!Declared.isNull() && !Declared->isArrayType() && index() == 0)
    return Name;
  std::string Inner;
  Int Rest = index();
  for (size_t I = Extents.size(); I > 1 && Extents[I - 1] > 0; --I) {
    Inner.insert(0, formatv("[{0}]", Rest % Extents[I - 1]).str());
    Rest /= Extents[I - 1];
  }
  return formatv("{0}[{1}]{2}", Name, Rest, Inner);
}

std::optional<Int> BufferView::length() const {
  const Term Bytes = A.Buffer->Bytes;
  if (!Bytes || Bytes.dependsOn(trait::Unknown))
    return std::nullopt;
  return (End.value_or(W.valueOf(Bytes)) - Start) / ElementSize;
}

} // namespace cudatidy
