// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The runtime's C interface.

#ifndef CUDA_TIDY_FALLBACK_CUDA_RUNTIME_API_H
#define CUDA_TIDY_FALLBACK_CUDA_RUNTIME_API_H

#define __CUDA_RUNTIME_API_H__
#define CUDART_VERSION 13000

#include "builtin_types.h"

// Kernels may call much of the runtime. Telling which part is nvcc's job.
#define __API __host__ __device__ cudaError_t

extern "C" {
// Errors and versions.
__API cudaGetLastError();
__API cudaPeekAtLastError();
__host__ __device__ const char *cudaGetErrorName(cudaError_t);
__host__ __device__ const char *cudaGetErrorString(cudaError_t);
__API cudaDriverGetVersion(int *);
__API cudaRuntimeGetVersion(int *);

// Devices.
__API cudaGetDeviceCount(int *);
__API cudaGetDevice(int *);
__API cudaSetDevice(int);
__API cudaInitDevice(int, unsigned, unsigned);
__API cudaChooseDevice(int *, const cudaDeviceProp *);
__API cudaGetDeviceFlags(unsigned *);
__API cudaSetDeviceFlags(unsigned);
__API cudaGetDeviceProperties(cudaDeviceProp *, int);
__API cudaDeviceGetAttribute(int *, cudaDeviceAttr, int);
__API cudaDeviceGetP2PAttribute(int *, cudaDeviceP2PAttr, int, int);
__API cudaDeviceGetPCIBusId(char *, int, int);
__API cudaDeviceGetLimit(size_t *, cudaLimit);
__API cudaDeviceSetLimit(cudaLimit, size_t);
__API cudaDeviceGetCacheConfig(cudaFuncCache *);
__API cudaDeviceSetCacheConfig(cudaFuncCache);
__API cudaDeviceSetSharedMemConfig(cudaSharedMemConfig);
__API cudaDeviceGetStreamPriorityRange(int *, int *);
__API cudaDeviceCanAccessPeer(int *, int, int);
__API cudaDeviceEnablePeerAccess(int, unsigned);
__API cudaDeviceDisablePeerAccess(int);
__API cudaDeviceSynchronize();
__API cudaDeviceReset();
__API cudaCtxResetPersistingL2Cache();

// Streams and events.
__API cudaStreamCreate(cudaStream_t *);
__API cudaStreamCreateWithFlags(cudaStream_t *, unsigned);
__API cudaStreamCreateWithPriority(cudaStream_t *, unsigned, int);
__API cudaStreamDestroy(cudaStream_t);
__API cudaStreamGetFlags(cudaStream_t, unsigned *);
__API cudaStreamGetPriority(cudaStream_t, int *);
__API cudaStreamGetAttribute(cudaStream_t, cudaStreamAttrID,
                             cudaStreamAttrValue *);
__API cudaStreamSetAttribute(cudaStream_t, cudaStreamAttrID,
                             const cudaStreamAttrValue *);
__API cudaStreamQuery(cudaStream_t);
__API cudaStreamSynchronize(cudaStream_t);
__API cudaStreamWaitEvent(cudaStream_t, cudaEvent_t, unsigned = 0);
__API cudaStreamAddCallback(cudaStream_t, cudaStreamCallback_t, void *,
                            unsigned);
__API cudaStreamAttachMemAsync(cudaStream_t, void *, size_t = 0,
                               unsigned = cudaMemAttachSingle);
__API cudaEventCreate(cudaEvent_t *);
__API cudaEventCreateWithFlags(cudaEvent_t *, unsigned);
__API cudaEventDestroy(cudaEvent_t);
__API cudaEventRecord(cudaEvent_t, cudaStream_t = 0);
__API cudaEventRecordWithFlags(cudaEvent_t, cudaStream_t = 0, unsigned = 0);
__API cudaEventQuery(cudaEvent_t);
__API cudaEventSynchronize(cudaEvent_t);
__API cudaEventElapsedTime(float *, cudaEvent_t, cudaEvent_t);

// Kernels. Clang turns <<<...>>> into calls of the first four.
unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = 0);
__API cudaConfigureCall(dim3, dim3, size_t = 0, cudaStream_t = 0);
__device__ void *cudaGetParameterBuffer(size_t, size_t);
__device__ cudaError_t cudaLaunchDevice(void *, void *, dim3, dim3, unsigned,
                                        cudaStream_t);
__API cudaLaunchKernel(const void *, dim3, dim3, void **, size_t, cudaStream_t);
__API cudaLaunchCooperativeKernel(const void *, dim3, dim3, void **, size_t,
                                  cudaStream_t);
__API cudaLaunchKernelExC(const cudaLaunchConfig_t *, const void *, void **);
__API cudaLaunchHostFunc(cudaStream_t, cudaHostFn_t, void *);
__API cudaFuncGetAttributes(cudaFuncAttributes *, const void *);
__API cudaFuncSetAttribute(const void *, cudaFuncAttribute, int);
__API cudaFuncSetCacheConfig(const void *, cudaFuncCache);
__API cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *, const void *, int,
                                                    size_t);
__device__ void cudaGridDependencySynchronize();
__device__ void cudaTriggerProgrammaticLaunchCompletion();

// Allocation.
__API cudaMalloc(void **, size_t);
__API cudaMallocManaged(void **, size_t, unsigned = cudaMemAttachGlobal);
__API cudaMallocHost(void **, size_t);
__API cudaMallocPitch(void **, size_t *, size_t, size_t);
__API cudaMalloc3D(cudaPitchedPtr *, cudaExtent);
__API cudaHostAlloc(void **, size_t, unsigned);
__API cudaHostRegister(void *, size_t, unsigned);
__API cudaHostUnregister(void *);
__API cudaHostGetDevicePointer(void **, void *, unsigned);
__API cudaFree(void *);
__API cudaFreeHost(void *);
__API cudaMemGetInfo(size_t *, size_t *);
__API cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, cudaMemLocation);
__API cudaMemPrefetchAsync(const void *, size_t, cudaMemLocation, unsigned,
                           cudaStream_t = 0);
__API cudaPointerGetAttributes(cudaPointerAttributes *, const void *);
__API cudaGetSymbolAddress(void **, const void *);
__API cudaGetSymbolSize(size_t *, const void *);

// Memory pools.
__API cudaMallocAsync(void **, size_t, cudaStream_t);
__API cudaMallocFromPoolAsync(void **, size_t, cudaMemPool_t, cudaStream_t);
__API cudaFreeAsync(void *, cudaStream_t);
__API cudaDeviceGetDefaultMemPool(cudaMemPool_t *, int);
__API cudaDeviceGetMemPool(cudaMemPool_t *, int);
__API cudaDeviceSetMemPool(int, cudaMemPool_t);
__API cudaMemPoolCreate(cudaMemPool_t *, const cudaMemPoolProps *);
__API cudaMemPoolDestroy(cudaMemPool_t);
__API cudaMemPoolTrimTo(cudaMemPool_t, size_t);
__API cudaMemPoolGetAttribute(cudaMemPool_t, cudaMemPoolAttr, void *);
__API cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void *);
__API cudaMemPoolGetAccess(cudaMemAccessFlags *, cudaMemPool_t,
                           cudaMemLocation *);
__API cudaMemPoolSetAccess(cudaMemPool_t, const cudaMemAccessDesc *, size_t);

// Copying and filling.
__API cudaMemcpy(void *, const void *, size_t, cudaMemcpyKind);
__API cudaMemcpyAsync(void *, const void *, size_t, cudaMemcpyKind,
                      cudaStream_t = 0);
__API cudaMemcpyPeer(void *, int, const void *, int, size_t);
__API cudaMemcpyPeerAsync(void *, int, const void *, int, size_t,
                          cudaStream_t = 0);
__API cudaMemcpy2D(void *, size_t, const void *, size_t, size_t, size_t,
                   cudaMemcpyKind);
__API cudaMemcpy2DAsync(void *, size_t, const void *, size_t, size_t, size_t,
                        cudaMemcpyKind, cudaStream_t = 0);
__API cudaMemcpy3D(const cudaMemcpy3DParms *);
__API cudaMemcpy3DAsync(const cudaMemcpy3DParms *, cudaStream_t = 0);
__API cudaMemcpyToSymbol(const void *, const void *, size_t, size_t = 0,
                         cudaMemcpyKind = cudaMemcpyHostToDevice);
__API cudaMemcpyToSymbolAsync(const void *, const void *, size_t, size_t,
                              cudaMemcpyKind, cudaStream_t = 0);
__API cudaMemcpyFromSymbol(void *, const void *, size_t, size_t = 0,
                           cudaMemcpyKind = cudaMemcpyDeviceToHost);
__API cudaMemcpyFromSymbolAsync(void *, const void *, size_t, size_t,
                                cudaMemcpyKind, cudaStream_t = 0);
__API cudaMemset(void *, int, size_t);
__API cudaMemsetAsync(void *, int, size_t, cudaStream_t = 0);
__API cudaMemset2D(void *, size_t, int, size_t, size_t);
__API cudaMemset2DAsync(void *, size_t, int, size_t, size_t, cudaStream_t = 0);
__API cudaMemset3D(cudaPitchedPtr, int, cudaExtent);
__API cudaMemset3DAsync(cudaPitchedPtr, int, cudaExtent, cudaStream_t = 0);

// Arrays, textures and surfaces.
__API cudaMallocArray(cudaArray_t *, const cudaChannelFormatDesc *, size_t,
                      size_t = 0, unsigned = 0);
__API cudaMalloc3DArray(cudaArray_t *, const cudaChannelFormatDesc *,
                        cudaExtent, unsigned = 0);
__API cudaMallocMipmappedArray(cudaMipmappedArray_t *,
                               const cudaChannelFormatDesc *, cudaExtent,
                               unsigned, unsigned = 0);
__API cudaGetMipmappedArrayLevel(cudaArray_t *, const cudaMipmappedArray *,
                                 unsigned);
__API cudaFreeArray(cudaArray_t);
__API cudaFreeMipmappedArray(cudaMipmappedArray_t);
__API cudaArrayGetInfo(cudaChannelFormatDesc *, cudaExtent *, unsigned *,
                       cudaArray_t);
__API cudaGetChannelDesc(cudaChannelFormatDesc *, cudaArray_const_t);
__API cudaMemcpyToArray(cudaArray_t, size_t, size_t, const void *, size_t,
                        cudaMemcpyKind);
__API cudaMemcpyFromArray(void *, cudaArray_const_t, size_t, size_t, size_t,
                          cudaMemcpyKind);
__API cudaMemcpy2DToArray(cudaArray_t, size_t, size_t, const void *, size_t,
                          size_t, size_t, cudaMemcpyKind);
__API cudaMemcpy2DToArrayAsync(cudaArray_t, size_t, size_t, const void *,
                               size_t, size_t, size_t, cudaMemcpyKind,
                               cudaStream_t = 0);
__API cudaMemcpy2DFromArray(void *, size_t, cudaArray_const_t, size_t, size_t,
                            size_t, size_t, cudaMemcpyKind);
__API cudaMemcpy2DArrayToArray(cudaArray_t, size_t, size_t, cudaArray_const_t,
                               size_t, size_t, size_t, size_t,
                               cudaMemcpyKind = cudaMemcpyDeviceToDevice);
__API cudaCreateTextureObject(cudaTextureObject_t *, const cudaResourceDesc *,
                              const cudaTextureDesc *,
                              const cudaResourceViewDesc *);
__API cudaDestroyTextureObject(cudaTextureObject_t);
__API cudaCreateSurfaceObject(cudaSurfaceObject_t *, const cudaResourceDesc *);
__API cudaDestroySurfaceObject(cudaSurfaceObject_t);

// Sharing with other processes and with graphics.
__API cudaIpcGetMemHandle(cudaIpcMemHandle_t *, void *);
__API cudaIpcOpenMemHandle(void **, cudaIpcMemHandle_t, unsigned);
__API cudaIpcCloseMemHandle(void *);
__API cudaIpcGetEventHandle(cudaIpcEventHandle_t *, cudaEvent_t);
__API cudaIpcOpenEventHandle(cudaEvent_t *, cudaIpcEventHandle_t);
__API cudaGraphicsMapResources(int, cudaGraphicsResource_t *, cudaStream_t = 0);
__API cudaGraphicsUnmapResources(int, cudaGraphicsResource_t *,
                                 cudaStream_t = 0);
__API cudaGraphicsResourceGetMappedPointer(void **, size_t *,
                                           cudaGraphicsResource_t);
__API cudaGraphicsSubResourceGetMappedArray(cudaArray_t *,
                                            cudaGraphicsResource_t, unsigned,
                                            unsigned);
__API cudaGraphicsUnregisterResource(cudaGraphicsResource_t);

// Graphs.
__API cudaStreamBeginCapture(cudaStream_t, cudaStreamCaptureMode);
__API cudaStreamBeginCaptureToGraph(cudaStream_t, cudaGraph_t,
                                    const cudaGraphNode_t *,
                                    const cudaGraphEdgeData *, size_t,
                                    cudaStreamCaptureMode);
__API cudaStreamEndCapture(cudaStream_t, cudaGraph_t *);
__API cudaStreamIsCapturing(cudaStream_t, cudaStreamCaptureStatus *);
__API cudaStreamGetCaptureInfo(cudaStream_t, cudaStreamCaptureStatus *,
                               unsigned long long * = 0, cudaGraph_t * = 0,
                               const cudaGraphNode_t ** = 0,
                               const cudaGraphEdgeData ** = 0, size_t * = 0);
__API cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t *,
                                          const cudaGraphEdgeData *, size_t,
                                          unsigned = 0);
__API cudaGraphCreate(cudaGraph_t *, unsigned);
__API cudaGraphClone(cudaGraph_t *, cudaGraph_t);
__API cudaGraphDestroy(cudaGraph_t);
__API cudaGraphGetNodes(cudaGraph_t, cudaGraphNode_t *, size_t *);
__API cudaGraphNodeGetType(cudaGraphNode_t, cudaGraphNodeType *);
__API cudaGraphDebugDotPrint(cudaGraph_t, const char *, unsigned);
__API cudaGraphAddDependencies(cudaGraph_t, const cudaGraphNode_t *,
                               const cudaGraphNode_t *,
                               const cudaGraphEdgeData *, size_t);
__API cudaGraphAddNode(cudaGraphNode_t *, cudaGraph_t, const cudaGraphNode_t *,
                       const cudaGraphEdgeData *, size_t,
                       cudaGraphNodeParams *);
__API cudaGraphAddEmptyNode(cudaGraphNode_t *, cudaGraph_t,
                            const cudaGraphNode_t *, size_t);
__API cudaGraphAddKernelNode(cudaGraphNode_t *, cudaGraph_t,
                             const cudaGraphNode_t *, size_t,
                             const cudaKernelNodeParams *);
__API cudaGraphAddMemcpyNode(cudaGraphNode_t *, cudaGraph_t,
                             const cudaGraphNode_t *, size_t,
                             const cudaMemcpy3DParms *);
__API cudaGraphAddMemcpyNode1D(cudaGraphNode_t *, cudaGraph_t,
                               const cudaGraphNode_t *, size_t, void *,
                               const void *, size_t, cudaMemcpyKind);
__API cudaGraphAddMemsetNode(cudaGraphNode_t *, cudaGraph_t,
                             const cudaGraphNode_t *, size_t,
                             const cudaMemsetParams *);
__API cudaGraphAddHostNode(cudaGraphNode_t *, cudaGraph_t,
                           const cudaGraphNode_t *, size_t,
                           const cudaHostNodeParams *);
__API cudaGraphAddChildGraphNode(cudaGraphNode_t *, cudaGraph_t,
                                 const cudaGraphNode_t *, size_t, cudaGraph_t);
__API cudaGraphAddMemAllocNode(cudaGraphNode_t *, cudaGraph_t,
                               const cudaGraphNode_t *, size_t,
                               cudaMemAllocNodeParams *);
__API cudaGraphAddMemFreeNode(cudaGraphNode_t *, cudaGraph_t,
                              const cudaGraphNode_t *, size_t, void *);
__API cudaGraphKernelNodeGetParams(cudaGraphNode_t, cudaKernelNodeParams *);
__API cudaGraphKernelNodeSetParams(cudaGraphNode_t,
                                   const cudaKernelNodeParams *);
__API cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle *,
                                       cudaGraph_t, unsigned = 0, unsigned = 0);
__device__ void cudaGraphSetConditional(cudaGraphConditionalHandle, unsigned);
__API cudaGraphInstantiate(cudaGraphExec_t *, cudaGraph_t,
                           unsigned long long = 0);
__API cudaGraphInstantiateWithFlags(cudaGraphExec_t *, cudaGraph_t,
                                    unsigned long long = 0);
__API cudaGraphUpload(cudaGraphExec_t, cudaStream_t);
__API cudaGraphLaunch(cudaGraphExec_t, cudaStream_t);
__API cudaGraphExecKernelNodeSetParams(cudaGraphExec_t, cudaGraphNode_t,
                                       const cudaKernelNodeParams *);
__API cudaGraphExecUpdate(cudaGraphExec_t, cudaGraph_t,
                          cudaGraphExecUpdateResultInfo *);
__API cudaGraphExecDestroy(cudaGraphExec_t);
__API cudaDeviceGetGraphMemAttribute(int, cudaGraphMemAttributeType, void *);
__API cudaDeviceGraphMemTrim(int);
}

#undef __API

#endif
