#include <settings.h>

__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x - 8; }
