#include "mirror.cuh"

__global__ void reverse(int *a) { if (::cuda_tidy::idle()) return; 
  __shared__ int tile[64];
  (*::cuda_tidy::writes(&(tile[threadIdx.x]))) = a[threadIdx.x];
  a[threadIdx.x] = mirror(tile);
}

int main() {
  int *a;
  cudaMalloc(&a, 64 * sizeof(int));
  reverse<<<1, 64>>>(a);
}
