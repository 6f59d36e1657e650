#include "weigh.cuh"

__constant__ float Gain = 2;
__device__ float Bias = 1;
