#include "weigh.cuh"

#ifdef FIXED
static __constant__ float Weights[16];
#else
static __constant__ float Weights[8];
#endif

__device__ float weigh(int i) { ::cuda_tidy::array(&Weights, 32); return (*::cuda_tidy::reads(&(Weights[i]))) * Gain + Bias; }
