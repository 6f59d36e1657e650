// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "cuda-tidy/Executor/Effects.h"
#include "Executor.h"
#include "cuda-tidy/Symbolic/Ranges.h"

using namespace clang;

namespace cudatidy {

ASTContext &Effects::ast() const { return Run.AST; }
sym::Context &Effects::terms() const { return Run.Terms; }
bool Effects::onDevice() const { return Run.Device != nullptr; }
bool Effects::isExact() const { return Run.Options.IsExact; }
HostRun *Effects::host() const {
  return Run.isRecording() ? Run.Host : nullptr;
}

Value Effects::zero(QualType Type) { return Run.Mem.zero(Type); }

Value Effects::convert(Value From, QualType To, const Expr *At) {
  return Run.convert(From, To, At);
}

Value Effects::temporary(QualType Type, Region::Fill Contents) {
  return Run.temporary(Type, Contents);
}

Value Effects::input(const Twine &Name, QualType Type) {
  return Run.Mem.input(Name, Type);
}

Value Effects::scannedInput(const Twine &Name, QualType Type) {
  const Value Read = input(Name, Type);
  if (Run.Host && Run.isRecording())
    Run.Host->Scanned.push_back(Read.Number);
  return Read;
}

Value Effects::optionalText(const Twine &Name) {
  const Value Text = Run.Mem.startOf(
      Run.M.addRegion({.Space = Region::Host, .Name = Name.str()}));
  return Run.Mem.merge(input("(" + Name + " != NULL)", Run.AST.BoolTy).Number,
                       Text, zero(Run.AST.VoidPtrTy));
}

Term Effects::cardProperty(const Twine &Name, Int Least, Int Most) {
  Term &Known = Run.CardProperties[Name.str()];
  if (!Known)
    Known = Run.Terms.symbol(Name.str(), sym::I32, trait::Input | trait::Card);
  know(Known >= Least && Known <= Most);
  return Known;
}

std::optional<Int> Effects::knownValue(Term T) const {
  const sym::Interval Range = sym::Ranges(Run.Here.condition()).of(T.plain());
  return Range.Low == Range.High ? std::optional(Range.Low) : std::nullopt;
}

Value Effects::opaque(QualType Type) { return Run.opaque(Type); }

Value Effects::opaqueFunctionOf(QualType Type, Term Operand) {
  return Run.Mem.unknown(Run.Terms.nextSerial(), Type, trait::Opaque, Operand);
}

Value Effects::opaquePerThread(QualType Type) {
  SmallVector<Term> Sources;
  if (Run.Device)
    llvm::append_range(Sources, llvm::concat<Term>(Run.Device->ThreadIdx,
                                                   Run.Device->BlockIdx));
  return Run.opaque(Type, Sources);
}

Value Effects::collectiveResult(QualType Type, Barrier::Scope Group) {
  SmallVector<Term> Sources{ArrayRef<Term>(Run.Mem.Counters)};
  if (Run.Device)
    llvm::append_range(Sources, Run.Device->BlockIdx);
  if (Run.Device && Group == Barrier::Tile)
    llvm::append_range(Sources, Run.Device->ThreadIdx);
  return Run.opaque(Type, Sources);
}

Term Effects::builtin(BuiltinVariable Variable, unsigned Axis) {
  return Run.builtin(Variable, Axis);
}

Term Effects::peekBuiltin(BuiltinVariable Variable, unsigned Axis) {
  return Run.Device ? Run.Device->builtin(Variable, Axis)
                    : builtin(Variable, Axis);
}

Term Effects::rank() const { return Run.Device->rank(); }

Term Effects::addressOf(Value Pointer, const Expr *At) {
  // Whatever is given the number may write through it.
  Run.forEachTarget(
      Pointer, [&](Value Target) { Run.noteHandover(Target.Base, {}, At); });
  return Run.Mem.addressOf(Pointer.Base) + Pointer.Number;
}

Value Effects::pointerAt(Term Address) { return Run.Mem.pointerAt(Address); }

void Effects::noteLimitation(const Stmt *At, StringRef Reason) {
  Run.noteLimitation(At, Reason);
}

std::shared_ptr<LibraryState> &Effects::state() { return Run.Remembered; }

Value Effects::read(Value Address, QualType Type, const Expr *At) {
  return Run.read(Address, Type, At);
}

void Effects::write(Value Address, QualType Type, Value Stored,
                    const Expr *At) {
  Run.write(Address, Type, Stored, At);
}

void Effects::copy(Value To, Value From, QualType Type, const Expr *At) {
  Run.copy(To, From, Type, At);
}

void Effects::atomic(Value Address, QualType Type, const Expr *At,
                     const AtomicDetails &Update) {
  Run.atomic(Address, Type, At, Update);
}

Term Effects::touch(Access::Kind Action, const ByteRange &Bytes,
                    const Expr *At) {
  return Run.touch(Action, Bytes, At);
}

void Effects::wipe(Value Address) { Run.wipe(Address); }

void Effects::touchRange(MemoryRange Range, const Expr *At) {
  if (!host() || !Range.Start.Base)
    return;
  static_cast<Event &>(Range) = Run.event(At);
  host()->MemoryRanges.push_back(Range);
}

void Effects::transfer(Value To, Value From, Term Bytes, bool IsPending,
                       Stream On, const Expr *At) {
  if (host())
    host()->Copies.push_back(
        {Run.event(At), Run.Top->Function, To, From, Bytes, IsPending, On});
  Run.overwriteRange(To, host() && To.Base && To.Base->Space == Region::Device
                             ? Run.copiedBytes(To, From, Bytes)
                             : std::nullopt);
}

void Effects::fill(Value Start, Term Zeros) {
  const std::optional<Int> Begin = Start.Number.constant(),
                           Size = Zeros ? Zeros.constant() : std::nullopt;
  if (!Begin || !Size)
    return Run.overwriteRange(Start, std::nullopt);
  Run.overwriteRange(
      Start, KnownBytes{*Begin, *Begin + *Size, {}, /*IsZeroFilled=*/true});
}

Value Effects::allocate(Region::Kind Space, Term Bytes, const Expr *At,
                        Region::Allocator MadeBy) {
  return Run.allocate(Space, Bytes, At, MadeBy);
}

void Effects::fillWithZeros(Value Fresh) { Run.Mem.fillWithZeros(Fresh.Base); }

void Effects::release(Free::Kind Action, Value Start, const Expr *At,
                      std::optional<Stream> On) {
  if (host() && Start.Base)
    host()->Frees.push_back({Run.event(At), Action, Start, On});
}

bool Effects::isPrivate(const Region *Base) const {
  return Run.Mem.isTracked(Base);
}

void Effects::barrier(const Expr *At, Barrier Details) {
  Run.noteBarrier(At, Details);
}

void Effects::stepCopies(const Expr *At, CopyStep Details) {
  Run.noteCopyStep(At, Details);
}

void Effects::acquire(const Expr *At) { Run.noteAcquire(At); }

bool Effects::isDivergent() const {
  return Run.Here.condition().dependsOn(trait::ThreadIdx);
}

void Effects::usePrimitive(const Expr *At, BlockPrimitive Details) {
  if (!Run.Device || !Run.isRecording())
    return;
  static_cast<Event &>(Details) = Run.event(At);
  Run.Device->Primitives.push_back(Details);
}

void Effects::waitForDevice(const Expr *At) { Run.noteWait(At); }

void Effects::useStream(StreamOperation::Kind Action, Stream On, const Expr *At,
                        Value Marker) {
  Run.noteStreamUse(Action, On, At, Marker);
}

Stream Effects::stream(Value Handle, const Expr *At) {
  return Run.streamAt(Handle, At);
}

Value Effects::makeStream(Stream::Kind Sort, const Expr *At) {
  const Value Handle = Run.allocate(Region::Host, {}, At);
  Run.Streams[Handle.Base] = Sort;
  return Handle;
}

void Effects::launch(const Expr *At, Value Kernel, const LaunchShape &Shape,
                     ArgumentSource Arguments) {
  Run.launch(At, Kernel, Shape, Arguments);
}

bool Effects::launchEach(const Expr *At, const Operand &Functor, Term Count,
                         ArrayRef<Argument> Sequences) {
  return Run.launchEach(At, Functor, Count, Sequences);
}

void Effects::optIn(Value Kernel, Term Bytes, const Expr *At) {
  const FunctionDecl *Declared = functionAt(Kernel);
  if (host())
    host()->OptIns.push_back(
        {Run.event(At), Run.Code.definitionOf(Declared), Bytes});
}

void Effects::when(Term Condition, llvm::function_ref<void()> Then) {
  Run.branch(Condition, Then, [] {});
}

void Effects::repeat(Term Count, const Expr *At,
                     llvm::function_ref<void(Term)> Body) {
  Run.repeat(Count, At, Body);
}

void Effects::assume(Term Condition) { Run.assume(Condition); }

void Effects::know(Term Fact) {
  if (!sym::contains(Run.InputFacts, Fact))
    Run.InputFacts = (Run.InputFacts && Fact).plain();
}

void Effects::exitNormally(const Expr *At) {
  if (host())
    host()->Exits.push_back(Run.event(At));
}

void Effects::registerExitHandler() {
  if (Run.Host)
    Run.Host->HasExitHandlers = true;
}

void Effects::use(Term Datum, const Expr *At) { Run.noteUse(Datum, At); }

void Effects::useAsAngle(Term Angle, const Expr *At) {
  if (Run.Device && Run.isRecording() && !isLibrary(Run.Top->Function))
    Run.Device->TrigCalls.push_back({Run.event(At), Run.Top->Function, Angle});
}

void Effects::print(const Expr *At, ArrayRef<Value> Arguments) {
  Run.notePrint(At, Arguments);
}

std::optional<Value> Effects::invoke(const Expr *At, const Operand &Callable,
                                     ArrayRef<Operand> Arguments) {
  return Run.invoke(At, Callable.Address, Callable.Type, Arguments);
}

bool Effects::construct(const Expr *At, Value Object, QualType Type,
                        ArrayRef<Operand> Arguments) {
  return Run.constructFrom(At, Object, Type, Arguments);
}

void Effects::destroy(const Expr *At, Value Object, QualType Type) {
  Run.destroy(Object, Type, At);
}

Value Effects::callUnseen(const Call &C) { return Run.callUnseen(C); }

} // namespace cudatidy
