#pragma once
__global__ void scale(float *a, float factor) {
  a[blockIdx.x * blockDim.x + threadIdx.x] *= factor;
}
