// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Integer, boolean and floating terms with C widths.
///
/// A term has two faces. As built, it keeps every operation and remembers the
/// source construct behind it, so that a check can point at the `+` that should
/// be a `*`. Its plain() twin is folded and unique, so that equal computations
/// compare equal and the solver sees nothing but values.

#ifndef CUDA_TIDY_SYMBOLIC_TERM_H
#define CUDA_TIDY_SYMBOLIC_TERM_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Allocator.h"
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace cudatidy::sym {

/// Holds any value of any C integer type, with room for arithmetic on it.
using Int = __int128;

std::string toString(Int Value);

struct Type {
  enum Category : uint8_t { Bool, Signed, Unsigned, Float };
  Category Kind = Bool;
  uint8_t Bits = 1;

  bool isBool() const { return Kind == Bool; }
  bool isFloat() const { return Kind == Float; }
  bool isUnsigned() const { return Kind == Unsigned; }
  bool isInteger() const { return Kind == Signed || Kind == Unsigned; }
  Int min() const { return Kind == Signed ? -max() - 1 : 0; }
  Int max() const {
    return static_cast<Int>(
        (static_cast<unsigned __int128>(1) << (Bits - (Kind == Signed))) - 1);
  }
  /// The value of this type that is congruent to \p Value.
  Int wrap(Int Value) const {
    const auto Low = static_cast<uint64_t>(Value);
    if (Bits > 64)
      return Value;
    const unsigned Spare = 64 - Bits;
    return Kind == Signed ? Int(static_cast<int64_t>(Low << Spare) >> Spare)
                          : Int(Low << Spare >> Spare);
  }
  bool operator==(const Type &) const = default;
};

inline constexpr Type Bool{Type::Bool, 1};
inline constexpr Type I32{Type::Signed, 32};
inline constexpr Type U32{Type::Unsigned, 32};
inline constexpr Type I64{Type::Signed, 64};
inline constexpr Type U64{Type::Unsigned, 64};
inline constexpr Type F32{Type::Float, 32};
inline constexpr Type F64{Type::Float, 64};
/// Stands for the mathematical integers. No C value has this type.
inline constexpr Type Wide{Type::Signed, 128};

/// Every operation is total: signed overflow wraps as it does on a GPU, `x / 0`
/// is 0, `x % 0` is x, and an oversized shift moves every bit out.
enum class Op : uint8_t {
  Constant,
  Symbol,  ///< A free variable.
  Unknown, ///< An uninterpreted function of its operands.
  Label,   ///< Its operand, under a name or at a place in the source.
  Cast,
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  Shl,
  Shr,
  BitAnd,
  BitOr,
  BitXor,
  Min,
  Max,
  Ceil,
  Floor,
  Less,
  Equal,
  Not,
  And,
  Or,
  Select,
};

/// Bits that the client gives to leaves and labels. A term has the traits of
/// everything in it.
using Traits = uint32_t;
/// The one trait given here: a value that depends on floating-point rounding.
inline constexpr Traits Inexact = 1;

/// The source construct behind a term. Its meaning is the client's.
using Origin = const void *;

class Context;
class Expander;
struct Node;

/// A handle to an immutable node. `==` is identity; see equal() for values.
class Term {
public:
  Term() = default;
  explicit Term(const Node *N) : N(N) {}
  explicit operator bool() const { return N != nullptr; }
  bool operator==(const Term &) const = default;

  Op op() const;
  bool is(Op O) const { return op() == O; }
  Type type() const;
  llvm::ArrayRef<Term> operands() const;
  Term operator[](unsigned I) const { return operands()[I]; }
  Context &context() const;
  Origin origin() const;
  llvm::StringRef name() const;
  /// The creation order. A plain term may have been made for other code first,
  /// so nothing that can change a result is put in this order: see precedes().
  unsigned id() const;
  unsigned depth() const;
  /// Tells apart symbols, and the functions that unknowns apply.
  unsigned serial() const;
  /// The traits that this label itself carries.
  Traits mark() const;
  Traits traits() const;
  /// Whether the term as written mentions any of \p Mask.
  bool mentions(Traits Mask) const { return (traits() & Mask) != 0; }
  /// Whether the value still involves any of \p Mask once folded.
  bool dependsOn(Traits Mask) const { return plain().mentions(Mask); }

  Term plain() const;
  bool isVariable() const { return is(Op::Symbol) || is(Op::Unknown); }
  std::optional<Int> constant() const;
  std::optional<double> real() const;
  bool isTrue() const { return constant() == 1; }
  bool isFalse() const { return constant() == 0; }

  const Node *node() const { return N; }

private:
  const Node *N = nullptr;
};

struct Node {
  Op Operation = Op::Constant;
  Type ValueType;
  Traits OwnTraits = 0;
  Traits AllTraits = 0;
  unsigned Id = 0;
  unsigned Depth = 0;
  /// The serial of the newest variable in it.
  unsigned Newest = 0;
  /// A constant's bits, a variable's serial or a label's mark.
  Int Payload = 0;
  llvm::ArrayRef<Term> Operands;
  llvm::StringRef Name;
  Origin Source = nullptr;
  const Node *Plain = nullptr;
  Context *Owner = nullptr;
};

inline Op Term::op() const { return N->Operation; }
inline Type Term::type() const { return N->ValueType; }
inline llvm::ArrayRef<Term> Term::operands() const { return N->Operands; }
inline Context &Term::context() const { return *N->Owner; }
inline Origin Term::origin() const { return N->Source; }
inline llvm::StringRef Term::name() const { return N->Name; }
inline unsigned Term::id() const { return N->Id; }
inline unsigned Term::depth() const { return N->Depth; }
inline unsigned Term::serial() const { return N->Payload; }
inline Traits Term::mark() const { return is(Op::Label) ? N->Payload : 0; }
inline Traits Term::traits() const { return N->AllTraits; }
inline Term Term::plain() const { return Term(N->Plain); }
inline std::optional<Int> Term::constant() const {
  if (!plain().is(Op::Constant) || type().isFloat())
    return std::nullopt;
  return N->Plain->Payload;
}

/// Orders terms by their structure and by the order of their variables, so that
/// the other terms of a context have no say.
bool precedes(Term A, Term B);

/// Makes and owns terms.
class Context {
public:
  /// Frees, when it ends, the terms that were made while it lived.
  class Scratch {
  public:
    explicit Scratch(Context &Terms);
    ~Scratch();
    Scratch(const Scratch &) = delete;
    Scratch &operator=(const Scratch &) = delete;

    /// Lets them live on after all.
    void keep() { IsKept = true; }

  private:
    Context &Terms;
    const unsigned Nodes, Earlier;
    bool IsKept = false;
  };

  Context() : Arenas(1) {}
  Context(const Context &) = delete;
  Context &operator=(const Context &) = delete;

  Term integer(Int Value, Type T = Wide);
  Term boolean(bool Value) { return integer(Value, Bool); }
  Term real(double Value, Type T);
  /// A new free variable.
  Term symbol(llvm::StringRef Name, Type T, Traits Own);
  /// Equal for an equal \p Serial and equal operands.
  Term unknown(unsigned Serial, Type T, Traits Own,
               llvm::ArrayRef<Term> Operands = {});
  Term label(Term Value, Origin Source, llvm::StringRef Name = {},
             Traits Mark = 0);
  /// Apart from a shift's count and a selection's condition, the operands of an
  /// operation have one type.
  Term make(Op O, Type T, llvm::ArrayRef<Term> Operands,
            Origin Source = nullptr);
  Term cast(Term Value, Type T, Origin Source = nullptr);
  /// \p Original with other operands.
  Term rebuild(Term Original, llvm::ArrayRef<Term> Operands);

  unsigned nextSerial() { return ++Serials; }
  /// The number of terms made so far, which is what memory grows with.
  unsigned size() const { return Nodes; }
  /// The number that were asked for, whether or not they were there already.
  size_t requests() const { return Requests; }

  /// The symbols and the outermost unknowns of \p T, from left to right. With
  /// \p InUnknowns, the symbols alone, wherever they are. Long conditions are
  /// asked about again and again, so the answers are kept.
  llvm::ArrayRef<Term> leavesOf(Term T, bool InUnknowns);

private:
  /// With its hash at hand, a search touches no other node.
  struct Interned {
    const Node *Shape;
    unsigned Hash;
  };
  struct SameShape {
    using Pointer = llvm::DenseMapInfo<const Node *>;
    static Interned getEmptyKey() { return {Pointer::getEmptyKey(), 0}; }
    static Interned getTombstoneKey() {
      return {Pointer::getTombstoneKey(), 0};
    }
    static unsigned getHashValue(Interned N) { return N.Hash >> 1; }
    static bool isEqual(Interned A, Interned B);
  };

  Term allocate(const Node &Shape);
  Term intern(Node Shape);
  Term attach(Node Shape, Term Plain);
  Term fold(Op O, Type T, llvm::SmallVector<Term, 3> Operands);

  /// The last one is in use.
  std::vector<llvm::BumpPtrAllocator> Arenas;
  /// What has been interned under the Scratches that are open.
  std::vector<Interned> Temporary;
  unsigned Scratches = 0;
  llvm::DenseSet<Interned, SameShape> PlainNodes;
  /// Most requests are for a few numbers, which are slow to find among all.
  std::array<Term, 1024> RecentIntegers;
  llvm::DenseMap<const Node *, llvm::ArrayRef<Term>> Leaves[2];
  /// Remembers the polynomials of the terms.
  std::shared_ptr<Expander> NormalForms;
  friend class Polynomial;
  size_t Requests = 0;
  unsigned Nodes = 0;
  unsigned Serials = 0;
};

/// What `&&` and `||` build. It cannot be tested, so that `if (A && B)` is not
/// mistaken for a test of two handles.
struct Connective : Term {
  explicit Connective(Term T) : Term(T) {}
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method)
  explicit operator bool() const = delete;
};

/// \name Mathematical arithmetic and logic
/// These widen their operands, so a question about values never wraps. `~` is
/// logical negation, since `!` tests for a null handle.
/// @{
Term widen(Term A);
Term operator+(Term A, Term B);
Term operator-(Term A, Term B);
Term operator*(Term A, Term B);
Term operator/(Term A, Term B);
Term operator%(Term A, Term B);
Term operator<(Term A, Term B);
Term equal(Term A, Term B);
Term operator~(Term A);
Connective operator&&(Term A, Term B);
Connective operator||(Term A, Term B);
Term select(Term Condition, Term Then, Term Else);
inline Term operator>(Term A, Term B) { return B < A; }
inline Term operator<=(Term A, Term B) { return ~(B < A); }
inline Term operator>=(Term A, Term B) { return ~(A < B); }
inline Term operator+(Term A, Int B) { return A + A.context().integer(B); }
inline Term operator-(Term A, Int B) { return A - A.context().integer(B); }
inline Term operator*(Term A, Int B) { return A * A.context().integer(B); }
inline Term operator/(Term A, Int B) { return A / A.context().integer(B); }
inline Term operator<(Term A, Int B) { return A < A.context().integer(B); }
inline Term operator>(Term A, Int B) { return A > A.context().integer(B); }
inline Term operator<=(Term A, Int B) { return ~(A > B); }
inline Term operator>=(Term A, Int B) { return ~(A < B); }
inline Term equal(Term A, Int B) { return equal(A, A.context().integer(B)); }
/// @}

} // namespace cudatidy::sym

template <> struct llvm::DenseMapInfo<cudatidy::sym::Term> {
  using Term = cudatidy::sym::Term;
  using Pointer = DenseMapInfo<const cudatidy::sym::Node *>;
  static Term getEmptyKey() { return Term(Pointer::getEmptyKey()); }
  static Term getTombstoneKey() { return Term(Pointer::getTombstoneKey()); }
  static unsigned getHashValue(Term T) {
    return Pointer::getHashValue(T.node());
  }
  static bool isEqual(Term A, Term B) { return A == B; }
};

#endif // CUDA_TIDY_SYMBOLIC_TERM_H
