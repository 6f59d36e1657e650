// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// cuda-memory-space: one side follows a pointer into memory that it cannot
/// reach, or the runtime is given a pointer of the wrong kind.

#include "RuntimeCalls.h"
#include "cuda-tidy/Trace/Contents.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace cudatidy {

/// Whether only the thread and the sizes decide if \p A happens. A flag may say
/// that an optional pointer is not to be followed.
static bool isUnconditional(const Access &A) {
  return llvm::all_of(sym::conjunctsOf(A.When.plain()), [](Term Test) {
    return !Test.mentions(trait::Unknown) &&
           (Test.mentions(trait::Varying) || !Test.mentions(trait::Free));
  });
}

/// The pointer that the host copied to the place from which the kernel loaded
/// the one of \p A.
static const Region *copiedPointerOf(const DeviceRun &Run, const Access &A,
                                     Term &When) {
  const Value Cell = A.Buffer->HeldAt;
  const KnownBytes *Known =
      Cell.Base && Cell.Base->Space == Region::Device &&
              llvm::none_of(Run.Accesses,
                            [&](const Access &Other) {
                              return Other.Buffer == Cell.Base &&
                                     Other.writes() && !Other.Datum;
                            })
          ? contentsAt(*Run.Host, *Run.LaunchedBy, Cell.Base)
          : nullptr;
  if (!Known)
    return nullptr;
  for (const auto &[Offset, Pointer] : Known->Pointers)
    if (spaceOf(*Run.Host, *Pointer.Base, *Run.LaunchedBy) == Space::Pageable &&
        !sym::equal(Cell.Number, Offset).isFalse()) {
      When = When && sym::equal(Cell.Number, Offset);
      return Pointer.Base;
    }
  return nullptr;
}

static void checkAccess(CheckContext &C, const DeviceRun &Run, Prover &P,
                        const Access &A,
                        llvm::DenseSet<const Region *> &Reported) {
  const Launch &L = *Run.LaunchedBy;
  const auto IsIt = [&](const Argument &Each) {
    return certainTarget(C, Each.Given, L.When).Base == A.Buffer;
  };
  Term When = A.When;
  const Region *Copied = copiedPointerOf(Run, A, When);
  if (A.IsPresumed || (!Copied && A.Buffer->Serial > Run.FirstSerial))
    return;
  const Region &Buffer = Copied ? *Copied : *A.Buffer;
  const Space Where = spaceOf(*Run.Host, Buffer, L);
  if (!llvm::is_contained({Space::None, Space::Pageable, Space::Symbol},
                          Where) ||
      Reported.contains(&Buffer) ||
      (Where == Space::None && isAllocatedThrough(*Run.Host, Buffer)))
    return;
  const auto Passed = llvm::find_if(L.Arguments, IsIt);
  if (C.excuses("the system lets kernels reach host memory",
                Where == Space::Pageable && C.kernelsReachPageableMemory()) ||
      C.excuses("another pointer may be passed instead",
                !Copied && Passed == L.Arguments.end()) ||
      C.excuses("a flag may keep the kernel from the pointer",
                Where == Space::None && !isUnconditional(A)))
    return;
  P.nextCandidate();
  const std::optional<Witness> W = P.find(When, Run.terms().boolean(true));
  if (!W)
    return;
  Reported.insert(&Buffer);

  const std::string Name = Copied ? "a pointer in a copied structure"
                                  : "'" + nameOf(L.Kernel, *Passed) + "'";
  Finding &F = C.report(
      EvidenceRule::EveryInput, L.At->getBeginLoc(),
      Where == Space::None
          ? formatv("'{0}' is given {1}, which was never allocated",
                    L.Kernel->getDeclName(), Name)
                .str()
          : formatv("'{0}' is given {1}, which points to {2}",
                    L.Kernel->getDeclName(), Name, describe(Where, Buffer))
                .str(),
      *W);
  F.Undersized = {A.Buffer};
  F.OnHost.of(HostClaim::Fails).call(L).access(&A);
  F.note(A.At->getBeginLoc(), formatv("{0} {1} {2} here", describeThread(*W),
                                      verbOf(A), C.describe(A)));
  if (Where == Space::None)
    return explainUnallocated(C, F, *Run.Host, Buffer, L);
  noteOrigin(F, Buffer);
  F.advise(F.Where, Where == Space::Symbol
                        ? "get the address with cudaGetSymbolAddress, or name "
                          "the variable in the kernel"
                        : "pass a copy in device memory, or allocate it with "
                          "cudaMallocManaged");
}

static void checkKernel(CheckContext &C, const DeviceRun &Run, Prover &P) {
  llvm::DenseSet<const Region *> Reported;
  if (Run.LaunchedBy)
    for (const Access &A :
         llvm::concat<const Access>(Run.Accesses, Run.NullAccesses))
      checkAccess(C, Run, P, A, Reported);
}

/// The parse is the device's, so in such a function `__CUDA_ARCH__` may have
/// picked the device's branch.
static bool isInHostDeviceFunction(const HostRun &Host, const Event &E) {
  const auto *Call = dyn_cast_or_null<CallExpr>(E.CalledAt);
  const FunctionDecl *Function = !E.CalledAt ? Host.Function
                                 : Call      ? Call->getDirectCallee()
                                             : nullptr;
  return !Function || Function->hasAttr<CUDADeviceAttr>();
}

/// Clang drops these pragmas, under which a loop runs on the device.
static bool mayBeOffloaded(const Units &Code, const Event &E) {
  const SourceManager &Sources = Code.sourcesAt(E.At->getBeginLoc());
  const auto [File, Offset] =
      Sources.getDecomposedExpansionLoc(E.At->getBeginLoc());
  return llvm::Regex("pragma[ \t]+(acc|omp[ \t]+target)")
      .match(Sources.getBufferData(File).take_front(Offset));
}

static void checkHostAccesses(CheckContext &C, const HostRun &Host) {
  llvm::DenseSet<const Region *> Reported;
  for (const Access &A : Host.Accesses) {
    if (A.Buffer->Space != Region::Device || A.IsAlternative ||
        Reported.contains(A.Buffer))
      continue;
    const Space Where = spaceOf(Host, *A.Buffer, A);
    // checkRuntimeCalls() judges `memcpy`, which has a pointer for its place.
    if (Where == Space::Unknown || !A.At->isGLValue() ||
        (Where == Space::Symbol && isInHostDeviceFunction(Host, A)) ||
        C.excuses("OpenACC or OpenMP may run it on the device",
                  mayBeOffloaded(C.units(), A)))
      continue;
    const std::optional<Witness> W =
        C.prover(nullptr).find(A.When, A.When.context().boolean(true));
    if (!W)
      continue;
    Reported.insert(A.Buffer);
    Finding &F = C.report(EvidenceRule::EveryInput, A.At->getBeginLoc(),
                          formatv("the host {0} {1}, which is {2}", verbOf(A),
                                  C.quote(A.At), describe(Where, *A.Buffer)),
                          *W);
    F.Host = &Host;
    F.OnHost.of(HostClaim::Fails).access(&A);
    CheckContext::noteCall(F, A);
    noteOrigin(F, *A.Buffer);
    F.advise(F.Where, Where == Space::Symbol
                          ? "use cudaMemcpyToSymbol or cudaMemcpyFromSymbol"
                          : "copy it with cudaMemcpy, or allocate it with "
                            "cudaMallocManaged");
  }
}

void checkMemorySpace(CheckContext &C) {
  for (const HostRun &Host : C.model().hostRuns()) {
    checkRuntimeCalls(C, Host);
    checkHostAccesses(C, Host);
  }
  C.forEachDeviceRun(checkKernel);
}

} // namespace cudatidy
