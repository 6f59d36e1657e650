#include "weigh.cuh"

__global__ void weighAll(float *out) { out[threadIdx.x] = weigh(threadIdx.x); }

int main() {
  float *out;
  cudaMalloc(&out, 16 * sizeof(float));
  weighAll<<<1, 16>>>(out);
}
