#include "settings.h"

__global__ void clear(float *out) { out[threadIdx.x] = 0; }
