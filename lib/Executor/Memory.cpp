// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "Memory.h"
#include "cuda-tidy/Symbolic/Polynomial.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace cudatidy {

/// A pointer that could point to more regions than this is unknown.
constexpr unsigned MaxTargets = 4;
/// More conditional writes than this to one place are merged into one.
constexpr unsigned MaxPendingWrites = 16;

Memory::Memory(Model &M, DeviceRun *Device, bool IsExact)
    : M(M), Terms(M.terms()), Device(Device), IsExact(IsExact),
      Null(M.addRegion({.Space = Region::Null})) {}

Memory::Trial::Trial(Memory &Mem) : Mem(Mem), Outer(Mem.Innermost) {
  Mem.Innermost = this;
}

Memory::Trial::~Trial() {
  for (auto &[Base, Old] : Before)
    Mem.Regions[Base] = std::move(Old);
  Mem.Innermost = Outer;
}

void Memory::permanently(llvm::function_ref<void()> Change) {
  const llvm::SaveAndRestore<Trial *> Hidden(Innermost, nullptr);
  Change();
}

Memory::Contents &Memory::contentsOf(const Region *Base) {
  return Regions.try_emplace(Base, Contents{{}, Base->Contents, Base->Serial})
      .first->second;
}

Memory::Contents &Memory::edit(const Region *Base) {
  Contents &Now = contentsOf(Base);
  if (Innermost)
    Innermost->Before.try_emplace(Base, Now);
  return Now;
}

bool Memory::isTracked(const Region *Base) const {
  if (Base->Space == Region::Local || Base->Space == Region::Static)
    return true;
  return !Device &&
         (Base->Space == Region::Host || Base->Space == Region::External);
}

unsigned Memory::epochOf(const Region *Base) { return contentsOf(Base).Epoch; }

Value Memory::unknown(unsigned Serial, QualType Type, sym::Traits Traits,
                      ArrayRef<Term> Operands, Value HeldAt) {
  if (!isAddress(Type))
    return {Terms.unknown(Serial, numberType(M.ast(), Type).value_or(sym::I64),
                          Traits, Operands)};
  // Where each thread may have got another pointer, the offset is unknown too.
  const Term Offset = Terms.unknown(Serial, sym::I64, Traits, Operands);
  const Region *&Pointee = Pointees[Offset.plain()];
  if (!Pointee)
    Pointee = M.addRegion({.Space = Region::Unknown,
                           .HeldAt = HeldAt,
                           .IsUnset = HeldAt.Base && isUnset(HeldAt)});
  const bool Varies = Device && Offset.dependsOn(trait::Varying);
  return {Varies ? sym::widen(Offset) : Terms.integer(0), Pointee};
}

Value Memory::input(const Twine &Name, QualType Type) {
  if (isAddress(Type))
    return startOf(M.addRegion({.Space = Region::External,
                                .Contents = Region::Inputs,
                                .Name = Name.str(),
                                .Type = Type->getPointeeType()}));
  return {Terms.symbol(Name.str(), numberType(M.ast(), Type).value_or(sym::I64),
                       trait::Input)};
}

Term Memory::addressOf(const Region *Base) {
  constexpr Int DeviceAlignment = 256;
  Term &Known = Addresses[Base];
  if (!Known)
    Known = Terms.unknown(Terms.nextSerial(), sym::U64, trait::Opaque);
  return Base->Space == Region::Device && Base->Allocation
             ? Known * DeviceAlignment
             : Known;
}

Value Memory::pointerAt(Term Number) {
  for (const auto &[Base, Start] : Addresses)
    if (sym::contains(Number, Start))
      if (const Term Offset =
              sym::Polynomial::of(Number - addressOf(Base)).toTerm(Terms);
          !sym::contains(Offset, Start))
        return {Offset, Base};
  return {};
}

Value Memory::zero(QualType Type) {
  if (isAddress(Type))
    return startOf(Null);
  const sym::Type Number = numberType(M.ast(), Type).value_or(sym::I64);
  return {Number.isFloat() ? Terms.real(0, Number) : Terms.integer(0, Number)};
}

static unsigned countTargets(Value Pointer) {
  const Region &R = *Pointer.Base;
  return R.Space == Region::Choice ? countTargets(R.Then) + countTargets(R.Else)
                                   : 1;
}

Value Memory::merge(Term Condition, Value Then, Value Else) {
  if (Condition.constant() || !Then.Number || !Else.Number)
    return Condition.isFalse() ? Else : Then;
  if (Then.Base == Else.Base)
    return {sym::select(Condition, Then.Number, Else.Number), Then.Base};
  if (!Then.Base || !Else.Base ||
      countTargets(Then) + countTargets(Else) > MaxTargets)
    return unknown(Terms.nextSerial(), M.ast().VoidPtrTy, trait::Opaque,
                   Condition);
  return startOf(M.addRegion({.Space = Region::Choice,
                              .Condition = Condition,
                              .Then = Then,
                              .Else = Else}));
}

/// Names an input after the member or element that holds it.
static std::string nameAt(const ASTContext &AST, const Region &R,
                          int64_t Offset, QualType Type) {
  if (!R.Type.isNull() && isAggregate(R.Type)) {
    if (const std::string Suffix = suffixAt(AST, R.Type, Offset);
        !Suffix.empty())
      return R.Name == "this" ? Suffix.substr(1) : R.Name + Suffix;
  } else if (R.Space != Region::External) {
    return R.Name;
  }
  const int64_t Index = Offset / std::max<int64_t>(sizeOf(AST, Type), 1);
  return R.Name + "[" + std::to_string(Index) + "]";
}

/// Whether no path has stored a pointer's worth at \p Address, in a variable.
bool Memory::isUnset(Value Address) {
  const Contents &Now = contentsOf(Address.Base);
  const std::optional<Int> Offset = Address.Number.constant();
  const int64_t Size = sizeOf(M.ast(), M.ast().VoidPtrTy);
  return Offset && Address.Base->Declaration &&
         Now.Fill == Region::Uninitialized &&
         llvm::none_of(Now.Slots, [&](const auto &Held) {
           return Held.first >= *Offset && Held.first < *Offset + Size;
         });
}

Value Memory::unwritten(Value Address, QualType Type) {
  const Region *Base = Address.Base;
  const Contents &Now = contentsOf(Base);
  const std::optional<Int> Offset = Address.Number.constant();
  if (Offset && isTracked(Base) && Now.Fill == Region::Zeros)
    return zero(Type);
  if (Offset && isTracked(Base) && Now.Fill == Region::Inputs) {
    const auto Bytes = static_cast<int64_t>(*Offset);
    Value &Known = Inputs[{Base, Bytes}];
    if (!Known.Number)
      Known = input(nameAt(M.ast(), *Base, Bytes, Type), Type);
    return reinterpret(Known, Type);
  }
  if (!isTracked(Base))
    SharedSeen.insert(Base);
  // One offset holds another value in another block, thread or iteration.
  SmallVector<Term> Operands{Address.Number};
  if (Device) {
    Device->Loads[Now.Epoch] = Base;
    llvm::append_range(Operands, Now.Counters);
    if (Base->Space == Region::Local || Base->Space == Region::Shared)
      llvm::append_range(Operands, Device->BlockIdx);
    if (Base->Space == Region::Local)
      llvm::append_range(Operands, Device->ThreadIdx);
  }
  if (Offset == 0 && Operands.size() == 1)
    Operands.clear();
  Value Loaded = unknown(Now.Epoch, Type, trait::Loaded, Operands, Address);
  if (Device && Offset && !Loaded.isPointer())
    Loaded.Number = Device->withContents(Base, Loaded.Number);
  return Loaded;
}

/// Reads \p Stored back as \p Type, which a cast or a union may have changed.
Value Memory::reinterpret(Value Stored, QualType Type) {
  if (Stored.isPointer() && isAddress(Type))
    return Stored;
  if (const Value Pointer =
          isAddress(Type) ? pointerAt(Stored.Number) : Value();
      Pointer.Base)
    return Pointer;
  const std::optional<sym::Type> Wanted = numberType(M.ast(), Type);
  const sym::Type Held = Stored.Number.type();
  if (!Stored.isPointer() && Wanted && Wanted->Bits == Held.Bits &&
      Wanted->isFloat() == Held.isFloat())
    return {Terms.cast(Stored.Number, *Wanted)};
  return unknown(Terms.nextSerial(), Type, trait::Opaque, Stored.Number);
}

/// If a load at \p Here has many writes to look at, the path that they share.
std::optional<Path> Memory::longRunOfWrites(const Slot &S, Path Here) {
  Path Shared = Here;
  unsigned Count = 0;
  for (const Write *W = S.Latest; W && !Here.startsWith(W->When);
       W = W->Earlier) {
    Shared = Shared.commonPrefix(W->When);
    ++Count;
  }
  return Count > MaxPendingWrites && Shared != Here ? std::optional(Shared)
                                                    : std::nullopt;
}

Value Memory::load(Value Address, QualType Type, Path Here) {
  const std::optional<Int> Offset = Address.Number.constant();
  auto &Slots = contentsOf(Address.Base).Slots;
  const auto Found =
      Offset ? Slots.find(static_cast<int64_t>(*Offset)) : Slots.end();
  if (Found == Slots.end())
    return unwritten(Address, Type);

  // In a row of `if (...) x++`, each load would merge all the writes anew.
  if (const std::optional<Path> Shared = longRunOfWrites(Found->second, Here))
    load(Address, Found->second.Type, *Shared);

  // From the latest write back to one that surely happened. An older write is
  // only looked at on the paths that the newer ones missed.
  SmallVector<std::pair<Term, Value>> Choices;
  Value Result;
  Path Missed = Here;
  for (const Write *W = Found->second.Latest; W && !Result.Number;
       W = W->Earlier) {
    const Term Seen = W->When.given(Missed);
    if (Seen.isTrue()) {
      Result = reinterpret(W->Stored, Type);
    } else if (!Seen.isFalse()) {
      Choices.emplace_back(Seen, reinterpret(W->Stored, Type));
      Missed = Missed && ~Seen;
    }
  }
  const bool Merged = !Choices.empty();
  if (!Result.Number)
    Result = Merged && !IsExact &&
                     contentsOf(Address.Base).Fill == Region::Uninitialized
                 ? Choices.pop_back_val().second
                 : unwritten(Address, Type);
  for (const auto &[Seen, Stored] : llvm::reverse(Choices))
    Result = merge(Seen, Stored, Result);
  // Spare the next load the same work.
  if (Merged)
    push(edit(Address.Base).Slots[Found->first], Result, Here);
  return Result;
}

void Memory::push(Slot &S, Value Stored, Path Here) {
  while (S.Latest && S.Latest->When.startsWith(Here))
    S.Latest = S.Latest->Earlier;
  S.Latest = new (Arena) Write{Here, Stored, S.Latest};
}

void Memory::store(Value Address, QualType Type, Value Stored, Path Here) {
  const std::optional<Int> Offset = Address.Number.constant();
  if (!Offset || !isTracked(Address.Base))
    return wipe(Address.Base, Here);
  const auto Bytes = static_cast<int64_t>(*Offset);
  // A store to part of a number leaves it unknown.
  const int64_t Size = sizeOf(M.ast(), Type);
  if (!Address.Base->Type.isNull() && Address.Base->Type->isScalarType() &&
      Address.Base->Space == Region::Local &&
      Size != sizeOf(M.ast(), Address.Base->Type) &&
      !Address.Base->Type->isReferenceType())
    return wipe(Address.Base, Here);
  Slot &S = edit(Address.Base).Slots[Bytes];
  S.Type = Type;
  push(S, Stored, Here);
  if (Innermost)
    Innermost->Stored.try_emplace({Address.Base, Bytes}, Type);
}

void Memory::wipe(const Region *Base, Path Here) {
  Contents &Now = edit(Base);
  Now.Fill = Region::Data;
  Now.Epoch = Terms.nextSerial();
  Now.Counters = Counters;
  if (Innermost)
    Innermost->Wiped.insert(Base);
  for (const Cell &C : cellsOf(Base)) {
    const Value Address = startOf(Base).advancedBy(C.Offset);
    store(Address, C.Type, unwritten(Address, C.Type), Here);
  }
}

void Memory::barrier() {
  for (const Region *Base : SharedSeen)
    if (Base->Space == Region::Shared || epochOf(Base) != Base->Serial)
      wipe(Base, Path(Terms));
}

QualType Memory::typeAt(Value Address) const {
  const auto Found = Regions.find(Address.Base);
  const std::optional<Int> Offset = Address.Number.constant();
  if (Found == Regions.end() || !Offset)
    return {};
  const auto Held = Found->second.Slots.find(static_cast<int64_t>(*Offset));
  return Held == Found->second.Slots.end() ? QualType() : Held->second.Type;
}

SmallVector<Cell> Memory::cellsOf(const Region *Base) const {
  SmallVector<Cell> Cells;
  if (const auto Found = Regions.find(Base); Found != Regions.end())
    for (const auto &[Offset, S] : Found->second.Slots)
      Cells.push_back({Base, Offset, S.Type});
  return Cells;
}

} // namespace cudatidy
