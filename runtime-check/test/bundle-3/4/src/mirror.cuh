__device__ int mirror(const int *tile);
