// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Reads and writes through any address, and the record of them.

#include "Executor.h"

using namespace clang;

namespace cudatidy {

void Executor::forEachTarget(Value Address,
                             llvm::function_ref<void(Value)> Visit) {
  const Region *Base = Address.Base;
  if (!Base || Base->Space == Region::Null || Base->Space == Region::Function)
    return;
  if (Base->Space != Region::Choice)
    return Visit(Address);
  branch(
      Base->Condition,
      [&] { forEachTarget(Base->Then.advancedBy(Address.Number), Visit); },
      [&] { forEachTarget(Base->Else.advancedBy(Address.Number), Visit); });
}

Value Executor::load(Value Address, QualType Type) {
  const Region *Base = Address.Base;
  if (!Base || Here.isDead())
    return opaque(Type);
  if (Base->Space != Region::Choice)
    return Mem.load(Address, Type, Here);
  return choose(
      Base->Condition,
      [&] { return load(Base->Then.advancedBy(Address.Number), Type); },
      [&] { return load(Base->Else.advancedBy(Address.Number), Type); });
}

void Executor::store(Value Address, QualType Type, Value Stored) {
  if (Here.isDead())
    return;
  if (!Stored.Number)
    Stored = opaque(Type);
  forEachTarget(Address,
                [&](Value Target) { Mem.store(Target, Type, Stored, Here); });
}

void Executor::wipe(Value Address) {
  forEachTarget(Address, [&](Value Target) {
    Mem.wipe(Target.Base, Here);
    noteDeviceWrite(Target.Base);
    if (Device)
      noteHandover(Target.Base, {}, nullptr);
  });
}

void Executor::noteDeviceWrite(const Region *Buffer) {
  if (Host && isRecording() && (!Buffer || Buffer->Space == Region::Device))
    Host->DeviceWrites.push_back({event(nullptr), Buffer});
}

void Executor::overwriteRange(Value Start, std::optional<KnownBytes> Written) {
  forEachTarget(Start, [&](Value Target) {
    Mem.wipe(Target.Base, Here);
    if (Host && isRecording() && Target.Base->Space == Region::Device)
      Host->DeviceWrites.push_back(
          {event(nullptr), Target.Base,
           Target.Base == Start.Base ? Written : std::nullopt,
           /*HasRange=*/Target.Base == Start.Base});
  });
}

void Executor::noteHandover(const Region *Buffer, Handover How,
                            const Expr *At) {
  if (!isRecording())
    return;
  static_cast<Event &>(How) = event(At);
  How.Buffer = Buffer;
  Out.Handovers.push_back(How);
}

std::optional<KnownBytes> Executor::copiedBytes(Value To, Value From,
                                                Term Bytes) {
  const std::optional<Int> Begin = To.Number.constant(),
                           Source = From.Number.constant(),
                           Size = Bytes.constant();
  if (!Begin || !Source || !Size || !From.Base || !Mem.isTracked(From.Base))
    return std::nullopt;
  KnownBytes Known{*Begin, *Begin + *Size, {}, Mem.isZeroFilled(From.Base)};
  for (const Cell &C : Mem.cellsOf(From.Base)) {
    const Int Place = C.Offset - *Source;
    const Value Held = load(Mem.startOf(C.Base).advancedBy(C.Offset), C.Type);
    const bool IsCopied = Place >= 0 && Place + sizeOf(AST, C.Type) <= *Size;
    if (IsCopied && Held.isPointer())
      Known.Pointers.emplace_back(*Begin + Place, Held);
    if (IsCopied && !Held.isPointer() && Held.Number.plain().is(Op::Constant))
      Known.Cells.emplace_back(*Begin + Place, Held.Number.plain());
    else
      Known.IsZeroFilled = false;
  }
  if (Known.Cells.empty() && Known.Pointers.empty() && !Known.IsZeroFilled)
    return std::nullopt;
  return Known;
}

std::span<Access> Executor::noteAccess(Access::Kind Action, Value Address,
                                       QualType Type, Value Datum,
                                       const Expr *At) {
  const auto AccessTo = [&](Value Target) -> Access {
    Access A{event(At),
             Action,
             Target.Base,
             Target.Number,
             sizeOf(AST, Type),
             Datum.isPointer() ? Term() : Datum.Number,
             Type.isVolatileQualified()};
    if (Action == Access::Read && Device)
      A.Epoch = Mem.epochOf(Target.Base);
    if (A.Size > 0)
      A.Alignment = alignmentOf(AST, Type);
    return A;
  };
  if (Address.Base && Address.Base->Space == Region::Null && isRecording())
    Out.NullAccesses.push_back(AccessTo(Address));

  const size_t Earlier = Out.Accesses.size();
  unsigned Targets = 0;
  forEachTarget(Address, [&](Value Target) {
    ++Targets;
    const Region &Buffer = *Target.Base;
    const bool Indexed = !Target.Number.constant();
    if (Mem.isTracked(&Buffer) && Indexed &&
        (isAddress(Type) || (Action == Access::Read && Type->isIntegerType() &&
                             !Mem.cellsOf(&Buffer).empty())))
      ++LossyAccesses;

    const bool IsVariable =
        (Buffer.Space == Region::Local || Buffer.Space == Region::Static) &&
        !Indexed && !Buffer.Type->isArrayType() &&
        (!Device || Buffer.Serial >= Device->FirstSerial);
    if (IsVariable || !isRecording())
      return;
    Out.Accesses.push_back(AccessTo(Target));
    noteUse(Target.Number, At);
    if (Action != Access::Read && Device && Datum.Number)
      Device->Uses.push_back(
          {event(At), Datum.Number, Buffer.Space == Region::Local});
  });
  const auto Recorded = std::span(Out.Accesses).subspan(Earlier);
  for (Access &A : Recorded)
    A.IsAlternative = Targets > 1;
  return Recorded;
}

void Executor::noteUnseenAccess(Value Pointer, bool Writes, const Expr *At) {
  if (!Device || !Pointer.Base || !Pointer.Base->isGridWide())
    return;
  for (Access &A : noteAccess(Writes ? Access::Write : Access::Read,
                              Pointer.advancedBy(opaque(AST.LongLongTy).Number),
                              AST.CharTy, {}, At))
    A.IsPresumed = true;
}

Value Executor::read(Value Address, QualType Type, const Expr *At) {
  const Value Loaded =
      Type.isVolatileQualified() && Address.Base && !Mem.isTracked(Address.Base)
          ? opaque(Type, Address.Number, trait::Loaded)
          : load(Address, Type);
  noteAccess(Access::Read, Address, Type, Loaded, At);
  Watcher.noteVariable(VariableEvent::Read, Address, Loaded);
  return Loaded;
}

void Executor::write(Value Address, QualType Type, Value Stored,
                     const Expr *At) {
  noteAccess(Access::Write, Address, Type, Stored, At);
  Watcher.noteVariable(VariableEvent::Assigned, Address, Stored);
  store(Address, Type, Stored);
}

void Executor::atomic(Value Address, QualType Type, const Expr *At,
                      const AtomicDetails &Update) {
  for (Access &A : noteAccess(Access::Atomic, Address, Type, {}, At))
    A.Update = Update;
  forEachTarget(Address, [&](Value Target) { Mem.wipe(Target.Base, Here); });
}

Term Executor::touch(Access::Kind Action, const ByteRange &Bytes,
                     const Expr *At) {
  const QualType Type = AST.getConstantArrayType(
      AST.CharTy, llvm::APInt(64, static_cast<uint64_t>(Bytes.Size)), nullptr,
      ArraySizeModifier::Normal, /*IndexTypeQuals=*/0);
  for (Access &A : noteAccess(Action, Bytes.Start, Type, {}, At)) {
    A.Alignment = static_cast<int64_t>(Bytes.Alignment);
    A.Maker = Bytes.Maker;
    A.Via = Bytes.Via;
    A.IsAsync = Bytes.IsAsync;
    A.IsVolatile = Bytes.IsVolatile;
  }
  if (Action == Access::Read)
    return load(Bytes.Start, AST.UnsignedIntTy).Number;
  forEachTarget(Bytes.Start,
                [&](Value Target) { Mem.wipe(Target.Base, Here); });
  return {};
}

void Executor::copy(Value To, Value From, QualType Type, const Expr *At,
                    const Expr *FromAt) {
  if (!To.Base || !From.Base)
    return;
  noteAccess(Access::Read, From, Type, {}, FromAt ? FromAt : At);
  noteAccess(Access::Write, To, Type, {}, At);
  Leaves Parts = leavesOf(AST, Type);
  // A row may keep a length where the library's class has a pointer.
  for (Leaf &L : Parts.All)
    if (const QualType Held = isAddress(L.Type)
                                  ? Mem.typeAt(From.advancedBy(L.Offset))
                                  : QualType();
        !Held.isNull() && isAggregate(Type))
      L.Type = Held;
  SmallVector<Value> Values;
  for (const Leaf &L : Parts.All)
    Values.push_back(load(From.advancedBy(L.Offset), L.Type));
  if (!Parts.Complete)
    wipe(To);
  for (auto [L, Loaded] : llvm::zip(Parts.All, Values)) {
    if (!Mem.isTracked(To.Base))
      noteUse(Loaded.Number, At);
    store(To.advancedBy(L.Offset), L.Type, Loaded);
  }
}

Value Executor::allocate(Region::Kind Space, Term Bytes, const Expr *At,
                         Region::Allocator MadeBy) {
  return Mem.startOf(M.addRegion({.Space = Space,
                                  .Bytes = Bytes,
                                  .Allocation = event(At).At,
                                  .MadeBy = MadeBy}));
}

Value Executor::temporary(QualType Type, Region::Fill Contents) {
  return Mem.startOf(M.addRegion(
      {.Space = Region::Local, .Contents = Contents, .Type = Type}));
}

} // namespace cudatidy
