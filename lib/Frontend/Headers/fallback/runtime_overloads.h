// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// What the runtime adds for C++.

#ifndef CUDA_TIDY_FALLBACK_RUNTIME_OVERLOADS_H
#define CUDA_TIDY_FALLBACK_RUNTIME_OVERLOADS_H

#include "cuda_runtime_api.h"

cudaExtent make_cudaExtent(size_t, size_t, size_t);
cudaPos make_cudaPos(size_t, size_t, size_t);
cudaPitchedPtr make_cudaPitchedPtr(void *, size_t, size_t, size_t);

cudaError_t cudaEventCreate(cudaEvent_t *, unsigned);
cudaError_t cudaGraphInstantiate(cudaGraphExec_t *, cudaGraph_t,
                                 cudaGraphNode_t *, char *, size_t);
cudaError_t cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t, cudaGraphNode_t *,
                                cudaGraphExecUpdateResult *);

#define __GENERIC template <class __T> __host__ __device__ cudaError_t

__GENERIC cudaMalloc(__T **, size_t);
__GENERIC cudaMallocManaged(__T **, size_t, unsigned = cudaMemAttachGlobal);
__GENERIC cudaMallocHost(__T **, size_t, unsigned = 0);
__GENERIC cudaMallocPitch(__T **, size_t *, size_t, size_t);
__GENERIC cudaMallocAsync(__T **, size_t, cudaStream_t);
__GENERIC cudaMallocAsync(__T **, size_t, cudaMemPool_t, cudaStream_t);
__GENERIC cudaMallocFromPoolAsync(__T **, size_t, cudaMemPool_t, cudaStream_t);
__GENERIC cudaHostAlloc(__T **, size_t, unsigned);
__GENERIC cudaHostGetDevicePointer(__T **, void *, unsigned);

__GENERIC cudaMemcpyToSymbol(const __T &, const void *, size_t, size_t = 0,
                             cudaMemcpyKind = cudaMemcpyHostToDevice);
__GENERIC cudaMemcpyToSymbolAsync(const __T &, const void *, size_t, size_t = 0,
                                  cudaMemcpyKind = cudaMemcpyHostToDevice,
                                  cudaStream_t = 0);
__GENERIC cudaMemcpyFromSymbol(void *, const __T &, size_t, size_t = 0,
                               cudaMemcpyKind = cudaMemcpyDeviceToHost);
__GENERIC cudaMemcpyFromSymbolAsync(void *, const __T &, size_t, size_t = 0,
                                    cudaMemcpyKind = cudaMemcpyDeviceToHost,
                                    cudaStream_t = 0);
__GENERIC cudaGetSymbolAddress(void **, const __T &);
__GENERIC cudaGetSymbolSize(size_t *, const __T &);

__GENERIC cudaLaunchKernel(__T *, dim3, dim3, void **, size_t = 0,
                           cudaStream_t = 0);
__GENERIC cudaLaunchCooperativeKernel(__T *, dim3, dim3, void **, size_t = 0,
                                      cudaStream_t = 0);
__GENERIC cudaFuncGetAttributes(cudaFuncAttributes *, __T *);
__GENERIC cudaFuncSetAttribute(__T *, cudaFuncAttribute, int);
__GENERIC cudaFuncSetCacheConfig(__T *, cudaFuncCache);
__GENERIC cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *, __T, int,
                                                        size_t);
__GENERIC cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, __T,
                                                                 int, size_t,
                                                                 unsigned);
__GENERIC cudaOccupancyMaxPotentialBlockSize(int *, int *, __T, size_t = 0,
                                             int = 0);
__GENERIC cudaOccupancyMaxPotentialBlockSizeWithFlags(int *, int *, __T,
                                                      size_t = 0, int = 0,
                                                      unsigned = 0);
__GENERIC cudaOccupancyAvailableDynamicSMemPerBlock(size_t *, __T *, int, int);
__GENERIC cudaOccupancyMaxPotentialClusterSize(int *, __T *,
                                               const cudaLaunchConfig_t *);
__GENERIC cudaOccupancyMaxActiveClusters(int *, __T *,
                                         const cudaLaunchConfig_t *);

#undef __GENERIC

template <class __Bytes, class __T>
cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *, int *, __T,
                                                           __Bytes, int = 0);
template <class... __Parameters, class... __Arguments>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *,
                               void (*)(__Parameters...), __Arguments &&...);

// Code for CUDA 12 still calls these. As templates, they give way to a
// project's own replacements.
template <class = void> cudaError_t cudaThreadSynchronize();
template <class = void> cudaError_t cudaThreadExit();
template <class = void>
cudaError_t cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, int);
template <class = void>
cudaError_t cudaMemPrefetchAsync(const void *, size_t, int, cudaStream_t = 0);

#endif
