// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// Finds the rows for a call, and says what a call with none may do.

#include "cuda-tidy/Library/CudaLibrary.h"
#include "Rows.h"

using namespace clang;

namespace cudatidy {

/// The rows that name \p Function. The first that accepts a call decides it.
static SmallVector<const Row *, 2> rowsFor(const FunctionDecl *Function) {
  const std::string Name = rowName(Function);
  SmallVector<const Row *, 2> Rows;
  for (const ArrayRef<Row> Table :
       {memoryRows(), cardRows(), streamRows(), runtimeRows(), asyncRows(),
        groupRows(), matrixRows(), cubRows(), deviceRows(), mathRows(),
        containerRows(), pointerRows(), thrustRows(), callableRows(),
        tensorRows(), accessorRows(), standardRows()})
    for (const Row &R : Table)
      if (isListed(Name, R.Names))
        Rows.push_back(&R);
  return Rows;
}

/// The library's generators, clocks and streams. One that is given its state by
/// a pointer or as `this` needs no entry.
static bool hasHiddenState(const FunctionDecl *Function) {
  return isLibrary(Function) &&
         isListed(
             rowName(Function),
             "rand random drand48 lrand48 mrand48 arc4random* clock clock64 "
             "time omp_get_wtime MPI_Wtime *::now getchar getchar_unlocked "
             "getopt* read __nvvm_read_ptx_sreg_clock* "
             "__nvvm_read_ptx_sreg_globaltimer* __builtin_readcyclecounter");
}

static bool mayWaitForDevice(const FunctionDecl *Function) {
  if (!isLibrary(Function))
    return true;
  if (Function->getBuiltinID() ||
      isListed(Function->getQualifiedNameAsString(),
               "std::* at::TensorBase::* at::cuda::getCurrent* "
               "c10::cuda::getCurrent* c10::cuda::c10_cuda_check*"))
    return false;
  const std::string Name = rowName(Function);
  if (isListed(Name, "cudaSetDevice cudaGetDevice "
                     "cudaGetDeviceCount cudaGetDeviceProperties* "
                     "cudaDeviceGetAttribute cudaMemGetInfo cudaEventDestroy "
                     "cudaStreamDestroy"))
    return false;
  return !Function->isExternC() ||
         isListed(Name, "cu* npp* nv* nccl* MPI_* gl*");
}

static bool mayInvolveOtherThreads(const FunctionDecl *Function) {
  return !isLibrary(Function) || !Function->isExternC() ||
         isListed(Function->getNameAsString(), "__nvvm_*");
}

/// Whether \p Function belongs to one of libcu++'s \p Families of classes.
static bool isInCudaLibrary(const FunctionDecl *Function,
                            ArrayRef<StringRef> Families) {
  const std::string Name = Function->getQualifiedNameAsString();
  return isListed(Name, "cuda::*") &&
         llvm::any_of(Families, [&](StringRef Part) {
           return StringRef(Name).contains(Part);
         });
}

static bool isBarrierObjectCall(const FunctionDecl *Function) {
  return isInCudaLibrary(Function, {"barrier", "latch", "pipeline"});
}

static bool mayHoldBarrier(const FunctionDecl *Function) {
  return isBarrierObjectCall(Function) ||
         isListed(Function->getQualifiedNameAsString(),
                  "cub::* nvcuda::experimental::* __nvvm_bar* __barrier* "
                  "__mbarrier* "
                  "__pipeline* __nvvm_mbarrier*");
}

static bool mayAcquire(const FunctionDecl *Function) {
  return isListed(Function->getQualifiedNameAsString(), "nvshmem*") ||
         isInCudaLibrary(Function, {"atomic", "semaphore"});
}

std::optional<Value> CudaLibrary::call(Effects &Run, const Call &C) {
  if (const std::optional<Value> Result = callDeclared(Run, C, Declared))
    return Result;
  const auto [Known, IsNew] = Rows.try_emplace(C.Callee);
  if (IsNew && isLibrary(C.Callee))
    Known->second = rowsFor(C.Callee);
  for (const Row *R : Known->second)
    if (const std::optional<Value> Result = R->Run(Run, C))
      return Result;
  return std::nullopt;
}

CallTraits CudaLibrary::traitsOf(const FunctionDecl *Function) {
  const auto [Known, IsNew] = Traits.try_emplace(Function);
  if (IsNew)
    Known->second = {.HasState = hasHiddenState(Function),
                     .MayWaitForDevice = mayWaitForDevice(Function),
                     .MayInvolveOtherThreads = mayInvolveOtherThreads(Function),
                     .MayHoldBarrier = mayHoldBarrier(Function),
                     .UsesBarrierObject = isBarrierObjectCall(Function),
                     .MayAcquire = mayAcquire(Function)};
  return Known->second;
}

bool CudaLibrary::launchesKernel(const FunctionDecl *Function) const {
  if (callsFunctor(Function))
    return true;
  return Function->getIdentifier() &&
         isListed(
             Function->getName(),
             "cudaLaunchKernel* cudaLaunchCooperativeKernel* cuLaunchKernel "
             "cuLaunchKernel_ptsz cuLaunchCooperativeKernel*");
}

bool CudaLibrary::allocatesDeviceMemory(const FunctionDecl *Function) const {
  return Function->getIdentifier() &&
         isListed(Function->getName(), "cudaMalloc* cuMemAlloc*");
}

bool CudaLibrary::setsKernelAttribute(const FunctionDecl *Function) const {
  return Function->getIdentifier() &&
         isListed(Function->getName(),
                  "cudaFuncSetAttribute cudaKernelSetAttributeForDevice");
}

} // namespace cudatidy
