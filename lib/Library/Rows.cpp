// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Rows.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace cudatidy {

LibraryState &stateOf(Effects &Run) {
  if (!Run.state())
    Run.state() = std::make_shared<LibraryState>();
  return *Run.state();
}

std::string rowName(const FunctionDecl *Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  if (!Method) {
    // `--default-stream per-thread` renames the calls that use a stream.
    const std::string Declared = Function->getNameAsString();
    StringRef Name = Declared;
    Name.consume_back("_ptds");
    Name.consume_back("_ptsz");
    return Name.str();
  }
  const std::string Class = Method->getParent()->getNameAsString();
  return Class + "::" +
         (isa<CXXConstructorDecl>(Method) ? Class : Method->getNameAsString());
}

bool isListed(StringRef Name, StringRef Names) {
  return llvm::any_of(llvm::split(Names, ' '), [&](StringRef Listed) {
    if (Listed.consume_front("*"))
      return Name.ends_with(Listed);
    return !Listed.ends_with("operator*") && Listed.consume_back("*")
               ? Name.starts_with(Listed)
               : Name == Listed;
  });
}

std::optional<Value> succeed(Effects &Run, const Call &C) {
  return Run.zero(C.ResultType);
}

QualType pointeeOf(const Call &C, unsigned Index) {
  const Expr *Written = C.Written[Index];
  return Written->isGLValue() ? Written->getType()
                              : Written->getType()->getPointeeType();
}

SmallVector<Term, 3> numbersOf(Effects &Run, const Call &C) {
  SmallVector<Term, 3> Numbers;
  for (auto [Written, Passed] : llvm::zip(C.Written, C.Arguments)) {
    if (!numberType(Run.ast(), Written->getType()))
      return {};
    Numbers.push_back(Passed.isPointer()
                          ? Run.read(Passed, Written->getType(), Written).Number
                          : Passed.Number);
  }
  return Numbers;
}

SmallVector<Operand> operandsOf(Effects &Run, const Call &C, unsigned First) {
  SmallVector<Operand> Operands;
  for (auto [Written, Passed] :
       llvm::drop_begin(llvm::zip(C.Written, C.Arguments), First)) {
    Operand &Next = Operands.emplace_back(
        Operand{Passed, Written->getType(), Written->isLValue()});
    if (Written->isPRValue() && !isAggregate(Next.Type))
      Run.write(Next.Address = Run.temporary(Next.Type), Next.Type, Passed,
                C.At);
  }
  return Operands;
}

bool isNamed(QualType Type, ArrayRef<StringRef> Names) {
  const CXXRecordDecl *Record = Type->getAsCXXRecordDecl();
  return Record && Record->getIdentifier() && isLibrary(Record) &&
         llvm::is_contained(Names, Record->getName());
}

QualType templateArgumentOf(const CXXRecordDecl *Class, unsigned Index) {
  return cast<ClassTemplateSpecializationDecl>(Class)
      ->getTemplateArgs()[Index]
      .getAsType();
}

StringRef enumeratorOf(const TemplateArgument &Given) {
  for (const EnumConstantDecl *E :
       cast<EnumDecl>(Given.getIntegralType()->getAsTagDecl())->enumerators())
    if (llvm::APSInt::isSameValue(E->getInitVal(), Given.getAsIntegral()))
      return E->getName();
  return {};
}

Value pointerIn(Effects &Run, const Call &C, Value Object) {
  return Run.read(Object, Run.ast().VoidPtrTy, C.At);
}

Value wrap(Effects &Run, const Call &C, Value Pointer) {
  if (!isAggregate(C.ResultType))
    return Pointer;
  const Value Object = Run.temporary(C.ResultType, Region::Data);
  Run.write(Object, Run.ast().VoidPtrTy, Pointer, C.At);
  return Object;
}

} // namespace cudatidy
