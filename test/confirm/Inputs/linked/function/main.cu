#include "store.cuh"

#ifndef COUNT
#define COUNT 34
#endif

static __device__ int place(int i) { return i; }
static __global__ void storeAll(int *a) { store(a, place(threadIdx.x)); }
__global__ void doubleFirst(int *a) { *a = twice(*a); }

int main() {
  int *a;
  cudaMalloc(&a, COUNT * sizeof(int));
  storeAll<<<1, COUNT>>>(a);
  doubleFirst<<<1, 1>>>(a);
}
