#include "mirror.cuh"

__device__ int mirror(const int *tile) {
#ifdef FIXED
  __syncthreads();
#endif
  return tile[63 - threadIdx.x];
}
