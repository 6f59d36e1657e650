#include "store.cuh"

#ifdef FIXED
#define SHIFT 0
#elif !defined(SHIFT)
#define SHIFT 1
#endif

// main.cu has a static function and a static kernel of the same names.
static __device__ int place(int i) { return i + SHIFT; }
static __global__ void storeAll(int *a) { *a = 0; }
void reset(int *a) { storeAll<<<1, 1>>>(a); }

__device__ void store(int *a, int i) { (*::cuda_tidy::writes(&(a[place(i)]))) = 1; }
