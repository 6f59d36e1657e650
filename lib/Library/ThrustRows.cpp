// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Thrust's iterators, and the algorithms that call a functor for each element.

#include "Rows.h"
#include "cuda-tidy/Symbolic/Polynomial.h"

using namespace clang;

namespace cudatidy {

static bool isCounting(QualType Type) {
  return isNamed(Type, {"counting_iterator"});
}

/// What the model keeps at the start of an iterator: a number that counts, or a
/// pointer to device memory. Null for an iterator of another kind.
static QualType positionType(const ASTContext &AST, QualType Iterator) {
  const CXXRecordDecl *Class = Iterator->getAsCXXRecordDecl();
  if (isCounting(Iterator) && templateArgumentOf(Class)->isIntegerType())
    return templateArgumentOf(Class);
  if (isNamed(Iterator, {"normal_iterator"}) &&
      !templateArgumentOf(Class)->isPointerType())
    return positionType(AST, templateArgumentOf(Class));
  if (isNamed(Iterator, {"device_ptr"}))
    return AST.getPointerType(templateArgumentOf(Class));
  return Iterator->isPointerType() ? Iterator : QualType();
}

static Int stepOf(const ASTContext &AST, QualType Position) {
  return Position->isPointerType() ? sizeOf(AST, Position->getPointeeType())
                                   : 1;
}

static std::optional<Value> makeCounting(Effects &Run, const Call &C) {
  const SmallVector<Term, 3> First = numbersOf(Run, C);
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(C.Callee);
  const QualType Type = positionType(
      Run.ast(), Constructor ? Constructor->getFunctionObjectParameterType()
                             : C.ResultType);
  if (First.size() != 1 || Type.isNull())
    return std::nullopt;
  const Value Made = Constructor ? C.This : Run.temporary(C.ResultType);
  Run.write(Made, Type, Run.convert({First[0]}, Type, nullptr), C.At);
  return Made;
}

static std::optional<Value> advance(Effects &Run, const Call &C) {
  const QualType Type = isAggregate(C.ResultType)
                            ? positionType(Run.ast(), C.ResultType)
                            : QualType();
  const Value Old = C.This.Base ? C.This : C.Arguments.front(),
              Steps = C.Arguments.empty() ? Value() : C.Arguments.back();
  if (Type.isNull() || !Old.isPointer() || !Steps.Number || Steps.isPointer())
    return std::nullopt;
  const Int Sign = C.Callee->getOverloadedOperator() == OO_Minus ? -1 : 1;
  const Value Made = Run.temporary(C.ResultType);
  Run.write(Made, Type,
            Run.convert(Run.read(Old, Type, C.At)
                            .advancedBy(Steps.Number *
                                        (Sign * stepOf(Run.ast(), Type))),
                        Type, nullptr),
            C.At);
  return Made;
}

bool callsFunctor(const FunctionDecl *Function) {
  return Function->getIdentifier() &&
         isListed(Function->getName(),
                  "for_each for_each_n transform tabulate") &&
         isListed(Function->getQualifiedNameAsString(), "thrust::*");
}

static std::optional<Value> forEach(Effects &Run, const Call &C) {
  if (!callsFunctor(C.Callee) || Run.onDevice())
    return std::nullopt;
  const SmallVector<Operand> All = operandsOf(Run, C);
  const bool HasPolicy = isNamed(All[0].Type, {"execution_policy_base"});
  const ArrayRef<Operand> Given =
      ArrayRef(All).drop_front(HasPolicy).drop_back();
  // With no policy, a bare pointer is the host's.
  if (HasPolicy
          ? !StringRef(templateArgumentOf(All[0].Type->getAsCXXRecordDecl())
                           .getAsString())
                 .contains("cuda_cub")
          : llvm::any_of(Given, [](const Operand &O) {
              return O.Type->isPointerType();
            }))
    return std::nullopt;

  const StringRef Name = C.Callee->getName();
  SmallVector<Argument, 4> Sequences;
  for (const Operand &O : Given) {
    const QualType Type =
        O.Type->isIntegerType() ? O.Type : positionType(Run.ast(), O.Type);
    if (Type.isNull() || stepOf(Run.ast(), Type) == 0)
      return std::nullopt;
    Sequences.push_back({0, 0, Type, Run.read(O.Address, Type, C.At)});
  }
  // The second is the end of the first, or its length.
  const Value First = Sequences[0].Given, Second = Sequences[1].Given;
  Term Count = Second.Number;
  if (Name != "for_each_n")
    Count = First.Base != Second.Base
                ? Run.opaque(Run.ast().LongTy).Number
                : sym::Polynomial::of(Second.Number - First.Number)
                          .toTerm(Run.terms()) /
                      stepOf(Run.ast(), Sequences[0].Type);
  Sequences.erase(Sequences.begin() + 1);
  if (Name == "tabulate")
    Sequences.insert(Sequences.begin(),
                     {0, 0, Run.ast().LongTy, Run.zero(Run.ast().LongTy)});
  for (auto [Index, Sequence] : llvm::enumerate(Sequences))
    Sequence.Parameter = Index;
  if (!Name.starts_with("for_each"))
    Sequences.back().Parameter = Argument::Results;
  if (!Run.launchEach(C.At, All.back(), Count, Sequences))
    return std::nullopt;
  Run.waitForDevice(C.At);
  return Run.opaque(C.ResultType);
}

ArrayRef<Row> thrustRows() {
  static constexpr Row Rows[] = {
      {"counting_iterator::counting_iterator make_counting_iterator",
       makeCounting},
      {"operator+ operator- iterator_facade::operator+ "
       "iterator_facade::operator-",
       advance},
      {"for_each for_each_n transform tabulate", forEach},
  };
  return Rows;
}

} // namespace cudatidy
