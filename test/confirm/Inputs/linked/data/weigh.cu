#include "weigh.cuh"

#ifdef FIXED
static __constant__ float Weights[16];
#else
static __constant__ float Weights[8];
#endif

__device__ float weigh(int i) { return Weights[i] * Gain + Bias; }
