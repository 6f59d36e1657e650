// RUN: cuda-tidy --stats %s 2>&1 | FileCheck %s

// CHECK: stats.cu:[[@LINE+2]]:17: kernel 'assembly' was analysed in part
// CHECK: stats.cu:[[@LINE+3]]:3: the instruction 'mapa.u32' is not modelled
__global__ void assembly(int *a) {
  unsigned slot;
  asm("mapa.u32 %0, %1, 0;" : "=r"(slot) : "r"(threadIdx.x));
  a[slot] = 1;
}

// CHECK: kernel 'neverUsed' was analysed in part
// CHECK-NEXT: never instantiated, so faults that depend on its arguments
template <typename T> __global__ void neverUsed(T *a) { a[0] = 1; }

// CHECK: kernel 'needsTraits' was not analysed
// CHECK-NEXT: the template is never instantiated
template <typename T> __global__ void needsTraits(typename T::Element *a) {}

__global__ void plain(int *a) { a[threadIdx.x] = 1; }

void launch(int *a) {
  cudaMalloc(&a, 32 * sizeof(int));
  plain<<<1, 32>>>(a);
}

// CHECK: launches: 1 of 4 kernels ran under a known one, 1 with the size of
// CHECK: kernels analysed: 1 in full, 2 in part, 1 not at all
