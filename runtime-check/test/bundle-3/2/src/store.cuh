__device__ void store(int *a, int i);
__device__ int twice(int x);
