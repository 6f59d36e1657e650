// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Decides conditions, cheapest method first.

#ifndef CUDA_TIDY_SYMBOLIC_DECIDER_H
#define CUDA_TIDY_SYMBOLIC_DECIDER_H

#include "cuda-tidy/Symbolic/Evaluator.h"

namespace cudatidy::sym {

class Ranges;

struct Answer {
  enum Verdict : uint8_t { Satisfiable, Unsatisfiable, Undecided };
  Verdict Result;
  /// When satisfiable: values under which the evaluator found it true.
  Assignment Values;
  /// The work that it takes from scratch, counted in linear cases.
  unsigned Cost = 0;

  bool isSatisfiable() const { return Result == Satisfiable; }
  bool isUnsatisfiable() const { return Result == Unsatisfiable; }
};

/// How far down the list of methods to go.
enum class Effort : uint8_t {
  /// Ranges, and concrete boundary values.
  Plain,
  /// Linear arithmetic with a few case splits.
  Linear,
  /// Z3 under a resource count.
  Full,
};

struct QueryStatistics {
  unsigned Queries = 0;
  unsigned ReachedZ3 = 0;
  unsigned Undecided = 0;
};

/// An answer, with its values and its cost, is a function of the condition and
/// the effort alone. What is remembered only saves time, so anyone may share a
/// decider. Unknowns are free variables here.
class Decider {
public:
  /// \p Condition is plain.
  Answer decide(Term Condition, Effort Limit);

  /// To be called before any term that it has seen is freed.
  void forgetTerms();

  /// The answers of the costly methods that this one has given, as bytes that
  /// another can take over.
  std::string save() const;
  void restore(llvm::StringRef Saved);

  QueryStatistics Counts;

private:
  Answer decideOnce(Term Condition, Effort Limit);
  Answer decideAll(llvm::ArrayRef<Term> Parts, Assignment Values, Effort Limit);
  std::optional<Answer> decidePinned(Term Condition, Ranges &Bounds,
                                     Effort Limit);
  Answer decideCanonical(Term Condition, Effort Method);
  Answer askZ3(Term Condition);

  /// An answer whose variables are numbered as a CanonicalQuery does.
  struct NumberedAnswer {
    Answer::Verdict Result;
    unsigned Cost;
    llvm::SmallVector<Int, 0> Values;
    bool IsUsed = false;
  };

  /// For each effort.
  llvm::DenseMap<Term, Answer> Answers[3];
  llvm::DenseMap<std::tuple<uint64_t, uint64_t, unsigned>, NumberedAnswer>
      CanonicalAnswers;
};

} // namespace cudatidy::sym

#endif // CUDA_TIDY_SYMBOLIC_DECIDER_H
