// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Symbolic/Term.h"
#include "Fold.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

namespace cudatidy::sym {

std::string toString(Int Value) {
  const uint64_t Words[] = {static_cast<uint64_t>(Value),
                            static_cast<uint64_t>(Value >> 64)};
  return llvm::toString(llvm::APInt(128, Words), 10, /*Signed=*/true);
}

std::optional<double> Term::real() const {
  if (!plain().is(Op::Constant) || !type().isFloat())
    return std::nullopt;
  return llvm::bit_cast<double>(static_cast<uint64_t>(N->Plain->Payload));
}

bool precedes(Term A, Term B) {
  const auto Key = [](Term T) {
    const Node &N = *T.node();
    return std::tuple(N.Newest, N.Depth, N.Operation, N.ValueType.Kind,
                      N.ValueType.Bits, N.Payload, N.Operands.size(),
                      N.Plain != &N);
  };
  while (Key(A) == Key(B)) {
    const auto [Mine, Theirs] =
        std::ranges::mismatch(A.operands(), B.operands());
    // Only terms as written can be alike and distinct, and those are never
    // shared with other code.
    if (Mine == A.operands().end())
      return A.id() < B.id();
    A = *Mine;
    B = *Theirs;
  }
  return Key(A) < Key(B);
}

Context::Scratch::Scratch(Context &Terms)
    : Terms(Terms), Nodes(Terms.Nodes), Earlier(Terms.Temporary.size()) {
  ++Terms.Scratches;
  Terms.Arenas.emplace_back();
}

Context::Scratch::~Scratch() {
  const std::vector<Interned> Made(Terms.Temporary.begin() + Earlier,
                                   Terms.Temporary.end());
  Terms.Temporary.resize(Earlier);
  --Terms.Scratches;
  assert((!IsKept || !Terms.Scratches) && "only the outermost can be kept");
  if (IsKept)
    return;
  for (const Interned N : Made)
    Terms.PlainNodes.erase(N);
  for (auto &Known : Terms.Leaves)
    Known.clear();
  Terms.RecentIntegers.fill({});
  Terms.NormalForms.reset();
  Terms.Arenas.pop_back();
  Terms.Nodes = Nodes;
}

bool Context::SameShape::isEqual(Interned X, Interned Y) {
  const Node *A = X.Shape, *B = Y.Shape;
  // The hash of a node is odd, and so differs from that of a vacant place.
  if (X.Hash != Y.Hash || X.Hash == 0)
    return A == B;
  return A->Operation == B->Operation && A->ValueType == B->ValueType &&
         A->Payload == B->Payload && A->Operands == B->Operands;
}

static Node shape(Op O, Type T, llvm::ArrayRef<Term> Operands, Int Payload = 0,
                  Traits Own = 0) {
  Node Shape;
  Shape.Operation = O;
  Shape.ValueType = T;
  Shape.Operands = Operands;
  Shape.Payload = Payload;
  Shape.OwnTraits = Shape.AllTraits = Own;
  return Shape;
}

static llvm::SmallVector<Term, 3> plainOf(llvm::ArrayRef<Term> Terms) {
  llvm::SmallVector<Term, 3> Plain;
  for (const Term T : Terms)
    Plain.push_back(T.plain());
  return Plain;
}

Term Context::allocate(const Node &Shape) {
  llvm::BumpPtrAllocator &Arena = Arenas.back();
  auto *N = new (Arena) Node(Shape);
  N->Id = ++Nodes;
  N->Owner = this;
  N->Operands = N->Operands.copy(Arena);
  N->Name = Shape.Name.copy(Arena);
  for (const Term Operand : N->Operands) {
    N->AllTraits |= Operand.traits();
    N->Depth = std::max(N->Depth, Operand.depth() + 1);
    N->Newest = std::max(N->Newest, Operand.node()->Newest);
  }
  if (Term(N).isVariable() && N->Payload > 0)
    N->Newest = std::max<unsigned>(N->Newest, N->Payload);
  if (!N->Plain)
    N->Plain = N;
  return Term(N);
}

Term Context::intern(Node Shape) {
  ++Requests;
  uint64_t Operands = 0;
  for (const Term Operand : Shape.Operands)
    Operands = llvm::rotl(Operands, 21) ^ Operand.id();
  const unsigned Hash = llvm::hash_value(
      std::pair(Operands, static_cast<uint64_t>(Shape.Payload) * 8191 +
                              static_cast<uint64_t>(Shape.Operation) * 256 +
                              Shape.ValueType.Bits));
  if (const auto Known = PlainNodes.find({&Shape, Hash | 1});
      Known != PlainNodes.end())
    return Term(Known->Shape);
  const Term Made = allocate(Shape);
  PlainNodes.insert({Made.node(), Hash | 1});
  if (Scratches)
    Temporary.push_back({Made.node(), Hash | 1});
  return Made;
}

/// Gives \p Plain a face as written, unless that would add nothing.
Term Context::attach(Node Shape, Term Plain) {
  const bool AllPlain =
      llvm::all_of(Shape.Operands, [](Term T) { return T == T.plain(); });
  if (AllPlain && !Shape.Source && Shape.Operation != Op::Label)
    return Plain;
  ++Requests;
  Shape.Plain = Plain.node();
  Shape.AllTraits |= Plain.traits();
  return allocate(Shape);
}

Term Context::integer(Int Value, Type T) {
  Value = T.wrap(Value);
  Term &Recent =
      RecentIntegers[llvm::hash_value(static_cast<uint64_t>(Value) << 10U ^
                                      T.Bits << 2U ^ T.Kind) %
                     RecentIntegers.size()];
  if (Recent && Recent.node()->Payload == Value && Recent.type() == T)
    ++Requests;
  else
    Recent = intern(shape(Op::Constant, T, {}, Value));
  return Recent;
}

Term Context::real(double Value, Type T) {
  const double Rounded = T == F32 ? static_cast<float>(Value) : Value;
  return intern(shape(Op::Constant, T, {}, llvm::bit_cast<uint64_t>(Rounded)));
}

Term Context::symbol(llvm::StringRef Name, Type T, Traits Own) {
  Node Shape = shape(Op::Symbol, T, {}, nextSerial(), Own);
  Shape.Name = Name;
  return intern(Shape);
}

Term Context::unknown(unsigned Serial, Type T, Traits Own,
                      llvm::ArrayRef<Term> Operands) {
  const Term Plain =
      intern(shape(Op::Unknown, T, plainOf(Operands), Serial, Own));
  return attach(shape(Op::Unknown, T, Operands, Serial, Own), Plain);
}

Term Context::label(Term Value, Origin Source, llvm::StringRef Name,
                    Traits Mark) {
  Node Shape = shape(Op::Label, Value.type(), Value, Mark, Mark);
  Shape.Source = Source;
  Shape.Name = Name;
  return attach(Shape, Value.plain());
}

Term Context::fold(Op O, Type T, llvm::SmallVector<Term, 3> Operands) {
  if (isCommutative(O) && precedes(Operands[1], Operands[0]))
    std::swap(Operands[0], Operands[1]);
  if (const Term Simpler = simplify(O, T, Operands))
    return Simpler;
  if (!T.isFloat() && Operands.back().type().isFloat())
    return intern(shape(Op::Unknown, T, Operands,
                        // Serials count up from 1, so these are free.
                        -static_cast<int>(O), Inexact));
  return intern(shape(O, T, Operands));
}

Term Context::make(Op O, Type T, llvm::ArrayRef<Term> Operands, Origin Source) {
  Node Shape = shape(O, T, Operands);
  Shape.Source = Source;
  return attach(Shape, fold(O, T, plainOf(Operands)));
}

Term Context::cast(Term Value, Type T, Origin Source) {
  if (Value.type() == T)
    return Value;
  if (!T.isBool())
    return make(Op::Cast, T, Value, Source);
  const Type From = Value.type();
  const Term Zero = From.isFloat() ? real(0, From) : integer(0, From);
  return make(Op::Not, Bool, make(Op::Equal, Bool, {Value, Zero}), Source);
}

Term Context::rebuild(Term Original, llvm::ArrayRef<Term> Operands) {
  if (Operands == Original.operands())
    return Original;
  if (Original.is(Op::Label))
    return label(Operands[0], Original.origin(), Original.name(),
                 Original.mark());
  if (!Original.is(Op::Unknown))
    return make(Original.op(), Original.type(), Operands, Original.origin());
  if (const Int Lowered = Original.node()->Payload; Lowered < 0)
    return make(static_cast<Op>(-Lowered), Original.type(), Operands);
  return unknown(Original.serial(), Original.type(), Original.node()->OwnTraits,
                 Operands);
}

Term widen(Term A) { return A.context().cast(A, Wide); }

static Term arithmetic(Op O, Term A, Term B) {
  return A.context().make(O, Wide, {widen(A), widen(B)});
}

static Term compare(Op O, Term A, Term B) {
  if (A.type() == B.type())
    return A.context().make(O, Bool, {A, B});
  return compare(O, widen(A), widen(B));
}

Term operator+(Term A, Term B) { return arithmetic(Op::Add, A, B); }
Term operator-(Term A, Term B) { return arithmetic(Op::Sub, A, B); }
Term operator*(Term A, Term B) { return arithmetic(Op::Mul, A, B); }
Term operator/(Term A, Term B) { return arithmetic(Op::Div, A, B); }
Term operator%(Term A, Term B) { return arithmetic(Op::Rem, A, B); }
Term operator<(Term A, Term B) { return compare(Op::Less, A, B); }
Term equal(Term A, Term B) { return compare(Op::Equal, A, B); }
Term operator~(Term A) { return A.context().make(Op::Not, Bool, A); }

Connective operator&&(Term A, Term B) {
  return Connective(A.context().make(Op::And, Bool, {A, B}));
}

Connective operator||(Term A, Term B) {
  return Connective(A.context().make(Op::Or, Bool, {A, B}));
}

Term select(Term Condition, Term Then, Term Else) {
  if (const std::optional<Int> Known = Condition.constant())
    return *Known ? Then : Else;
  if (Then == Else)
    return Then;
  if (Then.type() != Else.type())
    return select(Condition, widen(Then), widen(Else));
  return Then.context().make(Op::Select, Then.type(), {Condition, Then, Else});
}

} // namespace cudatidy::sym
