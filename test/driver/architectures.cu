// RUN: %status 1 cuda-tidy %s -- -gencode arch=compute_75,code=sm_75 -gencode arch=compute_90,code=sm_90 \
// RUN:   | FileCheck %s --check-prefixes=OLD,NEW,HOST --implicit-check-not=warning:
// RUN: %status 1 cuda-tidy %s -- -arch=sm_75 \
// RUN:   | FileCheck %s --check-prefixes=OLD,HOST --implicit-check-not=warning:
// RUN: %status 1 cuda-tidy %s | FileCheck %s --check-prefixes=NEW,HOST --implicit-check-not=warning:

#if !defined(__NVCC__) || __CUDACC_VER_MAJOR__ < 12
#error "the macros of nvcc are missing"
#endif

__global__ void fill(float *a) {
#if __CUDA_ARCH__ < 800
  // OLD: :[[@LINE+1]]:{{.*}} [cuda-thread-index]
  a[blockIdx.x + blockDim.x + threadIdx.x] = 0;
#else
  // NEW: :[[@LINE+1]]:{{.*}} [cuda-thread-index]
  a[blockIdx.x * gridDim.x + threadIdx.x] = 0;
#endif
}

__global__ void touch(float *a) { a[threadIdx.x] = 0; }

#ifndef __CUDA_ARCH__
void onlyTheHostSeesThis(float *a) {
  // HOST: :[[@LINE+1]]:{{.*}} [cuda-launch-config]
  touch<<<1, max(2048, 32)>>>(a);
}
#endif

// The device's value never reaches a launch.
__host__ __device__ int threads() {
#ifdef __CUDA_ARCH__
  return 4096;
#else
  return 256;
#endif
}

void launch(float *a) { touch<<<1, threads()>>>(a); }
