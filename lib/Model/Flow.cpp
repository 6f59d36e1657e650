// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Model/Flow.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace clang;

namespace cudatidy {

/// One operation is looked at under at most this many conditions.
constexpr unsigned MaxVisits = 4;
constexpr unsigned AllBits = 64;

static unsigned demandOnOperands(Term T, unsigned Demanded) {
  switch (T.op()) {
  case Op::Cast:
  case Op::Add:
  case Op::Sub:
  case Op::Mul:
  case Op::Select:
    return T.type().isInteger() ? std::min<unsigned>(Demanded, T.type().Bits)
                                : AllBits;
  case Op::Label:
    return Demanded;
  case Op::BitAnd:
  case Op::BitOr:
  case Op::BitXor:
  case Op::Shl:
  case Op::Shr:
    // Code that handles bits wants the bits, whatever number they spell.
    return 0;
  default:
    return AllBits;
  }
}

static Term conditionFor(Term T, unsigned Operand, Term When) {
  // `(i > 0) * x` selects without a branch.
  if (T.is(Op::Mul)) {
    Term Other = T[1 - Operand];
    while (Other.is(Op::Label) || Other.is(Op::Cast))
      Other = Other[0];
    return Other.type().isBool() ? When && Other : When;
  }
  if (Operand == 0)
    return When;
  if (T.is(Op::And) || (T.is(Op::Select) && Operand == 1))
    return When && T[0];
  return T.is(Op::Or) || T.is(Op::Select) ? When && ~T[0] : When;
}

void forEachUsedTerm(const DeviceRun &Run,
                     llvm::function_ref<bool(Term)> IsRelevant,
                     llvm::function_ref<void(const UsedTerm &)> Visit) {
  llvm::DenseMap<Term, SmallVector<std::pair<Term, unsigned>, 1>> Seen;
  const auto Descend = [&](const auto &Self, const UsedTerm &U) -> void {
    if (!IsRelevant(U.Part))
      return;
    auto &Visits = Seen[U.Part];
    const std::pair Setting(U.When.plain(), U.DemandedBits);
    if (Visits.size() == MaxVisits || llvm::is_contained(Visits, Setting))
      return;
    Visits.push_back(Setting);
    const bool IsLabel = U.Part.is(Op::Label);
    for (auto [Index, Operand] : llvm::enumerate(U.Part.operands()))
      Self(Self, UsedTerm{Operand, IsLabel ? U.Parent : U.Part,
                          conditionFor(U.Part, Index, U.When),
                          demandOnOperands(U.Part, U.DemandedBits)});
    if (!IsLabel)
      Visit(U);
  };
  for (const Use &U : Run.Uses)
    Descend(Descend, UsedTerm{U.Datum, {}, U.When, AllBits});
}

/// Whether the language, and not the programmer, made a value unsigned.
static bool isSilentlyUnsigned(Term T) {
  if (!T.is(Op::Cast) || !T.type().isUnsigned() ||
      T[0].type().Kind != sym::Type::Signed || !exprOf(T))
    return false;
  const auto *Cast = dyn_cast<CastExpr>(exprOf(T));
  const auto *Implicit = dyn_cast_or_null<ImplicitCastExpr>(Cast);
  return !Cast || (Implicit && !Implicit->isPartOfExplicitCast());
}

static Term exactValue(Term T, sym::Substitution &Done) {
  T = sym::unlabel(T);
  if (const Term Known = Done.lookup(T))
    return Known;
  const auto Exact = [&](unsigned Operand) {
    return exactValue(T[Operand], Done);
  };
  Term Result = sym::widen(T);
  if (isSilentlyUnsigned(T))
    Result = sym::widen(T[0]);
  else if (T.is(Op::Select))
    Result = sym::select(T[0], Exact(1), Exact(2));
  else if (T.is(Op::Add) || T.is(Op::Sub) || T.is(Op::Mul))
    Result = T.context().make(T.op(), sym::Wide, {Exact(0), Exact(1)});
  return Done[T] = Result.plain();
}

Term exactValue(Term T) {
  sym::Substitution Done;
  return exactValue(T, Done);
}

static std::optional<UnsignedUse::Kind> sinkKind(const UsedTerm &U) {
  const Term T = U.Part;
  if (!exprOf(T) || T.operands().empty() || !T[0].type().isUnsigned() ||
      T[0].type().Bits < 32)
    return std::nullopt;
  if (T.is(Op::Cast) && T.type().isFloat())
    return UnsignedUse::ToFloat;
  if (T.is(Op::Cast) &&
      std::min<unsigned>(T.type().Bits, U.DemandedBits) > T[0].type().Bits)
    return UnsignedUse::Widened;
  if (T.is(Op::Div) || T.is(Op::Rem))
    return UnsignedUse::Divided;
  if (T.is(Op::Min) || T.is(Op::Max))
    return UnsignedUse::Ordered;
  if (T.is(Op::Less))
    return UnsignedUse::Compared;
  return std::nullopt;
}

std::vector<UnsignedUse> unsignedUsesOf(const DeviceRun &Run) {
  llvm::DenseMap<Term, bool> Known;
  const auto MayGoNegative = [&](const auto &Self, Term T) -> bool {
    if (const auto Found = Known.find(T); Found != Known.end())
      return Found->second;
    // What the host computed is not device code.
    const bool Result =
        !(T.mark() & (trait::KernelArgument | trait::Extent)) &&
        ((T.is(Op::Sub) && T.type().isUnsigned()) ||
         (isSilentlyUnsigned(T) && T[0].constant().value_or(-1) < 0) ||
         llvm::any_of(T.operands(), [&](Term X) { return Self(Self, X); }));
    return Known[T] = Result;
  };
  const auto IsRelevant = [&](Term T) {
    return MayGoNegative(MayGoNegative, T);
  };

  std::vector<UnsignedUse> Uses;
  forEachUsedTerm(Run, IsRelevant, [&](const UsedTerm &U) {
    if (const std::optional<UnsignedUse::Kind> Kind = sinkKind(U))
      for (const Term Operand : U.Part.operands())
        if (IsRelevant(Operand))
          Uses.push_back({*Kind, Operand, U.Part, exactValue(Operand), U.When});
  });
  return Uses;
}

std::optional<PiMultiple> asPiMultiple(double Value) {
  // People round the common multiples. A rare one must be spelled out, or any
  // constant would be near some multiple.
  constexpr PiMultiple Common[] = {{1, 1}, {2, 1}, {4, 1},
                                   {1, 2}, {1, 4}, {1, 180}};
  constexpr unsigned Denominators[] = {1, 2, 3, 4, 6, 8, 12, 16, 90, 360};
  const double Ratio = std::abs(Value) / llvm::numbers::pi;
  const auto IsNear = [&](PiMultiple M, double Tolerance) {
    return std::abs(Ratio * M.Denominator / M.Numerator - 1) <= Tolerance;
  };
  for (const PiMultiple M : Common)
    if (IsNear(M, 1e-3))
      return M;
  for (const unsigned Denominator : Denominators)
    for (unsigned Numerator = 1; Numerator <= 8; ++Numerator)
      if (IsNear({Numerator, Denominator}, 1e-6))
        return PiMultiple{Numerator, Denominator};
  return std::nullopt;
}

static Term piFactorOf(Term T, bool Inverted, unsigned Depth) {
  if (Depth == 0 || !T.type().isFloat() || T.mark() & trait::KernelArgument)
    return {};
  const auto In = [&](unsigned Operand, bool Flip = false) {
    return piFactorOf(T[Operand], Inverted != Flip, Depth - 1);
  };
  switch (T.op()) {
  case Op::Constant: {
    const double Value = T.real().value_or(0);
    const std::optional<PiMultiple> M =
        asPiMultiple(Inverted ? 1 / Value : Value);
    // Of the divisors, only 180 / pi is common enough to tell from chance.
    return M && (!Inverted || M->Denominator == 180) ? T : Term();
  }
  case Op::Label:
  case Op::Cast: {
    const Term Inner = piFactorOf(T[0], Inverted, Depth);
    // Of a constant's spellings, the outermost is the one that the user knows.
    const bool IsFactor = Inner == T[0] || (Inner && !Inverted &&
                                            asPiMultiple(T.real().value_or(0)));
    return IsFactor ? T : Inner;
  }
  case Op::Mul:
  case Op::Div:
    if (const Term Left = In(0))
      return Left;
    return In(1, T.is(Op::Div));
  case Op::Add:
  case Op::Sub:
    if (T[0].real() == 0.0)
      return In(1);
    return In(1) ? In(0) : Term();
  default:
    return {};
  }
}

Term piFactorOf(Term Angle) {
  constexpr unsigned MaxDepth = 8;
  return piFactorOf(Angle, /*Inverted=*/false, MaxDepth);
}

} // namespace cudatidy
