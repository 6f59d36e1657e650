extern __constant__ float Gain;
extern __device__ float Bias;
__device__ float weigh(int i);
