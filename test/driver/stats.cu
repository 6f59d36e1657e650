// RUN: cuda-tidy --stats %s 2>&1 | FileCheck %s

// CHECK: stats.cu:[[@LINE+4]]:17: kernel 'assembly' was analysed in part
// CHECK-NEXT: stats.cu:[[@LINE+5]]:3: inline assembly is not modelled
// CHECK: kernel 'neverUsed' was not analysed
// CHECK-NEXT: the template is never instantiated
__global__ void assembly(int *a) {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  a[lane] = 1;
}

template <typename T> __global__ void neverUsed(T *a) { a[0] = 1; }

__global__ void plain(int *a) { a[threadIdx.x] = 1; }

// CHECK: kernels analysed: 1 in full, 1 in part, 1 not at all
