// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Linear.h"
#include <numeric>

namespace cudatidy::sym {

constexpr Int MaxCoefficient = Int(1) << 56;
constexpr size_t MaxRows = 300;
constexpr Interval Everything{-Unbounded, Unbounded};

Int floorDiv(Int A, Int B) {
  const Int Quotient = A / B;
  return Quotient - (Quotient * B != A && (A < 0) != (B < 0));
}

/// The integers that lie in \p A when they are multiplied by \p Factor.
static Interval divide(Interval A, Int Factor) {
  if (Factor < 0)
    return divide({-A.High, -A.Low}, -Factor);
  if (Factor == 1)
    return A;
  return {A.Low <= -Unbounded ? A.Low : -floorDiv(-A.Low, Factor),
          A.High >= Unbounded ? A.High : floorDiv(A.High, Factor)};
}

std::optional<Coefficients> combine(Int A, const Coefficients &X, Int B,
                                    const Coefficients &Y) {
  if (std::max({A, -A, B, -B}) > MaxCoefficient)
    return std::nullopt;
  Coefficients Sum;
  for (const auto *P = X.begin(), *Q = Y.begin();
       P != X.end() || Q != Y.end();) {
    const unsigned Variable =
        std::min(P == X.end() ? ~0U : P->first, Q == Y.end() ? ~0U : Q->first);
    Int Value = 0;
    if (P != X.end() && P->first == Variable)
      Value += A * P++->second;
    if (Q != Y.end() && Q->first == Variable)
      Value += B * Q++->second;
    if (std::max(Value, -Value) > MaxCoefficient)
      return std::nullopt;
    if (Value != 0)
      Sum.emplace_back(Variable, Value);
  }
  return Sum;
}

static int64_t coefficientOf(const Coefficients &Sum, unsigned Variable) {
  for (const auto &[Each, Value] : Sum)
    if (Each == Variable)
      return Value;
  return 0;
}

/// Divides out the common factor and the sign of the lead, and returns them.
static int64_t normalize(Coefficients &Sum) {
  int64_t Factor = 0;
  for (const int64_t Value : llvm::make_second_range(Sum))
    if (Factor != 1)
      Factor = std::gcd(Factor, Value);
  if (Sum.empty())
    return 1;
  Factor *= Sum.front().second < 0 ? -1 : 1;
  if (Factor != 1)
    for (int64_t &Value : llvm::make_second_range(Sum))
      Value /= Factor;
  return Factor;
}

unsigned LinearSystem::addVariable(Interval Range) {
  Box.push_back(loosen(Range));
  return Box.size() - 1;
}

Interval LinearSystem::boxOf(const Coefficients &Sum) const {
  Interval Range{0, 0};
  for (const auto &[Variable, Value] : Sum)
    Range = Range + Box[Variable] * Value;
  return Range;
}

Interval LinearSystem::rangeOf(Coefficients Sum) const {
  // No row has a single variable.
  if (Sum.size() < 2)
    return boxOf(Sum);
  const int64_t Factor = normalize(Sum);
  const auto Known = Rows.find(Sum);
  return (boxOf(Sum) & (Known == Rows.end() ? Everything : Known->second)) *
         Factor;
}

void LinearSystem::tighten(unsigned Variable, Interval Range) {
  Box[Variable] = Box[Variable] & Range;
  Infeasible |= Box[Variable].isEmpty();
}

void LinearSystem::require(Coefficients Sum, Interval Range) {
  Range = loosen(Range);
  llvm::erase_if(Sum, [&](const auto &Each) {
    const Interval Values = Box[Each.first];
    if (Values.Low == Values.High)
      Range = Range + Values * -Each.second;
    return Values.Low == Values.High;
  });
  Range = divide(Range, normalize(Sum));
  const Interval Implied = boxOf(Sum);
  Infeasible |= (Range & Implied).isEmpty();
  if (Infeasible || (Range.Low <= Implied.Low && Implied.High <= Range.High))
    return;
  if (Sum.size() == 1)
    return tighten(Sum.front().first, Range);

  Interval &Stored = Rows.try_emplace(Sum, Everything).first->second;
  // A side that the box implies would only multiply in a projection.
  Stored =
      Stored & Interval{Range.Low <= Implied.Low ? -Unbounded : Range.Low,
                        Range.High >= Implied.High ? Unbounded : Range.High};
  if (const Interval Both = Stored & Implied; Both.Low >= Both.High)
    Stored = Both;
  Infeasible |= Stored.isEmpty();
  for (const auto &[Variable, Value] : Sum) {
    const Interval Own = Box[Variable] * Value;
    const Interval Others{
        Implied.Low <= -Unbounded ? -Unbounded : Implied.Low - Own.Low,
        Implied.High >= Unbounded ? Unbounded : Implied.High - Own.High};
    if (!Infeasible && Implied.Low < Unbounded - 1 &&
        Implied.High > 1 - Unbounded)
      tighten(Variable, divide(Stored + Others * -1, Value));
  }
}

/// Where the small terms of an equality cannot make up one step of the large
/// ones, the two parts must each add up on their own, as digits do.
bool LinearSystem::splitDigits(const Row &Equality) {
  const auto &[Sum, Value] = Equality;
  for (const int64_t Threshold : llvm::make_second_range(Sum)) {
    Coefficients Small, Large;
    for (const auto &Part : Sum)
      (std::abs(Part.second) < std::abs(Threshold) ? Small : Large)
          .push_back(Part);
    const int64_t Step = normalize(Large);
    const Interval Steps = divide(Value + rangeOf(Small) * -1, Step);
    if (Small.empty() || Steps.Low < Steps.High)
      continue;
    Rows.erase(Sum);
    require(Large, Steps);
    require(Small, Value + Steps * -Step);
    return true;
  }
  return false;
}

std::vector<LinearSystem::Row> LinearSystem::extract(unsigned Variable) {
  std::vector<Row> Taken = {
      {{{Variable, 1}}, std::exchange(Box[Variable], Everything)}};
  for (auto Each = Rows.begin(); Each != Rows.end();)
    if (coefficientOf(Each->first, Variable) == 0) {
      ++Each;
    } else {
      auto Node = Rows.extract(Each++);
      Taken.emplace_back(std::move(Node.key()), Node.mapped());
    }
  return Taken;
}

/// Puts in for a variable whose coefficient is 1. If there is none, a change of
/// variables makes the coefficients smaller, as in Euclid's algorithm.
void LinearSystem::solveEquality(const Row &Equality) {
  const auto &[Sum, Value] = Equality;
  const auto [Variable, Lead] = *llvm::min_element(Sum, [](auto A, auto B) {
    return std::abs(A.second) < std::abs(B.second);
  });
  const bool IsUnit = std::abs(Lead) == 1;
  Coefficients Shift;
  for (const auto &[Other, Factor] : Sum)
    if (!IsUnit && Other != Variable)
      Shift.emplace_back(Other, -(Factor / Lead));
  for (const auto &[Other, Range] : extract(Variable)) {
    const Int Factor = coefficientOf(Other, Variable);
    if (const auto New = IsUnit ? combine(1, Other, -Factor * Lead, Sum)
                                : combine(1, Other, Factor, Shift))
      require(*New, IsUnit ? Range + Value * (-Factor * Lead) : Range);
  }
  History.push_back(
      {Variable, IsUnit ? std::vector{Equality} : std::vector<Row>(), Shift});
}

/// Prefers one whose projection is exact, and then one that adds few rows.
unsigned LinearSystem::cheapestVariable() const {
  struct Uses {
    int64_t Bounds[2] = {}, Largest[2] = {};
  };
  std::vector<Uses> All(Box.size());
  for (const auto &[Sum, Range] : Rows)
    for (const auto &[Variable, Value] : Sum)
      for (const bool IsHigh : {false, true})
        if (IsHigh ? Range.High < Unbounded : Range.Low > -Unbounded) {
          const bool Side = IsHigh == (Value > 0);
          ++All[Variable].Bounds[Side];
          All[Variable].Largest[Side] =
              std::max(All[Variable].Largest[Side], std::abs(Value));
        }
  return std::ranges::min_element(
             All, {},
             [](const Uses &U) {
               return std::tuple(
                   U.Bounds[0] + U.Bounds[1] == 0,
                   std::max<int64_t>(std::min(U.Largest[0], U.Largest[1]), 1),
                   U.Bounds[0] * U.Bounds[1]);
             }) -
         All.begin();
}

void LinearSystem::project(unsigned Variable) {
  std::vector<Row> Taken = extract(Variable);
  for (size_t I = 0; I < Taken.size(); ++I)
    for (size_t J = 0; J < I && !Infeasible && Rows.size() <= MaxRows; ++J) {
      const int64_t A = coefficientOf(Taken[I].first, Variable),
                    B = coefficientOf(Taken[J].first, Variable),
                    Common = std::gcd(A, B);
      const Interval Range =
          Taken[I].second * (B / Common) + Taken[J].second * (-A / Common);
      if (Range.Low > -Unbounded || Range.High < Unbounded)
        if (const auto New = combine(B / Common, Taken[I].first, -A / Common,
                                     Taken[J].first))
          require(*New, Range);
    }
  History.push_back({Variable, std::move(Taken), {}});
}

/// Gives each variable the value nearest to 0 that is left for it.
std::vector<Int> LinearSystem::findPoint() const {
  const auto NearestZero = [](Interval Range) {
    return std::clamp<Int>(std::max(Range.Low, std::min<Int>(0, Range.High)),
                           I64.min(), U64.max());
  };
  std::vector<Int> Point(Box.size());
  llvm::transform(Box, Point.begin(), NearestZero);
  for (const auto &[Variable, Taken, Shift] : llvm::reverse(History)) {
    const auto Others = [&](const Coefficients &Sum) {
      Int Total = 0;
      for (const auto &[Other, Value] : Sum)
        Total += Other == Variable ? 0 : Point[Other] * Value;
      return Interval{Total, Total};
    };
    Interval Left = Taken.empty() ? Others(Shift) + Interval{Point[Variable],
                                                             Point[Variable]}
                                  : Everything;
    for (const auto &[Sum, Range] : Taken)
      Left =
          Left & divide(Range + Others(Sum) * -1, coefficientOf(Sum, Variable));
    Point[Variable] = NearestZero(Left);
  }
  return Point;
}

std::optional<std::vector<Int>> LinearSystem::solve() {
  const size_t MaxSteps = 8 * Box.size();
  while (!Infeasible && !Rows.empty()) {
    if (Rows.size() > MaxRows || History.size() > MaxSteps)
      return std::nullopt;
    // A variable that has come down to one value drops out of its rows.
    const auto Pinned = llvm::find_if(Rows, [&](const auto &Each) {
      return llvm::any_of(Each.first, [&](auto Part) {
        return Box[Part.first].Low == Box[Part.first].High;
      });
    });
    const auto IsEquality = [](const auto &Each) {
      return Each.second.Low == Each.second.High;
    };
    if (Pinned != Rows.end()) {
      auto Node = Rows.extract(Pinned);
      require(std::move(Node.key()), Node.mapped());
    } else if (llvm::any_of(Rows, IsEquality)) {
      // Putting in for a variable would blur the digits of the other
      // equalities.
      std::vector<Row> All;
      llvm::copy_if(Rows, std::back_inserter(All), IsEquality);
      if (llvm::none_of(All,
                        [&](const Row &Each) { return splitDigits(Each); }))
        solveEquality(*std::ranges::min_element(
            All, {}, [](const Row &Each) { return Each.first.size(); }));
    } else {
      project(cheapestVariable());
    }
  }
  return Infeasible ? std::nullopt : std::optional(findPoint());
}

} // namespace cudatidy::sym
