#include "fill.cuh"

__global__ void fill(int *a, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
  if (i < n)
#endif
    (*::cuda_tidy::writes(&(a[i]))) = n;
}
